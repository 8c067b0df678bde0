#include "app/puzzles/puzzle_list.h"
#include "app/puzzles/puzzles_view.h"
#include "app/sandbox/sandbox_view.h"
#include "app/shell/main_window.h"
#include "editor/design/design_view.h"
#include "tests/app/table/table_driver.h"
#include "tests/support/drills.h"
#include "tests/support/pack_folder.h"
#include "tests/support/poppler.h"
#include "tests/support/registry.h"

#include <QAction>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QTest>
#include <QToolButton>

namespace hexwright::test {

class PuzzlesViewTest : public QObject {
    Q_OBJECT

    PuzzleList& list() { return *view_->findChild<PuzzleList*>(); }
    QString prompt() { return textOf(*view_, "prompt"); }

    void open(const GameRecord& record, Goal goal) {
        const Puzzle puzzle = examine(record.rules, record.state(), goal).puzzle.value();
        window_->openFile(folder_.write("sent.yaml", puzzleText(puzzle, isBuiltIn).c_str()));
    }

    // A gunner on e3 will fell red's HQ, unless the wall goes on e2.
    void openUnderFire() {
        open(drill("hand: [wall]", "hand: []",
                   "board:\n  - {at: a1, player: blue, tile: hq}\n  - {at: e3, player: blue, tile: gunner}\n"
                   "  - {at: e1, player: red, tile: hq, wounds: 16}\n"),
             Goal::Survive);
    }

    PackFolder folder_;
    std::unique_ptr<MainWindow> window_;
    PuzzlesView* view_ = nullptr;

private slots:
    void init() {
        QSettings().remove("puzzles");
        QDir(puzzleFolder()).removeRecursively();
        TableOptions options;
        options.pace = Pace::Instant;
        options.save();
        window_ = std::make_unique<MainWindow>();
        showWindow(*window_);
        view_ = window_->findChild<PuzzlesView*>();
        clickOn(*window_, "puzzlesPage");
    }

    void cleanup() { window_.reset(); }

    void aTryIsJudgedByTheBattleAndASuccessIsRemembered() {
        openUnderFire();
        QCOMPARE(prompt(), "Puzzle 61. A battle follows your turn. Keep your HQ standing.");
        emit shown<QToolButton>(*view_, "gameMenu")->menu()->aboutToShow();
        QVERIFY(!view_->findChild<QAction*>("whoPlays")->isVisible());
        perform(tableIn(*view_), "place wall c3 north");
        perform(tableIn(*view_), "end");
        QTRY_COMPARE(prompt(), "Not solved: your HQ has fallen.");
        QCOMPARE(list().all().back().solved(), Solved::NotYet);
        clickOn(*view_, "undo");
        QCOMPARE(tableIn(*view_).match()->record().last(), 1);
        chooseButton(*view_, "Start again");
        perform(tableIn(*view_), "place wall e2 north");
        perform(tableIn(*view_), "end");
        QTRY_COMPARE(prompt(), "Solved!");
        QCOMPARE(list().all().back().solved(), Solved::Unaided);
        chooseButton(*view_, "Next puzzle");
        QCOMPARE(list().chosen(), 0);
    }

    void hintsGoByStepsAndCount() {
        openUnderFire();
        const BoardPicture& picture = tableIn(*view_).findChild<BoardView*>()->picture();
        chooseButton(*view_, "Hint");
        QCOMPARE(textOf(*view_, "note"), "Think about Wall.");
        QVERIFY(picture.pointed.empty());
        clickOn(*view_, "hint");
        QCOMPARE(picture.pointed, CellSet(*cellNamed("e2")));
        chooseButton(*view_, "Another hint");
        QCOMPARE(textOf(*view_, "note"), "Next step: Place Wall on e2.");
        perform(tableIn(*view_), "place wall c3 north");
        chooseButton(*view_, "Another hint");
        QVERIFY(textOf(*view_, "note").startsWith("There is no solution from here."));
        clickOn(*view_, "undo");
        perform(tableIn(*view_), "place wall e2 north");
        perform(tableIn(*view_), "end");
        QTRY_COMPARE(prompt(), "Solved, with help.");
        QCOMPARE(list().all().back().solved(), Solved::WithHints);
    }

