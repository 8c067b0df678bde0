#include "tests/benchmarks/engine_benchmarks.h"

#include "editor/library/pack_files.h"
#include "engine/ai/player.h"
#include "engine/game/forecast.h"
#include "engine/standing/standing.h"
#include "tests/support/games.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace hexwright::test {
namespace {

struct SampleBoard {
    std::shared_ptr<const Rulebook> rules;
    std::vector<Placement> placements;
    State state;
};

// The same 240 boards on every machine: each of the twelve pairings of different base factions, with both HQs and
// units from the two piles in turn.
std::vector<SampleBoard> sampleBoards(int tiles) {
    std::vector<SampleBoard> boards;
    Random random(tiles);
    for (const std::string& first : baseFactions()) {
        for (const std::string& second : baseFactions()) {
            const auto rules = rulebookOf(setupOf({first, second}));
            for (int i = 0; i < 20 && first != second; ++i) {
                const auto placements = randomPlacements(*rules, tiles, random);
                boards.push_back({rules, placements, stateWith(*rules, placements)});
            }
        }
    }
    return boards;
}

// tests/benchmarks/count tells callgrind to count inside the functions that are named `counted…`.

// From the bare board. A choice takes its first option.
[[gnu::noinline]] void countedBattle(const Rulebook& rules, State& state, std::vector<Offer>& offers) {
    state.battle.step = Battle::Step::Phases;
    refresh(rules, state);
    for (beginLoneBattle(rules, state, {}); state.asking(); apply(rules, state, offers.front().action)) {
        listOffers(rules, state, offers);
    }
}

void battle(benchmark::State& run) {
    const std::vector<SampleBoard> boards = sampleBoards(static_cast<int>(run.range()));
    std::vector<Offer> offers;
    while (run.KeepRunningBatch(std::ssize(boards))) {
        for (const SampleBoard& board : boards) {
            State state = board.state;
            countedBattle(*board.rules, state, offers);
            benchmark::DoNotOptimize(state);
        }
    }
    run.SetItemsProcessed(run.iterations());
}
BENCHMARK(battle)->Arg(6)->Arg(12)->Arg(19);

[[gnu::noinline]] std::size_t countedPlainBattle(const std::vector<PlainUnit>& units) {
    return resolvePlainly(units, 0, true).size();
}

void plainBattle(benchmark::State& run) {
    std::vector<std::vector<PlainUnit>> boards;
    const std::vector<SampleBoard> samples = sampleBoards(static_cast<int>(run.range()));
    std::ranges::transform(samples, std::back_inserter(boards),
                           [](const SampleBoard& board) { return plainUnitsOf(*board.rules, board.placements); });
    while (run.KeepRunningBatch(std::ssize(boards))) {
        for (const auto& units : boards) {
            benchmark::DoNotOptimize(countedPlainBattle(units));
        }
    }
    run.SetItemsProcessed(run.iterations());
}
BENCHMARK(plainBattle)->Arg(6)->Arg(12)->Arg(19);

// The decisions of some random games.
void listingActions(benchmark::State& run) {
    const auto rules = rulebookOf(setupOf({"outpost", "hegemony"}));
    std::vector<State> states;
    for (int seed = 0; seed < 4; ++seed) {
        playRandomGame(*rules, seed, [&](const State& state) {
            states.push_back(state);
            return QString();
        });
    }
    std::vector<Offer> offers;
    while (run.KeepRunningBatch(std::ssize(states))) {
        for (const State& state : states) {
            listOffers(*rules, state, offers);
            benchmark::DoNotOptimize(offers.data());
        }
    }
    run.SetItemsProcessed(run.iterations());
}
BENCHMARK(listingActions);

[[gnu::noinline]] int countedGame(const Rulebook& rules, ComputerPlayer& player, std::uint64_t seed) {
    State state = newGame(rules, seed);
    while (!state.over()) {
        apply(rules, state, player.choose(state));
    }
    return state.turn.number;
}

// A faction against each base faction, or an add-on with each of them against the next.
void randomGame(benchmark::State& run, const std::string& id) {
    constexpr int gamesEach = 10;
    std::vector<std::shared_ptr<const Rulebook>> duels;
    const bool isFaction = builtIn(id)->kind == PackKind::Faction;
    for (std::size_t i = 0; i < baseFactions().size(); ++i) {
        Setup setup = setupOf({isFaction ? id : baseFactions()[(i + 1) % baseFactions().size()], baseFactions()[i]});
        if (!isFaction) {
            setup.players[0].addOns = {builtIn(id)};
        }
        duels.push_back(rulebookOf(setup));
    }
    while (run.KeepRunningBatch(gamesEach * std::ssize(duels))) {
        for (const auto& rules : duels) {
            ComputerPlayer player(*rules, Playstyle::of(Level::Random), Random(1));
            for (int seed = 0; seed < gamesEach; ++seed) {
                benchmark::DoNotOptimize(countedGame(*rules, player, seed));
            }
        }
    }
    run.SetItemsProcessed(run.iterations());
}

// One turn, at a level by its number, over four games of the base factions.
void searchTurn(benchmark::State& run) {
    const auto level = static_cast<Level>(run.range());
    std::vector<std::pair<std::shared_ptr<const Rulebook>, State>> turns;
    for (std::size_t pairing = 0; pairing < baseFactions().size(); ++pairing) {
        const auto rules =
            rulebookOf(setupOf({baseFactions()[pairing], baseFactions()[(pairing + 1) % baseFactions().size()]}));
        ComputerPlayer player(*rules, Playstyle::of(Level::Greedy), Random(1));
        for (State state = newGame(*rules, pairing); !state.over(); apply(*rules, state, player.choose(state))) {
            if (state.turn.fresh) {
                turns.emplace_back(rules, state);
            }
        }
    }
    std::chrono::duration<double, std::milli> longest{};
    while (run.KeepRunningBatch(std::ssize(turns))) {
        for (const auto& [rules, start] : turns) {
            const auto began = std::chrono::steady_clock::now();
            ComputerPlayer player(*rules, Playstyle::of(level), Random(1));
            for (State state = start; state.turn.number == start.turn.number && !state.over();) {
                apply(*rules, state, player.choose(state));
            }
            longest = std::max<decltype(longest)>(longest, std::chrono::steady_clock::now() - began);
        }
    }
    run.SetLabel(std::string(levelSpellings.at(run.range())));
    run.counters["longest_ms"] = longest.count();
}
BENCHMARK(searchTurn)->DenseRange(1, 4)->Unit(benchmark::kMillisecond);

} // namespace

void addRandomGames() {
    for (const PackFile& file : builtInPacks()) {
        benchmark::RegisterBenchmark(("randomGame/" + file.pack->id).c_str(), randomGame, file.pack->id);
    }
}

} // namespace hexwright::test
