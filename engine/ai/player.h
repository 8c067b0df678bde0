#pragma once

#include "engine/ai/factors.h"
#include "engine/rules/game.h"

#include <atomic>

namespace hexwright {

enum class Level : std::uint8_t { Random, Greedy, Easy, Normal, Hard };
inline constexpr std::array<std::string_view, 5> levelSpellings{"random", "greedy", "easy", "normal", "hard"};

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
