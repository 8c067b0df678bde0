#include "app/lab/lab_view.h"
#include "app/play/play_view.h"
#include "app/sandbox/kept_layout.h"
#include "app/sandbox/sandbox_view.h"
#include "app/shell/main_window.h"
#include "editor/design/design_view.h"
#include "editor/design/pack_shelf.h"
#include "editor/files/user_folders.h"
#include "tests/app/table/table_driver.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QAction>
#include <QListWidget>
#include <QMessageBox>
#include <QSettings>
#include <QTest>

namespace hexwright::test {

// What the user left is what the user finds: after a restart, after a replay, and among packs that share an id.
class ComingBackTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<MainWindow> started() {
        auto window = std::make_unique<MainWindow>();
        showWindow(*window);
        window->recoverWork();
        return window;
    }

    static QString rats(const PackFolder& folder, const QString& name, const QByteArray& warrior) {
        return folder.write(name, "format: 1\nid: rats\nname: Rats\ntiles:\n  - {id: " + warrior +
                                      ", type: warrior, count: 9, toughness: 1}\n  - {id: hq, type: hq}\n");
    }

    static void command(const MainWindow& window, const char* name) { window.findChild<QAction*>(name)->trigger(); }
    static const Match& matchIn(const MainWindow& window) { return *tableIn(*window.findChild<PlayView*>()).match(); }

    // "c3 red biter north 1 in /packs" for each unit in the sandbox.
    static QStringList unitsIn(const MainWindow& window) {
        clickOn(window, "sandboxPage");
        const BoardPicture& picture = shown<BoardView>(window, "board")->picture();
        QStringList units;
        for (const Cell cell : picture.state.board.occupied) {
            const Unit& unit = picture.state.board.units[cell];
            const TileRules& kind = picture.sides->rules()[unit.tile];
            units << QString::fromStdString(spelling(cell) + ' ' + picture.sides->rules().player(kind.owner).id + ' ' +
                                            kind.tile->id + ' ' + std::string(spelling(unit.facing)) + ' ' +
                                            std::to_string(unit.wounds) + " in ") +
                         QDir(picture.sides->art(*kind.pack).folder).dirName();
        }
        return units;
    }

private slots:
    void init() {
        cleanup();
        TableOptions{.pace = Pace::Instant}.save();
    }

    void cleanup() {
        QDir(pathOf(UserFolder::Data)).removeRecursively();
        QSettings().clear();
    }

    void theSandboxComesBackWithNamesakesKeptApart() {
        const PackFolder folder;
        auto window = started();
        for (const auto& [name, warrior] : {std::pair("mine/rats.yaml", "biter"), {"friend/rats.yaml", "slinger"}}) {
            window->openFile(rats(folder, name, warrior));
            command(*window, "sandbox");
        }
        clickOn(*window, "pieceWound");
        clickOn(*window, "pieceRight");
        clickOn(*window, "side1");
        window->findChild<SandboxView*>()->tryTile(*builtInPack("moloch"), "ripper");
        window->findChild<SandboxView*>()->tryTile(*builtInPack("borgo"), "mutant");
        const QStringList units{"a1 red slinger north-east 1 in friend", "a2 blue ripper north 0 in packs",
                                "a3 blue mutant north 0 in packs", "c3 red biter north 0 in mine"};
        QCOMPARE(unitsIn(*window), units);
        for (int restart = 0; restart < 2; ++restart) {
            window.reset();
            window = started();
            QCOMPARE(unitsIn(*window), units);
            clickCell(*window, "c3");
            clickOn(*window, "pieceRight");
            clickOn(*window, "sandboxUndo");
        }
        // Each still follows its own file, and no other.
        window->openFile(folder.filePath("friend/rats.yaml"));
        command(*window, "delete");
        QCOMPARE(unitsIn(*window), units.mid(1));
    }

    void theSandboxIsKeptWithoutQuittingAndOutlivesItsPacks() {
        const PackFolder folder;
        const auto first = started();
        first->openFile(rats(folder, "mine/rats.yaml", "biter"));
        command(*first, "sandbox");
        QTRY_VERIFY(QFileInfo::exists(keptLayoutPath()));
        QVERIFY(QFile::remove(folder.filePath("mine/rats.yaml")));
        QCOMPARE(unitsIn(*started()), QStringList{"c3 red biter north 0 in mine"});
    }

    void aDamagedSandboxIsSetAside() {
        const auto window = started();
        const std::string damaged = "format: 1\nplayers: [{id: re";
        QVERIFY(!writeFile(keptLayoutPath(), damaged));
        QCOMPARE(unitsIn(*window), QStringList());
        QVERIFY(window->findChild<QMessageBox*>()->text().contains("sandbox.yaml.damaged"));
        QCOMPARE(QFileInfo(keptLayoutPath() + ".damaged").size(), std::ssize(damaged));
    }