    // Pushed from b2, the wall can stay in the line of fire on d3.
    void theOpponentFindsTheRefutation() {
        open(drill(
                 "hand: [push-back, battle]", "hand: []",
                 "board:\n  - {at: a1, player: blue, tile: hq, wounds: 16}\n  - {at: e1, player: red, tile: hq}\n"
                 "  - {at: e3, player: red, tile: gunner, facing: north-west}\n  - {at: c3, player: blue, tile: wall}\n"
                 "  - {at: d2, player: red, tile: wall}\n  - {at: b2, player: red, tile: wall}\n"),
             Goal::Win);
        perform(tableIn(*view_), "play push-back b2 c3");
        QTRY_COMPARE(tableIn(*view_).match()->record().decisions.back().text, "retreat d3");
        perform(tableIn(*view_), "play battle");
        QTRY_VERIFY(prompt().startsWith("Not solved"));
        Sitting& sitting = tableIn(*view_).sitting();
        sitting.attempt(legalActions(sitting.match()->rules(), sitting.match()->state()).front());
        QCOMPARE(textOf(*view_, "note"), "This try is over. Undo, or start again.");
    }

    void shippedSolutionsPlayOutAtTheTable() {
        for (int index = 0; index < 60; index += 6) {
            list().choose(index);
            clickOn(*view_, "solve");
            view_->findChild<QAction*>("showSolution")->trigger();
            QTRY_COMPARE(prompt(), "That is the solution.");
            QCOMPARE(list().all()[index].solved(), Solved::NotYet);
            chooseButton(*view_, "All puzzles");
        }
    }

    void theAnswersAreOnTheBack() {
        for (int index = 0; index < 5; ++index) {
            list().topLevelItem(0)->child(index)->setSelected(true);
        }
        const QString pdf = folder_.filePath("puzzles.pdf");
        QVERIFY(view_->savePdf(pdf).ok());
        const QStringList pages = textOfPdf(pdf).split('\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 4);
        QCOMPARE(pages[0].count("to move"), 4);
        QVERIFY(!pages[0].contains("Answer (") && pages[1].contains("4. Answer (") && pages[3].contains("5. Answer ("));
        const auto leftHalf = [&](const char* page) {
            return poppler("pdftotext",
                           {"-f", page, "-l", page, "-x", "0", "-y", "0", "-W", "297", "-H", "400", pdf, "-"});
        };
        QVERIFY(leftHalf("1").startsWith("1.") && leftHalf("2").startsWith("2. Answer"));
    }

    void aDesignerGetsPuzzlesAtAClick() {
        QFile::copy(":/packs/moloch.yaml", folder_.filePath("mine.yaml"));
        window_->openFile(folder_.filePath("mine.yaml"));
        window_->findChild<DesignView*>()->findChild<QAction*>("puzzles")->trigger();
        QVERIFY(view_->isVisible());
        QTRY_COMPARE_WITH_TIMEOUT(textOf(*view_, "puzzleStatus"), "6 new puzzles, at the end of the list.", 60'000);
        QCOMPARE(list().all().size(), 66U);
        QCOMPARE(std::ranges::count(list().all().begin() + 60, list().all().end(), Goal::Survive,
                                    [](const ShelvedPuzzle& one) { return one.puzzle.goal; }),
                 2);
    }

    void theSandboxMakesOneOrSaysWhyNot() {
        auto& sandbox = *window_->findChild<SandboxView*>();
        const auto make = [&](const QByteArray& hand) {
            clickOn(*window_, "sandboxPage");
            sandbox.openPosition(
                folder_.write("layout.yaml", "format: 1\nplayers: [{id: red, faction: borgo, hand: [" + hand +
                                                 "]}, {id: blue, faction: moloch}]\nboard: [{at: a2, player: "
                                                 "red, tile: hq}, {at: e1, player: blue, tile: hq, wounds: 18}]"));
            clickOn(sandbox, "makePuzzle");
        };
        make("brawler");
        QTRY_VERIFY(window_->findChild<QMessageBox*>() != nullptr);
        QVERIFY(window_->findChild<QMessageBox*>()->text().contains("cannot force a win"));
        window_->findChild<QMessageBox*>()->accept();
        make("brawler, battle");
        QTRY_VERIFY(view_->isVisible());
        QCOMPARE(list().chosen(), 60);
        QCOMPARE(list().all().back().puzzle.solutions, 3);
    }
};

HEXWRIGHT_TEST(PuzzlesViewTest);

} // namespace hexwright::test

#include "puzzles_view_test.moc"
