#include "app/session/forecast.h"
#include "engine/ai/player.h"
#include "tests/support/games.h"

#include <benchmark/benchmark.h>

// What a pack can cost at worst: every warrior has an ability that sets itself off, or asks without end.
namespace hexwright::test {
namespace {

constexpr std::array runawayAbilities{
    "when: moved, who: anywhere, target: self, do: {move: {keep-facing: true}}",
    "when: battle-start, repeat: true, target: {choose: 1}, do: turn",
    "when: wounded, who: anywhere, repeat: true, target: anywhere, do: [{heal: 9}, {wound: 1}]",
    "when: hit, who: anywhere, do: {wound: 1, per: anywhere, target: anywhere}"};

// Number 0 is Moloch, to compare with.
std::shared_ptr<const Pack> runawayPack(std::int64_t number) {
    return number == 0 ? builtIn("moloch")
                       : packFrom(std::string("format: 1\nid: p\nabilities: {x: {") + runawayAbilities.at(number - 1) +
                                  "}}\ntiles:\n- {id: hq, type: hq}\n"
                                  "- {id: battle, type: instant, count: 6, action: battle}\n"
                                  "- {id: w, type: warrior, count: 28, toughness: 1, initiative: [2], "
                                  "edges: {front: {melee: 1}}, abilities: [x]}");
}

// A game against each base faction, at the lab's usual level.
void runawayGames(benchmark::State& timer) {
    std::vector<std::shared_ptr<const Rulebook>> duels;
    duels.reserve(baseFactions().size());
    for (const std::string& rival : baseFactions()) {
        Setup setup = setupOf({"moloch", rival});
        setup.players[0].faction = runawayPack(timer.range());
        duels.push_back(rulebookOf(setup));
    }
    while (timer.KeepRunningBatch(std::ssize(duels))) {
        for (const auto& rules : duels) {
            ComputerPlayer player(*rules, Playstyle::of(Level::Easy), Random(1));
            for (State state = newGame(*rules, 1); !state.over();) {
                apply(*rules, state, player.choose(state));
            }
        }
    }
}
BENCHMARK(runawayGames)->DenseRange(0, runawayAbilities.size())->Unit(benchmark::kMillisecond);

// On a full board of such warriors. The window waits for this.
void runawayForecast(benchmark::State& timer) {
    Setup setup = setupOf({"moloch", "moloch"});
    setup.players[0].faction = setup.players[1].faction = runawayPack(timer.range());
    const auto rules = rulebookOf(setup);
    Random random(1);
    const State state = stateWith(*rules, randomPlacements(*rules, cellCount, random));
    while (timer.KeepRunning()) {
        benchmark::DoNotOptimize(forecastOf(*rules, state));
    }
}
BENCHMARK(runawayForecast)->DenseRange(0, runawayAbilities.size())->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hexwright::test
