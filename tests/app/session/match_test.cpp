#include "app/session/match.h"
#include "tests/support/games.h"
#include "tests/support/records.h"
#include "tests/support/registry.h"

#include <QSignalSpy>
#include <QTest>
#include <QThreadPool>

namespace hexwright::test {

class MatchTest : public QObject {
    Q_OBJECT

    static constexpr Seat red{0};
    static constexpr Seat blue{1};

    // Red is to move, with a Brawler and a Battle.
    static GameRecord opening(const std::string& table = "{}") {
        return gameFrom(R"(
turn: 2
players:
  - {id: red, faction: borgo, pile: [brawler, battle, battle, mutant, mutant, claws]}
  - {id: blue, faction: moloch}
board: [{at: c4, player: red, tile: hq}, {at: e2, player: blue, tile: hq}]
table: )" + table);
    }
    static std::optional<Rejection> submit(Match& match, Seat seat, const std::string& action) {
        return match.submit(seat, match.decisionNumber(), actionIn(match.record(), action));
    }
    // Any thought that is under way ends, and has its chance to be delivered.
    static void settle() {
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
    }
    static void awaitPerson(const Match& match) {
        while (match.waitsFor(Driver::Computer)) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }
    static GameRecord duel(std::optional<Level> first, Level second) {
        const auto rules = rulebookOf(setupOf({baseFactions()[0], baseFactions()[1]}));
        GameRecord record = GameRecord::begin(rules, newGame(*rules));
        record.computers[red] = first;
        record.computers[blue] = second;
        return record;
    }
    static QStringList actionsOf(const Match& match) {
        QStringList texts;
        for (const Decision& decision : match.record().decisions) {
            texts << QString::fromStdString(decision.text);
        }
        return texts;
    }

private slots:
    void aPersonPlaysTheComputerToTheEndWithNoWindow() {
        QVERIFY(!QCoreApplication::instance()->inherits("QGuiApplication"));
        Match match(duel(std::nullopt, Level::Greedy));
        const QSignalSpy advanced(&match, &Match::advanced);
        Random random(3);
        for (awaitPerson(match); !match.finished(); awaitPerson(match)) {
            const std::vector<Action> actions = match.actionsFor(red);
            QVERIFY(match.actionsFor(blue).empty());
            QVERIFY(
                !match.submit(red, match.decisionNumber(), actions[random.below(static_cast<int>(actions.size()))]));
        }
        QVERIFY(match.state().result.winners.has(blue));
        QCOMPARE(advanced.size(), match.record().last());
        QCOMPARE(match.submit(red, match.decisionNumber(), {ActionKind::End}), Rejection::Stale);
        QVERIFY(!match.mayTakeHint(red) && !match.mayReferee(red) && match.mayUndo(red));
    }

