#include "engine/changes/markers.h"
#include "engine/script/script.h"
#include "engine/standing/selection.h"

namespace hexwright {
namespace {

bool holdsAUnit(const Rulebook& rules, std::span<const TileId> tiles) {
    return std::ranges::any_of(
        tiles, [&](TileId tile) { return isUnit(rules[tile].type) && rules[tile].type != TileType::Hq; });
}

bool canPlace(const Rulebook& rules, const State& state, const Frame& frame, Word source) {
    const Rule& rule = rules[frame.rule];
    const Seat seat = frame.bearer.seat;
    // SM4.2: Terror stops a tile from the hand, not an ability of a unit.
    if ((rule.instant || rule.when == Word::WhenInHand) && hasTrait(state, seat, Word::NoPlacing)) {
        return false;
    }
    switch (as<Source>(source)) {
    case Source::FromHand:
        return holdsAUnit(rules, state[seat].hand) && (seat != state.turn.seat || state.turn.tilesLeft > 0);
    case Source::FromPool: return holdsAUnit(rules, state[seat].pool);
    case Source::FromDiscards: return holdsAUnit(rules, state[seat].discards);
    case Source::FromThis:
        return isUnit(rules[frame.bearer.tile].type) &&
               (state[seat].hand.has(frame.bearer.tile) || state[seat].discards.has(frame.bearer.tile));
    }
    return false;
}

Selection markable(const Rulebook& rules, const State& state, const Frame& frame, const Op& op, Selection targets) {
    if (markersLeft(rules, state, op.marker, frame.bearer.seat) <= 0) {
        return {};
    }
    const Place place = op.onCells || (frame.bearer.place == Place::Cell && targets.cells == frame.bearer.cell &&
                                       !state.board.occupied.has(frame.bearer.cell))
                            ? Place::Cell
                            : Place::Unit;
    const bool onCells = place == Place::Cell && rules[op.marker].lastingStep == nullptr;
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

Selection playersOf(const State& state, const Frame& frame, const Op& op, Selection targets) {
    for (const Cell cell : targets.cells& state.board.occupied) {
        targets.seats |= state.standing.controller[cell];
    }
    Seats seats = op.choice == Word::WhatPlayer ? targets.seats : frame.bearer.seat;
    for (const Seat seat : seats) {
        const bool can =
            op.verb == Word::DoDraw ? !state[seat].pile.empty() && !state[seat].hand.full() : !state[seat].hand.empty();
        seats = seats - (can ? Seats() : seat);
    }
    return {.seats = seats};
}

} // namespace

bool needsTarget(const Op& op) {
    return !op.required && !op.ofFallen && (!wordIs(op.verb, Property::Aimless) || op.choice == Word::WhatPlayer);
}

CellSet movable(const Rulebook& rules, const State& state, RuleId rule, Seat seat, Word verb) {
    const CellSet cells = state.board.occupied - state.standing.netted - state.battle.spared;
    if (!rules.traits.meets({Word::ImmunePushing, Word::NoMoving, Word::BreaksFree, Word::LooseNets})) {
        return cells;
    }
    const CellSet unwilling = withTrait(rules, state, Word::ImmunePushing) & enemiesOf(state, seat);
    return (cells | escapers(rules, state, rule, seat, verb)) - withTrait(rules, state, Word::NoMoving) - unwilling;
}

CellSet escapers(const Rulebook& rules, const State& state, RuleId rule, Seat seat, Word verb) {
    const Standing& standing = state.standing;
    const bool instant = rules[rule].instant;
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
    const Selection targets = frame[Register::StepTarget];
    const Selection origin = frame[Register::StepOrigin];
    const Board& board = state.board;
    const CellSet units = targets.cells & board.occupied;
    const CellSet foundations = targets.foundations & board.grounded;
    const Selection player{.seats = frame.bearer.seat};
    const auto free = [&] { return movable(rules, state, frame.rule, frame.bearer.seat, op.verb); };
    switch (as<Deed>(op.verb)) {
    case Deed::DoMove:
    case Deed::DoTurn: return {units & free(), foundations};
    case Deed::DoRearrange: return {units & free()};
    case Deed::DoPush:
    case Deed::DoPull: {
        const Cell from = (origin.cells | origin.foundations).first();
        const bool held =
            frame.bearer.place != Place::Foundation && origin.cells.has(from) && state.standing.netted.has(from);
        return {from == Cell::None || held ? CellSet() : (units - from) & free()};
    }
    case Deed::DoSwap: {
        const CellSet loose = free();
        const Cell from = frame.bearer.gone && origin.cells == frame.bearer.cell ? Cell::None : origin.cells.first();
        return {loose.has(from) ? (units - from) & loose : CellSet()};
    }
    case Deed::DoAttack: return {units - disarmed(rules, state) - state.resolution.firing};
    case Deed::DoHeal:
        for (const Cell cell : units) {
            if (board.units[cell].wounds > 0 || (rules.forPoints() && board.with(Feature::Hq).has(cell))) {
                return {units};
            }
        }
        return {};
    case Deed::DoMark: return markable(rules, state, frame, op, targets);
    case Deed::DoUnmark: return targets;
    case Deed::DoPlace:
        return {canPlace(rules, state, frame, op.choice) ? targets.cells - board.with(Feature::Hq) - state.battle.spared
                                                         : CellSet()};
    case Deed::DoReturn:
    case Deed::DoRemove: return op.ofFallen ? player : Selection{units - board.with(Feature::Hq), foundations};
    case Deed::DoDraw:
    case Deed::DoDiscard: return playersOf(state, frame, op, targets);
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
    case Deed::DoAdjust:
    case Deed::DoReflect: return player;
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
    frame[Register::StepOrigin] = frame[Register::Origin];
    frame[Register::StepTarget] = frame[Register::Target];
    const Selection found = admitted(rules, state, frame, rules[frame.rule].ops[frame.op + 2]);
    return found.cells | found.foundations;
}

} // namespace hexwright
