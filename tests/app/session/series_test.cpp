#include "app/records/game_files.h"
#include "app/session/game_plan.h"
#include "app/session/retrospect.h"
#include "app/session/series.h"
#include "tests/support/games.h"
#include "tests/support/records.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

// The terms of a table: forfeits, the draw, a match of several games, and what is read from a record.
class SeriesTest : public QObject {
    Q_OBJECT

    static GamePlan duelPlan() {
        return {.players = {{.faction = *builtInPack("borgo"), .person = {"Anna", "pl"}, .health = 15},
                            {.faction = *builtInPack("moloch"), .computer = Level::Easy}}};
    }
    static GameRecord begun(const GamePlan& plan) {
        Problems problems;
        return plan.begin(problems).value();
    }
    static void takeAll(GameRecord& record, std::initializer_list<const char*> actions) {
        for (const char* action : actions) {
            Problems problems;
            QVERIFY2(record.take(WrittenAction{action}, problems), action);
        }
    }
    static GameRecord reloaded(const GameRecord& record) {
        Problems problems;
        SavedGame game = readGame(parseYaml(savedGameText(record), problems).value(), {}, problems).value();
        for (const WrittenAction& action : game.actions) {
            game.record.take(action, problems);
        }
        return game.record;
    }

private slots:
    void theDrawGoesByTheSeedAndKeepsEachPlayerWithTheirFaction() {
        GamePlan plan = duelPlan();
        plan.drawFirst = true;
        int annaFirst = 0;
        for (plan.seed = 0; plan.seed < 40; ++plan.seed) {
            const GameRecord record = begun(plan);
            const Seat anna{static_cast<std::uint8_t>(record.computers[Seat{}] ? 1 : 0)};
            QCOMPARE(record.people[anna].name, "Anna");
            QCOMPARE(record.rules->player(anna).faction->id, "borgo");
            QCOMPARE(record.rules->player(Seat{}).id, "red");
            annaFirst += record.state().toMove() == anna ? 1 : 0;
        }
        QVERIFY(annaFirst > 10 && annaFirst < 30);
    }

    void aMatchSwapsSidesAndEndsOnceItIsSettled() {
        GamePlan plan = duelPlan();
        plan.games = 3;
        plan.minutes = 5;
        GameRecord record = begun(plan);
        QVERIFY(!hasNextGame(record));
        record.clock.left[Seat{}] = 7;
        takeAll(record, {"resign blue"});
        QVERIFY(hasNextGame(record));
        record = reloaded(nextGameOf(record, 5));
        QCOMPARE(record.people[Seat{1}].name, "Anna");
        QCOMPARE(record.rules->player(Seat{1}).faction->id, "moloch");
        QCOMPARE(record.rules->player(Seat{1}).health, 15);
        QVERIFY(record.computers[Seat{}] == Level::Easy && record.clock == ChessClock::set(300, 0));
        GameRecord level = record;
        takeAll(level, {"resign blue"});
        QVERIFY(hasNextGame(level) && seriesLeaders(level).empty());
        takeAll(record, {"resign red"});
        QCOMPARE(winsInSeries(record)[Seat{1}], 2);
        QVERIFY(!hasNextGame(record) && seriesLeaders(record) == Seats(Seat{1}));
    }

    void everyTermIsSaved() {
        GameRecord record = gameFrom(R"(
players: [{id: red, faction: borgo}, {id: blue, faction: moloch}]
table:
  casual: false
  people: {red: {name: "no: <b>%1", language: pl}}
  agreed: [referee]
  drawn: true
  practice: true
  clock: {seconds: 60, increment: 2, milliseconds-left: {blue: 1234}}
  match: {games: 5, game: 3, wins: {red: 2}})");
        QVERIFY(record.allows(Aid::Referee) && !record.allows(Aid::Hints) && record.clock.left[Seat{1}] == 1234);
        QVERIFY(TableTerms(reloaded(record)) == TableTerms(record));
    }

