#include "tests/benchmarks/start_up.h"

#include "app/records/autosave.h"
#include "app/shell/main_window.h"
#include "app/shell/preferences.h"
#include "editor/files/user_folders.h"
#include "tests/support/games.h"
#include "tests/support/sandbox.h"

#include <QApplication>
#include <QProcess>
#include <benchmark/benchmark.h>

namespace hexwright::test {
namespace {

// From the start of the process to the painted start page, with a game of 80 decisions to continue.
void startUp(benchmark::State& timer) {
    const auto rules = rulebookOf(setupOf({"moloch", "outpost"}));
    GameRecord record = GameRecord::begin(rules, newGame(*rules));
    for (ComputerPlayer player(*rules, Playstyle::of(Level::Greedy), Random(1));
         record.last() < 80 && !record.state().over();) {
        record.take(player.choose(record.state()));
    }
    Autosave().save(record);
    while (timer.KeepRunning()) {
        if (QProcess::execute(QApplication::applicationFilePath(), {openWindowArgument, pathOf(UserFolder::Home)}) !=
            0) {
            timer.SkipWithError("the window did not open");
        }
    }
}
BENCHMARK(startUp)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(10);

} // namespace

int openWindowAndStop(int argc, char** argv) {
    liveIn(QString::fromLocal8Bit(argv[2]));
    const QApplication application(argc, argv);
    checkSettings();
    setLanguage(preferredLanguage());
    applyTheme(preferredTheme());
    MainWindow window;
    window.show();
    window.recoverWork();
    QApplication::processEvents();
    return 0;
}

} // namespace hexwright::test
