#include "app/board/board_picture.h"
#include "app/board/signs.h"
#include "engine/game_io/saved_game.h"
#include "engine/standing/standing.h"
#include "tests/support/games.h"

#include "engine/ai/player.h"
#include <QPainter>
#include <benchmark/benchmark.h>

namespace hexwright::test {
namespace {

// One frame as the pointer moves: the forecast is worked out anew, and one unit's lines are traced. It goes round
// twenty random full boards. The argument is the height of the board in pixels.
void redrawFullBoardWithForecast(benchmark::State& timer) {
    const auto rules = rulebookOf(setupOf({"moloch", "outpost"}));
    const auto sides = std::make_shared<Sides>(rules);
    Random random(1);
    std::vector<State> boards(20);
    QImage frame(static_cast<int>(timer.range() * 6 / 5), static_cast<int>(timer.range()), QImage::Format_RGB32);
    const auto redraw = [&](const State& state) {
        QPainter painter(&frame);
        paintBoard(painter, BoardGeometry(frame.rect(), 0), QPalette(),
                   {.sides = sides, .state = state, .traced = cellAt({0, 0}), .forecast = forecastOf(*rules, state)});
    };
    for (State& board : boards) {
        board = stateWith(*rules, randomPlacements(*rules, cellCount, random));
        refresh(*rules, board);
        redraw(board);
    }
    std::size_t next = 0;
    while (timer.KeepRunning()) {
        redraw(boards[next++ % boards.size()]);
    }
}
BENCHMARK(redrawFullBoardWithForecast)->Arg(660)->Arg(970)->Unit(benchmark::kMillisecond);

// What each new size of the window costs once.
void paintTheGround(benchmark::State& timer) {
    for (int step = 0; timer.KeepRunning(); ++step) {
        benchmark::DoNotOptimize(groundPicture(BoardGeometry(QRectF(0, 0, 790 + step % 8, 660), 0), true, 1));
    }
}
BENCHMARK(paintTheGround)->Unit(benchmark::kMillisecond);

// A whole game by the greedy player, with `times` as many decisions as it needs. The piles set the number of turns, so
// the others are the referee's, who wounds an HQ and heals it again.
GameRecord gameOfLength(std::int64_t times) {
    const auto rules = rulebookOf(setupOf({"moloch", "outpost"}));
    GameRecord record = GameRecord::begin(rules, newGame(*rules));
    ComputerPlayer player(*rules, Playstyle::of(Level::Greedy), Random(1));
    for (int played = 1; !record.state().over(); ++played) {
        const State state = record.state();
        for (const Cell cell : state.asking() ? CellSet() : state.board.occupied) {
            const bool isSturdy = enduranceAt(*rules, state, cell) > state.board.units[cell].wounds;
            while (isSturdy && state.turn.number > 0 && record.last() + 2 < played * times) {
                record.take(Action{.kind = ActionKind::RefereeWound, .cell = cell});
                record.take(Action{.kind = ActionKind::RefereeHeal, .cell = cell});
            }
        }
        record.take(player.choose(record.state()));
    }
    return record;
}

void writeSavedGame(benchmark::State& timer) {
    const GameRecord record = gameOfLength(timer.range());
    timer.counters["decisions"] = record.last();
    timer.counters["turns"] = record.state().turn.number;
    while (timer.KeepRunning()) {
        timer.counters["bytes"] = static_cast<double>(savedGameText(record).size());
    }
}
BENCHMARK(writeSavedGame)->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);

void readSavedGame(benchmark::State& timer) {
    const std::string text = savedGameText(gameOfLength(timer.range()));
    while (timer.KeepRunning()) {
        Problems problems;
        const auto root = parseYaml(text, problems);
        if (!root || !readGame(*root, {}, problems)) {
            timer.SkipWithError("the game cannot be read");
        }
    }
}
BENCHMARK(readSavedGame)->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hexwright::test
