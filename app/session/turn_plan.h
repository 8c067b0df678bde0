#pragma once

#include "engine/ai/player.h"
#include "engine/review/reasons.h"

#include <deque>

namespace hexwright {

// What the computer would do from one decision on: for itself, or as a hint. It goes as far as the turn does, and
// stops short at a draw or at another player's choice, so it never rests on what the player cannot know.
struct TurnPlan {
    struct Step {
        Action action;
        State before;
    };

    std::deque<Step> steps;
    Board board;          // as the steps leave it, before any battle
    bool reachesTheEnd{}; // of the turn, or of the question
    // Of a hint.
    std::optional<double> chance;
    Consequences reason;
    std::vector<TurnPlan> alternatives;

    // With `hurry` set, each action is the first good one found.
    static TurnPlan of(const Rulebook& rules, const State& state, Level level, Random random,
                       const std::atomic<bool>* hurry);
    // The best way that a review would find, with two others if there are that many.
    static TurnPlan hint(const Rulebook& rules, const State& state, const std::atomic<bool>* hurry);
    // Of actions that are known, and so past draws and others' choices too.
    static TurnPlan along(const Rulebook& rules, const State& state, std::span<const Action> actions);

    // Drops the first step if that is the action, and otherwise the whole plan.
    void follow(const std::optional<Action>& taken);
};

} // namespace hexwright
