#include "engine/ai/look_ahead.h"

#include "engine/changes/budget.h"
#include "engine/game/forecast.h"
#include "engine/game/policy.h"

#include <limits>

namespace hexwright {
namespace {

// Some packs ask dozens of questions in one battle. Past this much work on them, the first answer will do.
constexpr std::int64_t patience = 40;

// A chain that runs away takes in the whole board with each link, so its links cost far more than the usual few.
int workOfChains(int before, int after) {
    constexpr int usualLinks = 20;
    constexpr int runawayLink = 12;
    const int links = budget::chainedSince(before, after);
    return links + std::max(0, links - usualLinks) * runawayLink;
}

Action quickAnswer(const Rulebook& rules, const State& state, std::int64_t& work, std::int64_t began) {
    return state.battle.step == Battle::Step::Phases && work - began < patience ? answerByPolicy(rules, state, &work)
                                                                                : firstAnswer(rules, state);
}

// Outside a battle, as when a pushed unit retreats: the answer that leaves the best battle for whoever is asked.
Action shrewdAnswer(const Rulebook& rules, const State& state, std::int64_t& work, std::int64_t began) {
    thread_local std::vector<Fan> fans;
    listFans(rules, state, fans);
    Action best = firstAnswer(rules, state);
    int bestWorth = std::numeric_limits<int>::min();
    forEachDistinct(fans, [&](const Action& answer) {
        if (work - began >= patience) {
            return;
        }
        State trial = state;
        applyWithinTurn(rules, trial, answer);
        answerTheRest(rules, trial, work);
        if (const int worth = battleScore(rules, trial, state.question.seat, work); worth > bestWorth) {
            bestWorth = worth;
            best = answer;
        }
    });
    return best;
}

} // namespace

void playOn(const Rulebook& rules, State& state, const Action& action, Seat seat, std::int64_t& work) {
    const std::int64_t began = work;
    const int before = state.asking() ? state.work : 0;
    for (applyWithinTurn(rules, state, action); !state.over() && state.asking() && state.question.seat != seat;
         ++work) {
        applyWithinTurn(rules, state, (state.battle.active() ? quickAnswer : shrewdAnswer)(rules, state, work, began));
    }
    work += workOfChains(before, state.work);
}

void answerTheRest(const Rulebook& rules, State& state, std::int64_t& work) {
    const int before = state.work;
    for (const std::int64_t began = work; !state.over() && state.asking(); ++work) {
        applyWithinTurn(rules, state, quickAnswer(rules, state, work, began));
    }
    work += workOfChains(before, state.work);
}

State imagined(const Rulebook& rules, State state, Random& random) {
    for (const Seat seat : rules.seats) {
        std::ranges::sort(state[seat].pile);
        random.shuffle(state[seat].pile);
    }
    return state;
}

void fightThrough(const Rulebook& rules, State& state, Seat starter, std::int64_t& work) {
    const std::int64_t began = work++;
    if (imagineBattle(rules, state, starter); state.asking()) {
        fightByPolicy(rules, state, work, began + patience);
    }
    work += workOfChains(0, state.work);
}

int battleScore(const Rulebook& rules, State& state, Seat seat, std::int64_t& work) {
    constexpr int won = 100'000;
    if (state.over()) {
        return state.result.winners.empty() ? 0 : state.result.winners.has(seat) ? won : -won;
    }
    const int now = boardWorth(rules, state, seat);
    fightThrough(rules, state, seat, work);
    return now + boardWorth(rules, state, seat);
}

} // namespace hexwright
