#include "engine/game_io/event_io.h"
#include "engine/game_io/saved_game.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class SavedGameTest : public QObject {
    Q_OBJECT

    // No pack can be found, so the file must hold all that it needs.
    static std::optional<GameRecord> loaded(const std::string& text, Problems& problems) {
        const auto root = parseYaml(text, problems);
        const auto findNone = [](const Field& name) {
            name.report(Fault::UnknownPack, {name.string(), ""});
            return nullptr;
        };
        auto game = root ? readGame(*root, findNone, problems) : std::nullopt;
        for (const WrittenAction& action : game ? game->actions : std::vector<WrittenAction>()) {
            game->record.take(action, problems);
        }
        return game && !hasErrors(problems) ? std::optional(game->record) : std::nullopt;
    }

    static void takeRandom(GameRecord& record, Random& random) {
        const std::vector<Action> legal = legalActions(*record.rules, record.state());
        record.take(legal[random.below(static_cast<int>(legal.size()))]);
    }

    static GameRecord played(const Setup& setup, int decisions) {
        const auto rules = rulebookOf(setup);
        GameRecord record = GameRecord::begin(rules, newGame(*rules));
        for (Random random(5); record.last() < decisions && !record.state().over();) {
            takeRandom(record, random);
        }
        return record;
    }

    static int seedWithAChoiceInBattle(const GameRecord& opening) {
        for (int seed = qEnvironmentVariableIntValue("HEXWRIGHT_SEED");; ++seed) {
            GameRecord record = opening;
            for (Random random(seed); !record.state().over(); takeRandom(record, random)) {
                if (record.state().battle.active()) {
                    return seed;
                }
            }
        }
    }

    static std::string toldIn(const GameRecord& record, int decision) {
        std::string text = record.decisions[decision].text;
        for (const Event& event : record.decisions[decision].events) {
            text += emitYaml(eventNode(*record.rules, event));
        }
        return text;
    }

private slots:
    void aGameLoadsTheSameAtEveryDecision_data() {
        QTest::addColumn<QStringList>("factions");
        QTest::newRow("medics and explosions") << QStringList{"moloch", "outpost"};
        QTest::newRow("markers and a pool") << QStringList{"mephisto", "death-breath"};
    }

    // The loaded game must offer the same actions, answer the next one with the same events, and save the same.
    void aGameLoadsTheSameAtEveryDecision() {
        QFETCH(QStringList, factions);
        GameRecord record = played(setupOf({factions[0].toStdString(), factions[1].toStdString()}), 0);
        record.computers[Seat{1}] = Level::Hard;
        int inBattle = 0;
        for (Random random(seedWithAChoiceInBattle(record)); !record.state().over();) {
            const std::string text = savedGameText(record);
            Problems problems;
            auto copy = loaded(text, problems);
            QVERIFY2(copy, qPrintable(messagesOf(problems)));
            QVERIFY(savedGameText(*copy) == text);
            QVERIFY(legalActions(*copy->rules, copy->state()) == legalActions(*record.rules, record.state()));
            inBattle += record.state().battle.active() ? 1 : 0;
            takeRandom(record, random);
            copy->take(*record.decisions.back().action);
            QCOMPARE(toldIn(*copy, copy->last()), toldIn(record, record.last()));
        }
        QVERIFY(inBattle > 0);
    }

    void everyEarlierMomentCanBeReplayed() {
        const GameRecord record = played(setupOf({"dancer", "sharrash", "vegas"}), 1000);
        Problems problems;
        const auto copy = loaded(savedGameText(record), problems);
        QVERIFY2(copy, qPrintable(messagesOf(problems)));
        QCOMPARE(copy->state().result, record.state().result);
        for (int i = 0; i <= record.last(); ++i) {
            QVERIFY2(copy->beatsOf(i).size() == record.decisions[i].events.size(), record.decisions[i].text.c_str());
        }
    }

    // As if a rule had been corrected since: the recorded turn cannot be played again, and the game goes on regardless.
    void aHistoryThatTheRulesNoLongerGiveIsKeptAsRecorded() {
        GameRecord record = played(setupOf({"borgo", "moloch"}), 30);
        record.decisions[10].events.push_back({.kind = EventKind::Tie});
        Problems problems;
        const auto copy = loaded(savedGameText(record), problems);
        QVERIFY2(copy, qPrintable(messagesOf(problems)));
        QCOMPARE(toldIn(*copy, 10), toldIn(record, 10));
        QVERIFY(copy->beatsOf(10).empty());
        QVERIFY(!copy->beatsOf(29).empty());
        QVERIFY(legalActions(*copy->rules, copy->state()) == legalActions(*record.rules, record.state()));
    }

    void twoVersionsOfOnePackStayApart() {
        Setup setup = setupOf({"borgo", "borgo"});
        auto edited = std::make_shared<Pack>(*setup.players[1].faction);
        edited->tiles[1].toughness = 4;
        setup.players[1].faction = edited;
        Problems problems;
        const auto copy = loaded(savedGameText(played(setup, 4)), problems);
        QVERIFY2(copy, qPrintable(messagesOf(problems)));
        QCOMPARE(copy->rules->player(Seat{0}).faction->tiles[1].toughness, 0);
        QCOMPARE(copy->rules->player(Seat{1}).faction->tiles[1].toughness, 4);
    }

    void aFileCutShortIsRefusedAndAGarbledOneNeverCrashes() {
        const std::string text = savedGameText(played(setupOf({"hegemony", "smart"}), 12));
        Random random(1);
        for (int i = 0; i < 60; ++i) {
            Problems problems;
            const auto at = static_cast<std::size_t>(random.below(static_cast<int>(text.size()) - 2));
            QVERIFY(!loaded(text.substr(0, at), problems) && hasErrors(problems));
            std::string garbled = text;
            garbled[at] = "0a9 :-"[random.below(6)];
            problems.clear();
            QVERIFY(loaded(garbled, problems) || hasErrors(problems));
        }
    }
};

HEXWRIGHT_TEST(SavedGameTest);

} // namespace hexwright::test

#include "saved_game_test.moc"
