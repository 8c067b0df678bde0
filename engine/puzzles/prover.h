#pragma once

#include "engine/game/game.h"

#include <atomic>
#include <deque>
#include <unordered_map>

namespace hexwright {

enum class Goal : std::uint8_t {
    Win,     // before the next turn begins
    Survive, // a lone battle follows the turn, and no HQ of the solver's side may fall
};
inline constexpr std::array<std::string_view, 2> goalSpellings{"win", "survive"};

// How a try at a puzzle stands.
enum class Trying : std::uint8_t { Open, Solved, Failed, Gambled };

// Plays the action within the turn. True if a tile came out of a pile, so that what follows rests on luck.
bool drawsWith(const Rulebook& rules, State& state, const Action& action);

// Equal for actions that differ only in a facing.
std::uint64_t gistOf(const Action& action);

// Tries every way to play the rest of a turn against every answer. A way that draws a tile is no solution.
class Prover {
public:
    Prover(const Rulebook& rules, Goal goal, Seat solver) : rules_(rules), goal_(goal), solver_(solver) {}

    // How many more actions may be tried. Past that it is `exhausted`, and what it says proves nothing.
    void allow(std::int64_t actions, const std::atomic<bool>* stop = nullptr);
    [[nodiscard]] bool exhausted() const { return exhausted_; }
    [[nodiscard]] std::int64_t tried() const { return tried_; }

    // It goes on into the battle that follows the turn, if the goal has one.
    Trying play(State& state, const Action& action) const;
    bool solvable(const State& state) { return distance(state, 0) < never; }
    // The shortest way on for the solver's side, and the most stubborn answer for any other.
    Action next(const State& state) { return best(state, 0).first; }
    // Those, to the end of the turn. Empty if there is no solution.
    std::vector<Action> solution(State state);
    // Up to one more than `most`. Order, facings, discards and actions that could be left out make no new solution.
    int countSolutions(const State& state, int most);

private:
    static constexpr int never = 1000;
    struct Level {
        State trial;
        std::vector<Fan> fans;
    };
    struct Census;

    [[nodiscard]] bool ours(const State& state) const { return rules_[solver_].allies.has(state.toMove()); }
    // In actions of the solver's side.
    int distance(const State& state, int depth);
    std::pair<Action, int> best(const State& state, int depth);
    void collect(const State& state, const std::vector<std::uint64_t>& deeds, Census& census);

    const Rulebook& rules_;
    Goal goal_;
    Seat solver_;
    std::int64_t tried_ = 0;
    std::int64_t limit_ = 0;
    const std::atomic<bool>* stop_ = nullptr;
    bool exhausted_ = false;
    std::unordered_map<std::uint64_t, int> known_;
    std::deque<Level> levels_;
};

} // namespace hexwright
