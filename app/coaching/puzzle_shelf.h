#pragma once

#include "editor/library/pack_files.h"
#include "engine/puzzles/puzzle.h"

namespace hexwright {

// From the worst to the best.
enum class Solved : std::uint8_t { NotYet, WithHints, Unaided };

// A puzzle that is shipped, or is in the user's folder of them.
struct ShelvedPuzzle {
    QString path;
    Puzzle puzzle;

    [[nodiscard]] bool shipped() const { return path.startsWith(":/"); }
    [[nodiscard]] Solved solved() const;
    // Keeps the better of this and what it has.
    void remember(Solved solved) const;
};

QString puzzleFolder();
// The easy ones first.
std::vector<ShelvedPuzzle> shippedPuzzles();
// The oldest first. The paths of files that cannot be read are added to `damaged`.
std::vector<ShelvedPuzzle> usersPuzzles(QStringList& damaged);

// Under a name that comes from what it holds, so that it is never there twice. Nothing, with the reason, on failure.
std::optional<ShelvedPuzzle> shelve(const Puzzle& puzzle, QString& failure);

bool isPuzzleFile(const QString& path);
std::optional<Puzzle> loadPuzzle(const QString& path, Problems& problems);

} // namespace hexwright
