#include "app/board/board_view.h"
#include "app/lobby/remote_desk.h"
#include "app/panels/tile_card.h"
#include "app/play/play_view.h"
#include "app/shell/main_window.h"
#include "editor/design/design_view.h"
#include "editor/document/pack_document.h"
#include "editor/files/user_folders.h"
#include "editor/files/zip_file.h"
#include "tests/app/table/table_driver.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>
#include <QTest>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeWidget>

namespace hexwright::test {

// Two windows at one table, over the loopback or by files.
class RemoteDeskTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    std::unique_ptr<MainWindow> host_;
    std::unique_ptr<MainWindow> guest_;

    static std::unique_ptr<MainWindow> started() {
        auto window = std::make_unique<MainWindow>();
        showWindow(*window);
        window->recoverWork();
        return window;
    }

    static GameTable& tableOf(const MainWindow& window) { return tableIn(*window.findChild<PlayView*>()); }
    static bool isShared(const MainWindow& window) {
        return tableOf(window).match() && tableOf(window).match()->isShared();
    }
    static int decisionsAt(const MainWindow& window) { return tableOf(window).match()->record().last(); }

    static void settle() { QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); }

    QString invite(const char* kind, bool ownFaction = false) {
        clickOn(*host_, "invite");
        if (ownFaction) {
            host_->findChild<QListWidget*>("factions")->setCurrentRow(0);
        }
        clickOn(*host_, "start");
        settle();
        shown<QLineEdit>(*host_, "remoteName")->setText("Ania");
        shown<QLineEdit>(*host_, "address")->setText("127.0.0.1");
        shown<QAbstractButton>(*host_, kind)->click();
        clickOn(*host_, "makeInvitation");
        settle();
        clickOn(*host_, "copyInvitation");
        return QGuiApplication::clipboard()->text();
    }

    void join(const QString& name) {
        clickOn(*guest_, "join"); // the invitation is on the clipboard
        shown<QLineEdit>(*guest_, "remoteName")->setText(name);
        clickOn(*guest_, "acceptInvitation");
        settle();
    }

    bool sitDown(bool ownFaction = false) {
        invite("direct", ownFaction);
        join("<b>Ben</b>");
        if (!QTest::qWaitFor([this] { return shownWidget(*host_, "startShared")->isEnabled(); }, patience)) {
            return false;
        }
        clickOn(*host_, "startShared");
        return QTest::qWaitFor([this] { return isShared(*host_) && isShared(*guest_); }, patience);
    }

    static void chooseBesideTheChat(const MainWindow& window, const char* entry) {
        auto* menu = shown<QToolButton>(window, "companyMenu")->menu();
        emit menu->aboutToShow();
        menu->findChild<QAction*>(entry)->trigger();
    }

    static QString noteAt(const MainWindow& window) { return tableOf(window).sitting().guide().notice(); }

    static void mailFrom(const MainWindow& from, MainWindow& to, const QString& path) {
        QTimer::singleShot(0, &from, [&] {
            auto* dialog = from.findChild<QFileDialog*>();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog*>(dialog)->accept();
        });
        for (QPushButton* button : from.findChildren<QPushButton*>()) {
            if (button->isVisible() && button->text() == "Save the turn file…") {
                button->click();
                break;
            }
        }
        to.openFile(path);
        QCoreApplication::processEvents();
    }

