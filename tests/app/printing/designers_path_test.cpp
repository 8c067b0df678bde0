#include "app/play/play_view.h"
#include "app/printing/print_view.h"
#include "app/shell/main_window.h"
#include "editor/document/pack_document.h"
#include "editor/ui/design_view.h"
#include "editor/ui/tile_canvas.h"
#include "tests/app/play/table_driver.h"
#include "tests/support/markup.h"
#include "tests/support/pack_folder.h"
#include "tests/support/poppler.h"
#include "tests/support/registry.h"

#include <QLineEdit>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>

namespace hexwright::test {

// From the editor to the table and the printer, through the one window.
class DesignersPathTest : public QObject {
    Q_OBJECT

    static void command(const MainWindow& window, const char* name) {
        window.findChild<DesignView*>()->findChild<QAction*>(name)->trigger();
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void editSaveReopenPlayAndPrint() {
        const PackFolder folder;
        const QString path = folder.write("rats.yaml", "format: 1\nid: rats\ntiles:\n- {id: hq, type: hq}\n"
                                                       "- {id: rat, type: warrior, count: 9}\n");
        {
            MainWindow window;
            showWindow(window);
            window.openFile(path);
            command(window, "nextTile");
            command(window, "rename");
            QTest::keyClicks(QApplication::focusWidget(), trickyName);
            auto* canvas = window.findChild<TileCanvas*>();
            QTest::mouseClick(canvas, Qt::LeftButton, {},
                              canvas->placement().transform().map(QPointF(0, -0.8)).toPoint());
            clickOn(window, "initiative3");
            QVERIFY(window.windowTitle().contains('*'));
            command(window, "save");
            QVERIFY(!window.windowTitle().contains('*'));
        }
        MainWindow window;
        showWindow(window);
        window.openFile(path);
        clickOn(window, "playtestButton");
        const Tile& played =
            *window.findChild<PlayView*>()->findChild<GameTable*>()->match()->rules().player(Seat{}).faction->tile(
                "rat");
        QVERIFY(played.edge(Edge::Front).melee == 1 && played.initiative == std::vector{3});

        // The pages follow an edit that is made after Print was chosen, saved or not.
        clickOn(window, "designPage");
        clickOn(window, "printButton");
        clickOn(window, "designPage");
        command(window, "nextTile");
        command(window, "moreCopies");
        clickOn(window, "printPage");
        auto* print = window.findChild<PrintView*>();
        print->exportTo({.path = folder.filePath("rats.pdf")});
        QVERIFY(QSignalSpy(print, &PrintView::finished).wait(20'000));
        QCOMPARE(textOfPdf(folder.filePath("rats.pdf")).count("<b>R&D</b>"), 10);
        QCOMPARE(misreadText(window), QString());
    }
};

HEXWRIGHT_TEST(DesignersPathTest);

} // namespace hexwright::test

#include "designers_path_test.moc"
