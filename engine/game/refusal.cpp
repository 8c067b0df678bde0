#include "engine/game/offers.h"
#include "engine/game/referee.h"
#include "engine/game/turn.h"
#include "engine/script/script.h"

namespace hexwright {
namespace {

bool startsWith(const Action& whole, const Action& part) {
    return whole.kind == part.kind && whole.tile == part.tile && whole.cell == part.cell && whole.rule == part.rule &&
           whole.picks.size() >= part.picks.size() &&
           std::equal(part.picks.begin(), part.picks.end(), whole.picks.begin());
}

Refusal whyNotAfterDraw(const Rulebook& rules, const State& state, const Action& action) {
    const Seat seat = state.turn.seat;
    if (action.kind == ActionKind::Redraw && hasTrait(state, seat, Word::NoUnluckyDraw)) {
        return Refusal::NoUnluckyDraw;
    }
    if (action.kind == ActionKind::Substitute &&
        (action.picks.empty() ? state[seat].reserve.empty() : !state[seat].reserve.has(action.picks[0].tile()))) {
        return Refusal::NotInReserve;
    }
    if (!state.turn.fresh) {
        return Refusal::NotAfterDrawing;
    }
    if (!holdsOnlyInstants(rules, state)) {
        return Refusal::NotAllInstants;
    }
    return action.kind == ActionKind::Redraw ? Refusal::PileEmpty : Refusal::NotThreeDrawn;
}

std::optional<Refusal> whyNotOwnUnit(const State& state, Cell cell) {
    if (!state.board.occupied.has(cell)) {
        return Refusal::NoUnitThere;
    }
    if (state.standing.controller[cell] != state.turn.seat) {
        return Refusal::NotYourUnit;
    }
    return state.standing.netted.has(cell) ? std::optional(Refusal::Netted) : std::nullopt;
}

// Finds the first pick that no legal action has, and looks at what it was for.
Refusal whyNotPicks(const Rulebook& rules, const State& state, const Action& action, const std::vector<Action>& legal) {
    Action good = action;
    Pick wrong;
    while (!good.picks.empty() &&
           std::ranges::none_of(legal, [&](const Action& whole) { return startsWith(whole, good); })) {
        wrong = good.picks.pop();
    }
    Frame frame = frameFor(rules, state, good);
    const bool asks =
        frame.active() && replayPicks(rules, state, frame, good) && glide(rules, state, frame) == Halt::Asks;
    const Ask ask = asks ? pose(rules, state, frame).ask : Ask::Nothing;
    if (ask == Ask::Facing) {
        return Refusal::NothingChanges;
    }
    if (wrong.kind == PickKind::Cell && ask == Ask::Destination) {
        return state.board.occupied.has(wrong.cell()) ? Refusal::CellTaken : Refusal::TooFar;
    }
    if (wrong.kind == PickKind::Cell && ask == Ask::Actor) {
        return whyNotOwnUnit(state, wrong.cell())
            .value_or(action.picks.size() > 1 && action.picks[1].kind == PickKind::Cell &&
                              state.standing.netted.has(action.picks[1].cell())
                          ? Refusal::Netted
                          : Refusal::NoTarget);
    }
    if (wrong.kind == PickKind::Cell && asks && state.standing.netted.has(wrong.cell()) &&
        frame[opOf(rules, frame).into].cells.has(wrong.cell())) {
        return Refusal::Netted;
    }
    const bool anyLegal = std::ranges::any_of(legal, [&](const Action& whole) { return startsWith(whole, good); });
    return anyLegal ? Refusal::WrongTarget : Refusal::NoTarget;
}

Refusal whyNotInTurn(const Rulebook& rules, const State& state, const Action& action,
                     const std::vector<Action>& legal) {
    const Turn& turn = state.turn;
    const bool fromHand = action.kind == ActionKind::Discard || action.kind == ActionKind::Substitute ||
                          action.kind == ActionKind::Place || action.kind == ActionKind::Play;
    if (turn.stage == TurnStage::PlacingHqs &&
        !(action.kind == ActionKind::Place && state[turn.seat].hand.has(rules[action.tile].front) &&
          cellsToPlace(rules, state, action.tile).any())) {
        return Refusal::PlaceHqFirst;
    }
    if (turn.stage == TurnStage::PlacingHqs) {
        return action.picks.empty() || state.board.occupied.has(action.picks[0].cell()) ? Refusal::CellTaken
                                                                                        : Refusal::NotAStartingCell;
    }
    const TileId tile = action.tile != TileId::None ? rules[action.tile].front : action.tile;
    const bool waits = fromHand && tile != TileId::None && action.kind != ActionKind::Discard &&
                       state[turn.seat].reserve.has(tile) &&
                       (rules[tile].entry == Entry::Card || isBesideTheBoard(rules, state, turn.seat, tile));
    if (waits && rules[tile].entry == Entry::Beside && state[turn.seat].hand.empty()) {
        return Refusal::NothingToDiscard;
    }
    if (fromHand && !waits && !state[turn.seat].hand.has(tile)) {
        return Refusal::NotInHand;
    }
    if (action.kind == ActionKind::Redraw || action.kind == ActionKind::Substitute) {
        return whyNotAfterDraw(rules, state, action);
    }
    if (turn.mustDiscard) {
        return Refusal::DiscardFirst;
    }
    if (fromHand && turn.tilesLeft == 0) {
        return Refusal::NoTilesLeft;
    }
    if (action.kind == ActionKind::Place) {
        return rules[action.tile].type == TileType::Instant  ? Refusal::NotABoardTile
               : hasTrait(state, turn.seat, Word::NoPlacing) ? Refusal::PlacingForbidden
               : action.picks.empty() || state.board.occupied.has(action.picks[0].cell()) ||
                       unbarredCells(rules, state, turn.seat).has(action.picks[0].cell())
                   ? Refusal::CellTaken
                   : Refusal::CellBarred;
    }
    if (action.kind == ActionKind::Play && rules[action.tile].type == TileType::Instant &&
        hasTrait(state, turn.seat, Word::NoInstants)) {
        return Refusal::InstantsForbidden;
    }
    if (action.kind == ActionKind::Play && action.rule == RuleId::None) {
        return rules[action.tile].type == TileType::Instant ? Refusal::CannotUseNow : Refusal::NotAnInstant;
    }
    if (const auto refusal = action.cell != Cell::None && !state.board.grounded.has(action.cell)
                                 ? whyNotOwnUnit(state, action.cell)
                                 : std::nullopt) {
        return *refusal;
    }
    if (action.rule != RuleId::None && startsABattle(rules[action.rule]) &&
        state.ending.stage != Ending::Stage::NotYet) {
        return Refusal::BattleTooLate;
    }
    const auto sameStart = [&](const Action& other) { return other.kind == action.kind && other.cell == action.cell; };
    if (action.kind == ActionKind::Activate ? std::ranges::none_of(legal, sameStart)
                                            : !frameFor(rules, state, action).active()) {
        return action.kind == ActionKind::Move ? Refusal::CannotMove : Refusal::CannotUseNow;
    }
    return whyNotPicks(rules, state, action, legal);
}

} // namespace

std::optional<Refusal> whyNot(const Rulebook& rules, const State& state, const Action& action) {
    if (state.over()) {
        return Refusal::GameOver;
    }
    if (action.byReferee()) {
        return whyRefereeCannot(rules, state, action);
    }
    const std::vector<Action> legal = legalActions(rules, state);
    if (std::ranges::any_of(legal, [&](const Action& whole) { return startsWith(whole, action); })) {
        return std::nullopt;
    }
    const bool isAnswer = action.kind >= ActionKind::Choose;
    if (state.asking()) {
        return isAnswer ? Refusal::NotAnOption : Refusal::AnswerFirst;
    }
    return isAnswer ? Refusal::NothingAsked : whyNotInTurn(rules, state, action, legal);
}

} // namespace hexwright
