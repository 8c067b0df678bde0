#include "engine/ai/greedy.h"

#include "engine/ai/look_ahead.h"

#include <limits>
#include <map>

namespace hexwright {
namespace {

constexpr int tileInHand = 2;

int scoreAfter(const Rulebook& rules, State state, const Action& action) {
    const Seat seat = state.toMove();
    std::int64_t work = 0;
    playOn(rules, state, action, seat, work);
    answerTheRest(rules, state, work);
    return tileInHand * state[seat].hand.size() + battleScore(rules, state, seat, work);
}

// A forced discard changes no board, so it is scored by the best use of each tile that it keeps.
int scoreOfKeeping(const Rulebook& rules, State state, const Action& action) {
    const Seat seat = state.toMove();
    applyWithinTurn(rules, state, action);
    std::vector<Fan> fans;
    if (state.toMove() == seat && !isPaused(state) && !state.asking()) {
        listFans(rules, state, fans);
    }
    std::int64_t work = 0;
    answerTheRest(rules, state, work);
    State idle = state;
    const int unused = tileInHand * state[seat].hand.size() + battleScore(rules, idle, seat, work);
    std::map<TileId, int> gains;
    forEachDistinct(fans, [&](const Action& next) {
        if (next.kind == ActionKind::Place || next.kind == ActionKind::Play) {
            gains[next.tile] = std::max(gains[next.tile], scoreAfter(rules, state, next) - unused);
        }
    });
    int score = unused;
    for (const TileId tile : state[seat].hand) {
        score += gains[tile];
    }
    return score;
}

} // namespace

Action greedyAction(const Rulebook& rules, const State& state, Random& random) {
    std::vector<Fan> fans;
    listFans(rules, state, fans);
    Action best;
    std::pair bestRank(std::numeric_limits<int>::min(), 0);
    forEachDistinct(fans, [&](const Action& action) {
        const bool forced = state.turn.mustDiscard && !state.asking();
        // Of equals, ending the turn is best.
        const std::pair rank(forced ? scoreOfKeeping(rules, state, action) : scoreAfter(rules, state, action),
                             action.kind == ActionKind::End ? 1024 : random.below(1024));
        if (rank > bestRank) {
            bestRank = rank;
            best = action;
        }
    });
    return best;
}

} // namespace hexwright
