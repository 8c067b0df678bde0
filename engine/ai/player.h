#pragma once

#include "engine/ai/factors.h"
#include "engine/game/game.h"
#include "engine/game/level.h"

#include <atomic>

namespace hexwright {

// A computer player. It knows no particular tile and never sees the order of a pile.
class ComputerPlayer {
public:
    ComputerPlayer(const Rulebook& rules, Level level, Random random, const Weights& weights = tunedWeights);
    ComputerPlayer(ComputerPlayer&&) noexcept;
    ~ComputerPlayer();

    // A legal action for State::toMove(). Setting `stop` from another thread makes it answer at once. It plans a turn
    // at its first action, so keep one player for a whole turn.
    Action choose(const State& state, const std::atomic<bool>* stop = nullptr);

private:
    class Planner;

    const Rulebook& rules_;
    Level level_;
    Random random_;
    std::vector<Fan> fans_;
    std::unique_ptr<Planner> planner_; // from Easy up
};

} // namespace hexwright