    void aForfeitAtAnyMomentOfAnyModeIsSavedAndTheOthersPlayOn_data() {
        QTest::addColumn<int>("mode");
        QTest::addColumn<int>("players");
        QTest::addColumn<int>("winners"); // at once
        QTest::newRow("duel") << static_cast<int>(Mode::Deathmatch) << 2 << 1;
        QTest::newRow("deathmatch") << static_cast<int>(Mode::Deathmatch) << 3 << 0;
        QTest::newRow("points") << static_cast<int>(Mode::Points) << 3 << 0;
        QTest::newRow("teams") << static_cast<int>(Mode::Teams) << 4 << 2;
        QTest::newRow("loner") << static_cast<int>(Mode::Loner) << 3 << 1;
    }

    void aForfeitAtAnyMomentOfAnyModeIsSavedAndTheOthersPlayOn() {
        QFETCH(int, mode);
        QFETCH(int, players);
        QFETCH(int, winners);
        std::vector<std::string> factions = baseFactions();
        factions.resize(players);
        const auto rules = rulebookOf(setupOf(factions, static_cast<Mode>(mode)));
        const Seat quitter{1};
        Random random(2);
        const auto playOn = [&](GameRecord& game) {
            const std::vector<Action> legal = legalActions(*rules, game.state());
            game.take(legal[random.below(static_cast<int>(legal.size()))]);
        };
        int tried = 0;
        for (GameRecord record = GameRecord::begin(rules, newGame(*rules)); !record.state().over(); playOn(record)) {
            if (!record.mayForfeit(quitter) || (record.last() % 40 != 5 && !record.state().asking())) {
                continue;
            }
            GameRecord left = record;
            left.forfeit(quitter, Forfeit::Resigned);
            QCOMPARE(left.state().result.winners.size(), winners);
            while (!left.state().over()) {
                QVERIFY(left.state().toMove() != quitter);
                playOn(left);
            }
            QVERIFY(!left.state().result.winners.has(quitter));
            if (++tried <= 4) {
                const GameRecord copy = reloaded(left);
                QVERIFY(copy.state().result == left.state().result && copy.decisions.at(record.last() + 1).forfeit);
            }
        }
        QVERIFY(tried > 1);
    }

    void theLastTurnAndTheTallyAreReadFromTheEvents() {
        GameRecord record = gameFrom(R"(
turn: 3
players:
  - {id: red, faction: borgo, pile: [mutant, mutant, mutant, claws, claws, claws, claws]}
  - {id: blue, faction: moloch, pile: [ripper, medic, battle, move, move, move, move]}
board:
  - {at: c3, player: red, tile: hq}
  - {at: e1, player: blue, tile: hq}
  - {at: c1, player: blue, tile: hybrid, facing: south})");
        takeAll(record, {"discard mutant", "place mutant a1 north", "end", "discard medic", "place ripper c4 north"});
        QCOMPARE(lastTurnsOf(record, record.last()).changed.at(0).cell, *cellNamed("a1"));
        takeAll(record, {"play battle"});
        const LastTurns last = lastTurnsOf(record, record.last());
        QVERIFY(last.changed.empty() && last.played[Seat{1}].size() == 1);
        QCOMPARE(last.fallen.at(0).cell, *cellNamed("c4"));

        const GameTally tally = tallyOf(record);
        const GameTally::Side& moloch = tally.sides[Seat{1}];
        QCOMPARE(moloch.hqWounds.at(record.rules->tileNamed(Seat{1}, "ripper")), 2);
        QCOMPARE(moloch.hqWounds.at(record.rules->tileNamed(Seat{1}, "hybrid")), 1);
        QCOMPARE(QList({tally.battles, moloch.placed, moloch.lost, tally.course.back().turn}), QList({1, 1, 1, 4}));
        QCOMPARE(tally.course.back().scores[Seat{}], 17);
    }
};

HEXWRIGHT_TEST(SeriesTest);

} // namespace hexwright::test

#include "series_test.moc"
