#include "app/printing/print_view.h"
#include "app/printing/printer.h"
#include "editor/library/pack_library.h"
#include "tests/app/cli/command_result.h"
#include "tests/support/pack_folder.h"
#include "tests/support/poppler.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QPrinterInfo>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>

#include <sys/prctl.h>

#include <csignal>

namespace hexwright::test {

// Mock printers on a CUPS server of the test's own. Their queues are stopped, so each job stays in the spool.
class PrinterTest : public QObject {
    Q_OBJECT

    // They need 6.35 mm at the sides, and 12.7 mm at the ends.
    QByteArray addPrinter(const QByteArray& name, const QByteArray& paper, bool duplex, bool accepting) {
        QByteArray ppd = "*PPD-Adobe: \"4.3\"\n*ModelName: \"Mock\"\n*NickName: \"Mock\"\n*ColorDevice: True\n"
                         "*LanguageEncoding: ISOLatin1\n"
                         "*cupsFilter2: \"application/pdf application/pdf 0 -\"\n"
                         "*OpenUI *PageSize: PickOne\n*DefaultPageSize: " +
                         paper +
                         "\n*PageSize A4: \"\"\n*PageSize Letter: \"\"\n*CloseUI: *PageSize\n"
                         "*ImageableArea A4: \"18 36 577 806\"\n*ImageableArea Letter: \"18 36 594 756\"\n"
                         "*PaperDimension A4: \"595 842\"\n*PaperDimension Letter: \"612 792\"\n";
        if (duplex) {
            ppd += "*OpenUI *Duplex: PickOne\n*DefaultDuplex: None\n*Duplex None: \"\"\n"
                   "*Duplex DuplexNoTumble: \"\"\n*Duplex DuplexTumble: \"\"\n*CloseUI: *Duplex\n";
        }
        root_.write(QString::fromUtf8("ppd/" + name + ".ppd"), ppd);
        return "<Printer " + name + ">\nDeviceURI file:///dev/null\nState Stopped\nAccepting " +
               (accepting ? "Yes" : "No") + "\n</Printer>\n";
    }

    static CommandResult print(const QString& line) { return resultOf(("print " + line).split(' '), printOnNamed); }

    [[nodiscard]] QStringList documents() const { return QDir(root_.filePath("spool")).entryList({"d*"}, QDir::Files); }
    [[nodiscard]] QString lastDocument() const {
        return root_.filePath("spool/" + documents().value(documents().size() - 1));
    }
    [[nodiscard]] QByteArray lastOptions() const { return root_.read("spool/c" + lastDocument().right(9).left(5)); }

