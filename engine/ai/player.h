#pragma once

#include "engine/ai/playstyle.h"
#include "engine/game/game.h"

#include <atomic>

namespace hexwright {

// A computer player. It knows no particular tile and never sees the order of a pile.
class ComputerPlayer {
public:
    ComputerPlayer(const Rulebook& rules, const Playstyle& style, Random random);
    ComputerPlayer(ComputerPlayer&&) noexcept;
    ~ComputerPlayer();

    // A legal action for State::toMove(). Setting `stop` from another thread makes it answer at once. It plans a turn
    // at its first action, so keep one player for a whole turn.
    Action choose(const State& state, const std::atomic<bool>* stop = nullptr);

    // How much it has thought so far, as SearchBudget counts. Only a search of whole turns keeps count.
    [[nodiscard]] std::int64_t work() const;

private:
    class Planner;

    const Rulebook& rules_;
    Search search_;
    Random random_;
    std::vector<Fan> fans_;
    std::unique_ptr<Planner> planner_; // for Search::Turn
};

} // namespace hexwright
