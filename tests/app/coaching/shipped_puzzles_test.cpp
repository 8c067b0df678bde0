#include "app/coaching/puzzle_shelf.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

#include <set>

namespace hexwright::test {

class ShippedPuzzlesTest : public QObject {
    Q_OBJECT

    // Walks the solver's plan through the real game, by `apply` and with every legal answer of the opponent's.
    static bool holds(const Puzzle& puzzle, Prover& prover, const State& state) {
        const Rulebook& rules = *puzzle.rules;
        const bool solving = state.toMove() == puzzle.solver();
        return std::ranges::all_of(
            solving ? std::vector{prover.next(state)} : legalActions(rules, state), [&](const Action& action) {
                State next = state;
                if (puzzle.goal == Goal::Win) {
                    apply(rules, next, action);
                    return next.over() ? next.result.winners.has(puzzle.solver())
                                       : next.turn.number == state.turn.number && holds(puzzle, prover, next);
                }
                const Trying trying = prover.play(next, action);
                return trying == Trying::Open ? holds(puzzle, prover, next)
                                              : trying == Trying::Solved && !next.fallen.has(puzzle.solver());
            });
    }

    std::vector<ShelvedPuzzle> shipped_;

private slots:
    void initTestCase() { shipped_ = shippedPuzzles(); }

    void thereAreSixtyAcrossTheFactions() {
        QCOMPARE(QDir(":/puzzles").count(), 60U);
        QCOMPARE(shipped_.size(), 60U);
        std::set<std::string> factions;
        std::map<std::pair<Goal, Grade>, int> kinds;
        int withFootballers = 0;
        for (const ShelvedPuzzle& one : shipped_) {
            const PlayerSetup& solver = one.puzzle.rules->player(one.puzzle.solver());
            factions.insert(solver.faction->id);
            withFootballers += !solver.addOns.empty() && solver.addOns.front()->id == "footballers" ? 1 : 0;
            ++kinds[{one.puzzle.goal, one.puzzle.grade}];
        }
        QCOMPARE(factions.size(), builtInFactions().size());
        QCOMPARE(kinds.size(), 6U);
        QVERIFY(withFootballers >= 5);
    }

    void eachIsProved() {
        for (const ShelvedPuzzle& one : shipped_) {
            const Puzzle& puzzle = one.puzzle;
            const Examination again = examine(puzzle.rules, puzzle.state, puzzle.goal);
            QVERIFY2(again.flaw == Flaw::None, qPrintable(one.path));
            QVERIFY2(again.puzzle->solutions == puzzle.solutions &&
                         again.puzzle->solution.size() == puzzle.solution.size(),
                     qPrintable(one.path));
            Prover prover(*puzzle.rules, puzzle.goal, puzzle.solver());
            prover.allow(largestProof);
            State otherPiles = puzzle.state;
            std::ranges::for_each(otherPiles.players, [](PlayerState& player) { std::ranges::reverse(player.pile); });
            QVERIFY2(holds(puzzle, prover, otherPiles), qPrintable(one.path));
        }
    }

    void progressKeepsTheBest() {
        const ShelvedPuzzle& one = shipped_.front();
        QCOMPARE(one.solved(), Solved::NotYet);
        one.remember(Solved::Unaided);
        one.remember(Solved::WithHints);
        QCOMPARE(shippedPuzzles().front().solved(), Solved::Unaided);
        QCOMPARE(shipped_.back().solved(), Solved::NotYet);
    }

    void aUsersPuzzleIsKeptOnceAndADamagedOneIsNamed() {
        QString failure;
        QVERIFY(shelve(shipped_.front().puzzle, failure) && shelve(shipped_.front().puzzle, failure));
        QVERIFY(!writeFile(puzzleFolder() + "/torn.yaml", "format: 1\npuzzle: {"));
        QStringList damaged;
        QCOMPARE(usersPuzzles(damaged).size(), 1U);
        QCOMPARE(damaged, QStringList{puzzleFolder() + "/torn.yaml"});
    }
};

HEXWRIGHT_TEST(ShippedPuzzlesTest);

} // namespace hexwright::test

#include "shipped_puzzles_test.moc"
