#include "app/play/play_view.h"
#include "app/printing/print_view.h"
#include "app/shell/main_window.h"
#include "app/shell/preferences.h"
#include "app/table/game_table.h"
#include "editor/tile/tile_canvas.h"
#include "tests/app/table/table_driver.h"
#include "tests/support/full_disk.h"
#include "tests/support/pack_folder.h"
#include "tests/support/poppler.h"
#include "tests/support/registry.h"

#include <QAction>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>

namespace hexwright::test {

class MainWindowTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<MainWindow> launch() {
        auto window = std::make_unique<MainWindow>();
        showWindow(*window);
        window->recoverWork();
        return window;
    }

    static PlayView& playIn(const MainWindow& window) { return *window.findChild<PlayView*>(); }
    static const GameRecord& gameIn(const MainWindow& window) { return tableIn(playIn(window)).match()->record(); }

    // A game of two people, with one action taken.
    static void beginUnsavedGame(const MainWindow& window) {
        playIn(window).play(gameFrom(R"(
turn: 2
players: [{id: red, faction: borgo, pile: [mutant, mutant, claws, claws]}, {id: blue, faction: moloch}])"),
                            {});
        perform(tableIn(playIn(window)), "place mutant c3 north");
    }

    static void beginGame(const MainWindow& window) {
        beginUnsavedGame(window);
        playIn(window).confirmLeaving(); // waits for the autosave
    }

    // Closes the message that is open, and gives its text.
    static QString message(const MainWindow& window) {
        const std::unique_ptr<QMessageBox> box(window.findChild<QMessageBox*>());
        return box ? box->text() : QString();
    }

    // For the dialog that the next call will wait for.
    void answerWith(const std::function<void(QDialog&)>& answer) {
        QTimer::singleShot(0, this, [answer] { answer(*qobject_cast<QDialog*>(QApplication::activeModalWidget())); });
    }

    void answerWithFile(const QString& path) {
        answerWith([path](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            dialog.accept();
        });
    }

    static QByteArray bytesOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void init() {
        cleanup();
        TableOptions{.pace = Pace::Instant}.save();
    }

    void cleanup() {
        QFile::remove(Autosave::folder());
        QDir(Autosave::folder()).removeRecursively();
        QSettings().clear();
    }

