#include "engine/ai/evaluation.h"
#include "engine/ai/player.h"
#include "engine/game_io/action_text.h"
#include "engine/standing/standing.h"
#include "tests/support/games.h"
#include "tests/support/random_pack.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class PlayersTest : public QObject {
    Q_OBJECT

    struct Played {
        State state;
        std::vector<Action> actions;
        QString fault;
    };

    // The levels go round the seats.
    static Played play(const Rulebook& rules, const std::vector<Level>& levels, std::uint64_t seed, int turns = 999) {
        std::vector<ComputerPlayer> players;
        for (const Seat seat : rules.seats) {
            players.emplace_back(rules, Playstyle::of(levels[indexOf(seat) % levels.size()]),
                                 Random(seed, 4 + indexOf(seat)));
        }
        Played game{newGame(rules, seed)};
        while (!game.state.over() && game.state.turn.number <= turns) {
            const Action action = players[indexOf(game.state.toMove())].choose(game.state);
            if (whyNot(rules, game.state, action)) {
                game.fault = "an illegal action in turn " + QString::number(game.state.turn.number);
                break;
            }
            game.actions.push_back(action);
            apply(rules, game.state, action);
        }
        return game;
    }

    // Red's Brawler is a step away from an HQ with 2 health, and red holds a Move and a Battle.
    static State winInTwo(const Rulebook& rules) {
        const Seat red{0};
        State state = stateWith(rules, {{*cellNamed("e3"), rules.tileNamed(red, "hq"), Direction::North},
                                        {*cellNamed("b2"), rules.tileNamed(red, "brawler"), Direction::South},
                                        {*cellNamed("a3"), rules.tileNamed(Seat{1}, "hq"), Direction::North}});
        state.board.units[*cellNamed("a3")].wounds = 18;
        state.players = newGame(rules, 1).players;
        state[red].hand.clear();
        state[Seat{1}].hand.clear();
        state[red].hand.push(rules.tileNamed(red, "battle"));
        state[red].hand.push(rules.tileNamed(red, "move"));
        state.turn = {.number = 9, .stage = TurnStage::Acting, .tilesLeft = 2};
        start(rules, state);
        return state;
    }

