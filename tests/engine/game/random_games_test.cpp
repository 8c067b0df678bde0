#include "editor/library/pack_files.h"
#include "engine/game_io/action_text.h"
#include "engine/game_io/reports.h"
#include "engine/standing/standing.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class RandomGamesTest : public QObject {
    Q_OBJECT

    static std::string written(const Rulebook& rules, const State& state) {
        return emitYaml(positionNode(rules, state, [](const Pack& pack) { return pack.id; }));
    }

    // A position that is written and read again must be the same, and offer the same.
    static QString survivesWriting(const Rulebook& rules, const State& state) {
        if (state.asking()) {
            return {};
        }
        Problems problems;
        const std::string text = written(rules, state);
        auto again = readState(rules, parseYaml(text, problems).value(), problems);
        if (!again) {
            return messagesOf(problems) + "\n" + QString::fromStdString(text);
        }
        start(rules, *again);
        const bool same = written(rules, *again) == text && legalActions(rules, *again) == legalActions(rules, state);
        const QStringList after = QString::fromStdString(written(rules, *again)).split('\n');
        QStringList lost = QString::fromStdString(text).split('\n');
        lost.removeIf([&](const QString& line) { return after.contains(line); });
        return same ? QString() : "it reads back as another position, without:\n" + lost.join('\n');
    }

    static QString actionsAreDistinctAndReadBack(const Rulebook& rules, const State& state) {
        const std::vector<Action> legal = legalActions(rules, state);
        std::set<std::string> texts;
        for (const Action& action : legal) {
            if (!texts.insert(actionText(rules, state, action)).second) {
                return "listed twice: " + QString::fromStdString(actionText(rules, state, action));
            }
        }
        Problems problems;
        return legal.empty() ||
                       (readAction(rules, state, actionText(rules, state, legal.back()), problems) == legal.back() &&
                        !whyNot(rules, state, legal.front()))
                   ? ""
                   : "an action does not read back";
    }

    static Setup withFootballers(Setup setup) {
        for (PlayerSetup& player : setup.players) {
            if (!builtIn("footballers")->bans(*player.faction)) {
                player.addOns = {builtIn("footballers")};
            }
        }
        return setup;
    }

    static int gamesOr(int usual) {
        return qEnvironmentVariableIsSet("HEXWRIGHT_GAMES") ? qEnvironmentVariableIntValue("HEXWRIGHT_GAMES") : usual;
    }

    static QString faultOfGames(const Setup& setup, int games) {
        const auto rules = rulebookOf(setup);
        QString fault;
        for (int seed = 0; seed < games && fault.isEmpty(); ++seed) {
            fault = playRandomGame(*rules, seed,
                                   [](const State& state) { return state.cutShort ? "a trigger is left out" : ""; });
        }
        return fault.isEmpty()
                   ? fault
                   : QString("%1 against %2: %3")
                         .arg(setup.players[0].faction->id.c_str(), setup.players[1].faction->id.c_str(), fault);
    }

private slots:
    void everyPairingEndsWithNoTileLost() {
        const std::vector<std::string> factions = builtInFactions();
        for (const std::string& first : factions) {
            for (const std::string& second : factions) {
                Setup setup = withFootballers(setupOf({first, second}));
                setup.faqSubstitution = first < second;
                QCOMPARE(faultOfGames(setup, gamesOr(2)), QString());
            }
        }
    }

    void everyAddOnEndsWithEveryFactionAloneAndWithTheOthers() {
        const std::vector<std::string> factions = builtInFactions();
        for (std::size_t i = 0; i < factions.size(); ++i) {
            const Setup bare = setupOf({factions[i], factions[(i + 1) % factions.size()]});
            Setup all = bare;
            for (const PackFile& file : builtInPacks()) {
                const Pack& addOn = *file.pack;
                if (addOn.kind == PackKind::AddOn && addOn.enters != Entry::Pile &&
                    !addOn.bans(*bare.players[0].faction)) {
                    Setup alone = bare;
                    alone.players[0].addOns = {file.pack};
                    all.players[0].addOns.push_back(file.pack);
                    QCOMPARE(faultOfGames(alone, gamesOr(1)), QString());
                }
            }
            QCOMPARE(faultOfGames(all, gamesOr(2)), QString());
        }
    }

    void everyModeEndsAndItsPositionsReadBack_data() {
        QTest::addColumn<int>("mode");
        QTest::addColumn<int>("players");
        QTest::newRow("duel") << static_cast<int>(Mode::Deathmatch) << 2;
        QTest::newRow("deathmatch") << static_cast<int>(Mode::Deathmatch) << 4;
        QTest::newRow("points") << static_cast<int>(Mode::Points) << 3;
        QTest::newRow("teams") << static_cast<int>(Mode::Teams) << 4;
        QTest::newRow("teams for points") << static_cast<int>(Mode::TeamPoints) << 4;
        QTest::newRow("one against a team") << static_cast<int>(Mode::Loner) << 3;
    }

    void everyModeEndsAndItsPositionsReadBack() {
        QFETCH(int, mode);
        QFETCH(int, players);
        std::vector<std::string> factions = builtInFactions();
        Random random(mode * 10 + players);
        for (int seed = 0; seed < gamesOr(3); ++seed) {
            random.shuffle(factions);
            std::stable_partition(factions.begin(), factions.begin() + players,
                                  [](const std::string& id) { return id == "dancer"; });
            Setup setup =
                withFootballers(setupOf({factions.begin(), factions.begin() + players}, static_cast<Mode>(mode)));
            setup.reinforcement = seed % 3 == 1;
            // A weak HQ, so that some games end by its fall.
            setup.players.back().health = seed % 3 == 2 ? 2 : 0;
            const auto rules = rulebookOf(setup);
            const QString fault = playRandomGame(*rules, seed, [&](const State& state) {
                return survivesWriting(*rules, state) + actionsAreDistinctAndReadBack(*rules, state);
            });
            QVERIFY2(fault.isEmpty(), qPrintable(fault));
        }
    }

    void aSeedGivesTheSamePilesEverywhere() {
        const auto rules = rulebookOf(setupOf({"borgo", "moloch"}));
        const State state = newGame(*rules, 7);
        QVERIFY(state.players == newGame(*rules, 7).players);
        QVERIFY(state.players != newGame(*rules, 8).players);
        // SplitMix64's first output from a state of 0, as its author published it.
        QCOMPARE(Random(0).next(), 0xE220A8397B1DCDAFU);
    }
};

HEXWRIGHT_TEST(RandomGamesTest);

} // namespace hexwright::test

#include "random_games_test.moc"
