#include "app/coaching/review_text.h"
#include "app/play/play_view.h"
#include "app/review/chance_graph.h"
#include "app/review/review_view.h"
#include "app/shell/main_window.h"
#include "tests/app/table/table_driver.h"
#include "tests/support/drills.h"
#include "tests/support/registry.h"

#include <QTest>
#include <QTreeWidget>

namespace hexwright::test {

class ReviewViewTest : public QObject {
    Q_OBJECT

    // Red could have blocked the gunner on e2.
    static GameRecord lostGame() {
        return drill(
            "hand: [wall]", "hand: [battle], pile: [wall, wall, wall, wall]",
            "board:\n  - {at: a1, player: blue, tile: hq, wounds: 16}\n  - {at: e3, player: blue, tile: gunner}\n"
            "  - {at: e1, player: red, tile: hq, wounds: 16}\n"
            "actions: [place wall c3 north, end, discard wall, play battle]\n");
    }

private slots:
    void aLostGameLeadsToItsMistakeAndToAnotherTry() {
        MainWindow window;
        showWindow(window);
        auto& play = *window.findChild<PlayView*>();
        auto& view = *window.findChild<ReviewView*>();
        QVERIFY(play.play(lostGame(), {}));
        chooseButton(play, "Review");
        QTRY_VERIFY_WITH_TIMEOUT(view.current()->finished(), 60'000);
        QVERIFY2(textOf(view, "reviewDetails").contains("leaves Gunner (e3) to hit the HQ for 4"),
                 qPrintable(textOf(view, "reviewDetails")));
        const BoardPicture& picture = shown<BoardView>(view, "reviewBoard")->picture();
        QCOMPARE(picture.labels[*cellNamed("e2")], "1");
        clickOn(view, "played");
        QCOMPARE(picture.labels[*cellNamed("c3")], "1");
        clickOn(view, "before");
        QCOMPARE(picture.state.board.occupied.size(), 3);

        auto* graph = view.findChild<ChanceGraph*>();
        QTest::mouseClick(graph, Qt::LeftButton, {}, QPoint(qRound(graph->xOf(1)), graph->height() / 2));
        QCOMPARE(shown<QTreeWidget>(view, "reviewTurns")->currentItem()->text(0), "4");
        QVERIFY(!shownWidget(view, "better")->isEnabled());

        QTest::keyClick(shownWidget(view, "reviewTurns"), Qt::Key_Up);
        clickOn(view, "retry");
        QVERIFY(play.isVisible() && tableIn(play).match()->record().practice);
        QCOMPARE(tableIn(play).match()->record().last(), 0);
        chooseButton(play, "Back to the review");
        QVERIFY(view.isVisible());
        QCOMPARE(shown<QTreeWidget>(view, "reviewTurns")->currentItem()->text(0), "3");
    }

    void playersOfTwoLanguagesBothReadIt() {
        GameRecord record = lostGame();
        record.people[Seat{0}] = {"Ania", "pl"};
        record.people[Seat{1}] = {"Ben", "en"};
        ReviewView view;
        showWindow(view);
        view.review(record, {});
        QTRY_VERIFY_WITH_TIMEOUT(view.current()->finished(), 60'000);
        const QString details = textOf(view, "reviewDetails");
        QVERIFY2(details.contains("to hit the HQ for 4") && details.contains("zadać Sztabowi 4 Rany"),
                 qPrintable(details));
        const QString summary = textOf(view, "reviewSummary");
        QVERIFY2(summary.contains("choices") && summary.contains("decyzje"), qPrintable(summary));

        const QSize small(726, 426); // 1600 × 900 at 200%, less the rail and the frame
        for (int step = 0; step < 2; ++step) {
            view.resize(small);
            QCoreApplication::processEvents();
        }
        QCOMPARE(view.size(), small);
        QVERIFY(shownWidget(view, "reviewBoard")->height() > small.height() / 2);
    }

    void aGameWithNoTurnsOrOneThatIsReplacedMidwayIsSafe() {
        ReviewView view;
        showWindow(view);
        view.review(gameBetween({"moloch", "borgo"}, Level::Greedy, 1), {});
        QVERIFY(textOf(view, "reviewSummary").startsWith("Judging turn 1 of"));
        view.review(drill("hand: []", "hand: []", "board: []\n"), {});
        QCOMPARE(textOf(view, "reviewSummary"), "No turn has been played that could be judged.");
        QVERIFY(!shownWidget(view, "retry")->isEnabled());
        QVERIFY(!view.grab().isNull());
    }

    void theChosenTurnStaysInSightWhenTheListShrinks() {
        ReviewView view;
        showWindow(view);
        view.review(gameBetween({"moloch", "borgo"}, Level::Greedy, 1), {}, {Playstyle::of(Level::Easy), 1});
        auto* list = shown<QTreeWidget>(view, "reviewTurns");
        list->setCurrentItem(list->topLevelItem(list->topLevelItemCount() - 1));
        list->setMaximumHeight(120);
        QTRY_VERIFY(list->viewport()->rect().contains(list->visualItemRect(list->currentItem()).center()));
    }

    void aReasonSaysNothingTwice() {
        const GameRecord record = lostGame();
        const Names names(record);
        const auto about = [&](Consequence::Kind kind, const char* cell) {
            return Consequence{kind, record.stateAfter(1).board.units[*cellNamed(cell)].tile, *cellNamed(cell), 4,
                               false};
        };
        using enum Consequence::Kind;
        QCOMPARE(ReviewText::purpose(names, {about(Destroys, "e3"), about(Destroys, "c3")}),
                 "This threatens to destroy Gunner (e3) and Wall (c3) in the next battle.");
        QCOMPARE(ReviewText::whyBetter(names, {about(HitsHq, "e3"), about(Destroys, "c3")}),
                 "The better turn lets Gunner (e3) hit the enemy HQ for 4 and threatens to destroy Wall (c3) in the "
                 "next battle.");
    }

    void aResignedGameIsJudgedUpToThere() {
        GameRecord record = lostGame();
        record.rewindTo(3);
        record.forfeit(Seat{0}, Forfeit::Resigned);
        ReviewView view;
        showWindow(view);
        view.review(record, {});
        QTRY_VERIFY_WITH_TIMEOUT(view.current()->finished(), 60'000);
        QCOMPARE(view.current()->judged().size(), 2U);
        QVERIFY(!textOf(view, "reviewSummary").contains("left out"));
    }
};

HEXWRIGHT_TEST(ReviewViewTest);

} // namespace hexwright::test

#include "review_view_test.moc"
