#include "engine/balance/arena.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class ArenaTest : public QObject {
    Q_OBJECT

    static BalanceRequest requestFor(std::string_view faction, Level level = Level::Easy) {
        const auto pack = builtIn(faction);
        return {pack, {{pack}}, {{builtIn("borgo")}}, {Playstyle::of(level), Playstyle::of(level)}};
    }

    const std::atomic<bool> never_ = false;

private slots:
    void aTrailIsFollowedUntilTheTileIsDrawn() {
        const auto rules = rulebookOf(setupOf({"outpost", "borgo"}));
        const Seat seat{};
        for (int seed = 0; seed < 10; ++seed) {
            std::vector states{newGame(*rules, seed)};
            Trail trail(*rules, states.front(), seat);
            ComputerPlayer player(*rules, Playstyle::of(Level::Random), Random(seed));
            while (!states.back().over()) {
                State state = states.back();
                const Action action = player.choose(state);
                trail.note(*rules, state, action);
                apply(*rules, state, action);
                states.push_back(state);
            }
            for (const std::string id : {"hq", "commando", "sniper", "no-such-tile"}) {
                const TileId tile = rules->tileNamed(seat, id);
                const auto isOut = [&](const State& state) {
                    return tile != TileId::None && state[seat].pile.count(tile) < (*rules)[tile].tile->count;
                };
                const State& expected = *std::find_if(states.begin(), states.end() - 1, isOut);
                State followed = states.front();
                trail.follow(*rules, followed, std::vector{id});
                QVERIFY(followed.board.units == expected.board.units && followed.players == expected.players &&
                        followed.turn == expected.turn);
            }
        }
    }

    void aVersionThatPlaysAlikeCostsNoThought() {
        const BalanceRequest request = requestFor("moloch");
        Arena arena(request, 2, never_);
        const DealResults own = arena.play({{{request.pack}, 0, 2}}).front();
        const std::int64_t left = arena.gamesWithin(1);

        const Entrant twin{std::make_shared<Pack>(*request.pack), {}, {"no-such-tile"}};
        QVERIFY(std::ranges::equal(arena.play({{twin, 0, 2}}).front(), own, {}, &DealResult::lead, &DealResult::lead));
        QCOMPARE(arena.gamesWithin(1), left);

        arena.play({{{twin.pack}, 0, 2}});
        QCOMPARE(arena.gamesWithin(1), left - 4);
    }

    void aSlowPackGetsFewerGames() {
        const auto gamesFor = [&](const BalanceRequest& request, int threads) {
            Arena arena(request, threads, never_);
            arena.play({{{request.pack}, 0, 2}});
            return arena.gamesWithin(1);
        };
        const std::int64_t slow = gamesFor(requestFor("mephisto"), 1);
        QVERIFY(slow >= usualConfirmingGames / 7 && slow < gamesFor(requestFor("moloch"), 2) / 2);
        QCOMPARE(gamesFor(requestFor("mephisto"), 2), slow);
        const BalanceRequest thoughtless = requestFor("mephisto", Level::Random);
        QVERIFY(gamesFor(thoughtless, 2) > thoughtless.mostGames());
    }
};

HEXWRIGHT_TEST(ArenaTest);

} // namespace hexwright::test

#include "arena_test.moc"
