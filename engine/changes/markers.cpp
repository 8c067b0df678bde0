#include "engine/changes/markers.h"

#include "engine/changes/pieces.h"
#include "engine/standing/bearers.h"

namespace hexwright {
namespace {

bool onSameCarrier(const Marker& a, const Marker& b) {
    return a.kind == b.kind && a.place == b.place && a.cell == b.cell && a.carrier == b.carrier;
}

int unused(const Rulebook& rules, const State& state, MarkerId kind) {
    return kind == MarkerId::None
               ? 0
               : std::max(0, rules[kind].supply -
                                 static_cast<int>(std::ranges::count(state.board.markers, kind, &Marker::kind)));
}

Seat carryingPlayer(const State& state, const Marker& marker) {
    return marker.place == Place::Player ? marker.carrier
           : marker.place == Place::Unit ? state.standing.controller[marker.cell]
                                         : marker.seat;
}

void tellOfMarker(const Table& table, EventKind kind, const Marker& marker) {
    table.tell([&] {
        return Event{.kind = kind,
                     .seat = marker.seat,
                     .cell = marker.cell,
                     .tile = markerBearer(table.state, marker).tile,
                     .amount = indexOf(marker.carrier),
                     .marker = marker.kind};
    });
}

} // namespace

int markersLeft(const Rulebook& rules, const State& state, MarkerId kind, Seat seat) {
    if (rules[kind].lastingStep != nullptr) {
        return rules[kind].supply;
    }
    if (!rules[kind].lent && !rules[seat].allies.has(rules[kind].owner)) {
        return 0;
    }
    int left = unused(rules, state, kind);
    for (const Seat ally : rules[kind].pooled ? rules[seat].allies - rules[kind].owner : Seats()) {
        left += unused(rules, state, rules.markerNamed(ally, rules[kind].name));
    }
    return left;
}

bool canCarry(const Rulebook& rules, const State& state, const Marker& marker) {
    return rules[marker.kind].several ||
           std::ranges::none_of(state.board.markers, [&](const Marker& other) { return onSameCarrier(marker, other); });
}

void promiseMarker(Table& table, const Marker& marker) {
    table.state.resolution.markers.push(marker);
}

void putMarker(Table& table, Marker marker) {
    const Rulebook& rules = table.rules;
    const MarkerRules& kind = rules[marker.kind];
    // NJ2.2
    for (const Seat ally : kind.pooled ? rules[marker.seat].allies : Seats()) {
        const MarkerId theirs = rules.markerNamed(ally, kind.name);
        marker.kind = unused(rules, table.state, marker.kind) == 0 && unused(rules, table.state, theirs) > 0
                          ? theirs
                          : marker.kind;
    }
    auto& markers = table.state.board.markers;
    auto* same = std::ranges::find_if(markers, [&](const Marker& other) {
        return onSameCarrier(marker, other) && other.seat == marker.seat && other.due == marker.due &&
               (!kind.copies || other.giver == marker.giver);
    });
    if (kind.lastingStep != nullptr && same != markers.end()) {
        same->times = kind.sets ? marker.times : std::min(same->times + marker.times, 99);
    } else {
        markers.push(marker);
    }
    table.state.resolution.unsettled = table.state.resolution.stale = true;
    tellOfMarker(table, kind.putsOffFall ? EventKind::Lingers : EventKind::Marked, marker);
}

bool placeMarkers(Table& table) {
    State& state = table.state;
    auto& promised = state.resolution.markers;
    while (true) {
        promised.removeIf([&](const Marker& marker) {
            return markersLeft(table.rules, state, marker.kind, marker.seat) <= 0 ||
                   !canCarry(table.rules, state, marker);
        });
        if (promised.empty()) {
            return true;
        }
        const Marker next = promised[0];
        CellSet carriers;
        int wanted = 0;
        for (const Marker& marker : promised) {
            carriers |= marker.kind == next.kind ? marker.cell : CellSet();
            wanted += marker.kind == next.kind ? 1 : 0;
        }
        if (carriers.several() && (table.rules[next.kind].several ? wanted : carriers.size()) >
                                      markersLeft(table.rules, state, next.kind, next.seat)) {
            state.question = {.ask = Ask::Marker,
                              .seat = next.seat,
                              .kind = PickKind::Cell,
                              .marker = next.kind,
                              .options = carriers.bits()};
            return false;
        }
        putMarker(table, promised.takeAt(0));
    }
}

void chooseCarrier(Table& table, Cell cell) {
    auto& promised = table.state.resolution.markers;
    const auto* chosen = std::ranges::find_if(
        promised, [&](const Marker& marker) { return marker.kind == promised[0].kind && marker.cell == cell; });
    putMarker(table, promised.takeAt(static_cast<int>(chosen - promised.begin())));
}

void takeBackMarker(Table& table, int index) {
    const Marker marker = table.state.board.markers.takeAt(index);
    table.state.resolution.unsettled = table.state.resolution.stale = true;
    if (table.rules[marker.kind].putsOffFall) {
        table.state.resolution.doomed |= marker.cell;
        table.state.resolution.overdue |= marker.cell;
    } else {
        tellOfMarker(table, EventKind::Unmarked, marker);
    }
}

bool takeBackLooseMarkers(Table& table) {
    return takeBackMarkers(table, [&](const Marker& marker) {
        const auto& conditions = table.rules[marker.kind].staysWhile;
        // SR3.5: a covered unit keeps its markers.
        if (conditions.empty() || (marker.cell != Cell::None && marker.cell == table.state.battle.spared)) {
            return false;
        }
        const Bearer bearer = markerBearer(table.state, marker);
        return !std::ranges::all_of(conditions, [&](SelectorId condition) {
            return holds({table.rules, table.state, bearer}, condition);
        });
    });
}

void expireMarkers(Table& table, Word moment) {
    State& state = table.state;
    for (Marker& marker : state.board.markers) {
        const bool waits = table.rules[marker.kind].expires == Word::UntilTheirTurnEnd;
        marker.due =
            marker.due || (waits && moment == Word::WhenTurnStart && carryingPlayer(state, marker) == state.turn.seat);
    }
    const bool any = takeBackMarkers(table, [&](const Marker& marker) {
        switch (as<Until>(table.rules[marker.kind].expires)) {
        case Until::UntilTurnEnd: return moment == Word::WhenTurnEnd;
        case Until::UntilNextTurn: return moment == Word::WhenTurnStart && marker.seat == state.turn.seat;
        case Until::UntilTheirTurnEnd: return moment == Word::WhenTurnEnd && marker.due;
        case Until::UntilBattleEnd: return moment == Word::WhenBattleEnd;
        case Until::UntilNever: break;
        }
        return false;
    });
    if (any) {
        refresh(table.rules, state);
    }
}

CellSet lingerers(const Rulebook& rules, const State& state) {
    CellSet cells;
    for (const Marker& marker : state.board.markers) {
        cells |= rules[marker.kind].putsOffFall ? marker.cell : CellSet();
    }
    return cells;
}

bool netsItsCarrier(const MarkerRules& marker) {
    return std::ranges::any_of(marker.kit.auras[static_cast<int>(Layer::Nets)], [](const Aura& aura) {
        return aura.verb == Word::DoNet && aura.span == Aura::Span::Self;
    });
}

bool carriesNet(const Rulebook& rules, const State& state, Cell cell) {
    return std::ranges::any_of(state.board.markers, [&](const Marker& marker) {
        return marker.cell == cell && marker.place == Place::Unit && netsItsCarrier(rules[marker.kind]);
    });
}

} // namespace hexwright
