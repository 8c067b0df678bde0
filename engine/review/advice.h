#pragma once

#include "engine/review/reasons.h"

namespace hexwright {

struct Suggestion {
    std::vector<Action> actions; // as in a Course
    double chance = 0;
    Consequences reason; // over leaving the board as it is
};

// For whoever decides: the best way on, and two others if there are that many.
std::vector<Suggestion> adviceFor(const Rulebook& rules, const State& state, const Thoroughness& thoroughness = {},
                                  const std::atomic<bool>* stop = nullptr);

} // namespace hexwright
