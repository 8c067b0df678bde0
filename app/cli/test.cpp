#include "app/cli/command.h"
#include "app/narration/case_text.h"
#include "editor/library/pack_formats.h"
#include "editor/library/pack_tests.h"
#include "editor/library/position_file.h"
#include "editor/text/language.h"

#include <QCoreApplication>
#include <QDirIterator>

namespace hexwright {
namespace {

class TestRun {
    Q_DECLARE_TR_FUNCTIONS(TestRun)
public:
    explicit TestRun(Call& call) : call_(call) {}

    ExitStatus run() {
        for (const QString& name : call_.operands()) {
            const int before = passed_ + failed_;
            QFileInfo(name).isDir() ? search(name) : runFile(name, true);
            if (passed_ + failed_ == before) {
                status_ = call_.fail(name, QFileInfo(name).isDir()
                                               ? tr("No position in this folder has “outcomes” or “expect”.")
                                               : tr("This pack has no saved tests."));
            }
        }
        call_.out() << tr("Passed: %1. Failed: %2.").arg(passed_).arg(failed_) << "\n";
        return failed_ > 0 ? ExitStatus::BadInput : status_;
    }

private:
    void search(const QString& folder) {
        QStringList paths;
        for (QDirIterator next(folder, {"*.yaml", "*.yml"}, QDir::Files, QDirIterator::Subdirectories);
             next.hasNext();) {
            paths << next.next();
        }
        paths.sort();
        for (const QString& path : paths) {
            runFile(path, false);
        }
    }

    // A file that was only come upon is passed over if it is a pack, or expects nothing. One that cannot be read may
    // be a case, so it fails.
    void runFile(const QString& path, bool named) {
        const PackFormat format = formatOfFile(path);
        if (named && (!QFileInfo::exists(path) || format == PackFormat::Bundle || format == PackFormat::Spreadsheet)) {
            runPack(path);
            return;
        }
        Problems problems;
        const auto root = loadYamlFile(path, problems, call_.inputs());
        if (root ? root->find("players") == nullptr && !isCase(*root) : isBrokenPack(path)) {
            if (named) {
                runPack(path);
            }
        } else if (!root || hasErrors(problems)) {
            call_.report(problems, path);
            ++failed_;
        } else if (named || isCase(*root)) {
            count(runCase(*root, packFinderOfCase(*root, QFileInfo(path).path(), call_.inputs())), path,
                  PackTest{.position = *root});
        }
    }

    static bool isBrokenPack(const QString& path) {
        const QString text = "\n" + QString::fromStdString(outlineOf(path));
        return text.contains("\ntiles:") && !text.contains("\nplayers:");
    }

    void runPack(const QString& name) {
        const auto file = call_.loadPack(name);
        if (!file) {
            ++failed_;
            return;
        }
        for (const PackTest& test : testsOf(PackSource(*file->text, standardDefinitions()).root())) {
            count(runTest(test, file->pack), name, test);
        }
    }

    void count(const CaseRun& run, const QString& path, const PackTest& test) {
        call_.report(run.problems, path);
        ++(run.holds() ? passed_ : failed_);
        if (run.holds()) {
            return;
        }
        const QString title = localized(test.title()).simplified();
        call_.out() << path << ':' << std::max(test.position.at.line, 1) << ": "
                    << (title.isEmpty() ? tr("failed") : tr("“%1” failed").arg(title)) << "\n";
        for (const Difference& difference : run.differences) {
            call_.out() << "  " << CaseText(*run.record, CaseText::Tense::Expected).of(difference) << "\n";
        }
    }

    Call& call_;
    int passed_ = 0;
    int failed_ = 0;
    ExitStatus status_ = ExitStatus::Done;
};

} // namespace

ExitStatus testCommand(Call& call) {
    call.readsFiles();
    if (const auto status = call.parse("FILE|FOLDER…", 1, std::numeric_limits<int>::max())) {
        return *status;
    }
    return TestRun(call).run();
}

} // namespace hexwright
