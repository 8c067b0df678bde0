#include "app/coaching/puzzle_hunt.h"

#include <QtConcurrentMap>

#include <numeric>

namespace hexwright {

PuzzleHunt PuzzleHunt::of(const std::shared_ptr<const Pack>& pack, Goal goal, int count, std::uint64_t seed,
                          const Progress& progress) {
    constexpr int gamesAtOnce = 16;
    constexpr int patience = 40 * gamesAtOnce; // games in a row with no puzzle
    PuzzleSource source{pack, {}, goal, seed};
    std::ranges::transform(baseFactionFiles(), std::back_inserter(source.factions), &PackFile::pack);
    PuzzleHunt hunt;
    for (int game = 0; !source.rulesOf(game, hunt.problems); ++game) {
        if (game == gamesAtOnce) {
            return hunt;
        }
        hunt.problems.clear();
    }
    hunt.problems.clear();
    QThreadPool threads; // its own, so that a game's computer players do not wait for it
    const auto wantsMore = [&] { return std::ssize(hunt.puzzles) < count; };
    for (int barren = 0; wantsMore() && barren < patience && carriesOn(progress, hunt.puzzles.size(), count);) {
        std::vector<int> games(gamesAtOnce);
        std::iota(games.begin(), games.end(), hunt.games);
        for (std::optional<Puzzle>& found : QtConcurrent::blockingMapped<QList<std::optional<Puzzle>>>(
                 &threads, games, [&](int game) { return source.puzzleIn(game); })) {
            ++hunt.games;
            barren = found ? 0 : barren + 1;
            if (found && wantsMore()) {
                hunt.puzzles.push_back(std::move(*found));
            }
        }
    }
    return hunt;
}

} // namespace hexwright
