#pragma once

#include "editor/pages/print_plan.h"
#include "engine/puzzles/puzzle.h"

namespace hexwright {

struct NumberedPuzzle {
    QString number;
    Puzzle puzzle;
};

// Four to a sheet, for printing on both sides: each answer lies behind its puzzle.
PrintPlan planPuzzleSheets(const std::vector<NumberedPuzzle>& puzzles, const PictureFolders& folders,
                           const PrintOptions& options);

} // namespace hexwright
