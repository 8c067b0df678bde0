#include "tests/tuning/self_play.h"

#include "engine/ai/look_ahead.h"
#include "engine/ai/turn_search.h"
#include "engine/game/setting_up.h"

namespace hexwright::test {
namespace {

class SelfPlay {
public:
    SelfPlay(const Rulebook& rules, const Weights& weights, std::uint64_t seed)
        : rules_(rules), evaluator_(rules, &weights), search_(rules, evaluator_), random_(seed, 5) {}

    PlayedGame play(State state) {
        constexpr int longestGame = 60; // turns; some random packs never empty a pile
        PlayedGame game;
        for (answerTheRest(rules_, state, evaluator_.work); !state.over();) {
            if (std::ssize(game.turns) > longestGame) {
                return {};
            }
            std::vector<State> ends = waysToPlay(state);
            if (!game.turns.empty()) {
                game.turns.back().front().reply = milestoneOf(ends.front());
            }
            if (state.turn.number == 0) {
                random_.shuffle(ends);
            }
            if (!ends.front().over()) {
                TriedTurn& tried = game.turns.emplace_back(1, Attempt{milestoneOf(ends.front())});
                for (const State& end : std::span(ends).subspan(1)) {
                    if (!end.over()) {
                        tried.push_back({milestoneOf(end), milestoneOf(bestEndOf(nextTurnAfter(end)))});
                    }
                }
            }
            state = nextTurnAfter(ends.front());
        }
        game.outcome = milestoneOf(state).outcome;
        if (!game.turns.empty()) {
            game.turns.back().front().reply = milestoneOf(state);
        }
        return game;
    }

private:
    static constexpr TurnSearch::Effort effort{.width = 3, .work = 6'000};

    Milestone milestoneOf(State state) {
        if (state.over()) {
            const Seats winners = state.result.winners;
            return {.outcome = winners.empty() ? 0.5F : winners.has(Seat{0}) ? 1.0F : 0.0F};
        }
        const Seat seat = state.turn.seat;
        return {evaluator_.read(state, seat), seat == Seat{0}};
    }

    State nextTurnAfter(State state) {
        if (!state.over()) {
            resume(rules_, state);
            answerTheRest(rules_, state, evaluator_.work);
        }
        return state;
    }

    State bestEndOf(const State& state) {
        const bool placed = state.turn.stage == TurnStage::PlacingHqs && !isSettingUp(rules_, state);
        return state.over() || isPaused(state) || placed
                   ? state
                   : search_.endOf(state, search_.search(state, effort, random_).front());
    }

    // The best first.
    std::vector<State> waysToPlay(const State& state) {
        constexpr int goodLines = 24;
        if (isPaused(state)) {
            return {state};
        }
        const std::vector<Line> lines = search_.search(state, {effort.width, goodLines, effort.work}, random_);
        std::vector<State> ends{search_.endOf(state, lines.front())};
        const int count = static_cast<int>(lines.size());
        for (const int rank : {1 + random_.below(5), 6 + random_.below(goodLines - 6)}) {
            if (rank < count) {
                ends.push_back(search_.endOf(state, lines[rank]));
            }
        }
        ends.push_back(strayFrom(state, lines.front()));
        return ends;
    }

    // A fan is drawn first, or a tile would hardly ever be kept or thrown away.
    State strayFrom(State state, const Line& line) {
        const Seat seat = state.toMove();
        const int step = line.actions.empty() ? 0 : random_.below(line.actions.size());
        for (int i = 0; i < step; ++i) {
            playOn(rules_, state, line.actions[i], seat, evaluator_.work);
        }
        std::vector<Fan> fans;
        listFans(rules_, state, fans);
        std::erase_if(fans, [](const Fan& fan) { return !fan.facings.empty() && fan.distinct.empty(); });
        const auto fan = std::span(fans).subspan(random_.below(static_cast<int>(fans.size())), 1);
        playOn(rules_, state, randomAction(fan, random_), seat, evaluator_.work);
        return state.toMove() == seat ? bestEndOf(state) : state;
    }

    const Rulebook& rules_;
    Evaluator evaluator_;
    TurnSearch search_;
    Random random_;
};

} // namespace

PlayedGame selfPlay(const Rulebook& rules, const Weights& weights, std::uint64_t seed) {
    return SelfPlay(rules, weights, seed).play(newGame(rules, seed));
}

} // namespace hexwright::test
