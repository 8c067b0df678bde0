#include "app/lab/lab_view.h"
#include "app/narration/lab_text.h"
#include "app/play/play_view.h"
#include "app/printing/print_view.h"
#include "app/sandbox/sandbox_view.h"
#include "app/shell/main_window.h"
#include "app/testing/tests_page.h"
#include "editor/design/design_view.h"
#include "editor/design/pack_shelf.h"
#include "editor/history/history_queue.h"
#include "tests/app/table/table_driver.h"
#include "tests/support/pack_folder.h"
#include "tests/support/poppler.h"
#include "tests/support/registry.h"
#include "tests/support/spores.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTabWidget>
#include <QTest>

namespace hexwright::test {

// Saved tests, versions and notes, across the pages of the whole window.
class KeepingWorkTest : public QObject {
    Q_OBJECT

    enum Tab : std::uint8_t { Versions = 3, Notes, Tests };

    struct Desk {
        explicit Desk(const QByteArray& more = {}) {
            showWindow(window);
            window.openFile(folder.write("spores.yaml", text + more));
        }
        Desk(const Desk&) = delete;
        Desk& operator=(const Desk&) = delete;
        ~Desk() { QSettings().clear(); }

        template <typename Part>
        [[nodiscard]] Part& part() const {
            return *window.findChild<Part*>();
        }
        [[nodiscard]] PackDocument& document() const { return *part<DesignView>().document(); }
        [[nodiscard]] QString testsTab() const { return window.findChild<QTabWidget*>("pages")->tabText(Tests); }
        void command(const char* name) const { part<DesignView>().findChild<QAction*>(name)->trigger(); }
        void edit(const char* from, const char* to) const {
            document().replaceText(
                {}, QByteArray::fromStdString(document().source().text()).replace(from, to).toStdString());
        }
        void showTab(Tab tab) const {
            waitForHistory();
            clickOn(window, "designPage");
            shown<QTabWidget>(window, "pages")->setCurrentIndex(tab);
        }
        void pick(const char* pack, const char* tile) const {
            auto* packs = shown<QComboBox>(window, "sandboxPack");
            packs->setCurrentIndex(packs->findData(pack));
            emit packs->activated(packs->currentIndex());
            clickOn(*shownWidget(window, "palette"), tile);
        }

        PackFolder folder;
        QByteArray text = "# " + folder.path().toUtf8() + "\n" + sporesPack();
        MainWindow window;
    };

private slots:
    void init() { TableOptions{.pace = Pace::Instant}.save(); }

    void aResultIsKeptChangesWithAnEditAndIsAccepted() {
        const Desk desk;
        desk.document().select({3});
        desk.command("sandbox");
        clickOn(desk.window, "side1");
        desk.pick("moloch", "tile0");
        clickCell(desk.window, "c2");
        clickOn(desk.window, "fight");
        chooseButton(desk.window, "This is right");
        QVERIFY(desk.document().source().text().starts_with(desk.text.toStdString()));
        QTRY_COMPARE(desk.testsTab(), "Tests (1 passed)");

        desk.edit("count: 4", "count: 9");
        desk.edit("id: spores", "id: mould");
        QTRY_VERIFY(desk.part<TestsPage>().runner().isCurrent());
        QCOMPARE(desk.testsTab(), "Tests (1 passed)");
        desk.edit("melee: 2", "melee: 3");
        QTRY_COMPARE(desk.testsTab(), "Tests (1 changed)");
        desk.showTab(Tests);
        QCOMPARE(textOf(desk.window, "testDifferences"), "HQ (c2) – wounds: was 2, now 3.");
        shownWidget(desk.window, "testBefore");
        clickOn(desk.window, "acceptTest");
        QTRY_COMPARE(desk.testsTab(), "Tests (1 passed)");
        desk.command("undo");
        QTRY_COMPARE(desk.testsTab(), "Tests (1 changed)");

        clickOn(desk.window, "watchTest");
        chooseButton(desk.window, "This is right");
        QTRY_COMPARE(desk.testsTab(), "Tests (1 passed)");
    }

