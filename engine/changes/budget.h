#pragma once

#include "engine/changes/table.h"

// One budget of work bounds an action of a turn, with all the answers and battles that follow from it. Chains of
// triggers pay so much more than the rest that only they ever run out, and they are stopped while the rest still has
// half of it.
namespace hexwright::budget {

constexpr int whole = 200'000;
constexpr int forChains = whole / 2;

constexpr int deed = 1; // or a hit, or a trigger
constexpr int chainedTrigger = 250;
constexpr int chainedQuestion = 500;

inline bool allows(const State& state, const Trigger& trigger) {
    return state.work < (trigger.chained() ? forChains : whole);
}

// How many chained triggers' worth lies between two readings of State::work.
constexpr int chainedSince(int before, int after) {
    return (after >= before ? after - before : after) / chainedTrigger;
}

} // namespace hexwright::budget
