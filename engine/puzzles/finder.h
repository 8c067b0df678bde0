#pragma once

#include "engine/puzzles/puzzle.h"

namespace hexwright {

// An endless series of duels to look through. A game depends on nothing but these and its number.
struct PuzzleSource {
    std::shared_ptr<const Pack> pack;                  // the solver's faction, or an add-on that the puzzle shows
    std::vector<std::shared_ptr<const Pack>> factions; // the opponents, and those that take the add-on
    Goal goal{};
    std::uint64_t seed = 0;

    // Null, with problems, if that game's packs cannot meet.
    [[nodiscard]] std::shared_ptr<const Rulebook> rulesOf(int game, Problems& problems) const;
    // The first flawless one. `greedy` plays both sides, so a better computer player changes no puzzle.
    [[nodiscard]] std::optional<Puzzle> puzzleIn(int game) const;
};

// Whether a win in this turn is likely enough to be worth a search.
bool mayWinNow(const Rulebook& rules, const State& state);

} // namespace hexwright
