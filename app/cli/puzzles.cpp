#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/coaching/puzzle_hunt.h"
#include "app/coaching/puzzle_text.h"
#include "editor/files/staged_files.h"

#include <QDir>

namespace hexwright {
namespace {

class PuzzleCall {
    Q_DECLARE_TR_FUNCTIONS(PuzzleCall)
public:
    explicit PuzzleCall(Call& call) : call_(call) {}

    ExitStatus run() {
        constexpr int usualCount = 5;
        constexpr int mostPuzzles = 1000;
        call_.option({"o", "output"}, tr("the folder to write them to"), "FOLDER");
        call_.option({"count"}, tr("how many to find; %1 unless given").arg(usualCount), "N");
        call_.option({"seed"}, tr("the same seed finds the same puzzles"), "S");
        call_.option({"goal"}, tr("win in one turn (default), or survive the battle"), "win|survive");
        call_.readsFiles();
        call_.writesFiles();
        if (const auto status = call_.parse(tr("PACK -o FOLDER"), 1, 1)) {
            return *status;
        }
        QString complaint;
        const auto count = static_cast<int>(call_.number("count", 1, mostPuzzles, complaint).value_or(usualCount));
        const qint64 seed = call_.number("seed", 0, std::numeric_limits<qint64>::max(), complaint).value_or(0);
        const auto* goal = std::ranges::find(goalSpellings, call_.value("goal").toStdString());
        if (call_.isSet("goal") && goal == goalSpellings.end()) {
            complaint = tr("--goal must be win or survive.");
        }
        if (call_.value("output").isEmpty()) {
            complaint = tr("Name the folder with -o FOLDER.");
        }
        return complaint.isEmpty()
                   ? find(call_.isSet("goal") ? static_cast<Goal>(goal - goalSpellings.begin()) : Goal::Win, count,
                          seed)
                   : call_.wrongCall(complaint);
    }

private:
    ExitStatus find(Goal goal, int count, std::uint64_t seed) {
        const QString name = call_.operands().front();
        const std::optional<PackFile> file = call_.loadPack(name);
        if (!file) {
            return ExitStatus::BadInput;
        }
        // Ctrl+C ends it early, with those found so far.
        const PuzzleHunt hunt = [&] {
            const TerminalProgress terminal;
            return PuzzleHunt::of(file->pack, goal, count, seed,
                                  [&](std::size_t done, std::size_t total) { return terminal.show(done, total); });
        }();
        if (hasErrors(hunt.problems)) {
            call_.report(hunt.problems, name);
            return ExitStatus::BadInput;
        }
        if (!hunt.puzzles.empty()) {
            if (const FileOutcome written = write(*file, hunt.puzzles, count); !written.ok()) {
                return call_.fail(call_.value("output"), written);
            }
        }
        const int found = static_cast<int>(hunt.puzzles.size());
        return found == count ? ExitStatus::Done : call_.fail(name, PuzzleText::tooFew(found, count, hunt.games));
    }

    FileOutcome write(const PackFile& file, const std::vector<Puzzle>& puzzles, int count) {
        const QString folder = call_.value("output");
        StagedFiles files(folder, call_.replacing());
        QStringList lines;
        for (const Puzzle& puzzle : puzzles) {
            const QString name =
                QString::fromStdString(file.pack->id + '-' +
                                       std::string(goalSpellings[static_cast<int>(puzzle.goal)])) +
                '-' + QString::number(lines.size() + 1).rightJustified(QString::number(count).size(), '0') + ".yaml";
            files.add(name, puzzleText(puzzle, isBuiltIn));
            lines << QDir(folder).filePath(name) + ": " + PuzzleText::name(puzzle.grade) + ", " +
                         PuzzleText::solutions(puzzle);
        }
        FileOutcome outcome = files.commit();
        if (outcome.ok()) {
            call_.out() << lines.join('\n') << "\n";
        }
        return outcome;
    }

    Call& call_;
};

} // namespace

ExitStatus puzzlesCommand(Call& call) {
    return PuzzleCall(call).run();
}

} // namespace hexwright
