#include "engine/puzzles/puzzle.h"
#include "tests/support/drills.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class ProverTest : public QObject {
    Q_OBJECT

    using Texts = std::vector<std::string>;

    // Blue's HQ has 4 left, in the corner a1.
    static GameRecord siege(const std::string& red, const std::string& tiles, bool draws = false) {
        return drill(red, "pile: [wall, wall, wall, wall]",
                     "board:\n  - {at: a1, player: blue, tile: hq, wounds: 16}\n  - {at: e1, player: red, tile: hq}\n" +
                         tiles,
                     draws);
    }

    static Examination examined(const GameRecord& record, Goal goal, std::int64_t most = largestProof) {
        return examine(record.rules, record.state(), goal, most);
    }

    static Texts solutionOf(const Puzzle& puzzle) { return textsOf(*puzzle.rules, puzzle.state, puzzle.solution); }

    const std::string walls_ = "  - {at: b1, player: blue, tile: wall}\n  - {at: b2, player: blue, tile: wall}\n";
    const std::string shielded_ = "  - {at: e3, player: red, tile: gunner, facing: north-west}\n"
                                  "  - {at: c3, player: blue, tile: wall}\n  - {at: d2, player: red, tile: wall}\n";

private slots:
    // The walls leave only a2 and a3 to shoot from. Where the spare wall goes makes no new solution.
    void solutionsAreCountedWithoutWhatCouldBeLeftOut() {
        const auto found = examined(siege("hand: [gunner, battle, wall]", walls_), Goal::Win);
        QVERIFY(found.puzzle);
        QCOMPARE(found.puzzle->solutions, 2);
        QCOMPARE(solutionOf(*found.puzzle), (Texts{"place gunner a2 north", "play battle"}));
        QCOMPARE(found.flaw, Flaw::GreedySolves);
        QCOMPARE(examined(siege("hand: [gunner, battle]", ""), Goal::Win).flaw, Flaw::ManySolutions);
        QCOMPARE(examined(siege("hand: [gunner, wall]", walls_), Goal::Win).flaw, Flaw::NoSolution);
    }

    // Pushed from d2, the wall can stay in the line of fire on b2, unless that is taken.
    void aSolutionHoldsAgainstEveryAnswer() {
        QCOMPARE(examined(siege("hand: [push-back, battle]", shielded_), Goal::Win).flaw, Flaw::NoSolution);
        const auto found = examined(
            siege("hand: [push-back, battle]", shielded_ + "  - {at: b2, player: red, tile: wall}\n"), Goal::Win);
        QVERIFY(found.puzzle);
        QCOMPARE(found.puzzle->solutions, 1);
        QCOMPARE(solutionOf(*found.puzzle).front(), "play push-back d2 c3");
    }

    void theOpponentsAnswerRefutesAWrongTry() {
        GameRecord record = siege("hand: [push-back, battle]", shielded_ + "actions: [play push-back d2 c3]\n");
        Prover prover(*record.rules, Goal::Win, Seat{0});
        prover.allow(10'000);
        record.take(prover.next(record.state()));
        QCOMPARE(record.decisions.back().text, "retreat b2");
    }

    void aLuckyDrawIsNoSolution() {
        const std::string pile = "pile: [push-back, push-back, push-back, gunner, battle, wall, wall, wall]";
        QCOMPARE(examined(siege(pile, walls_, true), Goal::Win).flaw, Flaw::NoSolution);
        const std::string luck = "actions: [redraw, discard wall, place gunner a3 north, play battle]\n";
        QVERIFY(siege(pile, walls_ + luck, true).state().result.winners.has(Seat{0}));
    }

    // A wall on e2 is all that stops the shot.
    void survivingIsJudgedByTheBattleAfterTheTurn() {
        const auto underFire = [](const std::string& hand, int wounds) {
            return drill("hand: [" + hand + "]", "hand: []",
                         "board:\n  - {at: a1, player: blue, tile: hq}\n  - {at: e3, player: blue, tile: gunner}\n"
                         "  - {at: e1, player: red, tile: hq, wounds: " +
                             std::to_string(wounds) + "}\n");
        };
        const auto found = examined(underFire("wall", 16), Goal::Survive);
        QVERIFY(found.puzzle);
        QCOMPARE(found.puzzle->solutions, 1);
        QCOMPARE(solutionOf(*found.puzzle), (Texts{"place wall e2 north", "end"}));
        QCOMPARE(examined(underFire("battle", 16), Goal::Survive).flaw, Flaw::NoSolution);
        QCOMPARE(examined(underFire("wall", 15), Goal::Survive).flaw, Flaw::NoThreat);
    }

    void aSearchThatIsCutShortProvesNothing() {
        const auto found = examined(siege("hand: [gunner, battle, wall]", walls_), Goal::Win, 200);
        QCOMPARE(found.flaw, Flaw::TooLarge);
        QVERIFY(!found.puzzle);
    }

    void itsFileHoldsItsPackAndReadsBack() {
        const Puzzle puzzle = *examined(siege("hand: [gunner, battle]", walls_), Goal::Win).puzzle;
        const std::string text = puzzleText(puzzle, [](const Pack&) { return false; });
        const auto read = [](const std::string& yaml) {
            Problems problems;
            return readPuzzle(
                parseYaml(yaml, problems).value(), [](const Field&) { return nullptr; }, problems);
        };
        QVERIFY(read(text));
        QCOMPARE(solutionOf(*read(text)), solutionOf(puzzle));
        QCOMPARE(read(text)->solutions, 2);
        QVERIFY(!read(text + "  - end\n"));
        QVERIFY(!read(text.substr(0, text.find("\nactions:"))));
    }
};

HEXWRIGHT_TEST(ProverTest);

} // namespace hexwright::test

#include "prover_test.moc"
