#pragma once

#include "engine/state/event.h"
#include "engine/state/random.h"

// The one interface that a person, a computer player, a replay and a test all drive.
namespace hexwright {

// Shuffled piles and an empty board, waiting for the first HQ. `seed` defaults to the setup's.
State newGame(const Rulebook& rules, std::optional<std::uint64_t> seed = {});

// Runs a state that was put together by hand, such as a position, to its first decision.
void start(const Rulebook& rules, State& state, Observer* observer = nullptr);

// What State::toMove() may do. `offers` is cleared first; reuse it, and nothing is allocated.
void listOffers(const Rulebook& rules, const State& state, std::vector<Offer>& offers);
// The same, folded: a fraction of the work when only a few of them will be looked at.
void listFans(const Rulebook& rules, const State& state, std::vector<Fan>& fans);
// The same, each action once and with all six facings.
std::vector<Action> legalActions(const Rulebook& rules, const State& state);

// Calls visit(action) for each of the fans' actions, with one facing of each group that plays alike.
template <typename Visit>
void forEachDistinct(std::span<const Fan> fans, const Visit& visit) {
    for (const Fan& fan : fans) {
        for (std::uint64_t rest = std::max<std::uint64_t>(fan.options, 1); rest != 0; rest &= rest - 1) {
            const Offer offer = fan.offer(std::countr_zero(rest));
            if (offer.facings.empty()) {
                visit(offer.action);
            }
            for (const Direction facing : offer.distinct) {
                visit(offer.facing(facing));
            }
        }
    }
}
// Uniformly among the same.
Action randomAction(std::span<const Fan> fans, Random& random);

// Runs to the next decision. The action must be legal: see `whyNot`.
void apply(const Rulebook& rules, State& state, const Action& action, Observer* observer = nullptr);

// The same for looking ahead: it stops before the next turn begins, so that nobody has drawn yet. `resume` goes on.
void applyWithinTurn(const Rulebook& rules, State& state, const Action& action);
inline bool isPaused(const State& state) {
    return state.turn.stage == TurnStage::Passing && !state.battle.active() && !state.asking();
}
void resume(const Rulebook& rules, State& state);

// What the next pick of a Play, Use, Activate, Move or Place is for, given its picks so far. The options are those of
// the legal actions that start with the same picks.
Question nextQuestion(const Rulebook& rules, const State& state, const Action& partial);

enum class Refusal : std::uint8_t {
    GameOver,
    AnswerFirst,
    NothingAsked,
    NotAnOption,
    PlaceHqFirst,
    DiscardFirst, // R2.2
    NotInHand,
    NotAStartingCell, // AD2.2, BE1.2
    NothingToDiscard, // AD3.2
    NoTilesLeft,      // V7.1
    CellTaken,        // R1.3, F1.1
    PlacingForbidden,
    CellBarred,
    InstantsForbidden,
    NotABoardTile,
    NotAnInstant,
    NotAfterDrawing, // R2.5, R9.3
    NotAllInstants,
    PileEmpty,
    NoUnluckyDraw, // D1.3
    NotThreeDrawn, // R9.3
    NotInReserve,
    BattleTooLate, // R3.1
    NoUnitThere,
    NotYourUnit,
    Netted,     // R5.2
    CannotMove, // it has no mobility, or has used it
    NothingChanges,
    TooFar,
    CannotUseNow,
    NoTarget,
    WrongTarget,
};

// Nothing if the action is legal. Picks may be missing: the reason is then why no legal action starts that way.
std::optional<Refusal> whyNot(const Rulebook& rules, const State& state, const Action& action);

} // namespace hexwright
