#include "engine/game/policy.h"

#include "engine/changes/budget.h"
#include "engine/changes/ending.h"

namespace hexwright {
namespace {

constexpr int pointOfHealth = 10;
constexpr int unitOnBoard = 8;
constexpr int woundOnUnit = 3;
constexpr int lostHq = 1000;

Action firstOf(const Offer& offer) {
    return offer.facings.empty() ? offer.action : offer.facing(*offer.facings.begin());
}

// How a battle goes on from a question, if every later one gets its first answer.
struct Sequel {
    State end;
    int answers = 1; // with that to this question
};

Sequel sequelOf(const Rulebook& rules, const State& state, const Action& answer) {
    Sequel sequel{state};
    State& trial = sequel.end;
    // Whatever battle it is, nothing after it is looked at.
    trial.battle.cause = BattleCause::Alone;
    trial.battle.imagined = true;
    for (apply(rules, trial, answer); trial.asking() && trial.battle.active(); ++sequel.answers) {
        apply(rules, trial, firstAnswer(rules, trial));
    }
    return sequel;
}

// `sequel` is that of the first answer, if it is known, and becomes that of the best.
Action bestAnswer(const Rulebook& rules, const State& state, std::int64_t* work, std::optional<Sequel>& sequel) {
    thread_local std::vector<Offer> offers;
    listOffers(rules, state, offers);
    Action best = firstOf(offers.front());
    if (!sequel) {
        sequel = sequelOf(rules, state, best);
    }
    int bestWorth = boardWorth(rules, sequel->end, state.question.seat);
    int chained = budget::chainedSince(state.work, sequel->end.work);
    // Where each answer leads to a long chain, the first will do.
    constexpr int patience = 100;
    for (std::size_t i = 1; i < offers.size() && chained <= patience; ++i) {
        Sequel other = sequelOf(rules, state, firstOf(offers[i]));
        chained += budget::chainedSince(state.work, other.end.work);
        if (const int worth = boardWorth(rules, other.end, state.question.seat); worth > bestWorth) {
            bestWorth = worth;
            best = firstOf(offers[i]);
            sequel = std::move(other);
        }
    }
    if (work != nullptr) {
        *work += std::ssize(offers) + chained;
    }
    return best;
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
    std::optional<Sequel> sequel;
    return bestAnswer(rules, state, work, sequel);
}

void fightByPolicy(const Rulebook& rules, State& state, std::int64_t& work, std::int64_t mostWork) {
    for (std::optional<Sequel> sequel; state.asking(); ++work) {
        const bool thinks = state.battle.step == Battle::Step::Phases && work < mostWork;
        const Action answer = thinks ? bestAnswer(rules, state, &work, sequel) : firstAnswer(rules, state);
        if (sequel && --sequel->answers == 0) {
            state = std::move(sequel->end);
            sequel.reset();
        } else {
            apply(rules, state, answer);
        }
    }
}

} // namespace hexwright
