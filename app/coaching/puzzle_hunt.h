#pragma once

#include "editor/files/file_outcome.h"
#include "editor/library/pack_files.h"
#include "engine/puzzles/finder.h"

namespace hexwright {

struct PuzzleHunt {
    std::vector<Puzzle> puzzles;
    int games = 0;     // that were looked through
    Problems problems; // if the pack can play none

    // Against the base factions, on all cores. Unless `progress` ends it early, the same seed finds the same puzzles.
    static PuzzleHunt of(const std::shared_ptr<const Pack>& pack, Goal goal, int count, std::uint64_t seed,
                         const Progress& progress = {});
};

} // namespace hexwright