    void computersPlayTheSameGameHoweverTheyArePaced() {
        Match unpaced(duel(Level::Greedy, Level::Random));
        QCOMPARE(unpaced.seatHere(), Seat::None);
        awaitPerson(unpaced);
        Match paced(duel(Level::Greedy, Level::Random));
        connect(&paced, &Match::advanced, this, [&] { paced.setHeld(true); });
        while (!paced.finished()) {
            const int before = paced.record().last();
            paced.setHeld(true);
            settle();
            QCOMPARE(paced.record().last(), before);
            paced.setHeld(false);
            QVERIFY(QSignalSpy(&paced, &Match::advanced).wait(60'000));
        }
        QCOMPARE(actionsOf(paced), actionsOf(unpaced));
    }

    void aSeatTakesOnlyItsOwnDecisions() {
        Match match(opening("{computers: {blue: greedy}}"));
        for (const Seat seat : {blue, Seat{2}, Seat::None, Seat{200}}) {
            QCOMPARE(submit(match, seat, "end"), Rejection::WrongSeat);
        }
        QVERIFY(!submit(match, red, "end"));
        const Action move = legalActions(match.rules(), match.state()).front();
        QCOMPARE(match.submit(red, match.decisionNumber(), move), Rejection::WrongSeat);
        QCOMPARE(match.submit(blue, match.decisionNumber(), move), Rejection::WrongSeat);
        QCOMPARE(match.record().last(), 1);
    }

    void anIllegalOrUnfinishedActionIsRefused() {
        Match match(opening());
        QCOMPARE(submit(match, red, "place brawler e2 north"), Rejection::Illegal);
        QCOMPARE(submit(match, red, "referee-wound a1"), Rejection::Illegal);
        Action begun = actionIn(match.record(), "place brawler a1 north");
        begun.picks.clear();
        QCOMPARE(match.submit(red, match.decisionNumber(), begun), Rejection::Illegal);
        QCOMPARE(match.record().last(), 0);
    }

    void aRepeatedEarlyOrUndoneDecisionIsStale() {
        Match match(opening());
        const Action end{ActionKind::End};
        const int first = match.decisionNumber();
        QCOMPARE(match.submit(red, first + 1, end), Rejection::Stale);
        QVERIFY(!submit(match, red, "place brawler a1 north"));
        QCOMPARE(match.submit(red, first, end), Rejection::Stale);

        const int second = match.decisionNumber();
        QVERIFY(match.undo(red));
        QCOMPARE(match.submit(red, second, end), Rejection::Stale);
        QVERIFY(!submit(match, red, "place brawler a2 north"));
        QCOMPARE(match.submit(red, second, end), Rejection::Stale);
        QVERIFY(!match.submit(red, match.decisionNumber(), end));
    }

    void undoGoesBackPastTheComputersTurnOnlyInACasualGame_data() {
        QTest::addColumn<bool>("casual");
        QTest::newRow("casual") << true;
        QTest::newRow("strict") << false;
    }

    void undoGoesBackPastTheComputersTurnOnlyInACasualGame() {
        QFETCH(bool, casual);
        Match match(opening(std::string("{computers: {blue: greedy}, casual: ") + (casual ? "true}" : "false}")));
        QVERIFY(!match.undo(red));
        QVERIFY(!submit(match, red, "place brawler a1 north"));
        QVERIFY(match.mayUndo(red));
        QVERIFY(!match.undo(blue));
        QVERIFY(!submit(match, red, "end"));
        awaitPerson(match);
        const int reached = match.record().last();
        QCOMPARE(match.undo(red), casual);
        QCOMPARE(match.record().last(), casual ? 1 : reached);
    }

    void undoCallsOffAComputerThatThinks() {
        Match match(opening("{computers: {blue: hard}}"));
        QVERIFY(!submit(match, red, "end"));
        QVERIFY(match.waitsFor(Driver::Computer));
        QVERIFY(match.undo(red));
        settle();
        QCOMPARE(match.record().last(), 0);

        QVERIFY(!submit(match, red, "end"));
        match.hurry();
        awaitPerson(match);
        QCOMPARE(match.record().decisions.at(2).seat, blue);
    }

    void aMatchCanGoWhileItsComputerThinks() {
        auto match = std::make_unique<Match>(opening("{computers: {red: hard}}"));
        const std::weak_ptr<const Rulebook> rules = match->record().rules;
        const QSignalSpy advanced(match.get(), &Match::advanced);
        match.reset();
        settle();
        QCOMPARE(advanced.size(), 0);
        QTRY_VERIFY_WITH_TIMEOUT(rules.expired(), 60'000);
    }

    void aSeatChangesHandsInTheMiddleOfAThought() {
        Match match(opening("{computers: {red: hard}}"));
        QCOMPARE(match.seatHere(), blue);
        match.setComputer(red, std::nullopt);
        settle();
        QCOMPARE(match.record().last(), 0);
        QCOMPARE(match.seatHere(), red);
        match.setComputer(red, Level::Greedy);
        awaitPerson(match);
        QCOMPARE(match.record().decisions.at(1).seat, red);
    }

    void aHintIsForThePersonWhoDecidesAndNeverComesLate() {
        Match match(opening());
        std::vector<TurnPlan> hints;
        connect(&match, &Match::hinted, this, [&](const TurnPlan& plan) { hints.push_back(plan); });
        QVERIFY(!match.askForHint(blue));
        QVERIFY(match.askForHint(red));
        QVERIFY(!submit(match, red, "discard brawler"));
        settle();
        QVERIFY(hints.empty());

        QVERIFY(match.askForHint(red));
        QTRY_COMPARE_WITH_TIMEOUT(hints.size(), 1U, 60'000);
        QCOMPARE(match.record().last(), 1);
        QVERIFY(!match.submit(red, match.decisionNumber(), hints.front().steps.front().action));
    }

    void aHintGivesNoDrawAway() {
        const GameRecord record = gameFrom(R"(
players: [{id: red, faction: borgo, pile: [move, move, move, brawler, brawler, battle]}, {id: blue, faction: moloch}]
board: [{at: a2, player: red, tile: hq}, {at: e2, player: blue, tile: hq}])");
        int redraws = 0;
        for (int seed = 0; seed < 20; ++seed) {
            const TurnPlan plan = TurnPlan::of(*record.rules, record.state(), Level::Random, Random(seed), nullptr);
            if (plan.steps.front().action.kind == ActionKind::Redraw) {
                QVERIFY(plan.steps.size() == 1 && !plan.reachesTheEnd);
                ++redraws;
            }
        }
        QVERIFY(redraws > 0);
    }

    void theRefereeIsThePersonWhoDecides() {
        Match match(opening());
        QVERIFY(match.refereeActionsFor(blue).empty() && !match.refereeActionsFor(red).empty());
        QCOMPARE(submit(match, blue, "referee-wound c4"), Rejection::WrongSeat);
        QVERIFY(!submit(match, red, "referee-wound e2"));
        QCOMPARE(match.state().board.units[*cellNamed("e2")].wounds, 1);
    }

    void aStrictGameHasAnAidOnlyOnceEverybodyAgrees() {
        Match match(opening("{casual: false}"));
        QVERIFY(!match.askForHint(red) && !match.mayPractise());
        QCOMPARE(submit(match, red, "referee-wound e2"), Rejection::NotPermitted);
        QVERIFY(match.propose(red, Aid::Referee));
        QVERIFY(!match.answerProposal(red, true) && !match.propose(blue, Aid::Hints));
        QVERIFY(match.answerProposal(blue, false) && !match.mayReferee(red) && !match.proposal());
        QVERIFY(match.propose(red, Aid::Referee) && match.answerProposal(blue, true));
        QVERIFY(!submit(match, red, "referee-wound e2"));
        QVERIFY(!match.mayTakeHint(red));
    }

    void theOnlyPersonConfirmsTheirOwnWish() {
        Match match(opening("{casual: false, computers: {blue: easy}}"));
        QVERIFY(!match.propose(blue, Aid::Hints) && match.propose(red, Aid::Hints) && !match.mayTakeHint(red));
        QVERIFY(match.answerProposal(red, true) && match.mayTakeHint(red));
    }

    void aPersonMayResignOutOfTurnAndAComputerNever() {
        QVERIFY(!Match(opening("{computers: {blue: easy}}")).resign(blue));
        Match match(opening("{casual: false}"));
        QVERIFY(match.resign(blue));
        QVERIFY(match.state().result.winners == Seats(red));
        QVERIFY(!match.resign(red) && !match.mayUndo(blue));
    }

    void theClockRunsForThePersonWhoDecidesAndATurnGivesTimeBack() {
        Match match(opening("{clock: {seconds: 3600, increment: 600}}"));
        const auto minutesOf = [&](Seat seat) { return qRound(match.record().clock.left[seat] / 60'000.0); };
        match.passTime(20 * 60'000);
        QVERIFY(!submit(match, red, "place brawler a1 north"));
        QCOMPARE(minutesOf(red), 40);
        QVERIFY(!submit(match, red, "end"));
        match.setClockStopped(true);
        match.passTime(90 * 60'000);
        QCOMPARE(QList({minutesOf(red), minutesOf(blue)}), QList({50, 60}));
        match.setClockStopped(false);
        match.passTime(90 * 60'000);
        QCOMPARE(match.record().decisions.back().text, "out-of-time blue");
        QVERIFY(match.state().result.winners == Seats(red) && !match.mayUndo(blue));
    }

    void theClockRunsByItself() {
        Match match(opening("{clock: {seconds: 60, milliseconds-left: {red: 1}}}"));
        QTRY_VERIFY_WITH_TIMEOUT(match.finished(), 60'000);
    }

    void aLoneBattleHasNoRefereeAndNoTurnAfterIt() {
        const GameRecord laidOut = opening();
        Match match(GameRecord::begin(laidOut.rules, *laidOut.origin, true));
        QVERIFY(match.finished() && !match.hasReferee());
        QCOMPARE(submit(match, red, "referee-wound e2"), Rejection::Stale);
    }

    void aScriptAllowsItsActionsAndNoHelp() {
        Match match(opening());
        QVERIFY(!submit(match, red, "place brawler a1 north"));
        match.setScript([](const Action& action) { return action.kind == ActionKind::End; });
        QCOMPARE(match.actionsFor(red).size(), 1U);
        QCOMPARE(submit(match, red, "play battle"), Rejection::NotPermitted);
        QCOMPARE(submit(match, red, "referee-wound e2"), Rejection::NotPermitted);
        QVERIFY(!match.undo(red) && !match.askForHint(red));
        QVERIFY(!submit(match, red, "end"));
    }
};

HEXWRIGHT_TEST(MatchTest);

} // namespace hexwright::test

#include "match_test.moc"