    void aTileIsEditedSavedReopenedPlayedAndPrinted() {
        const PackFolder folder;
        const QString path = folder.write("rats.yaml", R"(# My rats
format: 1
id: rats
kind: faction
name: Rats
tiles:
  - {id: biter, name: Biter, type: warrior, count: 26, initiative: [2], edges: {front: {melee: 1}}}
  - {id: battle, name: Battle, type: instant, count: 8, action: battle}
  - {id: hq, name: Nest, type: hq}
)");
        auto window = launch();
        answerWithFile(path);
        clickOn(*window, "openFile");
        QCoreApplication::processEvents();
        auto* canvas = window->findChild<TileCanvas*>();
        QTest::mouseClick(canvas, Qt::LeftButton, {},
                          canvas->placement().transform().map(outwards(Edge::Front) * 0.9).toPoint());
        auto* name = shown<QLineEdit>(*shownWidget(*window, "name"), "en");
        name->selectAll();
        QTest::keyClicks(name, "Gnawer");
        QCOMPARE(window->windowTitle(), "Rats* – Hexwright");
        window->findChild<QAction*>("save")->trigger();
        QVERIFY(window->close());
        QVERIFY(bytesOf(path).startsWith("# My rats\n"));

        window = launch();
        clickOn(*window, "newGame");
        const auto* gallery = shown<QListWidget>(*window, "factions");
        QTest::keyClicks(shownWidget(*window, "factionSearch"), "rats");
        QTest::mouseClick(gallery->viewport(), Qt::LeftButton, {}, {48, 40});
        clickOn(*window, "start");
        GameTable& table = tableIn(playIn(*window));
        const Tile& played = *table.match()->rules().player(Seat{}).faction->tile("biter");
        QCOMPARE(played.edge(Edge::Front).melee, 2);
        while (!table.match()->finished()) {
            if (table.sitting().acceptsActions()) {
                perform(table, ComputerPlayer(table.match()->rules(), Playstyle::of(Level::Greedy), Random(1))
                                   .choose(table.match()->state()));
            } else {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
        }
        QVERIFY(!table.findChild<QListWidget*>("log")->findItems("Rats places Gnawer", Qt::MatchStartsWith).isEmpty());

        window->openFile(path);
        clickOn(*window, "printButton");
        QSignalSpy printed(window->findChild<PrintView*>(), &PrintView::finished);
        QTRY_VERIFY(shownWidget(*window, "printSavePdf")->isEnabled());
        answerWithFile(folder.filePath("rats.pdf"));
        clickOn(*window, "printSavePdf");
        QVERIFY(!printed.isEmpty() || printed.wait(60'000));
        QVERIFY(textOf(*window, "printSummary").simplified().contains("35 tiles"));
        QVERIFY(textOfPdf(folder.filePath("rats.pdf")).contains("Rats"));
    }

    void aGameIsContinuedAfterTheProgramStops() {
        beginGame(*launch());
        const auto window = launch();
        clickOn(*window, "continue");
        QCOMPARE(gameIn(*window).decisions.back().text, "place mutant c3 north");
        perform(tableIn(playIn(*window)), "end");
        playIn(*window).confirmLeaving();
        QCOMPARE(QDir(Autosave::folder()).entryList({"*.hexgame"}).size(), 1);
    }

    void aDamagedAutosaveIsReportedOnceAndLeftAsItIs() {
        beginGame(*launch());
        const QString path = Autosave::latest();
        QFile::resize(path, QFileInfo(path).size() / 2);
        const QByteArray damaged = bytesOf(path);
        QVERIFY(message(*launch()).contains("has been left as it is"));
        const auto window = launch();
        QCOMPARE(message(*window), "");
        beginGame(*window);
        QCOMPARE(bytesOf(path), damaged);
    }

    void aSecondWindowGoesOnWithACopyOfTheGame() {
        const auto first = launch();
        beginGame(*first);
        const QString path = Autosave::latest();
        const auto second = launch();
        clickOn(*second, "continue");
        QVERIFY(textOf(*second, "note").contains("another window"));
        perform(tableIn(playIn(*first)), "discard mutant");
        perform(tableIn(playIn(*second)), "end");
        playIn(*first).confirmLeaving();
        playIn(*second).confirmLeaving();

        QStringList lastActions;
        for (const QFileInfo& file : QDir(Autosave::folder()).entryInfoList({"*.hexgame"}, QDir::Files, QDir::Name)) {
            lastActions << QString::fromStdString(loadGame(file.filePath()).record.value().decisions.back().text);
        }
        QCOMPARE(lastActions, QStringList({"discard mutant", "end"}));
    }

    void aFullDiskIsReportedAndKeepsTheLastSave() {
        const auto window = launch();
        beginGame(*window);
        const QByteArray before = bytesOf(Autosave::latest());
        {
            const FullDisk full(1000);
            perform(tableIn(playIn(*window)), "discard mutant");
            QTRY_VERIFY(textOf(*window, "note").startsWith("The game could not be saved automatically"));
        }
        QCOMPARE(bytesOf(Autosave::latest()), before);
        perform(tableIn(playIn(*window)), "end");
        QVERIFY(window->close());
        QCOMPARE(loadGame(Autosave::latest()).record.value().last(), 3);
    }

    void withAnUnwritableFolderClosingOffersToSaveElsewhere() {
        QDir().mkpath(QFileInfo(Autosave::folder()).path());
        writeFile(Autosave::folder(), "a file in the folder's place stops even root");
        const auto window = launch();
        beginUnsavedGame(*window);
        answerWith([](QDialog& box) { dynamic_cast<QMessageBox&>(box).button(QMessageBox::Cancel)->click(); });
        QVERIFY(!window->close());

        const PackFolder elsewhere;
        QVERIFY(playIn(*window).saveGame(elsewhere.filePath("kept.hexgame")));
        QVERIFY(window->close());
        QCOMPARE(loadGame(elsewhere.filePath("kept.hexgame")).record.value().last(), 1);
    }

    void damagedSettingsAreReportedOnceAndKeptAside() {
        const QString path = QSettings().fileName();
        const std::string damaged =
            "[window]\ntheme=light\ngeometry=7\n[table\n\x01\xff junk\n[newGame]\nplayers=99, 3 x y\nformat=-4\n";
        writeFile(path, damaged);
        const Wording trouble = checkSettings();
        QVERIFY(trouble && trouble().contains(path + ".damaged"));
        QCOMPARE(bytesOf(path + ".damaged").toStdString(), damaged);
        QVERIFY(!bytesOf(path).contains("junk"));
        QCOMPARE(preferredTheme(), Theme::Light);
        const auto window = launch();
        clickOn(*window, "newGame");
        clickOn(*window, "start");
        QVERIFY(tableIn(playIn(*window)).isVisible());
    }

    // A 1080p screen at 200% has 960 × 540, less the title bar and a panel.
    void everyPageFitsASmallScreenInPolish() {
        const auto window = launch();
        beginGame(*window);
        setLanguage(Language::Polish);
        clickOn(*window, "startPage");
        clickOn(*window, "newPack");
        for (const char* page : {"startPage", "playPage", "sandboxPage", "designPage", "printPage", "labPage",
                                 "learnPage", "puzzlesPage"}) {
            clickOn(*window, page);
            QCoreApplication::processEvents();
            const QSize least = window->findChild<PlayView*>()->parentWidget()->minimumSizeHint();
            QVERIFY2(least.width() <= 886 && least.height() <= 490, page); // the rest is the rail's
        }
        setLanguage(Language::English);
    }
};

HEXWRIGHT_TEST(MainWindowTest);

} // namespace hexwright::test

#include "app/records/autosave.h"
#include "main_window_test.moc"
