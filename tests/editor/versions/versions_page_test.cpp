#include "editor/design/pack_shelf.h"
#include "editor/history/history_queue.h"
#include "editor/library/pack_tests.h"
#include "tests/editor/design/design_desk.h"
#include "tests/support/registry.h"
#include "tests/support/spores.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableView>

namespace hexwright::test {

class VersionsPageTest : public QObject {
    Q_OBJECT

    static constexpr int versionsTab = 3;

    // No test is to adopt the history that another has left.
    static QByteArray own(const DesignDesk& desk) { return "# " + desk.folder.path().toUtf8() + "\n" + sporesPack(); }

    static void saveAs(DesignDesk& desk, const QByteArray& text) {
        desk.document().replaceText({}, text.toStdString());
        desk.command("save");
        waitForHistory();
    }

    static QString changes(const DesignDesk& desk) { return desk.find<QPlainTextEdit>("changes")->toPlainText(); }

    static QStringList pairs(const DesignDesk& desk) {
        QStringList texts;
        for (const QListWidgetItem* item : desk.find<QListWidget>("tilePairs")->findItems("", Qt::MatchContains)) {
            texts << item->text().replace('\n', ": ");
        }
        return texts;
    }

private slots:
    void afterANewNumberIsSavedTheChangesAreThoseSinceTheOldOne() {
        DesignDesk desk;
        desk.open(own(desk));
        saveAs(desk, own(desk).replace("count: 3", "count: 2"));
        saveAs(desk, own(desk).replace("count: 3", "count: 2").replace("\"1.0\"", "\"2.0\""));
        desk.showTab("pages", versionsTab);
        QCOMPARE(changes(desk), "The pack – Tiles: was 11, now 10.\nThe pack – Version: was 1.0, now 2.0.\n"
                                "Puffball – Copies: was 3, now 2.");
        QCOMPARE(pairs(desk), QStringList{"Puffball: ×3 → ×2"});
        DesignDesk::choose(desk.find<QComboBox>("laterVersion"), 2);
        QCOMPARE(changes(desk), "The pack – Tiles: was 11, now 10.\nPuffball – Copies: was 3, now 2.");
        desk.click("unchangedToo");
        QCOMPARE(pairs(desk).size(), 5);
    }

    void oneTileComesBackWithItsAbilitiesAndTheRestStays() {
        DesignDesk desk;
        desk.open(own(desk));
        const QByteArray later = own(desk)
                                     .replace("when: battle-end", "when: battle-start")
                                     .replace("melee: 2", "melee: 1")
                                     .replace("id: nettle", "id: briar");
        saveAs(desk, later);
        desk.showTab("pages", versionsTab);
        QCOMPARE(pairs(desk),
                 (QStringList{"Puffball: changed", "Nettle: new, ×2", "Thorn: changed", "Nettle: removed, ×2"}));
        for (const int row : {3, 1, 0}) {
            desk.clickRow("tilePairs", row);
            desk.click("restoreTile");
        }
        const Pack& pack = desk.pack();
        QVERIFY(pack.tile("nettle") != nullptr && pack.tile("briar") == nullptr);
        QCOMPARE(pack.tile("thorn")->edge(Edge::Front).melee, 1);
        QCOMPARE(pack.tile("puffball")->abilities.front().id, "burst");
        QCOMPARE(pack.definitions.markers.size(), 1U);
        QCOMPARE(whenOf(pack.definitions.marker("rot")->body), Word::WhenBattleEnd);
        QCOMPARE(pairs(desk), QStringList("Thorn: changed"));
        QVERIFY(desk.text().contains("# leaves rot behind"));
        desk.document().undoStack().setIndex(desk.document().undoStack().cleanIndex());
        QCOMPARE(desk.text(), later);
    }

    void anAbilityThatOthersUseComesBackBesideTodays() {
        DesignDesk desk;
        const QByteArray first = own(desk).replace("abilities: [sting]", "abilities: [burst]");
        desk.open(first);
        saveAs(desk, QByteArray(first).replace("when: battle-end", "when: battle-start"));
        desk.showTab("pages", versionsTab);
        desk.clickRow("tilePairs", 0);
        desk.click("restoreTile");
        QCOMPARE(desk.pack().tile("puffball")->abilities.front().id, "burst-2");
        QCOMPARE(whenOf(desk.pack().definitions.marker("rot")->body), Word::WhenBattleStart);
        QCOMPARE(whenOf(desk.pack().definitions.marker("rot-2")->body), Word::WhenBattleEnd);
        QCOMPARE(pairs(desk), QStringList("Nettle: changed"));
    }

    void aWholeVersionComesBackWithItsPicturesAndReplacesNone() {
        DesignDesk desk;
        desk.picture("a.png", 500, Qt::red);
        desk.picture("b.png", 500, Qt::green);
        const QByteArray red = desk.folder.read("a.png");
        const QByteArray first = own(desk)
                                     .replace("type: hq", "type: hq, picture: a.png")
                                     .replace("name: Dart", "name: Dart, picture: b.png");
        desk.open(first);
        waitForHistory();
        desk.picture("a.png", 520, Qt::blue);
        const QByteArray blue = desk.folder.read("a.png");
        QVERIFY(QFile::remove(desk.folder.filePath("b.png")));
        saveAs(desk, QByteArray(first).replace(", picture: b.png", "") + sporesTests());
        desk.showTab("pages", versionsTab);
        QVERIFY(changes(desk).contains("The picture “a.png” has changed."));
        desk.click("restoreAll");
        QCOMPARE(desk.folder.read(QString::fromStdString(desk.pack().tile("hq")->picture.file)), red);
        QCOMPARE(desk.folder.read("a.png"), blue);
        QCOMPARE(desk.pack().tile("sniper")->picture.file, "b.png");
        QVERIFY(!desk.folder.read("b.png").isEmpty());
        QCOMPARE(testsOf(desk.document().source().root()).size(), 1);
    }

    void theHistoryOfANewPackFollowsItToItsFile() {
        DesignDesk desk;
        desk.view.newPack(PackKind::Faction);
        desk.document().editTiles({}, [](Tile& tile) { tile.health = 30; });
        const QString path = desk.folder.filePath("new.yaml");
        desk.view.shelf().saveAs(desk.document(), path);
        desk.view.shelf().exportAs(desk.document(), desk.folder.filePath("new.hexpack"));
        waitForHistory();
        const std::vector<Version> versions = PackHistory(path).versions();
        QCOMPARE(versions.size(), 2);
        QCOMPARE(versions.front().why(), "saved, shared");
    }

    void eachMatterHasRoomOnASmallScreen() {
        DesignDesk desk;
        desk.view.resize(1280, 700); // what a window on 1366 × 768 leaves beside the rail
        desk.open(own(desk));
        QVERIFY(desk.find<QTabWidget>("panes")->height() >= 230);
        for (const int tab : {1, 2, versionsTab}) {
            desk.showTab("pages", tab);
            const QSize room = desk.find<QTabWidget>("pages")->currentWidget()->size();
            QVERIFY(room.width() > 1200 && room.height() > 600);
            QVERIFY(!desk.view.findChild<QAction*>("delete")->isEnabled());
        }
        desk.showTab("pages", 1);
        QVERIFY(desk.find<QTableView>("allRules")->model()->index(4, 1).data().toString().startsWith("Thorn ×4\n"));
    }
};

HEXWRIGHT_TEST(VersionsPageTest);

} // namespace hexwright::test

#include "versions_page_test.moc"