    PackFolder root_;
    QProcess server_;

private slots:
    void initTestCase() {
        const QByteArray socket = qgetenv("CUPS_SERVER");
        QVERIFY(socket.startsWith(qgetenv("HOME")));
        root_.write("printers.conf", addPrinter("duplex", "A4", true, true) +
                                         addPrinter("simplex", "Letter", false, true) +
                                         addPrinter("closed", "A4", false, false));
        const QString settings =
            root_.write("cupsd.conf", "Listen " + socket +
                                          "\nBrowsing No\nWebInterface No\nDirtyCleanInterval 0\n"
                                          "<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n");
        QString files =
            "FileDevice Yes\nPrintcap @/printcap\nServerRoot @\nErrorLog @/errors\nAccessLog @/access\nPageLog "
            "@/pages\nRequestRoot @/spool\n"
            "TempDir @/temp\nCacheDir @/cache\nStateDir @/state\nDataDir @/data\n";
        QVERIFY(QDir(root_.path()).mkdir("temp"));
        root_.write("data/mime/mime.types", "application/pdf\napplication/octet-stream\napplication/vnd.cups-raw\n");
        server_.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); }); // it ends with the test
        server_.start("/usr/sbin/cupsd", {"-f", "-c", settings, "-s",
                                          root_.write("cups-files.conf", files.replace('@', root_.path()).toUtf8())});
        QVERIFY2(server_.waitForStarted(), "Install cups-daemon.");
        QTRY_VERIFY2_WITH_TIMEOUT(QFileInfo::exists(socket), root_.read("errors") + server_.readAllStandardError(),
                                  30'000);
        QCOMPARE(QPrinterInfo::availablePrinterNames(), (QStringList{"closed", "duplex", "simplex"}));
    }

    void cleanupTestCase() {
        server_.terminate();
        server_.waitForFinished();
    }

    void aJobArrivesWithItsSidesAndInsideThePrintersMargins() {
        const CommandResult result = print("moloch --printer duplex --backs short-edge");
        QCOMPARE(result.errors, "");
        QVERIFY(result.out.contains("is stopped") && !result.out.contains("one side"));
        QTRY_VERIFY(lastOptions().contains("two-sided-short-edge") && lastOptions().contains("print-scaling"));
        for (const int number : {1, 2}) {
            const QImage page = QImage::fromData(renderedPage(lastDocument(), number, 127));
            QCOMPARE(page.size(), QSize(1050, 1486));
            QRect ink;
            for (int y = 0; y < page.height(); ++y) {
                for (int x = 0; x < page.width(); ++x) {
                    ink |= qGray(page.pixel(x, y)) < 200 ? QRect(x, y, 1, 1) : QRect();
                }
            }
            QVERIFY(ink.width() > 800 && page.rect().adjusted(31, 63, -31, -63).contains(ink));
        }
    }

    void aCancelledJobIsNotSent() {
        const QStringList before = documents();
        const PrintJob job{.packs = {{*builtInPack("footballers")}}, .options = {.tileSize = 150}};
        int steps = 0;
        QVERIFY(printOnNamed("duplex", job, [&](std::size_t, std::size_t) { return ++steps > 0; }).ok());
        QVERIFY(steps > 2);
        for (int allowed = 0; allowed < steps; ++allowed) {
            int left = allowed;
            QVERIFY(printOnNamed("duplex", job, [&](std::size_t, std::size_t) { return left-- > 0; }).cancelled);
        }
        QCOMPARE(documents().size(), before.size() + 1);
    }

    void aRefusedJobIsAnErrorAndIsNotRecorded() {
        const CommandResult refused = print("hegemony --printer closed");
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.errors.contains("did not take the job") && refused.errors.contains("\"closed\""),
                 qPrintable(refused.errors));
        QCOMPARE(print("hegemony --printer duplex --changed").status, 0);
        QCOMPARE(textOfPdf(lastDocument()).count("Ganger"), 4);
        QVERIFY(print("hegemony --printer duplex --changed").out.contains("Nothing has changed"));
    }

    void thePaperAndTheSidesAreThePrinters() {
        const auto paper = [this] { return poppler("pdfinfo", {lastDocument()}); };
        QVERIFY(print("footballers --printer simplex --backs long-edge").out.contains("one side only"));
        QVERIFY(paper().contains("(letter)"));
        QVERIFY(!print("footballers --printer simplex --paper a4").out.contains("does not take"));
        QVERIFY(paper().contains("(A4)"));
        QVERIFY(print("footballers --printer duplex --paper a3").out.contains("does not take A3 paper"));
        QVERIFY(paper().contains("(A4)"));
    }

    void bothSidesAreKeptWhenTheDialogOpensOnAOneSidedPrinter() {
        PackLibrary library(root_.filePath("packs"));
        PrintView view(library);
        view.show();
        view.showPack(*builtInPack("footballers"));
        view.findChild<QComboBox*>("printBacks")->setCurrentIndex(static_cast<int>(Backs::ShortEdge));
        QTimer::singleShot(0, this, [] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            auto* printers = dialog->findChild<QComboBox*>("printers");
            const QString first = printers->currentText();
            printers->setCurrentText("duplex");
            dialog->accept();
            QCOMPARE(first, "closed");
        });
        QSignalSpy finished(&view, &PrintView::finished);
        view.findChild<QPushButton*>("printToPrinter")->click();
        QVERIFY(finished.wait(30'000));
        QSettings().remove("print");
        QTRY_VERIFY(lastOptions().contains("Footballers") && lastOptions().contains("two-sided-short-edge"));
    }

    void backsFollowTheFlipThatIsChosenInTheDialog() {
        QCOMPARE(print("footballers --printer duplex --backs short-edge").status, 0);
        const QByteArray expected = renderedPage(lastDocument(), 2, 30);
        const PrintJob job{.packs = {{*builtInPack("footballers")}}, .options = {.backs = Backs::LongEdge}};
        QPrinter printer(QPrinterInfo::printerInfo("duplex"));
        preparePrinter(printer, job);
        QVERIFY(printOn(printer, job).ok());
        QVERIFY(renderedPage(lastDocument(), 2, 30) != expected);
        printer.setDuplex(QPrinter::DuplexShortSide);
        QVERIFY(printOn(printer, job).ok());
        QVERIFY(renderedPage(lastDocument(), 2, 30) == expected);
    }
};

HEXWRIGHT_TEST(PrinterTest);

} // namespace hexwright::test

#include "printer_test_unix.moc"