    // Moloch has a tile of its own with the id "hq", and Hegemony one with the id "sniper".
    void aTurnWithBorrowedTilesAndControlIsKeptAndSurvivesANewId() {
        const Desk desk;
        desk.command("sandbox");
        clickOn(desk.window, "clear");
        desk.pick("hegemony", "tile0");
        clickCell(desk.window, "a1");
        clickOn(desk.window, "side1");
        for (const char* cell : {"c3", "e3"}) {
            desk.pick("moloch", "tile1");
            clickCell(desk.window, cell);
        }
        clickOn(desk.window, "marker-control");
        clickCell(desk.window, "e3");
        clickOn(desk.window, "side0");
        desk.pick("spores", "tile4");
        clickOn(desk.window, "playHeld");
        tableIn(desk.part<SandboxView>()).sitting().cancel();
        perform(tableIn(desk.part<SandboxView>()), "play spores/sniper c3");
        chooseButton(desk.window, "This is right");
        desk.edit("id: spores", "id: mould");
        QTRY_COMPARE(desk.testsTab(), "Tests (1 passed)");
        desk.edit("action: sniper", "action: grenade");
        QTRY_COMPARE(desk.testsTab(), "Tests (1 changed)");
        desk.showTab(Tests);
        QVERIFY(textOf(desk.window, "testDifferences").startsWith("“play this/sniper c3” is refused."));
    }

    void aTestWhoseTileHasGoneSaysSoAndCanBeRemoved() {
        const Desk desk(sporesTests());
        desk.edit("id: thorn", "id: spike");
        desk.showTab(Tests);
        QTRY_COMPARE(desk.testsTab(), "Tests (1 changed)");
        QVERIFY(textOf(desk.window, "testDifferences").contains("thorn"));
        QVERIFY(!shownWidget(desk.window, "acceptTest")->isEnabled());
        clickOn(desk.window, "removeTest");
        QCOMPARE(desk.document().source().root().find("tests"), nullptr);
    }

