#pragma once

#include "engine/ai/turn_search.h"

namespace hexwright {

// Finds the best of several turns by playing on from each, many times. The worse half is dropped until one is left.
class PlayOffs {
public:
    struct Effort {
        int horizon = 1;       // turns played on
        std::int64_t work = 0; // the most; a game that is as good as decided gets less
        const std::atomic<bool>* stop = nullptr;
    };

    PlayOffs(const Rulebook& rules, Evaluator& evaluator, TurnSearch& search)
        : rules_(rules), evaluator_(evaluator), search_(search) {}

    Line best(const State& start, std::span<const Line> lines, const Effort& effort, Random& random);

private:
    struct Entrant {
        const Line* line = nullptr;
        State after;
        int sum = 0; // of its prospects
    };
    // One order of the piles. Every entrant meets the same, so that luck does not tell them apart.
    struct Deal {
        std::uint64_t seed = 0;
        int cut = 0; // tiles moved from the bottom of each pile to its top
    };

    [[nodiscard]] Deal dealAfter(Deal deal, const State& start, Random& random) const;
    bool playTurn(State& state, Random& random);
    int prospectAfter(const State& after, Seat seat, int horizon, Deal deal);

    const Rulebook& rules_;
    Evaluator& evaluator_;
    TurnSearch& search_;
};

} // namespace hexwright
