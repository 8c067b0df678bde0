#pragma once

#include "app/narration/names.h"
#include "engine/puzzles/puzzle.h"

#include <QCoreApplication>

namespace hexwright {

class PuzzleText {
    Q_DECLARE_TR_FUNCTIONS(PuzzleText)
public:
    static QString name(Goal goal);
    static QString name(Grade grade);
    // "Borgo + Footballers"
    static QString army(const Puzzle& puzzle);
    // What is asked, in a sentence or two.
    static QString task(const Puzzle& puzzle);
    // What a picture of the board and the hand does not show. It may be empty.
    static QString circumstances(const Puzzle& puzzle);
    static QString solutions(const Puzzle& puzzle);
    // Empty for none.
    static QString of(Flaw flaw);
    static QString tooFew(int found, int wanted, int games);
    // The first hint: the tile or the unit that this action of the solution is about.
    static QString key(const Names& names, const State& state, const Action& action);
};

} // namespace hexwright