    void twoVersionsArePlayedMeasuredAndPrinted() {
        const Desk desk;
        desk.edit("melee: 2", "melee: 3");
        desk.edit("\"1.0\"", "\"2.0\"");
        desk.showTab(Versions);
        desk.command("playBoth");
        QVERIFY(desk.part<PlayView>().summary().startsWith("Spores, now – Spores, 1.0"));

        desk.window.findChild<QSpinBox*>("labGames")->setValue(2);
        desk.window.findChild<QComboBox*>("labLevel")->setCurrentIndex(0);
        desk.showTab(Versions);
        clickOn(desk.window, "measureVersions");
        QVERIFY(!desk.part<LabView>().running() && !desk.part<LabView>().findings());
        clickOn(desk.window, "labStart");
        QTRY_VERIFY(!desk.part<LabView>().running());
        const StudyPlan& plan = desk.part<LabView>().findings()->plan();
        QVERIFY(LabText::subject(plan).startsWith("A: Spores 1.0, B: Spores 2.0 against"));
        QCOMPARE(plan.versions.front().faction->tile("thorn")->edge(Edge::Front).melee, 2);
        waitForHistory();
        QCOMPARE(PackHistory(desk.document().file().path).versions().front().why(), "measured");

        desk.showTab(Versions);
        clickOn(desk.window, "printChanges");
        const PrintJob job = desk.part<PrintView>().job();
        QCOMPARE(piecesOf(job).size(), 4);
        QCOMPARE(job.packs.front().takeOut, QStringList{"4 × Thorn: replaced by the new ones"});
        desk.part<PrintView>().grab(); // paints the preview of each page
        desk.part<PrintView>().exportTo({.path = desk.folder.filePath("changes.pdf")});
        QVERIFY(QSignalSpy(&desk.part<PrintView>(), &PrintView::finished).wait(20'000));
        QVERIFY(textOfPdf(desk.folder.filePath("changes.pdf")).contains("Spores: take these out of the box"));
        const auto* since = shown<QComboBox>(desk.window, "printSince");
        QVERIFY(since->view()->minimumWidth() > since->fontMetrics().horizontalAdvance(since->itemText(1)));
    }

    void aPackIsToldFromItsSavedSelfInTheLabAndOneValueIsNoSweep() {
        const Desk desk;
        desk.edit("melee: 2", "melee: 3");
        desk.window.findChild<QSpinBox*>("labGames")->setValue(2);
        desk.window.findChild<QComboBox*>("labLevel")->setCurrentIndex(0);
        desk.command("lab");
        QTRY_VERIFY(!desk.part<LabView>().running());
        clickOn(desk.window, "labAsk-compare");
        auto* first = shown<QComboBox>(desk.window, "labFirstFaction");
        first->setCurrentIndex(first->findData(desk.document().file().path));
        clickOn(desk.window, "labStart");
        QVERIFY(LabText::subject(desk.part<LabView>().findings()->plan())
                    .startsWith("A: Spores 1.0 (spores.yaml), B: Spores 1.0 (in the editor)"));
        QTRY_VERIFY(!desk.part<LabView>().running());
        clickOn(desk.window, "labAsk-sweep");
        QVERIFY(shownWidget(desk.window, "labStart")->isEnabled());
        shown<QSpinBox>(desk.window, "labLeast")->setValue(3);
        shown<QSpinBox>(desk.window, "labMost")->setValue(3);
        QVERIFY(!shownWidget(desk.window, "labStart")->isEnabled());
    }

    void aNoteIsListedUnderItsTileAndLeadsToItsPosition() {
        const Desk desk;
        desk.command("playtest");
        GameTable& table = tableIn(desk.part<PlayView>());
        table.match()->setComputer(static_cast<Seat>(1), std::nullopt);
        perform(table, "place hq b2 north");
        pointAtCell(desk.window, "b2");
        desk.part<DesignView>().shelf().saveAs(desk.document(), desk.folder.filePath("moved.yaml"));
        table.findChild<QAction*>("note")->trigger();
        QCOMPARE(shown<QComboBox>(desk.window, "noteAbout")->currentIndex(), 1);
        shown<QPlainTextEdit>(desk.window, "noteText")->setPlainText("<b>Too safe</b> in a corner");
        clickOn(desk.window, "keepNote");
        perform(table, "place hq d3 north");

        desk.showTab(Notes);
        QCOMPARE(shown<QTabWidget>(desk.window, "pages")->tabText(Notes), "Notes (1)");
        QCOMPARE(textOf(desk.window, "noteText"), "<b>Too safe</b> in a corner");
        QVERIFY(textOf(desk.window, "noteVersion").startsWith("Version 1.0 "));
        clickOn(desk.window, "openNote");
        QCOMPARE(shown<BoardView>(desk.window, "board")->picture().state.board.occupied, CellSet(*cellNamed("b2")));
        QCOMPARE(table.match()->state().board.occupied.size(), 2);
        const QString caption = desk.part<SandboxView>().findChild<GameTable*>()->sitting().note().text();
        QVERIFY(caption.startsWith("Version 1.0") && caption.endsWith("<b>Too safe</b> in a corner"));
    }

    void aGameOfAnOldVersionSaysWhich() {
        const Desk desk;
        desk.edit("\"1.0\"", "\"2.0\"");
        desk.showTab(Versions);
        desk.command("playEarlier");
        QVERIFY(desk.part<PlayView>().summary().startsWith("Spores, 1.0 – "));
    }
};

HEXWRIGHT_TEST(KeepingWorkTest);

} // namespace hexwright::test

#include "keeping_work_test.moc"
