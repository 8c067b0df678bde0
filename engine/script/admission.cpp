#include "engine/changes/markers.h"
#include "engine/script/script.h"
#include "engine/standing/measures.h"
#include "engine/standing/selection.h"

namespace hexwright {
namespace {

TileTypes typeWordOf(TileType type) {
    switch (type) {
    case TileType::Hq: break;
    case TileType::Warrior: return Word::TypeWarrior;
    case TileType::Module: return Word::TypeModule;
    case TileType::Implant: return Word::TypeImplant;
    case TileType::Foundation: return Word::TypeFoundation;
    case TileType::Instant: return Word::TypeInstant;
    }
    return {};
}

bool canPlace(const Rulebook& rules, const State& state, const Frame& frame, const Op& op) {
    const Rule& rule = rules[frame.rule];
    const Seat seat = frame.bearer.seat;
    // SM4.2: Terror stops a tile from the hand, not an ability of a unit.
    if ((rule.instant || rule.when == Word::WhenInHand) && hasTrait(state, seat, Word::NoPlacing)) {
        return false;
    }
    if (op.choice == Word::FromThis) {
        const TileId tile = frame.bearer.tile;
        return tile != TileId::None && isUnit(rules[tile].type) &&
               ((rule.zone == Word::Item && state[seat].hand.has(tile)) || state[seat].in(op.zone).has(tile));
    }
    return tilesFor(rules, state, frame, op, seat) != 0 &&
           (op.zone != Word::InHand || seat != state.turn.seat || state.turn.tilesLeft > 0);
}

Selection markable(const Rulebook& rules, const State& state, const Frame& frame, const Op& op, Selection targets) {
    if (markersLeft(rules, state, op.marker, frame.bearer.seat) <= 0) {
        return {};
    }
    const Place place = op.onCells || (frame.bearer.place == Place::Cell && targets.cells == frame.bearer.cell &&
                                       !state.board.occupied.has(frame.bearer.cell))
                            ? Place::Cell
                            : Place::Unit;
    const bool onCells = (place == Place::Cell && rules[op.marker].lastingStep == nullptr) || rules[op.marker].onCells;
    for (const Seat seat : targets.seats) {
        const bool room = canCarry(rules, state, {.kind = op.marker, .place = Place::Player, .carrier = seat});
        targets.seats = targets.seats - (room ? Seats() : seat);
    }
    for (const Cell cell : targets.cells) {
        const bool there = onCells || state.board.occupied.has(cell);
        targets.cells -=
            there && canCarry(rules, state,
                              {.kind = op.marker, .place = onCells ? Place::Cell : Place::Unit, .cell = cell})
                ? CellSet()
                : cell;
    }
    return targets;
}

Selection playersOf(const Rulebook& rules, const State& state, const Frame& frame, const Op& op, Selection targets) {
    for (const Cell cell : targets.cells& state.board.occupied) {
        targets.seats |= state.standing.controller[cell];
    }
    Seats seats = op.choice == Word::WhatPlayer        ? targets.seats
                  : frame.bearer.carrier != Seat::None ? frame.bearer.carrier
                                                       : frame.bearer.seat;
    for (const Seat seat : seats) {
        const bool can = op.verb == Word::DoTake   ? tilesFor(rules, state, frame, op, seat) != 0
                         : op.verb == Word::DoDraw ? !state[seat].pile.empty()
                                                   : !tilesAtHand(rules, state, frame, Word::InHand, seat).empty();
        seats = seats - (can ? Seats() : seat);
    }
    return {.seats = seats};
}

CellSet twoFaced(const Rulebook& rules, const Board& board, CellSet units) {
    for (const Cell cell : units) {
        units -= rules[board.units[cell].tile].otherFace == TileId::None ? cell : CellSet();
    }
    return units;
}

// Those of the units whose cell further round is free, or is left by another of them.
CellSet circlers(const State& state, CellSet units, Cell centre, int steps) {
    units = centre == Cell::None || steps % sideCount == 0 ? CellSet() : units - centre;
    for (CellSet before; before != units;) {
        before = units;
        for (const Cell cell : before) {
            units -= ((state.board.vacant() - state.battle.spared) | units).has(circled(cell, centre, steps))
                         ? CellSet()
                         : cell;
        }
    }
    return units;
}

} // namespace

Tiles tilesAtHand(const Rulebook& rules, const State& state, const Frame& frame, Word zone, Seat seat) {
    Tiles tiles = state[seat].in(zone);
    if (holdsPlayedTile(rules, state, frame.bearer, seat, zone)) {
        int last = tiles.size() - 1;
        while (tiles[last] != frame.bearer.tile) {
            --last;
        }
        tiles.takeAt(last);
    }
    return tiles;
}

std::uint64_t tilesFor(const Rulebook& rules, const State& state, const Frame& frame, const Op& op, Seat seat) {
    const TileFilter& which = op.which;
    std::uint64_t options = 0;
    if (op.destination == Word::ToAside && state[seat].aside.full()) {
        return 0;
    }
    for (const TileId id : which.itself ? state[seat].in(op.zone) : tilesAtHand(rules, state, frame, op.zone, seat)) {
        const TileRules& tile = rules[id];
        const bool fits = tile.type != TileType::Hq && (op.verb != Word::DoPlace || isUnit(tile.type)) &&
                          (which.types.empty() || which.types.meets(typeWordOf(tile.type))) &&
                          (which.tags == 0 || (which.tags & tile.tags) != 0) &&
                          (!which.itself || id == frame.bearer.tile);
        options |= fits ? std::uint64_t{1} << (indexOf(id) - rules[seat].firstTile) : 0;
    }
    return options;
}

bool needsTarget(const Op& op) {
    return !op.required && !op.ofFallen && (!wordIs(op.verb, Property::Aimless) || op.choice == Word::WhatPlayer);
}

CellSet movable(const Rulebook& rules, const State& state, RuleId rule, Seat seat, Word verb, Cell mover) {
    const CellSet cells = state.board.occupied - state.standing.netted - state.battle.spared;
    if (!rules.traits.meets(
            {Word::ImmunePushing, Word::NoMoving, Word::BreaksFree, Word::LooseNets, Word::ImmuneInstantEffects})) {
        return cells;
    }
    const bool shoves = verb == Word::DoPush || verb == Word::DoPull;
    const CellSet unwilling =
        (shoves ? withTraitAgainst(rules, state, Word::ImmunePushing, seat, mover) : CellSet()) |
        (rules[rule].instant ? withTraitAgainst(rules, state, Word::ImmuneInstantEffects, seat, mover) : CellSet());
    return (cells | escapers(rules, state, rule, seat, verb)) - withTrait(rules, state, Word::NoMoving) - unwilling;
}

CellSet escapers(const Rulebook& rules, const State& state, RuleId rule, Seat seat, Word verb) {
    const Standing& standing = state.standing;
    const bool instant = rules[rule].instant || (rule == rules.furtherStep && state.turn.walksByInstant);
    CellSet cells;
    if (verb == Word::DoRearrange || (instant && verb == Word::DoMove)) {
        cells |= withTrait(rules, state, Word::BreaksFree) & state.board.owned[seat] &
                 (standing.netted | standing.rare.controlled); // D5.1, VE3.5
    }
    if (instant && (verb == Word::DoMove || verb == Word::DoSwap)) {
        cells |= standing.rare.loosely & standing.units[seat] & state.board.with(Feature::Hq); // D5.4
    }
    return cells;
}

Selection admitted(const Rulebook& rules, const State& state, const Frame& frame, const Op& op) {
    Selection targets = frame[Register::StepTarget];
    if (rules.traits.has(Word::ImmuneInstantEffects) && rules[frame.rule].instant &&
        !(op.verb == Word::DoMark && op.onCells)) {
        targets.cells -=
            withTraitAgainst(rules, state, Word::ImmuneInstantEffects, frame.bearer.seat, frame.bearer.cell);
    }
    const Selection origin = frame[Register::StepOrigin];
    const Board& board = state.board;
    const CellSet units = targets.cells & board.occupied;
    const CellSet foundations = targets.foundations & board.grounded;
    const Selection player{.seats = frame.bearer.seat};
    const auto free = [&] { return movable(rules, state, frame.rule, frame.bearer.seat, op.verb, frame.bearer.cell); };
    switch (as<Deed>(op.verb)) {
    case Deed::DoMove:
    case Deed::DoTurn: return {units & free(), foundations};
    case Deed::DoRearrange: return {units & free()};
    case Deed::DoPush:
    case Deed::DoPull: {
        const Cell from = (origin.cells | origin.foundations).first();
        const bool held = frame.bearer.place != Place::Foundation && origin.cells.has(from) &&
                          (state.standing.netted | board.with(Feature::Common)).has(from); // AD2.1
        return {from == Cell::None || held ? CellSet() : (units - from) & free()};
    }
    case Deed::DoSwap: {
        const CellSet loose = free();
        const Cell from = frame.bearer.gone && origin.cells == frame.bearer.cell ? Cell::None : origin.cells.first();
        return {loose.has(from) ? (units - from) & loose : CellSet()};
    }
    case Deed::DoCircle:
        return {circlers(state, units & free(), (origin.cells | origin.foundations).first(),
                         op.number * timesOf(rules, state, frame, op))};
    case Deed::DoFlip: return {twoFaced(rules, board, units - state.standing.netted - state.battle.spared)};
    case Deed::DoExchange: return {(units & free()).size() == 2 ? units & free() : CellSet()};
    case Deed::DoSkirmish: return {state.battle.active() ? CellSet() : units};
    case Deed::DoAsIfPlaced: return {units - state.standing.netted, foundations};
    case Deed::DoAttack: // SH2.1: one edge may do something other than attack.
        return {units - (op.choice == Word::VolleyOneEdge ? state.standing.netted : disarmed(rules, state)) -
                state.resolution.firing - state.resolution.fired};
    case Deed::DoHeal:
        for (const Cell cell : units) {
            if (board.units[cell].wounds > 0 || (rules.forPoints() && board.with(Feature::Hq).has(cell))) {
                return {units};
            }
        }
        return {};
    case Deed::DoMark: return markable(rules, state, frame, op, targets);
    case Deed::DoUnmark: {
        const auto isThere = [&](const Marker& marker) { return marker.kind == op.marker && liesOn(marker, targets); };
        return std::ranges::any_of(board.markers, isThere) ? targets : Selection();
    }
    case Deed::DoPlace:
        return {canPlace(rules, state, frame, op) ? (targets.cells & unbarredCells(rules, state, frame.bearer.seat)) -
                                                        board.with(Feature::Hq) - state.battle.spared
                                                  : CellSet()};
    case Deed::DoReturn:
    case Deed::DoRemove: return op.ofFallen ? player : Selection{units - board.with(Feature::Hq), foundations};
    case Deed::DoDraw:
    case Deed::DoTake:
    case Deed::DoDiscard: return playersOf(rules, state, frame, op, targets);
    case Deed::DoBattle: // R3.1
        return state.ending.stage == Ending::Stage::NotYet && !state.battle.active() && !state.turn.wantsBattle &&
                       state.turn.stage <= TurnStage::Expiring
                   ? player
                   : Selection();
    case Deed::DoEndTurn:
    case Deed::DoOrder:
        return state.turn.stage <= TurnStage::Acting && state.turn.seat == frame.bearer.seat ? player : Selection();
    case Deed::DoHoldFire:
    case Deed::DoConvert: return {state.resolution.firing & frame.subject};
    case Deed::DoCancel:
    case Deed::DoAdjust: return player;
    case Deed::DoReflect: // TR3.3
        return state.resolution.hits[state.resolution.intercepted - 1].way.size() > 1 ? Selection() : player;
    case Deed::DoRedirect:
        return {state.resolution.hits[state.resolution.intercepted - 1].redirected ? CellSet() : units.first()};
    case Deed::DoWound:
    case Deed::DoBlast:
    case Deed::DoDestroy:
    case Deed::DoStrike: return {units, foundations};
    case Deed::DoUse:
    case Deed::DoOneOf: break; // compiled into other ops
    }
    return {};
}

CellSet admittedOptions(const Rulebook& rules, const State& state, Frame frame) {
    if (++frame.op; opOf(rules, frame).code == OpCode::AimAtTarget) {
        frame[Register::StepOrigin] = frame[Register::Origin];
        frame[Register::StepTarget] = frame[Register::Target];
        ++frame.op;
    }
    const Selection found = admitted(rules, state, frame, opOf(rules, frame));
    return found.cells | found.foundations;
}

} // namespace hexwright
