#include "engine/review/advice.h"
#include "engine/review/review.h"
#include "tests/support/drills.h"
#include "tests/support/records.h"
#include "tests/support/registry.h"

#include <QTest>

#include <set>

namespace hexwright::test {

class ReviewTest : public QObject {
    Q_OBJECT

    static Thoroughness quick(int draws = 12) { return {Playstyle::of(Level::Normal), draws}; }

    static TurnReview firstTurnOf(const GameRecord& record) {
        return reviewTurn(record, turnsOf(record).front(), quick());
    }

    static std::vector<std::string> betterOf(const GameRecord& record, const TurnReview& review) {
        return textsOf(*record.rules, record.stateAfter(review.turn.first - 1), review.better);
    }

    // Each side has a gunner aimed at the other's HQ. A battle fells blue's, which has 4 left, and red's too if it has
    // no more than that.
    static GameRecord showdown(const std::string& red, const std::string& blue, int redWounds,
                               const std::string& actions, bool draws = false) {
        return drill(
            red, blue,
            "board:\n  - {at: a1, player: blue, tile: hq, wounds: 16}\n  - {at: a3, player: red, tile: gunner}\n"
            "  - {at: e3, player: blue, tile: gunner}\n  - {at: e1, player: red, tile: hq, wounds: " +
                std::to_string(redWounds) + "}\nactions: [" + actions + "]\n",
            draws);
    }

    // Both HQs have 4 left. Blue holds a Battle, and its gunner has a free shot over e2.
    static GameRecord underFire(const std::string& pile, const std::string& actions) {
        return drill(
            "hand: [wall], pile: " + pile, "hand: [battle, wall], pile: " + pile,
            "board:\n  - {at: a1, player: blue, tile: hq, wounds: 16}\n  - {at: e3, player: blue, tile: gunner}\n"
            "  - {at: e1, player: red, tile: hq, wounds: 16}\nactions: [" +
                actions + "]\n");
    }

    const std::string pile_ = "[battle, wall, gunner, wall, wall, wall, wall, wall, gunner]";

private slots:
    void aMissedWinIsShown() {
        const GameRecord record = showdown("hand: [battle]", "hand: [wall]", 15, "discard battle, end");
        const TurnReview review = firstTurnOf(record);
        QCOMPARE(betterOf(record, review), std::vector<std::string>{"play battle"});
        QCOMPARE(review.reason.front().kind, Consequence::Kind::Wins);
        QVERIFY(review.loss > 0.1);
        QCOMPARE(review.chances[Seat{0}] + review.loss, 1.0);
        QVERIFY(review.mark() >= Mark::Mistake);
    }

    void aWinThatIsTakenLosesNothing() {
        const TurnReview review = firstTurnOf(showdown("hand: [battle]", "hand: [wall]", 15, "play battle"));
        QCOMPARE(review.mark(), Mark::Best);
        QCOMPARE(review.loss, 0.0);
        QCOMPARE(review.chances[Seat{0}], 1.0);
        QCOMPARE(review.chances[Seat{1}], 0.0);
        QVERIFY(review.turn.hasBattle);
    }

    void theReasonNamesTheUnitThatIsLeftToHitTheHq() {
        const GameRecord record = underFire(pile_, "place wall c3 north, end");
        const TurnReview review = firstTurnOf(record);
        QCOMPARE(betterOf(record, review).front(), "place wall e2 north");
        const auto hit = std::ranges::find(review.reason, Consequence::Kind::HqIsHit, &Consequence::kind);
        QVERIFY(hit != review.reason.end());
        QCOMPARE((*record.rules)[hit->tile].name, "gunner");
        QCOMPARE(hit->amount, 4);
        QVERIFY(!hit->now);
    }

    void anHqThatIsHitByItsOwnAttackIsNotNamedAsTheAttacker() {
        const GameRecord record = gameFrom(R"(
players: [{id: red, faction: steel-police}, {id: blue, faction: dancer}]
board:
  - {at: c1, player: red, tile: hq}
  - {at: c2, player: red, tile: judge}
  - {at: c3, player: blue, tile: blue-object})");
        const Consequences found = consequencesOf(*record.rules, record.state(), {.state = record.state()});
        const auto hit = std::ranges::find(found, Consequence::Kind::HitsHq, &Consequence::kind);
        QVERIFY(hit != found.end());
        QCOMPARE(hit->amount, 2);
        QVERIFY(hit->tile == TileId::None);
    }

    void aMarkAgreesWithThePointsThatAreShown() {
        const auto markOf = [](double loss) { return TurnReview{.loss = loss, .better = {Action()}}.mark(); };
        QCOMPARE(markOf(0.044), Mark::Good);
        QCOMPARE(markOf(0.046), Mark::Inaccuracy);
        QCOMPARE(markOf(0.096), Mark::Mistake);
        QCOMPARE(markOf(0.196), Mark::Blunder);
    }

    void theOrderOfThePilesHasNoSay() {
        const auto judged = [](const std::string& pile) {
            const GameRecord record = underFire(pile, "place wall c3 north, end");
            const TurnReview review = firstTurnOf(record);
            return std::tuple(review.loss, review.chances[Seat{0}], betterOf(record, review));
        };
        const auto first = judged(pile_);
        QVERIFY(std::get<0>(first) > 0);
        QCOMPARE(judged("[wall, wall, wall, wall, wall, wall, gunner, gunner, battle]"), first);
    }