    void aNewGameRemembersWhichOfTwoNamesakesWasPlayed() {
        const PackFolder folder;
        const auto window = started();
        window->openFile(rats(folder, "mine/rats.yaml", "biter"));
        window->openFile(rats(folder, "friend/rats-friend.yaml", "slinger"));
        for (const bool choosing : {true, false}) {
            window->findChild<PlayView*>()->newGame();
            auto* gallery = shown<QListWidget>(*window, "factions");
            if (choosing) {
                gallery->setCurrentItem(gallery->findItems("Rats (rats.yaml)", Qt::MatchExactly).at(0));
            }
            clickOn(*window, "start");
            QVERIFY(matchIn(*window).rules().player(Seat{}).faction->tile("biter") != nullptr);
        }
        // A saved game holds no paths, and still finds the pictures of its own pack.
        auto* play = window->findChild<PlayView*>();
        QVERIFY(play->saveGame(folder.filePath("a.hexgame")) && play->openFile(folder.filePath("a.hexgame")));
        QCOMPARE(tableIn(*play).sitting().sides()->art(*matchIn(*window).rules().player(Seat{}).faction).folder,
                 folder.filePath("mine"));
    }

    void aPlaytestedPackFollowsTheEditorAndHidesNoNamesake() {
        const PackFolder folder;
        const auto window = started();
        window->openFile(rats(folder, "rats.yaml", "biter"));
        window->openFile(folder.write("rats.csv", "id,type,count\nslinger,warrior,9\nhq,hq,1\n"));
        const auto offered = [&] {
            window->findChild<PlayView*>()->newGame();
            auto* gallery = shown<QListWidget>(*window, "factions");
            const qsizetype count = gallery->findItems("rats", Qt::MatchStartsWith).size();
            gallery->setCurrentItem(gallery->findItems("rats", Qt::MatchStartsWith | Qt::MatchCaseSensitive).at(0));
            clickOn(*window, "start");
            return std::pair(count, matchIn(*window).rules().player(Seat{}).faction->tile("slinger")->count);
        };
        command(*window, "playtest");
        command(*window, "moreCopies");
        QCOMPARE(offered(), std::pair(qsizetype{2}, 10));
        auto* design = window->findChild<DesignView*>();
        QVERIFY(design->shelf().saveAs(*design->document(), folder.filePath("sheet.yaml")));
        command(*window, "moreCopies");
        QCOMPARE(offered(), std::pair(qsizetype{2}, 11));
    }

    void aNewGameTakesAPackAsItStandsInTheEditor() {
        const PackFolder folder;
        const auto window = started();
        const QString path = rats(folder, "rats.yaml", "biter");
        window->openFile(path);
        const auto copiesInANewGame = [&] {
            window->findChild<PlayView*>()->newGame();
            auto* gallery = shown<QListWidget>(*window, "factions");
            gallery->setCurrentItem(gallery->findItems("rats", Qt::MatchStartsWith).at(0));
            clickOn(*window, "start");
            const std::vector<Tile>& tiles = matchIn(*window).rules().player(Seat{}).faction->tiles;
            return std::transform_reduce(tiles.begin(), tiles.end(), 0, std::plus(), std::mem_fn(&Tile::count));
        };
        const int saved = copiesInANewGame();
        PackDocument& document = *window->findChild<DesignView*>()->document();
        document.edit({"more"}, [](Pack& pack) { std::ranges::find(pack.tiles, "biter", &Tile::id)->count += 2; });
        QCOMPARE(copiesInANewGame(), saved + 2);
        document.undoStack().undo();
        QCOMPARE(copiesInANewGame(), saved);
    }

    void aPackThatWasNeverSavedHeadsTheNewGameWhileItIsOpen() {
        QSettings().clear();
        const auto window = started();
        const auto firstOnOffer = [&] {
            window->findChild<PlayView*>()->newGame();
            const QString first = shown<QListWidget>(*window, "factions")->item(0)->text();
            clickOn(*window, "cancel");
            return first;
        };
        PackShelf& shelf = window->findChild<DesignView*>()->shelf();
        PackDocument& document = *shelf.copy(*builtInPack("borgo"));
        QCOMPARE(firstOnOffer(), "Borgo (copy)");
        document.replaceText({}, document.source().text() + "\nkind: [");
        QCOMPARE(firstOnOffer(), "Borgo (copy)"); // as it was before the error
        document.undoStack().setClean();
        QVERIFY(shelf.close(document));
        QCOMPARE(firstOnOffer(), "Moloch");
    }

    void aGameWaitsWhileAFinishedOneIsWatched() {
        const auto window = started();
        auto* play = window->findChild<PlayView*>();
        const std::string position = "turn: 2\nplayers: [{id: red, faction: borgo, pile: [mutant, mutant, claws, "
                                     "claws]}, {id: blue, faction: moloch}]";
        GameRecord finished = gameFrom(position);
        for (ComputerPlayer player(*finished.rules, Playstyle::of(Level::Random), Random(1));
             !finished.state().over();) {
            finished.take(player.choose(finished.state()));
        }
        play->play(gameFrom(position), {});
        perform(tableIn(*play), "place mutant c3 north");
        for (int figure = 0; figure < 2; ++figure) {
            emit window->findChild<LabView*>()->replayReady(finished, {});
            QVERIFY(matchIn(*window).finished());
        }
        clickOn(*window, "startPage");
        clickOn(*window, "continue");
        QCOMPARE(matchIn(*window).record().decisions.back().text, "place mutant c3 north");
        perform(tableIn(*play), "end");
        play->confirmLeaving();
        QCOMPARE(QDir(Autosave::folder()).entryList({"*.hexgame"}).size(), 1);
    }
};

HEXWRIGHT_TEST(ComingBackTest);

} // namespace hexwright::test

#include "app/records/autosave.h"
#include "coming_back_test.moc"