private slots:
    void init() {
        cleanup();
        TableOptions{.pace = Pace::Instant}.save();
        host_ = started();
        guest_ = started();
    }

    void cleanup() {
        host_.reset();
        guest_.reset();
        QSettings().clear();
        QDir(pathOf(UserFolder::Data)).removeRecursively();
    }

    void aGuestBringsTheirPackAsItStandsInTheEditor() {
        const PackFolder folder;
        guest_->openFile(folder.write("bees.yaml", "format: 1\nid: bees\nname: Bees\ntiles:\n  - {id: hq, type: hq}\n"
                                                   "  - {id: drone, type: warrior, count: 9}\n"));
        const auto rename = [this](const char* name) {
            guest_->findChild<DesignView*>()->document()->edit({}, [name](Pack& pack) { pack.name = {{{"", name}}}; });
        };
        rename("Wasps");
        invite("direct");
        guest_->findChild<PlayView*>()->join();
        shown<QLineEdit>(*guest_, "remoteName")->setText("Ben");
        clickOn(*guest_, "acceptInvitation");
        QTRY_VERIFY_WITH_TIMEOUT(guest_->findChild<QListWidget*>("factions") != nullptr, patience);
        guest_->findChild<QListWidget*>("factions")->setCurrentRow(0);
        QTRY_COMPARE_WITH_TIMEOUT(host_->findChild<QLabel*>("seat2")->text(), "Player 2: Ben\nWasps", patience);
        clickOn(*guest_, "designPage");
        rename("Hornets");
        clickOn(*guest_, "playPage");
        QTRY_COMPARE_WITH_TIMEOUT(host_->findChild<QLabel*>("seat2")->text(), "Player 2: Ben\nHornets", patience);
        QCOMPARE(shown<QListWidget>(*guest_, "factions")->currentItem()->text(), "Hornets");
    }

    void theKeyboardStartsWhereJoiningStillNeedsSomething() {
        const auto focused = [this] {
            clickOn(*guest_, "join");
            auto* dialog = qobject_cast<QDialog*>(shownWidget(*guest_, "invitation")->window());
            const QString name = dialog->focusWidget()->objectName();
            dialog->reject();
            settle();
            return name;
        };
        QGuiApplication::clipboard()->clear();
        QCOMPARE(focused(), "invitation");
        invite("direct");
        QCOMPARE(focused(), "invitation"); // the name is remembered
        QSettings().clear();
        QCOMPARE(focused(), "remoteName");
    }

    void aGuestChoosesAFactionAndBothPlay() {
        QVERIFY(Journal::ids().isEmpty());
        invite("direct");
        QVERIFY(!shownWidget(*host_, "startShared")->isEnabled());
        join("<b>Ben</b>");
        QTRY_VERIFY_WITH_TIMEOUT(guest_->findChild<QListWidget*>("factions") != nullptr, patience);
        guest_->findChild<QListWidget*>("factions")->setCurrentRow(3);
        QTRY_COMPARE_WITH_TIMEOUT(host_->findChild<QLabel*>("seat2")->text(), "Player 2: <b>Ben</b>\nHegemony",
                                  patience);
        QVERIFY(textOf(*host_, "whoIsHere").contains("&lt;b&gt;Ben"));
        clickOn(*host_, "startShared");
        QTRY_VERIFY_WITH_TIMEOUT(isShared(*host_) && isShared(*guest_), patience);

        QVERIFY(host_->windowTitle().startsWith("Your turn") && !guest_->windowTitle().startsWith("Your turn"));
        QVERIFY(!tableOf(*guest_).sitting().acceptsActions());
        clickOn(*guest_, "startPage");
        perform(tableOf(*host_), "place hq c3 north");
        QTRY_VERIFY_WITH_TIMEOUT(guest_->findChild<QWidget*>("turnNotice")->isVisible(), patience);
        clickOn(*guest_, "toNoticedGame");
        perform(tableOf(*guest_), "place hq a1 north");
        QTRY_COMPARE_WITH_TIMEOUT(decisionsAt(*host_), 2, patience);
        QVERIFY(!guest_->findChild<QWidget*>("turnNotice")->isVisible());
    }

    void chatStaysTextAndItsKeysDoNotPlay() {
        QVERIFY(sitDown());
        auto* line = shown<QLineEdit>(*host_, "chatLine");
        line->setFocus();
        QTest::keyClicks(line, "1 <img src=x> hello");
        QTest::keyClick(line, Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(shown<QTextBrowser>(*guest_, "chat")->toPlainText(), "Ania: 1 <img src=x> hello",
                                  patience);
        QCOMPARE(decisionsAt(*host_), 0);
    }

    void undoResignationAndRematchAreAsked() {
        QVERIFY(sitDown());
        perform(tableOf(*host_), "place hq c3 north");
        clickOn(*host_, "undo");
        QTRY_VERIFY_WITH_TIMEOUT(tableOf(*guest_).sitting().query(), patience);
        QCOMPARE(decisionsAt(*host_), 1);
        chooseButton(*guest_, "I agree");
        QTRY_COMPARE_WITH_TIMEOUT(decisionsAt(*host_), 0, patience);

        guest_->findChild<QAction*>("resign")->trigger();
        chooseButton(*guest_, "Resign");
        QTRY_VERIFY_WITH_TIMEOUT(tableOf(*guest_).match()->finished(), patience);
        chooseButton(*guest_, "Rematch");
        QTRY_VERIFY_WITH_TIMEOUT(tableOf(*host_).sitting().query(), patience);
        chooseButton(*host_, "I agree");
        QTRY_VERIFY_WITH_TIMEOUT(!tableOf(*guest_).match()->finished(), patience);
        QVERIFY(tableOf(*host_).sitting().acceptsActions());
    }

    void gamesGoOnOutOfSightAndAfterARestart() {
        QVERIFY(sitDown());
        perform(tableOf(*host_), "place hq c3 north");
        QTRY_COMPARE_WITH_TIMEOUT(decisionsAt(*guest_), 1, patience);
        host_.reset();
        perform(tableOf(*guest_), "place hq a1 north");
        host_ = started();
        clickOn(*host_, "quickGame");
        QVERIFY(!isShared(*host_));
        clickOn(*host_, "startPage");
        invite("byFile");
        clickOn(*host_, "lobbyGames");
        auto* rows = shown<QTreeWidget>(*host_, "remoteGames");
        QCOMPARE(rows->topLevelItemCount(), 2);
        QTRY_COMPARE_WITH_TIMEOUT(rows->topLevelItem(1)->text(2), "Your turn.", patience);
        QTest::mouseClick(rows->viewport(), Qt::LeftButton, {}, rows->visualItemRect(rows->topLevelItem(1)).center());
        QVERIFY(isShared(*host_) && tableOf(*host_).isVisible());
        QCOMPARE(decisionsAt(*host_), 2);
    }

    void aGameGoesByFiles() {
        const PackFolder folder;
        invite("byFile");
        join("Ben");
        QCOMPARE(textOf(*guest_, "lobbyStatus"), "Open the turn file that the host has sent you.");
        mailFrom(*host_, *guest_, folder.filePath("1.hexturn"));
        QCOMPARE(textOf(*guest_, "lobbyStatus"), "Choose a faction, and send the turn file to the host.");
        mailFrom(*guest_, *host_, folder.filePath("2.hexturn"));
        QTRY_COMPARE(textOf(*guest_, "lobbyStatus"), "Send the saved file, and open the one that comes back.");
        clickOn(*host_, "startShared");
        QTRY_VERIFY(isShared(*host_));
        perform(tableOf(*host_), "place hq c3 north");
        QCoreApplication::processEvents();
        QCOMPARE(noteAt(*host_), "Save the turn file, and send it to the others.");
        mailFrom(*host_, *guest_, folder.filePath("3.hexturn"));
        QCOMPARE(noteAt(*host_), "");
        QTRY_VERIFY(isShared(*guest_));
        QCOMPARE(decisionsAt(*guest_), 1);

        guest_->openFile(folder.filePath("1.hexturn"));
        QVERIFY(guest_->findChild<QMessageBox*>()->text().contains("nothing new"));
        host_->openFile(folder.write("cut.hexturn", folder.read("3.hexturn").chopped(9)));
        QVERIFY(host_->findChild<QMessageBox*>()->text().contains("not a whole turn file"));
    }

    void aGameThatIsSavedByHandIsAnOrdinaryOne() {
        QVERIFY(sitDown());
        const PackFolder folder;
        QVERIFY(host_->findChild<PlayView*>()->saveGame(folder.filePath("a.hexgame")));
        QVERIFY(!folder.read("a.hexgame").contains("remote"));
        QVERIFY(!folder.read("a.hexgame").contains("hexwright:"));
    }

    void anInvitationIsPastedOnceAndNeverBecomesAName() {
        const QString link = invite("direct");
        clickOn(*guest_, "join");
        auto* field = shown<QPlainTextEdit>(*guest_, "invitation");
        auto* name = shown<QLineEdit>(*guest_, "remoteName");
        QCOMPARE(field->window()->focusWidget(), field);
        field->paste();
        QCOMPARE(field->toPlainText(), link);
        name->setText("Ben");
        name->selectAll();
        name->paste();
        QCOMPARE(name->text(), "Ben");
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(textOf(*host_, "whoIsHere").contains("Ben"), patience);
    }

    void theChatShowsItsLastLineAtAnySize() {
        QVERIFY(sitDown());
        auto* line = shown<QLineEdit>(*host_, "chatLine");
        line->setText(QString("long ").repeated(200));
        QTest::keyClick(line, Qt::Key_Return);
        auto* chat = shown<QTextBrowser>(*host_, "chat");
        QTRY_VERIFY(chat->toPlainText().contains("long"));
        const QScrollBar* bar = chat->verticalScrollBar();
        const int before = bar->maximum();
        chat->setFixedSize(120, 40);
        QTRY_VERIFY(bar->maximum() > before);
        QCOMPARE(bar->value(), bar->maximum());
    }

    void aQuestionNamesWhoAsksAndAnOldRefusalGoes() {
        QVERIFY(sitDown());
        perform(tableOf(*host_), "place hq c3 north");
        QTRY_COMPARE_WITH_TIMEOUT(decisionsAt(*guest_), 1, patience);
        tableOf(*guest_).findChild<QAction*>("allowHints")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(tableOf(*host_).sitting().query(), patience);
        QVERIFY(textOf(*host_, "prompt").contains("(Borgo) would like to allow hints"));
        chooseButton(*host_, "I do not agree");
        QTRY_COMPARE_WITH_TIMEOUT(noteAt(*guest_), "Ania does not agree.", patience);
        clickOn(*host_, "undo");
        QTRY_VERIFY_WITH_TIMEOUT(tableOf(*guest_).sitting().query(), patience);
        chooseButton(*guest_, "I agree");
        QTRY_COMPARE_WITH_TIMEOUT(decisionsAt(*guest_), 0, patience);
        QCOMPARE(noteAt(*guest_), "");
    }

    void aQuestionIsNoticedThoughTheTurnWasPutOff() {
        QVERIFY(sitDown());
        const auto* notice = host_->findChild<QWidget*>("turnNotice");
        clickOn(*host_, "startPage");
        QTRY_VERIFY(notice->isVisible());
        clickOn(*host_, "dismissNotice");
        QVERIFY(!notice->isVisible());
        tableOf(*guest_).findChild<QAction*>("allowHints")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(notice->isVisible(), patience);
        clickOn(*host_, "toNoticedGame");
        chooseButton(*host_, "I agree");
        QTRY_VERIFY_WITH_TIMEOUT(shownWidget(*host_, "hint")->isEnabled(), patience);
    }

    void theCardKeepsNoTileOfAnotherGame() {
        clickOn(*guest_, "quickGame");
        auto* card = tableOf(*guest_).findChild<TileCard*>();
        card->showTile(tableOf(*guest_).sitting().sides(), TileId{0});
        QVERIFY(!card->isIdle());
        clickOn(*guest_, "startPage");
        QVERIFY(sitDown());
        QVERIFY(card->isIdle());
    }

    void theMenuNeitherShowsThePilesNorChangesWhoPlays() {
        QVERIFY(sitDown());
        guest_->findChild<QAction*>("saveTablePosition")->trigger();
        QVERIFY(std::ranges::any_of(guest_->findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text().contains("lists the piles in order");
        }));
        auto* whoPlays = tableOf(*guest_).findChild<QAction*>("whoPlays");
        emit qobject_cast<QMenu*>(whoPlays->parent()->parent())->aboutToShow();
        QVERIFY(!whoPlays->isVisible());
    }

    void aGuestLearnsWhyTheHostDoesNotAnswer() {
        QVERIFY(sitDown());
        host_.reset();
        QTRY_VERIFY_WITH_TIMEOUT(noteAt(*guest_).startsWith("Ania has closed the program."), patience);
    }

    void aLobbyThatItsHostHasLeftSaysSo() {
        invite("direct");
        join("Ben");
        QTRY_COMPARE_WITH_TIMEOUT(textOf(*guest_, "lobbyStatus"), "Waiting for the host to start.", patience);
        clickOn(*host_, "lobbyLeave");
        host_->findChild<QMessageBox*>()->button(QMessageBox::Yes)->click();
        QTRY_COMPARE_WITH_TIMEOUT(textOf(*guest_, "lobbyStatus"), "The game has stopped.", patience);
        QCOMPARE(textOf(*guest_, "lobbyTrouble"), "Ania has left, so this table is closed.");
    }

    void receivedPicturesShowInTheListAndAPackIsKeptOnce() {
        cleanup();
        const QString packs = pathOf(UserFolder::Data) + "/packs";
        QDir().mkpath(packs + "/own");
        QImage picture(40, 40, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(packs + "/own/hive.png"));
        writeFile(packs + "/own/bees.yaml", "{format: 1, id: bees, tiles: [{id: hq, type: hq, picture: hive.png}, "
                                            "{id: drone, type: warrior, count: 9}]}");
        host_ = started();
        guest_ = started();
        QVERIFY(sitDown(true));
        QDir(packs).removeRecursively(); // the two windows have one library
        const auto isPictured = [](const Sides& sides) {
            return QFileInfo::exists(sides.folders().of(*sides.folders().packs.front().pack) + "/hive.png");
        };
        QTRY_VERIFY_WITH_TIMEOUT(isPictured(*tableOf(*guest_).sitting().sides()), patience);
        QTRY_COMPARE_WITH_TIMEOUT(QDir(Autosave::folder()).entryList({"*.hexgame"}).size(), 2, patience);
        host_.reset();
        for (const Journal& journal : Journal::all()) {
            if (journal.hosts()) {
                QVERIFY(QFile::remove(journal.savedGame));
            }
        }
        guest_->findChild<QAction*>("yourGames")->trigger();
        const auto* preview = guest_->findChild<BoardView*>("gamePreview");
        QTRY_VERIFY_WITH_TIMEOUT(preview->picture().sides, patience);
        QVERIFY(isPictured(*preview->picture().sides));

        clickOn(*guest_, "toTable");
        chooseBesideTheChat(*guest_, "keepPack");
        chooseBesideTheChat(*guest_, "keepPack");
        QCOMPARE(QDir(packs).entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList{"bees"});
    }

    void picturesAreNotCompressedAgain() {
        const QByteArray bytes(10'000, 'x');
        QVERIFY(zipOf({{"art/a.PNG", bytes}}).contains(bytes));
        QVERIFY(zipOf({{"pack.yaml", bytes}}).size() < 1000);
    }

    void leavingIsToldAndDropsTheKeys() {
        QVERIFY(sitDown());
        chooseBesideTheChat(*guest_, "leaveGame");
        guest_->findChild<QMessageBox*>()->button(QMessageBox::Yes)->click();
        QVERIFY(!isShared(*guest_));
        QTRY_VERIFY_WITH_TIMEOUT(textOf(*host_, "whoIsHere").contains("has left the game"), patience);
        QTRY_COMPARE_WITH_TIMEOUT(Journal::ids().size(), 1, patience);
    }
};

HEXWRIGHT_TEST(RemoteDeskTest);

} // namespace hexwright::test

#include "app/records/autosave.h"
#include "remote_desk_test.moc"
