#include "engine/game/referee.h"

#include "engine/changes/markers.h"
#include "engine/changes/pieces.h"

#include <utility>

namespace hexwright {
namespace {

Marker markerOf(const Rulebook& rules, const State& state, const Action& action) {
    const auto kind = static_cast<MarkerId>(action.picks[0].value);
    return {.kind = kind,
            .place = state.board.occupied.has(action.cell) ? Place::Unit : Place::Cell,
            .cell = action.cell,
            .seat = rules[kind].owner};
}

std::optional<Refusal> unless(bool allowed, Refusal refusal) {
    return allowed ? std::nullopt : std::optional(refusal);
}

std::optional<Refusal> whyNotMark(const Rulebook& rules, const State& state, const Action& action) {
    if (action.picks.empty() || action.picks[0].value >= rules.markers.size() || action.cell == Cell::None) {
        return Refusal::NotAnOption;
    }
    const Marker marker = markerOf(rules, state, action);
    if (action.kind == ActionKind::RefereeUnmark) {
        return unless(std::ranges::any_of(
                          state.board.markers,
                          [&](const Marker& other) { return other.kind == marker.kind && other.cell == marker.cell; }),
                      Refusal::NothingChanges);
    }
    return unless(markersLeft(rules, state, marker.kind, marker.seat) > 0 && canCarry(rules, state, marker),
                  Refusal::CannotUseNow);
}

} // namespace

std::optional<Refusal> whyRefereeCannot(const Rulebook& rules, const State& state, const Action& action) {
    const Board& board = state.board;
    if (state.asking()) {
        return Refusal::AnswerFirst;
    }
    if (action.kind == ActionKind::RefereeDraw) {
        if (state.turn.stage == TurnStage::PlacingHqs) {
            return Refusal::PlaceHqFirst;
        }
        const bool known = indexOf(action.tile) < std::ssize(rules.tiles);
        return unless(known && state[rules[action.tile].owner].pile.has(action.tile), Refusal::NotAnOption);
    }
    if (action.kind == ActionKind::RefereeMark || action.kind == ActionKind::RefereeUnmark) {
        return whyNotMark(rules, state, action);
    }
    if (!(board.occupied | (action.kind == ActionKind::RefereeRemove ? board.grounded : CellSet())).has(action.cell)) {
        return Refusal::NoUnitThere;
    }
    if (action.kind == ActionKind::RefereeMove) {
        if (action.picks.size() != 2 || action.picks[0].kind != PickKind::Cell ||
            action.picks[1].kind != PickKind::Facing) {
            return Refusal::NotAnOption;
        }
        return unless((board.vacant() | action.cell).has(action.picks[0].cell()), Refusal::CellTaken);
    }
    return unless(action.kind != ActionKind::RefereeHeal || board.units[action.cell].wounds > 0,
                  Refusal::NothingChanges);
}

void actAsReferee(Table& table, const Action& action) {
    State& state = table.state;
    const Cell cell = action.cell;
    switch (action.kind) {
    case ActionKind::RefereeWound:
        addWounds(table, cell, 1, nextEnemyOf(table.rules, state, table.tileAt(cell).owner));
        table.tell(EventKind::Wounded, cell, 1);
        break;
    case ActionKind::RefereeHeal: heal(table, cell, 1); break;
    case ActionKind::RefereeMove:
        moveUnit(table, cell, action.picks[0].cell(), action.picks[1].direction(), Word::DoMove);
        break;
    case ActionKind::RefereeRemove:
        state.board.occupied.has(cell) ? removeUnit(table, cell) : removeFoundation(table, cell);
        boardChanged(table);
        break;
    case ActionKind::RefereeMark: putMarker(table, markerOf(table.rules, state, action)); break;
    case ActionKind::RefereeUnmark: {
        bool taken = false;
        takeBackMarkers(table, [&](const Marker& marker) {
            return indexOf(marker.kind) == action.picks[0].value && marker.cell == cell && !std::exchange(taken, true);
        });
        break;
    }
    default: {
        const Seat owner = table.rules[action.tile].owner;
        state[owner].pile.remove(action.tile);
        state[owner].pile.push(action.tile);
        drawTiles(table, owner, 1);
    }
    }
}

} // namespace hexwright
