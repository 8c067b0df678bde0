#include "app/session/retrospect.h"

#include "engine/standing/standing.h"

namespace hexwright {
namespace {

// In order: the events since the seat's turn before this one ended, and how many of them came before this one.
std::pair<std::vector<const Event*>, std::size_t> eventsSinceTurnOf(const GameRecord& record, int decision, Seat seat) {
    std::vector<const Event*> events;
    std::optional<std::size_t> ofThisTurn;
    std::size_t ofWholeTurns = 0;
    for (int i = decision; i >= 0; --i) {
        const std::vector<Event>& told = record.decisions[i].events;
        for (std::size_t left = told.size(); left > 0; --left) {
            const Event* event = events.emplace_back(&told[left - 1]);
            if (event->kind != EventKind::TurnBegan) {
                continue;
            }
            if (ofThisTurn && event->seat == seat) {
                events.resize(ofWholeTurns);
                return {{events.rbegin(), events.rend()}, events.size() - *ofThisTurn};
            }
            ofWholeTurns = events.size();
            ofThisTurn = ofThisTurn.value_or(events.size());
        }
    }
    events.resize(ofWholeTurns); // the placing of the HQs is no turn
    return {{events.rbegin(), events.rend()}, events.size() - ofThisTurn.value_or(0)};
}

// Returns where the unit on that cell stood at first.
Cell unmark(LastTurns& last, Cell cell) {
    const auto mark = std::ranges::find(last.changed, cell, &LastTurns::Mark::cell);
    const Cell first = mark != last.changed.end() ? mark->from : cell;
    std::erase_if(last.changed, [cell](const LastTurns::Mark& each) { return each.cell == cell; });
    return first;
}

// Whom a wound counts for is told by the hit that came before it.
void creditWound(const Rulebook& rules, const Event& wound, std::vector<Event>& hits, GameTally& tally) {
    auto hit = std::ranges::find_if(
        hits, [&](const Event& each) { return each.cell == wound.cell && each.amount == wound.amount; });
    hit = hit != hits.end() ? hit : std::ranges::find(hits, wound.cell, &Event::cell);
    if (hit == hits.end()) {
        return;
    }
    if (wound.tile != TileId::None && hit->seat != Seat::None && rules[wound.tile].type == TileType::Hq &&
        !rules[hit->seat].allies.has(rules[wound.tile].owner)) {
        tally.sides[hit->seat].hqWounds[hit->fromTile] += wound.amount;
    }
    hits.erase(hit);
}

void tallyEvent(const Rulebook& rules, const Event& event, std::vector<Event>& hits, GameTally& tally) {
    const bool fighter =
        event.tile != TileId::None && isUnit(rules[event.tile].type) && rules[event.tile].type != TileType::Hq;
    const auto spared = [&](const Event& hit) {
        return hit.cell == event.cell &&
               (event.kind == EventKind::Saved ? hit.amount == event.amount : hit.from == event.from);
    };
    switch (event.kind) {
    case EventKind::Placed: tally.sides[event.seat].placed += fighter ? 1 : 0; break;
    case EventKind::Destroyed: tally.sides[fighter ? rules[event.tile].owner : Seat::None].lost += 1; break;
    case EventKind::Hit: hits.push_back(event); break;
    case EventKind::Wounded: creditWound(rules, event, hits, tally); break;
    case EventKind::Saved:
    case EventKind::Cancelled:
        if (const auto hit = std::ranges::find_if(hits, spared); hit != hits.end()) {
            hits.erase(hit);
        }
        break;
    case EventKind::TurnBegan:
    case EventKind::PhaseEnded: hits.clear(); break;
    default: break;
    }
}

} // namespace

LastTurns lastTurnsOf(const GameRecord& record, int decision) {
    const auto [events, earlier] = eventsSinceTurnOf(record, decision, record.stateAfter(decision).turn.seat);
    const Rulebook& rules = *record.rules;
    LastTurns last;
    Seat onTurn = Seat::None;
    for (std::size_t i = 0; i < events.size(); ++i) {
        const Event& event = *events[i];
        const auto mark = [&, old = i < earlier](std::vector<LastTurns::Mark>& marks, TileId tile, Cell cell,
                                                 Cell from) {
            if (old && tile != TileId::None && cell != Cell::None) {
                marks.push_back({onTurn, tile, cell, from == cell ? Cell::None : from});
            }
        };
        switch (event.kind) {
        case EventKind::TurnBegan: onTurn = event.seat; break;
        case EventKind::Placed:
        case EventKind::Flipped: mark(last.changed, event.tile, event.cell, unmark(last, event.cell)); break;
        case EventKind::Moved: mark(last.changed, event.tile, event.cell, unmark(last, event.from)); break;
        case EventKind::Swapped: {
            const Cell there = unmark(last, event.cell);
            mark(last.changed, event.tile, event.cell, unmark(last, event.from));
            mark(last.changed, event.fromTile, event.from, there);
            break;
        }
        case EventKind::Destroyed:
        case EventKind::Removed:
        case EventKind::Returned:
            unmark(last, event.cell);
            mark(last.fallen, event.tile, event.cell, Cell::None);
            break;
        case EventKind::Played:
            if (i < earlier && event.tile != TileId::None) {
                last.played[rules[event.tile].owner].push_back(event.tile);
            }
            break;
        default: break;
        }
    }
    return last;
}

GameTally tallyOf(const GameRecord& record) {
    const Rulebook& rules = *record.rules;
    GameTally tally;
    std::vector<Event> hits;
    for (int i = 0; i <= record.last(); ++i) {
        const Decision& decision = record.decisions[i];
        const auto battles = std::ranges::count(decision.events, EventKind::BattleBegan, &Event::kind);
        tally.battles += static_cast<int>(battles);
        for (const Event& event : decision.events) {
            tallyEvent(rules, event, hits, tally);
        }
        const State& state = record.stateAfter(i);
        if (state.turn.number == 0) {
            continue;
        }
        const int turn = tally.course.empty() ? state.turn.number - 1 : record.stateAfter(i - 1).turn.number;
        if (tally.course.empty() || tally.course.back().turn != turn) {
            tally.course.push_back({turn});
        }
        tally.course.back().battle |= battles > 0;
        for (const Seat seat : rules.seats) {
            tally.course.back().scores[seat] = scoreOf(rules, state, seat);
        }
    }
    return tally;
}

std::optional<int> teamOf(const Rulebook& rules, Seat seat) {
    if (seat == Seat::None || rules[seat].allies.size() < 2) {
        return std::nullopt;
    }
    return rules.setup.mode == Mode::Loner ? 0 : indexOf(seat) % 2;
}

int scoreOf(const Rulebook& rules, const State& state, Seat seat) {
    return rules.forPoints() ? state.points[seat] : healthOf(rules, state, seat);
}

} // namespace hexwright
