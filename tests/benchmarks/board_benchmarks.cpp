#include "app/board/board_picture.h"
#include "engine/io/saved_game.h"
#include "engine/rules/standing.h"
#include "tests/support/games.h"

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
        paintBoard(painter, BoardGeometry(frame.rect(), 0), QPalette(), {.sides = sides, .state = state, .traced = cellAt({0, 0}), .forecast = forecastOf(*rules, state)});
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

void writeWholeSavedGame(benchmark::State& timer) {
    const auto rules = rulebookOf(setupOf({"moloch", "outpost"}));
    GameRecord record = GameRecord::begin(rules, newGame(*rules));
    ComputerPlayer player(*rules, Level::Greedy, Random(1));
    while (!record.state().over()) {
        record.take(player.choose(record.state()));
    }
    while (timer.KeepRunning()) {
        timer.counters["bytes"] = static_cast<double>(savedGameText(record).size());
    }
}
BENCHMARK(writeWholeSavedGame)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hexwright::test
