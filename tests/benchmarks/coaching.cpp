#include "app/coaching/game_review.h"
#include "app/coaching/puzzle_hunt.h"
#include "tests/support/drills.h"
#include "tests/support/games.h"

#include <benchmark/benchmark.h>

namespace hexwright::test {
namespace {

// On all cores. The target is 20 s on two.
void reviewOfADuel(benchmark::State& run, const std::string& first, const std::string& second) {
    const GameRecord record = gameBetween({first, second}, Level::Easy, 1);
    while (run.KeepRunning()) {
        GameReview review(record);
        while (review.waitForNext()) {
        }
        run.counters["turns"] = static_cast<double>(review.judged().size());
    }
}

// The target is 30 s on two cores.
void fivePuzzles(benchmark::State& run, const std::string& pack) {
    while (run.KeepRunning()) {
        if (PuzzleHunt::of(builtIn(pack), Goal::Win, 5, 1).puzzles.size() < 5) {
            run.SkipWithError("too few");
        }
    }
}

void timedOnce(benchmark::internal::Benchmark* timed) {
    timed->Iterations(1)->UseRealTime()->MeasureProcessCPUTime()->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(reviewOfADuel, base, "outpost", "hegemony")->Apply(timedOnce);
BENCHMARK_CAPTURE(reviewOfADuel, intricate, "mephisto", "death-breath")->Apply(timedOnce);
BENCHMARK_CAPTURE(fivePuzzles, moloch, "moloch")->Apply(timedOnce);
BENCHMARK_CAPTURE(fivePuzzles, footballers, "footballers")->Apply(timedOnce);
BENCHMARK_CAPTURE(fivePuzzles, mephisto, "mephisto")->Apply(timedOnce);

} // namespace
} // namespace hexwright::test