    // One Battle in the pile wins at once. A player who did not draw it has not missed it.
    void aBadDrawIsLuckAndNoMistake() {
        const std::string rest = "wall, wall, wall, wall, wall]";
        const TurnReview lucky = firstTurnOf(
            showdown("pile: [battle, wall, wall, battle, " + rest, "hand: []", 15, "discard wall, play battle", true));
        const TurnReview unlucky =
            firstTurnOf(showdown("pile: [wall, wall, wall, battle, battle, " + rest, "hand: []", 15,
                                 "discard wall, place wall a2 north, place wall e2 north, end", true));
        QVERIFY(lucky.luck > 0);
        QVERIFY(unlucky.luck < 0);
        QVERIFY(unlucky.reason.empty() || unlucky.reason.front().kind != Consequence::Kind::Wins);
    }

    // The same Unlucky Draw, whether or not it then brings the Battle.
    void aGambleIsJudgedBeforeItsOutcome() {
        const auto judged = [](const std::string& next) {
            const GameRecord record = showdown("pile: [push-back, push-back, push-back, " + next + ", wall, wall]",
                                               "hand: []", 15, "redraw", true);
            return firstTurnOf(record);
        };
        const TurnReview hit = judged("battle, wall, wall, wall");
        const TurnReview miss = judged("wall, wall, wall, battle");
        QCOMPARE(hit.loss, miss.loss);
        QCOMPARE(hit.better, miss.better);
        QVERIFY(hit.chances[Seat{0}] > miss.chances[Seat{0}]);
    }

    void wholeGamesAreJudged_data() {
        QTest::addColumn<QString>("factions");
        QTest::addColumn<int>("mode");
        QTest::newRow("duel") << "outpost hegemony" << static_cast<int>(Mode::Deathmatch);
        QTest::newRow("many questions") << "death-breath vegas" << static_cast<int>(Mode::Deathmatch);
        QTest::newRow("three") << "moloch borgo dancer" << static_cast<int>(Mode::Deathmatch);
        QTest::newRow("teams") << "moloch borgo new-york sharrash" << static_cast<int>(Mode::Teams);
    }

    void wholeGamesAreJudged() {
        QFETCH(QString, factions);
        QFETCH(int, mode);
        std::vector<std::string> ids;
        std::ranges::transform(factions.split(' '), std::back_inserter(ids),
                               [](const QString& id) { return id.toStdString(); });
        const GameRecord record = gameBetween(ids, Level::Random, 5, static_cast<Mode>(mode));
        const Thoroughness hasty{Playstyle::of(Level::Easy), 2};
        std::vector<TurnReview> reviews;
        for (const PlayedTurn& turn : turnsOf(record)) {
            const TurnReview& review = reviews.emplace_back(reviewTurn(record, turn, hasty));
            QCOMPARE(turn.number, std::ssize(reviews));
            QCOMPARE(betterOf(record, review).size(), review.better.size());
            QVERIFY(review.loss >= 0 && review.loss <= 1);
            double sum = 0;
            std::ranges::for_each(sideLeaders(*record.rules), [&](Seat side) { sum += review.chances[side]; });
            QCOMPARE(sum, 1.0);
        }
        QVERIFY(std::ranges::count(reviews, Mark::Best, &TurnReview::mark) < std::ssize(reviews) * 3 / 4);
        for (const Seat winner : record.state().result.winners) {
            QCOMPARE(reviews.back().chances[winner], 1.0);
        }
    }

    void turningPointsAreTheLargestSwings() {
        std::vector<TurnReview> turns;
        for (const double chance : {0.5, 0.55, 0.2, 0.4, 0.38, 0.9, 0.6, 0.62}) {
            turns.push_back({.chances = {{chance, 1 - chance}}});
        }
        QCOMPARE(turningPoints(*showdown("hand: []", "hand: []", 0, "").rules, turns), (std::vector{2, 5, 6}));
    }

    void adviceHasAReasonAndTwoOtherWays() {
        const GameRecord record = underFire(pile_, "");
        const std::vector<Suggestion> advice = adviceFor(*record.rules, record.state(), quick());
        std::set<std::vector<std::string>> ways;
        for (const Suggestion& one : advice) {
            ways.insert(textsOf(*record.rules, record.state(), one.actions));
        }
        QCOMPARE(ways.size(), 3U);
        QCOMPARE(textsOf(*record.rules, record.state(), advice[0].actions).front(), "place wall e2 north");
        QCOMPARE(advice[0].reason.front().kind, Consequence::Kind::HqIsHit);
        QVERIFY(advice[0].chance > advice[1].chance && advice[1].chance >= advice[2].chance);
    }

    void thereIsLegalAdviceAtEveryDecision() {
        const GameRecord record = gameBetween({"hegemony", "death-breath"}, Level::Random, 2);
        int questions = 0;
        for (int i = 0; i < record.last(); ++i) {
            const State& state = record.stateAfter(i);
            if (state.asking() || i < 6) {
                questions += state.asking() ? 1 : 0;
                const auto advice = adviceFor(*record.rules, state, {Playstyle::of(Level::Easy), 1});
                QVERIFY(!advice.empty());
                for (const Suggestion& one : advice) {
                    QVERIFY(!textsOf(*record.rules, state, one.actions).empty());
                }
            }
        }
        QVERIFY(questions > 3);
    }
};

HEXWRIGHT_TEST(ReviewTest);

} // namespace hexwright::test

#include "review_test.moc"
