#pragma once

#include "app/coaching/puzzle_shelf.h"

#include <QTreeWidget>

namespace hexwright {

// The shipped puzzles by grade, and then the user's own, each with whether it is solved.
class PuzzleList final : public QTreeWidget {
    Q_OBJECT
public:
    PuzzleList();

    // Reads the user's folder again. Returns the files that could not be read.
    QStringList reload();
    // After a puzzle has been solved.
    void present();

    [[nodiscard]] const std::vector<ShelvedPuzzle>& all() const { return puzzles_; }
    // Indexes into `all`; -1 for none. A heading stands for its first puzzle, and selects all of them.
    [[nodiscard]] int chosen() const;
    [[nodiscard]] std::vector<int> selected() const;
    void choose(int index);
    void choose(const QString& path);
    // The first unsolved one after that index, going round; with all solved, simply the next.
    [[nodiscard]] int nextAfter(int index) const;

private:
    std::vector<ShelvedPuzzle> puzzles_;
    std::vector<QTreeWidgetItem*> rows_;
};

} // namespace hexwright
