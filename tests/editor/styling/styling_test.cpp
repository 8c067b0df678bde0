#include "editor/document/pack_exchange.h"
#include "editor/document/pack_pictures.h"
#include "editor/document/pack_storage.h"
#include "editor/pictures/fonts.h"
#include "editor/pictures/photo_loader.h"
#include "editor/styling/style_dialog.h"
#include "tests/editor/design/design_desk.h"
#include "tests/support/registry.h"

#include <QInputDialog>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTimer>

namespace hexwright::test {

class StylingTest : public QObject {
    Q_OBJECT

    static QByteArray rats(const QByteArray& keys = {}) {
        return "format: 1\nid: rats\nkind: add-on\n" + keys + "\ntiles: [{id: rat, type: warrior, toughness: 1}]\n";
    }

    static void showPackForm(const DesignDesk& desk) {
        for (QTabWidget* tabs : desk.view.findChildren<QTabWidget*>()) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                if (tabs->widget(tab)->findChild<QWidget*>("story") != nullptr) {
                    tabs->setCurrentIndex(tab);
                }
            }
        }
    }

    static QByteArray withOwnFiles(const DesignDesk& desk) {
        desk.picture("art/frame.png", 400);
        desk.picture("art/ground.png", 400, Qt::darkRed);
        QFile::copy(":/fonts/Roboto-Italic.ttf", desk.folder.filePath("art/my.ttf"));
        return rats("style: {base: dossier, frame: art/frame.png, ground: art/ground.png, font: art/my.ttf}");
    }

    static QImage faceOf(const PackArt& art) { return TilePainter().tileImage(art, art.pack.tiles.front(), 120); }

private slots:
    void aStyleIsChosenAdjustedAndUndone() {
        DesignDesk desk;
        desk.open(rats());
        showPackForm(desk);
        desk.find<QPlainTextEdit>("story/pl")->setPlainText("Z kanałów.");
        QCOMPARE(desk.pack().story.in("pl"), "Z kanałów.");
        desk.click("style");
        desk.clickRow("styleGallery", 1);
        QVERIFY(desk.text().contains("style: wasteland\n"));
        DesignDesk::choose(desk.find<QComboBox>("names"), 2);
        QCOMPARE(desk.pack().style, (TileStyle{.base = TileStyle::Base::Wasteland, .names = TileStyle::Names::None}));
        DesignDesk::choose(desk.find<QComboBox>("names"), 0); // as the base has it
        QVERIFY(desk.text().contains("style: wasteland\n"));
        desk.command("undo");
        QCOMPARE(desk.find<QComboBox>("names")->currentIndex(), 2);
        desk.clickRow("styleGallery", 1);
        QCOMPARE(desk.pack().style, TileStyle{.base = TileStyle::Base::Wasteland});
    }

    void aSavedStyleTakesItsFilesToAnotherPack() {
        DesignDesk desk;
        desk.open(withOwnFiles(desk));
        const QImage face = faceOf({desk.pack(), desk.folder.path()});
        showPackForm(desk);
        desk.click("style");
        auto* save = desk.find<QAbstractButton>("saveStyle");
        QTimer::singleShot(0, this, [] {
            auto* question = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
            question->setTextValue("../<b>Mój</b>");
            question->accept();
        });
        save->click();
        QCOMPARE(savedStyles().at(0).name, "../<b>Mój</b>");
        desk.find<StyleDialog>({}, &desk.view)->reject();

        desk.open(rats(), "other/other.yaml");
        showPackForm(desk);
        desk.click("style");
        desk.clickRow("styleGallery", TileStyle::baseSpellings.size());
        auto* remove = desk.find<QAbstractButton>("deleteStyle");
        desk.answer(QMessageBox::Yes);
        remove->click();
        QVERIFY(savedStyles().empty());
        QCOMPARE(faceOf({desk.pack(), desk.folder.filePath("other")}), face);
        QVERIFY(ArtChecker().check(desk.pack(), desk.folder.filePath("other")).empty());
    }

    void aSharedPackKeepsItsStylesFiles() {
        DesignDesk desk;
        desk.open(withOwnFiles(desk));
        const PackFolder elsewhere;
        QVERIFY(exportPack(desk.document().source(), desk.folder.path(), elsewhere.filePath("a.hexpack")).ok());
        const PackFile shared = loadPackFile(elsewhere.filePath("a.hexpack"));
        QVERIFY(shared.problems.empty());
        QCOMPARE(faceOf(shared), faceOf({desk.pack(), desk.folder.path()}));
        QCOMPARE(ArtChecker().check(*shared.pack, elsewhere.path()).size(), 3);
    }

    void aFrameAndAGroundDoNotHoldUpTheWindow() {
        DesignDesk desk;
        desk.picture("frame.jpg", 1500);
        desk.picture("ground.jpg", 1500, Qt::darkRed);
        const Pack pack{.style = {.frame = {.file = "frame.jpg"}, .ground = {.file = "ground.jpg"}},
                        .tiles = {{.id = "a"}}};
        TilePainter tiles;
        tiles.neverWait();
        const PackArt art(pack, desk.folder.path());
        const QImage first = tiles.tileImage(art, pack.tiles.front(), 120);
        QCOMPARE(tiles.standIns(), 2);
        QTRY_VERIFY(!PhotoLoader::instance().busy());
        QVERIFY(first != faceOf(art));
        QCOMPARE(tiles.tileImage(art, pack.tiles.front(), 120), faceOf(art));
    }
};

HEXWRIGHT_TEST(StylingTest);

} // namespace hexwright::test

#include "styling_test.moc"
