#include "app/printing/print_view.h"
#include "app/shell/main_window.h"
#include "tests/app/table/table_driver.h"
#include "tests/support/markup.h"
#include "tests/support/pack_folder.h"
#include "tests/support/poppler.h"
#include "tests/support/registry.h"

#include <QSettings>
#include <QSignalSpy>
#include <QTest>

namespace hexwright::test {

class PrintFromEditorTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void thePagesFollowAnUnsavedEdit() {
        const PackFolder folder;
        MainWindow window;
        showWindow(window);
        window.openFile(folder.write(
            "rats.yaml",
            QString("format: 1\nid: rats\nname: '%1'\ntiles:\n- {id: rat, name: '%1', type: warrior, count: 9}\n")
                .arg(trickyName)
                .toUtf8()));
        clickOn(window, "printButton");
        clickOn(window, "designPage");
        window.findChild<QAction*>("moreCopies")->trigger();
        clickOn(window, "printPage");
        auto* print = window.findChild<PrintView*>();
        print->exportTo({.path = folder.filePath("rats.pdf")});
        QVERIFY(QSignalSpy(print, &PrintView::finished).wait(20'000));
        QCOMPARE(textOfPdf(folder.filePath("rats.pdf")).count("<b>R&D</b>"), 11); // and once at the foot
        QCOMPARE(misreadText(window), QString());
    }
};

HEXWRIGHT_TEST(PrintFromEditorTest);

} // namespace hexwright::test

#include "print_from_editor_test.moc"
