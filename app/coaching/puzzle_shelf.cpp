#include "app/coaching/puzzle_shelf.h"

#include "editor/files/user_folders.h"
#include "editor/library/position_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace hexwright {
namespace {

QString progressKey(const ShelvedPuzzle& shelved) {
    return (shelved.shipped() ? "puzzles/shipped/" : "puzzles/own/") + QFileInfo(shelved.path).completeBaseName();
}

std::vector<ShelvedPuzzle> puzzlesIn(const QString& folder, QDir::SortFlags order, QStringList& damaged) {
    std::vector<ShelvedPuzzle> found;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.yaml"}, QDir::Files, order)) {
        Problems problems;
        if (auto puzzle = loadPuzzle(file.filePath(), problems)) {
            found.push_back({file.filePath(), std::move(*puzzle)});
        } else {
            damaged << file.filePath();
        }
    }
    return found;
}

} // namespace

Solved ShelvedPuzzle::solved() const {
    return static_cast<Solved>(
        std::clamp(QSettings().value(progressKey(*this)).toInt(), 0, static_cast<int>(Solved::Unaided)));
}

void ShelvedPuzzle::remember(Solved solved) const {
    QSettings().setValue(progressKey(*this), static_cast<int>(std::max(solved, this->solved())));
}

QString puzzleFolder() {
    return pathOf(UserFolder::Data) + "/puzzles";
}

std::vector<ShelvedPuzzle> shippedPuzzles() {
    QStringList none;
    std::vector<ShelvedPuzzle> all = puzzlesIn(":/puzzles", QDir::Name, none);
    std::ranges::stable_sort(all, {}, [](const ShelvedPuzzle& one) {
        const Puzzle& puzzle = one.puzzle;
        return std::pair(puzzle.grade, indexOfPack(builtInPacks(), puzzle.rules->player(puzzle.solver()).faction->id));
    });
    return all;
}

std::vector<ShelvedPuzzle> usersPuzzles(QStringList& damaged) {
    return puzzlesIn(puzzleFolder(), QDir::Time | QDir::Reversed, damaged);
}

std::optional<ShelvedPuzzle> shelve(const Puzzle& puzzle, QString& failure) {
    const std::string text = puzzleText(puzzle, isBuiltIn);
    const QByteArray digest = QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256);
    const QString path = puzzleFolder() + '/' + digest.toHex().left(16) + ".yaml";
    QDir().mkpath(puzzleFolder());
    if (const auto reason = writeFile(path, text)) {
        failure = *reason;
        return std::nullopt;
    }
    return ShelvedPuzzle{path, puzzle};
}

bool isPuzzleFile(const QString& path) {
    Problems ignored;
    const auto root = loadYamlFile(path, ignored);
    return root && isPuzzle(*root);
}

std::optional<Puzzle> loadPuzzle(const QString& path, Problems& problems) {
    const auto root = loadYamlFile(path, problems);
    return root ? readPuzzle(*root, packFinderFor(QFileInfo(path).path()), problems) : std::nullopt;
}

} // namespace hexwright
