#include "engine/game/policy.h"

#include "engine/changes/ending.h"

#include "engine/changes/budget.h"
#include <limits>

namespace hexwright {
namespace {

constexpr int pointOfHealth = 10;
constexpr int unitOnBoard = 8;
constexpr int woundOnUnit = 3;
constexpr int lostHq = 1000;

Action firstOf(const Offer& offer) {
    return offer.facings.empty() ? offer.action : offer.facing(*offer.facings.begin());
}

} // namespace

int boardWorth(const Rulebook& rules, const State& state, Seat seat) {
    const Seats allies = rules[seat].allies;
    int bestEnemy = 0;
    int worth = 0;
    for (const Seat other : rules.seats - state.out) {
        const int sign = allies.has(other) ? 1 : -1;
        bestEnemy = sign > 0 ? bestEnemy : std::max(bestEnemy, standingScore(rules, state, other));
        worth -= state.fallen.has(other) ? sign * lostHq : 0;
        for (const Cell cell : state.standing.units[other] - state.board.with(Feature::Hq)) {
            worth += sign * (unitOnBoard - std::min<int>(state.board.units[cell].wounds, 2) * woundOnUnit);
        }
    }
    return worth + pointOfHealth * (standingScore(rules, state, seat) - bestEnemy);
}

Action firstAnswer(const Rulebook& rules, const State& state) {
    thread_local std::vector<Fan> fans;
    listFans(rules, state, fans);
    return firstOf(fans.front().offer(std::countr_zero(fans.front().options)));
}

Action answerByPolicy(const Rulebook& rules, const State& state, std::int64_t* work) {
    thread_local std::vector<Offer> offers;
    listOffers(rules, state, offers);
    Action best = firstOf(offers.front());
    int bestWorth = std::numeric_limits<int>::min();
    int chained = 0;
    for (const Offer& offer : offers) {
        // Where each answer leads to a long chain, the first will do.
        constexpr int patience = 100;
        if (chained > patience) {
            break;
        }
        State trial = state;
        // Whatever battle it is, nothing after it is looked at.
        trial.battle.cause = BattleCause::Alone;
        trial.battle.imagined = true;
        for (apply(rules, trial, firstOf(offer)); trial.asking() && trial.battle.active();) {
            apply(rules, trial, firstAnswer(rules, trial));
        }
        chained += budget::chainedSince(state.work, trial.work);
        if (const int worth = boardWorth(rules, trial, state.question.seat); worth > bestWorth) {
            bestWorth = worth;
            best = firstOf(offer);
        }
    }
    if (work != nullptr) {
        *work += std::ssize(offers) + chained;
    }
    return best;
}

} // namespace hexwright
