#pragma once

#include "engine/rules/game.h"
#include "engine/rules/random.h"

#include <atomic>

namespace hexwright {

enum class Level : std::uint8_t { Random, Greedy, Easy, Normal, Hard };
inline constexpr std::array<std::string_view, 5> levelSpellings{"random", "greedy", "easy", "normal", "hard"};

// A computer player. It knows no particular tile and never sees the order of a pile.
class ComputerPlayer {
public:
    ComputerPlayer(const Rulebook& rules, Level level, Random random);
    ComputerPlayer(ComputerPlayer&&) noexcept;
    ~ComputerPlayer();

    // A legal action for State::toMove(). Setting `stop` from another thread makes it answer at once.
    Action choose(const State& state, const std::atomic<bool>* stop = nullptr);

private:
    struct Mind;
    std::unique_ptr<Mind> mind_;
};

} // namespace hexwright
