#include "app/printing/page_preview.h"
#include "app/printing/print_view.h"
#include "app/printing/printer.h"
#include "editor/files/user_folders.h"
#include "editor/library/pack_library.h"
#include "editor/pictures/photo_loader.h"
#include "editor/widgets/saving.h"
#include "tests/support/pack_folder.h"
#include "tests/support/poppler.h"
#include "tests/support/registry.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTest>
#include <QTreeWidget>

namespace hexwright::test {

class PrintViewTest : public QObject {
    Q_OBJECT

    struct Screen {
        PackFolder folder;
        PackLibrary library{folder.filePath("packs")};
        PrintView view{library};

        Screen() {
            view.resize(1280, 720);
            view.show();
        }
        template <typename Widget>
        Widget& part(const char* name) {
            return *view.findChild<Widget*>(name);
        }
        void click(const char* name) { QTest::mouseClick(&part<QAbstractButton>(name), Qt::LeftButton, {}, {8, 8}); }
        void type(const char* name, const QString& text) {
            part<QDoubleSpinBox>(name).selectAll();
            QTest::keyClicks(&part<QDoubleSpinBox>(name), text + '\t');
        }
        QString summary() { return part<QLabel>("printSummary").text().simplified(); }
        QString message() { return part<QLabel>("printMessage").text(); }
        const PrintPlan& plan() { return part<PagePreview>("printPreview").plan(); }
        bool finish() { return QSignalSpy(&view, &PrintView::finished).wait(20'000); }
    };

private slots:
    void cleanup() {
        QSettings().remove("print");
        setLanguage(Language::English);
    }

    void aPacksOwnMarkersComeUnlessUnticked() {
        Screen screen;
        screen.view.showPack(*builtInPack("mephisto"));
        QTRY_VERIFY(screen.summary().contains("6 markers"));
        screen.click("printOwnMarkers");
        QTRY_VERIFY(!screen.summary().contains("marker"));
    }

    void theRuleSheetIsCopiedInTheTilesLanguage() {
        Screen screen;
        screen.view.showPack(*builtInPack("footballers"));
        screen.part<QComboBox>("printTextLanguage").setCurrentIndex(2);
        const auto copy = [&](int format) {
            QTimer::singleShot(0, this, [format] {
                const QWidget* dialog = QApplication::activeModalWidget();
                dialog->findChild<QComboBox*>("exportFormat")->setCurrentIndex(format);
                dialog->findChild<QPushButton*>("exportCopy")->click();
            });
            screen.click("printShare");
            return screen.finish() ? QGuiApplication::clipboard()->mimeData() : nullptr;
        };
        QTRY_VERIFY(!screen.plan().pages.empty());
        QVERIFY(copy(0)->html().contains("<b>Liniowy</b>"));
        QVERIFY(copy(1)->text().contains("- **Liniowy** ×1: "));
        QVERIFY(copy(2)->text().contains("[b]Liniowy[/b] ×1: "));
        QVERIFY(copy(3)->hasImage());
        QCOMPARE(screen.message(), "Copied to the clipboard.");
    }

    void aPdfIsFirstOfferedTheFolderOfThePacks() {
        Screen screen;
        const auto offered = [&] {
            QString folder;
            QTimer::singleShot(0, this, [&] {
                auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
                folder = dialog->directory().path();
                dialog->reject();
            });
            screen.click("printSavePdf");
            return QFileInfo(folder);
        };
        QSettings().clear();
        const QString documents = pathOf(UserFolder::Documents);
        QDir().mkpath(documents);
        QCOMPARE(offered(), QFileInfo(documents));
        noteFolderOf(screen.folder.write("rats/rats.yaml", ""));
        QCOMPARE(offered(), QFileInfo(screen.folder.filePath("rats")));
        QSettings().setValue("print/folder", screen.folder.filePath("pdf"));
        QCOMPARE(offered(), QFileInfo(screen.folder.filePath("rats")));
        QDir().mkpath(screen.folder.filePath("pdf"));
        QCOMPARE(offered(), QFileInfo(screen.folder.filePath("pdf")));
        QSettings().clear();
    }

    void aFileThatTheDialogDidNotNameTakesAQuestion() {
        Screen screen;
        screen.view.showPack(*builtInPack("footballers"));
        screen.folder.write("tiles/footballers-back.svg", "mine");
        screen.folder.write("mine.pdf", "mine");
        QString asked;
        auto answer = QMessageBox::Cancel;
        QTimer answering;
        connect(&answering, &QTimer::timeout, this, [&] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                asked = box->text();
                box->button(answer)->click();
            } else if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(screen.folder.filePath("mine"));
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        answering.start(10);
        screen.click("printSavePdf");
        QVERIFY2(asked.contains("mine.pdf"), qPrintable(asked));
        QCOMPARE(screen.folder.read("mine.pdf"), "mine");

        screen.view.exportTo({ExportFormat::TileSvg, screen.folder.filePath("tiles")});
        QVERIFY(screen.finish());
        QVERIFY2(asked.contains("footballers-back.svg"), qPrintable(asked));
        QCOMPARE(screen.folder.names("tiles"), QStringList{"footballers-back.svg"});
        QCOMPARE(screen.folder.read("tiles/footballers-back.svg"), "mine");
        answer = QMessageBox::Yes;
        screen.view.exportTo({ExportFormat::TileSvg, screen.folder.filePath("tiles")});
        QVERIFY(screen.finish());
        QVERIFY(screen.folder.read("tiles/footballers-back.svg").contains("<svg"));
    }

    void thePreviewFollowsTheControlsAndIsWhatIsSaved() {
        Screen screen;
        QCOMPARE(screen.summary(), "1 page · 35 tiles");
        screen.view.showPack(*builtInPack("footballers"));
        auto& tree = screen.part<QTreeWidget>("printPacks");
        QTreeWidgetItem* pack = tree.topLevelItem(0);
        tree.setCurrentItem(pack->child(1), 0);
        QTest::keyClick(&tree, Qt::Key_Space);
        tree.setCurrentItem(pack->child(0), 1);
        QTest::keyClicks(tree.findChild<QSpinBox*>(), "4");
        screen.type("printWounds", "5");
        QTest::keyClick(&screen.part<QComboBox>("printBacks"), Qt::Key_Down);
        QTRY_COMPARE(screen.summary(), "2 pages · 5 tiles · 5 markers");

        const QString pdf = screen.folder.filePath("out.pdf");
        QTimer::singleShot(0, this, [&] {
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(pdf);
            static_cast<QDialog*>(dialog)->accept();
        });
        screen.click("printSavePdf");
        QVERIFY(screen.finish());
        QCOMPARE(screen.message(), "Saved " + QDir::toNativeSeparators(pdf));
        QCOMPARE(pagesOfPdf(pdf), 2);
        QCOMPARE(textOfPdf(pdf).count("Linebacker"), 4);
        QCOMPARE(textOfPdf(pdf).count("Defender"), 0);

        setLanguage(Language::Polish);
        QTRY_COMPARE(screen.summary(), "2 strony · 5 żetonów · 5 znaczników");
    }

    void twoVersionsOfAPackAreBothOffered() {
        Screen screen;
        for (const QByteArray count : {"2", "3"}) {
            screen.library.remember(screen.folder.write(
                QString::fromUtf8("rats" + count + ".yaml"),
                "{format: 1, id: rats, kind: add-on, name: Rats, tiles: [{id: rat, name: Rat, type: warrior, count: " +
                    count + "}]}"));
        }
        auto& tree = screen.part<QTreeWidget>("printPacks");
        const auto versions = tree.findItems("Rats", Qt::MatchStartsWith);
        QCOMPARE(versions.size(), 2);
        tree.topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        versions.back()->setCheckState(0, Qt::Checked);
        QTRY_COMPARE(screen.summary(), "1 page · 2 tiles");
        versions.front()->setCheckState(0, Qt::Checked);
        QTRY_COMPARE(screen.summary(), "1 page · 5 tiles");
    }

    void theSizeIsSetEitherWayAndRemembered() {
        {
            Screen screen;
            screen.type("printFlatSize", "33");
            QCOMPARE(screen.part<QDoubleSpinBox>("printTileSize").value(), 38.11);
            screen.type("printTileSize", "36.5");
            QCOMPARE(screen.part<QDoubleSpinBox>("printFlatSize").value(), 31.61);
        }
        QCOMPARE(Screen().view.job().options.tileSize, 36.5);
    }

    void whatCannotBePrintedSaysWhy() {
        Screen screen;
        screen.type("printTileSize", "500");
        QTRY_VERIFY(screen.plan().refusal.contains("222.1 mm"));
        QVERIFY(!screen.part<QPushButton>("printSavePdf").isEnabled());
        screen.type("printTileSize", "37");
        screen.view.exportTo({.path = screen.folder.filePath("missing/out.pdf")});
        QVERIFY(screen.finish());
        QVERIFY(screen.message().contains("No such file or directory"));
    }

    void photosArriveAfterThePageIsShown() {
        Screen screen;
        QImage photo(1600, 1200, QImage::Format_RGB32);
        photo.fill(Qt::magenta);
        QVERIFY(photo.save(screen.folder.filePath("a.png")) && photo.save(screen.folder.filePath("b.jpg")));
        screen.folder.write("b.jpg", screen.folder.read("b.jpg").chopped(9000));
        screen.view.showPack(
            screen.folder.addOn("p", "tiles:\n- {id: a, type: warrior, picture: {file: a.png, whole-face: true}}\n"
                                     "- {id: b, type: warrior, picture: b.jpg}"));
        const auto showsPhoto = [&](const char* name) {
            const QImage image = screen.part<QWidget>(name).grab().toImage();
            return std::count(reinterpret_cast<const QRgb*>(image.bits()),
                              reinterpret_cast<const QRgb*>(image.bits() + image.sizeInBytes()),
                              qRgb(255, 0, 255)) > 100;
        };
        QVERIFY(!showsPhoto("printPacks"));
        QVERIFY(PhotoLoader::instance().busy());
        QTRY_VERIFY_WITH_TIMEOUT(showsPhoto("printPacks") && showsPhoto("printPreview"), 30'000);
        QTRY_VERIFY_WITH_TIMEOUT(screen.message().contains("b.jpg: The picture's file is cut off"), 30'000);
    }

    void theBoardsGapIsOfferedWithTheBoard() {
        Screen screen;
        QVERIFY(!screen.part<QWidget>("printBoardGap").isVisible());
        screen.click("printBoard");
        screen.type("printBoardGap", "1.5");
        QTRY_COMPARE(screen.plan().job->boardGap, 1.5);
    }

    void theFitTestIsOneClickAway() {
        Screen screen;
        screen.click("printFitTest");
        QTRY_COMPARE(screen.plan().pages.front().kind, Page::Kind::FitTest);
        screen.click("printFitTest");
        QTRY_COMPARE(screen.plan().pages.front().kind, Page::Kind::Fronts);
    }

    void afterAPrintOnlyEditedTilesAreLeft() {
        Screen screen;
        const auto draft = [&](int initiative) {
            return screen.folder.addOn("draft", QString("name: D\ntiles:\n- {id: a, name: A, type: warrior, count: 3}\n"
                                                        "- {id: b, name: B, type: warrior, initiative: [%1]}")
                                                    .arg(initiative));
        };
        screen.view.showPack(draft(1));
        screen.click("printOnlyChanges");
        screen.view.exportTo({.path = screen.folder.filePath("out.pdf")});
        QVERIFY(screen.finish());
        QCOMPARE(screen.summary(), "1 page · 4 tiles"); // a PDF may be only a proof
        screen.click("printCounts");
        QTRY_COMPARE(screen.plan().refusal, "Nothing has changed since the last print.");
        screen.view.showPack(draft(2));
        QTRY_COMPARE(screen.summary(), "2 pages · 1 tile · a list of what to take out");
    }

    void aPdfIsNoLongerOfferedAsPrintedOnceThePageShowsAnotherPack() {
        Screen screen;
        screen.view.showPack(*builtInPack("assassin"));
        screen.view.exportTo({.path = screen.folder.filePath("out.pdf")});
        QVERIFY(screen.finish());
        QVERIFY(screen.part<QWidget>("printCounts").isVisible());
        screen.view.showPack(*builtInPack("tactic-cards"));
        QVERIFY(!screen.part<QWidget>("printCounts").isVisible());
        QTRY_VERIFY(screen.summary().contains("6 cards, a set for each player"));
    }

    void aTileCannotBeExpanded() {
        Screen screen;
        screen.view.showPack(*builtInPack("footballers"));
        auto& tree = screen.part<QTreeWidget>("printPacks");
        tree.setCurrentItem(tree.topLevelItem(0)->child(1), 0);
        QTest::keyClick(&tree, Qt::Key_Plus);
        QCOMPARE(tree.currentItem()->childCount(), 0);
    }

    void aPackFromTheEditorHidesNoNamesakeAndStaysChosenOnceSaved() {
        Screen screen;
        const QByteArray rats = "format: 1\nid: rats\nname: Rats\ntiles: [{id: hq, type: hq}]\n";
        screen.library.remember(screen.folder.write("friend.yaml", rats));
        const PackFile draft = loadPackFile(screen.folder.write("draft.yaml", rats));
        screen.view.showPack(draft);
        const PackFile saved = loadPackFile(screen.folder.write("mine.yaml", rats));
        screen.view.movePack(draft.path, saved);
        screen.library.remember(saved.path);
        QStringList listed;
        for (const auto* item : screen.part<QTreeWidget>("printPacks").findItems("Rats", Qt::MatchStartsWith)) {
            listed << item->text(0) + (item->checkState(0) == Qt::Checked ? " ticked" : "");
        }
        QCOMPARE(listed, QStringList({"Rats (mine.yaml) ticked", "Rats (friend.yaml)"}));
    }

    void aLongExportIsCancelled() {
        Screen screen;
        screen.type("printTileSize", "200");
        screen.view.exportTo({ExportFormat::Png, screen.folder.filePath("out.png"), 200});
        QVERIFY(screen.part<QPushButton>("printCancel").isVisible());
        screen.click("printCancel");
        QVERIFY(screen.finish());
        QCOMPARE(screen.message(), "Cancelled. Nothing was written.");
        QVERIFY(screen.folder.names().filter(QRegularExpression("out|hexwright")).isEmpty());
    }

    // A printer that writes to a file goes through the same code as one on a cable.
    void aPrinterGetsUprightPagesAtTrueSizeOnItsOwnPaper() {
        const PackFolder folder;
        const PrintJob job{.packs = {{*builtInPack("footballers")}}, .options = {.tileSize = 210}};
        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(folder.filePath("out.pdf"));
        preparePrinter(printer, job);
        printer.setPageSize(QPageSize(QPageSize::Letter));
        printer.setFromTo(2, 2);
        QVERIFY(printOn(printer, job).ok());
        QVERIFY(textOfPdf(folder.filePath("out.pdf")).contains("Defender"));
        QCOMPARE(pagesOfPdf(folder.filePath("out.pdf")), 1);
        const QImage page = QImage::fromData(renderedPage(folder.filePath("out.pdf"), 1, 127));
        QCOMPARE(page.size(), QSize(1080, 1397));
        std::vector<int> brownRows;
        for (int y = 0; y < page.height(); ++y) {
            for (int x = 450; x < 650; ++x) {
                if (qRed(page.pixel(x, y)) > qBlue(page.pixel(x, y)) + 10) {
                    brownRows.push_back(y);
                }
            }
        }
        QVERIFY(std::abs(brownRows.back() - brownRows.front() - 210 * 5) <= 2);
    }

    // A bar that came with the need for it would take the room that caused the need, and the window would hang.
    void aZoomedPreviewKeepsItsBarAtEveryWidth() {
        Screen screen;
        auto& preview = screen.part<PagePreview>("printPreview");
        screen.view.resize(2400, 600);
        preview.setZoom(1.05);
        QCoreApplication::processEvents();
        QCOMPARE(preview.horizontalScrollBar()->maximum(), 0);
        QVERIFY(preview.horizontalScrollBar()->isVisible());
    }
};

HEXWRIGHT_TEST(PrintViewTest);

} // namespace hexwright::test

#include "print_view_test.moc"