private slots:
    void randomPicksUniformlyAmongDistinctActions() {
        const auto rules = rulebookOf(setupOf({"borgo", "moloch"}));
        State state = winInTwo(*rules);
        std::map<std::string, int> picked;
        ComputerPlayer player(*rules, Playstyle::of(Level::Random), Random(3));
        // End, Battle, two discards; the HQ's three steps, whose facings play alike; the Brawler's steps and turns.
        const int distinct = 4 + 3 + (around(*cellNamed("b2")) - state.board.occupied).size() * 6 + 5;
        for (int i = 0; i < 400 * distinct; ++i) {
            ++picked[actionText(*rules, state, player.choose(state))];
        }
        QCOMPARE(std::ssize(picked), distinct);
        for (const auto& [action, times] : picked) {
            QVERIFY2(times > 320 && times < 480, action.c_str());
        }
    }

    void findsAWinThatTakesTwoActions() {
        const auto rules = rulebookOf(setupOf({"borgo", "moloch"}));
        for (const Level level : {Level::Greedy, Level::Easy, Level::Normal, Level::Hard}) {
            State state = winInTwo(*rules);
            for (ComputerPlayer player(*rules, Playstyle::of(level), Random(1)); state.toMove() == Seat{0};) {
                apply(*rules, state, player.choose(state));
            }
            QVERIFY(state.result.winners == Seats(Seat{0}));
        }
    }

    // The same beam on both sides of the comparison, so only the playing on tells them apart.
    void playingOnWinsEndingsThatTheEvaluationLoses() {
        const auto rules = rulebookOf(setupOf({"moloch", "borgo"}));
        const Playstyle hasty{.budget = {12, 15'000}};
        const Playstyle thorough{.budget = {12, 15'000, 8, 4, 30'000}};
        const auto wins = [&](State state, const Playstyle& style) {
            const Seat seat = state.toMove();
            ComputerPlayer player(*rules, style, Random(1));
            ComputerPlayer other(*rules, hasty, Random(2));
            while (!state.over()) {
                apply(*rules, state, (state.toMove() == seat ? player : other).choose(state));
            }
            return state.result.winners.has(seat) ? 1 : 0;
        };
        int gained = 0;
        for (int seed = 0; seed < 40; ++seed) {
            const State ending = play(*rules, {Level::Easy}, seed, 18 + seed % 2).state;
            gained += ending.over() ? 0 : wins(ending, thorough) - wins(ending, hasty);
        }
        QVERIFY2(gained >= 2, qPrintable(QString::number(gained)));
    }

    void tellsHeldUnitsFromItsOwn() {
        const auto rules = rulebookOf(setupOf({"vegas", "borgo"}));
        const Seat red{0};
        const Seat blue{1};
        // One Agitator holds the Brawler and one points at a vacant cell. The HQ's link points off the board.
        State state = stateWith(*rules, {{*cellNamed("e3"), rules->tileNamed(red, "hq"), Direction::North},
                                         {*cellNamed("c2"), rules->tileNamed(red, "agitator"), Direction::North},
                                         {*cellNamed("c5"), rules->tileNamed(red, "agitator"), Direction::North},
                                         {*cellNamed("c1"), rules->tileNamed(blue, "brawler"), Direction::North},
                                         {*cellNamed("a3"), rules->tileNamed(blue, "hq"), Direction::North}});
        refresh(*rules, state);
        const Reading reading = Evaluator(*rules, tunedWeights()).read(state, red);
        for (const auto board : {&SideReading::now, &SideReading::after}) {
            for (const Factor factor : {Factor::Controlled, Factor::OpenControl}) {
                QCOMPARE((reading.own.*board)[factor], 1);
                QCOMPARE((reading.enemy.*board)[factor], 0);
            }
        }
    }

    void seesWhatAbilitiesAddAndWhatLiesInWait() {
        Setup setup = setupOf({"borgo", "borgo"});
        setup.players[0].faction = packFrom(R"(
format: 1
id: weavers
abilities:
  wired: {do: {edges: {back: {link: true}}}}
tiles:
  - {id: plain, type: module, edges: {front: {link: true}}, grants: {melee: 1}}
  - {id: loom, type: module, edges: {front: {link: true}}, grants: {melee: 1}, abilities: [wired]}
  - {id: trap, type: foundation, abilities: [mine]}
)");
        const auto rules = rulebookOf(setup);
        const auto readingWith = [&](const char* tile) {
            State state = stateWith(*rules, {{*cellNamed("c3"), rules->tileNamed(Seat{0}, tile), Direction::North}});
            return Evaluator(*rules, tunedWeights()).read(state, Seat{0}).own.now;
        };
        QCOMPARE(readingWith("plain")[Factor::OpenLinks], 1);
        QCOMPARE(readingWith("loom")[Factor::OpenLinks], 2);
        QCOMPARE(readingWith("loom")[Factor::Traps], 0);
        QCOMPARE(readingWith("trap")[Factor::Traps], 1);
    }

    void aValueDoesNotDependOnWhatWasWeighedBefore() {
        const auto rules = rulebookOf(setupOf({"mississippi", "vegas"}));
        Evaluator used(*rules, tunedWeights());
        std::set<int> values;
        const auto agrees = [&](const State& state) {
            if (state.asking()) {
                return QString();
            }
            State one = state;
            State other = state;
            const int value = Network(*tunedWeights()).weigh(used.read(one, state.turn.seat));
            values.insert(value);
            const bool decided = state.over() || state.ending.stage != Ending::Stage::NotYet;
            return decided || used.judge(other, state.turn.seat).value == value ? QString() : "they differ";
        };
        QCOMPARE(playRandomGame(*rules, 1, agrees), QString());
        QVERIFY(values.size() > 20);
    }

    void neverSeesTheOrderOfAPile() {
        const auto rules = rulebookOf(setupOf({"outpost", "hegemony"}));
        for (const Level level : {Level::Greedy, Level::Easy, Level::Normal}) {
            for (int seed = 0; seed < 6; ++seed) {
                const State state = play(*rules, {Level::Greedy}, seed, 5).state;
                State reordered = state;
                std::ranges::reverse(reordered[Seat{0}].pile);
                std::ranges::reverse(reordered[Seat{1}].pile);
                QVERIFY(ComputerPlayer(*rules, Playstyle::of(level), Random(seed)).choose(state) ==
                        ComputerPlayer(*rules, Playstyle::of(level), Random(seed)).choose(reordered));
            }
        }
    }

    void aSeedGivesTheSameGame() {
        const auto rules = rulebookOf(setupOf({"moloch", "borgo"}));
        const std::vector levels{Level::Normal, Level::Easy};
        QVERIFY(play(*rules, levels, 1, 6).actions == play(*rules, levels, 1, 6).actions);
        QVERIFY(play(*rules, levels, 1, 6).actions != play(*rules, levels, 2, 6).actions);
    }

    void anInterruptedPlayerStillActsLegally() {
        const auto rules = rulebookOf(setupOf({"dancer", "hegemony"}));
        const std::atomic<bool> stop = true;
        ComputerPlayer player(*rules, Playstyle::of(Level::Hard), Random(1));
        for (State state = newGame(*rules, 1); !state.over();) {
            const Action action = player.choose(state, &stop);
            QVERIFY(!whyNot(*rules, state, action));
            apply(*rules, state, action);
        }
    }

    void eachLevelBeatsTheOneBelow() {
        const auto rules = rulebookOf(setupOf({"borgo", "borgo"}));
        for (const auto& [better, worse] :
             {std::pair(Level::Greedy, Level::Random), std::pair(Level::Easy, Level::Greedy)}) {
            int lead = 0;
            for (int game = 0; game < 40; ++game) {
                const auto seat = static_cast<Seat>(game % 2);
                const std::vector levels = game % 2 == 0 ? std::vector{better, worse} : std::vector{worse, better};
                const Seats winners = play(*rules, levels, game / 2).state.result.winners;
                lead += winners.has(seat) ? 1 : winners.empty() ? 0 : -1;
            }
            QVERIFY2(lead > 0, qPrintable(QString::number(lead)));
        }
    }

    void playsEveryFactionInEveryMode() {
        std::vector<std::string> factions = builtInFactions();
        for (int seed = 0; seed < std::ssize(factions); ++seed) {
            const auto mode = static_cast<Mode>(seed % modeSpellings.size());
            const int players = mode == Mode::Deathmatch ? 2 : mode == Mode::Points || mode == Mode::Loner ? 3 : 4;
            std::vector<std::string> seated{factions[seed]};
            seated.insert(seated.end(), baseFactions().begin(), baseFactions().begin() + players - 1);
            Setup setup = setupOf(seated, mode);
            setup.reinforcement = seed % 4 == 3;
            setup.players[1].addOns = {builtIn("footballers")};
            const auto rules = rulebookOf(setup);
            QCOMPARE(play(*rules, {Level::Easy, Level::Greedy}, seed).fault, QString());
            QCOMPARE(play(*rules, {Level::Normal, Level::Random}, seed, 4).fault, QString());
        }
    }

    void playsPacksThatItHasNeverSeen() {
        for (int seed = 0; seed < 12; ++seed) {
            Random random(seed);
            Setup setup = setupOf({"borgo", "borgo"});
            setup.players[0].faction = setup.players[1].faction = packFrom(randomPack(random));
            QCOMPARE(play(*rulebookOf(setup), {Level::Easy, Level::Greedy}, seed, 12).fault, QString());
        }
    }
};

HEXWRIGHT_TEST(PlayersTest);

} // namespace hexwright::test

#include "players_test.moc"
