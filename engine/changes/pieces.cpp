#include "engine/changes/pieces.h"

#include "engine/changes/ending.h"
#include "engine/changes/markers.h"
#include "engine/changes/triggers.h"
#include "engine/standing/links.h"

#include <utility>

namespace hexwright {
namespace {

void exchange(Cell& cell, Cell a, Cell b) {
    cell = cell == a ? b : cell == b ? a : cell;
}

void exchange(CellSet& cells, Cell a, Cell b) {
    if (cells.has(a) != cells.has(b)) {
        cells = CellSet::fromBits(cells.bits() ^ (CellSet(a) | b).bits());
    }
}

// The rules that are running or waiting follow their own unit, wherever it goes.
template <typename Visit>
void forEachTrigger(State& state, const Visit& visit) {
    if (state.frame.active()) {
        visit(state.frame);
    }
    if (state.urgentFrame.active()) {
        visit(state.urgentFrame);
    }
    std::ranges::for_each(state.agenda, visit);
    std::ranges::for_each(state.urgent, visit);
}

// The rules that are running or waiting remember how it stood.
[[gnu::noinline]] void noteLeaving(const Rulebook& rules, Trigger& trigger, Cell cell, Place place, const Unit& piece) {
    Bearer& bearer = trigger.bearer;
    if (bearer.id == piece.id && !bearer.gone) {
        bearer.gone = true;
        bearer.front = piece.facing;
        bearer.links = directionsOf(rules[piece.tile].face.link, piece.facing);
    }
    bearer.giver = bearer.giverId == piece.id ? Cell::None : bearer.giver;
    if (place == Place::Unit) {
        trigger.subjectLeft = trigger.subjectLeft || (trigger.subject == cell && trigger.subjectTile == piece.tile);
        trigger.otherLeft |= trigger.other & cell;
        trigger.other -= cell;
    }
}

void forgetPiece(Table& table, Cell cell, Place place, const Unit& piece) {
    State& state = table.state;
    const UnitId id = piece.id;
    const auto onIt = [&](const Marker& marker) { return marker.cell == cell && marker.place == place; };
    if (table.rules.intricate) [[unlikely]] {
        takeBackMarkers(table, onIt);
        state.resolution.markers.removeIf(onIt);
        const CellSet unit = place == Place::Unit ? cell : CellSet();
        state.resolution.overdue -= unit;
        state.turn.skirmishers -= unit;
        state.battle.idle |= state.battle.skirmish ? unit : CellSet();
    }
    state.uses.removeIf([&](const Use& use) { return use.unit == id && use.rule != RuleId::None; });
    forEachTrigger(state, [&](Trigger& trigger) { noteLeaving(table.rules, trigger, cell, place, piece); });
    state.battle.changed = true;
}

inline void discardDestroyed(const Rulebook& rules, State& state, TileId tile) {
    const TileRules& destroyed = rules[tile];
    PlayerState& owner = state[destroyed.owner];
    if (destroyed.type == TileType::Hq) {
        state.fallen |= destroyed.owner;
    }
    if (waitsElsewhere(destroyed)) [[unlikely]] {
        return;
    }
    const bool pooled = hasTrait(state, destroyed.owner, Word::KeepsPool) && destroyed.type != TileType::Hq;
    (pooled ? owner.pool : owner.discards).push(tile);
}

void tellOfFoundation(Table& table, EventKind kind, Cell cell) {
    const TileId tile = table.state.board.foundations[cell].tile;
    table.tell([&] { return Event{.kind = kind, .seat = table.rules[tile].owner, .cell = cell, .tile = tile}; });
}

} // namespace

void boardChanged(Table& table) {
    refresh(table.rules, table.state);
    const Board& board = table.state.board;
    table.state.resolution.unsettled =
        table.rules.intricate && (!board.markers.empty() || (board.wounded() - board.with(Feature::Hq)).any() ||
                                  withTrait(table.rules, table.state, Word::Perishes).any());
    table.state.resolution.stale = false;
    table.state.battle.changed = true;
}

void placeTile(Table& table, Seat seat, TileId tile, Cell cell, Direction facing) {
    const bool foundation = table.rules[tile].type == TileType::Foundation;
    table.state.board.add(table.rules, cell, tile, facing);
    table.state.turn.filled = table.state.turn.filled || !foundation;
    table.state.battle.filledBy = seat;
    table.state.battle.tracked |= table.state.battle.active() && !foundation ? cell : CellSet();
    if (enlist(table.rules, table.state, cell)) {
        table.state.battle.changed = true;
    } else {
        boardChanged(table);
    }
    table.tell(
        [&] { return Event{.kind = EventKind::Placed, .seat = seat, .cell = cell, .tile = tile, .facing = facing}; });
    if (!foundation) {
        raise(table, {.when = Word::WhenEntering, .subject = cell});
    }
    raise(table, {.when = Word::WhenPlaced, .subject = cell, .ofFoundation = foundation});
}

void exchangeCells(Table& table, Cell a, Cell b) {
    State& state = table.state;
    Board& board = state.board;
    const Unit fromA = board.occupied.has(a) ? board.take(table.rules, a) : Unit();
    const Unit fromB = board.occupied.has(b) ? board.take(table.rules, b) : Unit();
    for (const auto& [cell, unit] : {std::pair(b, fromA), std::pair(a, fromB)}) {
        if (unit.tile != TileId::None) {
            board.put(table.rules, cell, unit);
        }
    }
    const auto follow = [&](Marker& marker) {
        if (marker.place == Place::Unit) {
            exchange(marker.cell, a, b);
        }
    };
    std::ranges::for_each(board.markers, follow);
    Resolution& resolution = state.resolution;
    std::ranges::for_each(resolution.markers, follow);
    for (Hit& hit : resolution.hits) {
        exchange(hit.target, a, b);
        exchange(hit.source, a, b);
    }
    exchange(resolution.doomed, a, b);
    exchange(resolution.overdue, a, b);
    exchange(resolution.hurt, a, b);
    exchange(state.battle.idle, a, b);
    exchange(state.turn.skirmishers, a, b);
    exchange(state.battle.tracked, a, b);
    exchange(state.battle.fought, a, b);
    forEachTrigger(state, [&](Trigger& trigger) {
        Bearer& bearer = trigger.bearer;
        if (bearer.place == Place::Unit && !bearer.gone) {
            exchange(bearer.cell, a, b);
        }
        if (bearer.giverId != UnitId::None && (bearer.giverId == fromA.id || bearer.giverId == fromB.id)) {
            exchange(bearer.giver, a, b);
        }
        exchange(trigger.other, a, b);
        if (!trigger.subjectLeft && (trigger.subject == a   ? fromA
                                     : trigger.subject == b ? fromB
                                                            : Unit())
                                            .tile == trigger.subjectTile) {
            exchange(trigger.subject, a, b);
        }
    });
}

void arrived(Table& table, CellSet cells, CellSet turned) {
    boardChanged(table);
    for (const Cell cell : cells) {
        raise(table, {.when = Word::WhenEntering, .subject = cell});
        raise(table, {.when = Word::WhenMoved, .subject = cell});
    }
    for (const Cell cell : turned) {
        raise(table, {.when = Word::WhenTurned, .subject = cell});
    }
}

void moveUnit(Table& table, Cell from, Cell to, Direction facing, Word verb) {
    if (from != to) {
        exchangeCells(table, from, to);
    }
    const bool turned = std::exchange(table.state.board.units[to].facing, facing) != facing;
    arrived(table, from != to ? to : CellSet(), turned ? to : CellSet());
    table.tell([&] {
        return Event{.kind = EventKind::Moved,
                     .seat = table.state.standing.controller[to],
                     .cell = to,
                     .tile = table.tileIdAt(to),
                     .from = from,
                     .facing = facing,
                     .word = verb};
    });
}

void flipUnit(Table& table, Cell cell) {
    State& state = table.state;
    Unit unit = state.board.take(table.rules, cell);
    const TileId before = std::exchange(unit.tile, table.rules[unit.tile].otherFace);
    state.board.put(table.rules, cell, unit);
    state.battle.tracked |= state.battle.active() ? cell : CellSet();
    forEachTrigger(state, [&](Trigger& trigger) {
        trigger.subjectTile =
            trigger.subject == cell && trigger.subjectTile == before ? unit.tile : trigger.subjectTile;
    });
    boardChanged(table);
    table.tell(EventKind::Flipped, cell);
}

void moveFoundation(Table& table, Cell from, Cell to) {
    Board& board = table.state.board;
    const Unit moved = std::exchange(board.foundations[from], {});
    board.foundations[to] = moved;
    board.grounded = (board.grounded - from) | to;
    for (Marker& marker : board.markers) {
        marker.cell = marker.place == Place::Foundation && marker.cell == from ? to : marker.cell;
    }
    forEachTrigger(table.state, [&](Trigger& trigger) {
        trigger.bearer.cell = trigger.bearer.id == moved.id ? to : trigger.bearer.cell;
    });
    boardChanged(table);
    table.tell([&] {
        return Event{.kind = EventKind::Moved,
                     .seat = table.rules[moved.tile].owner,
                     .cell = to,
                     .tile = moved.tile,
                     .from = from,
                     .facing = moved.facing,
                     .word = Word::DoMove};
    });
}

TileId liftUnit(Table& table, Cell cell) {
    State& state = table.state;
    forgetPiece(table, cell, Place::Unit, state.board.units[cell]);
    state.battle.fought -= cell;
    state.resolution.doomed -= cell;
    state.resolution.hurt -= cell;
    state.battle.tracked -= cell;
    if (state.resolution.stage != Resolution::Stage::Fall) {
        state.resolution.hits.removeIf([&](const Hit& hit) { return hit.target == cell; });
    }
    return table.rules[state.board.take(table.rules, cell).tile].front;
}

TileId liftFoundation(Table& table, Cell cell) {
    Board& board = table.state.board;
    forgetPiece(table, cell, Place::Foundation, board.foundations[cell]);
    board.grounded -= cell;
    return std::exchange(board.foundations[cell], {}).tile;
}

void destroyUnit(Table& table, Cell cell) {
    table.tell(EventKind::Destroyed, cell);
    discardDestroyed(table.rules, table.state, liftUnit(table, cell));
}

void destroyUnheeded(const Rulebook& rules, State& state, CellSet cells) {
    for (const Cell cell : cells) {
        const Unit& unit = state.board.units[cell];
        if (!state.uses.empty()) {
            state.uses.removeIf([&](const Use& use) { return use.unit == unit.id && use.rule != RuleId::None; });
        }
        discardDestroyed(rules, state, rules[unit.tile].front);
    }
    state.battle.tracked -= cells;
    state.board.clear(cells);
}

void destroyFoundation(Table& table, Cell cell) {
    raise(table, {.when = Word::WhenDestroyed, .subject = cell, .ofFoundation = true});
    tellOfFoundation(table, EventKind::Destroyed, cell);
    const TileId tile = liftFoundation(table, cell);
    table.state[table.rules[tile].owner].discards.push(tile);
    // The standing waits, since this may be the middle of a phase.
    table.state.resolution.unsettled = table.state.resolution.stale = true;
}

void removeUnit(Table& table, Cell cell) {
    table.tell(EventKind::Removed, cell);
    if (const TileId tile = liftUnit(table, cell); !waitsElsewhere(table.rules[tile])) {
        table.state[table.rules[tile].owner].discards.push(tile);
    }
}

void removeFoundation(Table& table, Cell cell) {
    tellOfFoundation(table, EventKind::Removed, cell);
    const TileId tile = liftFoundation(table, cell);
    table.state[table.rules[tile].owner].discards.push(tile);
}

void zonesChanged(Table& table) {
    if (table.rules.readsZones) [[unlikely]] {
        table.state.resolution.unsettled = table.state.resolution.stale = true;
    }
}

void drawTiles(Table& table, Seat seat, int count) {
    PlayerState& player = table.state[seat];
    count = std::min(count, player.pile.size());
    for (int i = 0; i < count; ++i) {
        player.hand.push(player.pile.pop());
        table.tell(EventKind::Drew, seat, player.hand.back());
        if (player.pile.empty()) {
            beginEnding(table, seat);
        }
    }
    if (count > 0) {
        zonesChanged(table);
        raise(table, {.when = Word::WhenDrawn, .player = seat, .amount = count});
    }
}

void discardTile(Table& table, Seat seat, TileId tile) {
    table.state[seat].hand.remove(tile);
    table.state[seat].discards.push(tile);
    zonesChanged(table);
    table.tell(EventKind::Discarded, seat, tile);
}

void addPoints(Table& table, Seat seat, int points) {
    State& state = table.state;
    const int change = std::clamp(state.points[seat] + points, 0, winningScore) - state.points[seat];
    for (const Seat ally : table.rules[seat].allies) {
        state.points[ally] += change;
    }
    state.battle.changed = state.battle.changed || change != 0;
    table.tell(EventKind::Scored, seat, change);
}

void addWounds(Table& table, Cell cell, int wounds, Seat dealer) {
    State& state = table.state;
    if (table.rules.forPoints() && state.board.with(Feature::Hq).has(cell)) {
        if (table.rules[dealer].allies.has(table.tileAt(cell).owner)) {
            state.resolution.pointsOwed[dealer] =
                static_cast<std::int8_t>(std::min(state.resolution.pointsOwed[dealer] + wounds, 2 * winningScore));
        } else {
            addPoints(table, dealer, wounds);
        }
        return;
    }
    std::uint8_t& total = state.board.units[cell].wounds;
    total = std::min(total + wounds, 255);
    state.resolution.hurt |= cell;
    state.battle.changed = true;
}

void heal(Table& table, Cell cell, int wounds) {
    State& state = table.state;
    if (table.rules.forPoints() && state.board.with(Feature::Hq).has(cell)) {
        std::int8_t& owed = state.resolution.pointsOwed[table.tileAt(cell).owner];
        owed = static_cast<std::int8_t>(std::max(owed - wounds, -2 * winningScore));
    } else if (const int healed = std::min<int>(wounds, state.board.units[cell].wounds); healed > 0) {
        state.board.units[cell].wounds -= healed;
        state.resolution.unsettled = state.resolution.stale = true;
        state.battle.changed = true;
        table.tell(EventKind::Healed, cell, healed);
    }
}

} // namespace hexwright
