#include "editor/panes/problem_list.h"
#include "editor/pictures/emblems.h"
#include "editor/text/language.h"
#include "tests/editor/design/design_desk.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"

#include "editor/design/pack_shelf.h"
#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QSpinBox>
#include <QToolButton>

namespace hexwright::test {

class DesigningTest : public QObject {
    Q_OBJECT

    static QString missedByTab(QWidget& window) {
        window.activateWindow();
        QCoreApplication::processEvents();
        QSet<const QWidget*> reached;
        for (int press = 0; press < 120; ++press) {
            QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
            reached << window.focusWidget();
        }
        QStringList missed;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            // The marks are one stop, and the arrows move among them.
            if (widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                widget->focusProxy() == nullptr && !reached.contains(widget) &&
                !widget->objectName().endsWith("Mark")) {
                missed << widget->metaObject()->className() + (" " + widget->objectName());
            }
        }
        return missed.join(", ");
    }

    static void gestureAtRandom(const DesignDesk& desk, Random& random) {
        const std::array commands{"rotateRight", "mirror", "duplicate", "moveLater", "moveEarlier", "moreCopies",
                                  "copy",        "paste",  "add-medic", "undo",      "redo",        "delete"};
        const std::array marks{"meleeMark", "rangedMark", "armorMark", "netMark", "linkMark"};
        const int tiles = static_cast<int>(desk.pack().tiles.size());
        switch (tiles == 0 ? -1 : random.below(7)) {
        case -1: desk.command("add-brawler"); break;
        case 0:
            desk.clickRow("tiles", random.below(tiles), random.below(3) == 0 ? Qt::ControlModifier : Qt::NoModifier);
            break;
        case 1: desk.click(marks.at(random.below(marks.size()))); break;
        case 2:
            desk.clickEdge(allEdges.at(random.below(sideCount)),
                           random.below(3) == 0 ? Qt::RightButton : Qt::LeftButton);
            break;
        case 3: desk.type("tags", random.below(2) == 0 ? "ą, b" : "no"); break;
        case 4: DesignDesk::choose(desk.find<QComboBox>("type"), 1 + random.below(5)); break;
        default: desk.command(commands.at(random.below(commands.size())));
        }
    }

private slots:
    void aCopyThatIsRenamedKeepsNoOldNameInTheOtherLanguage() {
        DesignDesk desk;
        desk.view.shelf().copy(*builtInPack("borgo"));
        desk.clickRow("tiles", 1);
        desk.type("name/pl", "Robotnica");
        QCOMPARE(desk.tile().name.in("en"), "Robotnica");
        desk.type("name/en", "Worker");
        QCOMPARE(desk.tile().name.in("pl"), "Robotnica");
        desk.showTab("forms", 2);
        QCOMPARE(desk.find<QLineEdit>("name/en")->text(), "Borgo (copy)");
        desk.type("name/pl", "Hive");
        QCOMPARE(desk.pack().name.in("en"), "Hive");
        QCOMPARE(desk.pack().id, "hive");
        QVERIFY2(!desk.text().contains("Borgo (") && desk.document().title().startsWith("Hive"),
                 qPrintable(desk.text()));
    }

    void aCopyOfABuiltInPackHasItsRulesButNotItsStory() {
        DesignDesk desk;
        for (const char* id : {"borgo", "lamplighters", "assassin"}) {
            const Pack& original = *builtInPack(id)->pack;
            desk.view.shelf().copy(*builtInPack(id));
            const Pack& copy = desk.pack();
            QVERIFY2(copy.story.empty() && copy.advice.empty() && copy.credits.empty() && copy.idea.empty(), id);
            QVERIFY2(copy.version.empty() && copy.license.empty() && copy.difficulty == Difficulty::Unrated, id);
            QVERIFY2(copy.rulings == original.rulings && copy.tiles.size() == original.tiles.size(), id);
        }
    }

    void aCopyKeepsWhatItsDesignerWrote() {
        DesignDesk desk;
        const QString path = desk.folder.write(
            "borgo.yaml",
            "format: 1\nid: borgo\nstory: Mine.\nauthor: Me\ndifficulty: easy\ntiles: [{id: hq, type: hq}]\n");
        desk.view.shelf().copy(loadPackFile(path));
        QCOMPARE(desk.pack().story.in("en") + desk.pack().author, "Mine.Me");
        QCOMPARE(desk.pack().difficulty, Difficulty::Unrated);
    }

    void everyFieldHasRoomWhicheverTilesCameBefore() {
        DesignDesk desk;
        desk.open("format: 1\nid: rats\ntiles:\n  - {id: hq, type: hq}\n"
                  "  - {id: officer, type: module, edges: {front: {link: true}}, grants: {melee: 1}}\n"
                  "  - {id: sniper, type: instant, action: sniper}\n"
                  "  - {id: biter, type: warrior, initiative: [2], abilities: [mobility]}\n");
        for (int order = 0; order < 64; ++order) {
            for (const int row : {order % 4, order / 4 % 4, order / 16}) {
                desk.clickRow("tiles", row);
                QCoreApplication::processEvents();
            }
            for (const QWidget* field :
                 desk.find("name")->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                QVERIFY2(field->isHidden() ||
                             (field->height() > 0 && field->height() >= field->minimumSizeHint().height()),
                         qPrintable(field->objectName() + ' ' + QString::number(order)));
            }
        }
    }

    void anAddOnOfCardsIsOfferedOnlyInstants() {
        DesignDesk desk;
        desk.view.newPack(PackKind::AddOn, Entry::Card);
        QVERIFY(!desk.view.findChild<QAction*>("add-warrior")->isVisible());
        QCOMPARE(desk.view.findChild<QAction*>("add-instant")->shortcut(), QKeySequence("Ctrl+T"));
    }

    void clicksSetAndRemoveMarks() {
        DesignDesk desk;
        desk.view.newPack(PackKind::Faction);
        desk.command("add-warrior");
        desk.clickEdge(Edge::Front);
        desk.clickEdge(Edge::Front);
        desk.click("armorMark");
        desk.clickEdge(Edge::Back, Qt::LeftButton, Qt::ShiftModifier);
        desk.clickEdge(Edge::BackLeft, Qt::RightButton);
        QCOMPARE(desk.tile().edge(Edge::Front), (EdgeMarks{.melee = 2, .armor = true}));
        QCOMPARE(desk.tile().edge(Edge::BackRight), EdgeMarks{.armor = true});
        QCOMPARE(desk.tile().edge(Edge::BackLeft), EdgeMarks{});
        desk.command("rotateRight");
        QCOMPARE(desk.tile().edge(Edge::FrontRight).melee, 2);
        desk.command("mirror");
        QCOMPARE(desk.tile().edge(Edge::FrontLeft).melee, 2);
    }

    void aTileCanBeMadeWithKeysAlone() {
        DesignDesk desk;
        desk.view.newPack(PackKind::Faction);
        const auto press = [](Qt::Key key, Qt::KeyboardModifiers keys = {}) {
            QTest::keyClick(QApplication::focusWidget(), key, keys);
        };
        press(Qt::Key_T, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "Sewer Rat");
        press(Qt::Key_E, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "ss4n");
        press(Qt::Key_Right);
        press(Qt::Key_Space);
        press(Qt::Key_Delete);
        press(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(desk.pack().tiles.size(), 2U);
        QCOMPARE(desk.tile().id, "sewer-rat");
        QCOMPARE(desk.tile().name, (Text{{{"en", "Sewer Rat"}}}));
        QCOMPARE(desk.tile().edges, (std::array<EdgeMarks, 6>{{{.ranged = 2}, {}, {}, {.net = true}}}));
        QCOMPARE(desk.find<QLabel>("tileCount")->text(), "3 of 35");
        press(Qt::Key_G, Qt::ControlModifier);
        press(Qt::Key_Delete);
        QCOMPARE(desk.pack().tiles.size(), 1U);
    }

    void tabReachesEveryControl() {
        DesignDesk desk;
        desk.open(handWrittenPack);
        desk.clickRow("tiles", 3);
        for (int form = 0; form < 4; ++form) {
            desk.showTab("forms", form);
            QCOMPARE(missedByTab(desk.view), QString());
        }
        desk.showTab("forms", 0);
        desk.click("changeAbility");
        QCOMPARE(missedByTab(*desk.find<QDialog>({}, &desk.view)), QString());
    }

    void typingAndDraggingAreOneUndoEach() {
        DesignDesk desk;
        desk.open(handWrittenPack);
        desk.clickRow("tiles", 3);
        desk.type("name/pl", "Gryzoń");
        const auto handles = TilePainter().handles(desk.pack(), desk.tile());
        desk.drag(std::ranges::find(handles, "initiative", &TileHandle::key)->area.center(), {0.4, 0.3});
        QVERIFY(std::abs(desk.tile().layout.at("initiative").x - 0.4) < 0.02);
        QCOMPARE(desk.document().undoStack().count(), 2);
        QVERIFY(desk.view.isModified());
        desk.command("undo");
        QTest::keyClick(desk.find("name/pl"), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.text(), handWrittenPack);
        QVERIFY(!desk.view.isModified());
    }

    void severalTilesChangeTogether() {
        DesignDesk desk;
        desk.open(handWrittenPack);
        desk.clickRow("tiles", 1);
        desk.clickRow("tiles", 3, Qt::ControlModifier);
        desk.clickRow("tiles", 4, Qt::ControlModifier);
        desk.find<QSpinBox>("toughness")->setValue(3);
        std::vector<int> toughness;
        std::ranges::transform(desk.pack().tiles, std::back_inserter(toughness), &Tile::toughness);
        QCOMPARE(toughness, (std::vector{0, 3, 1, 3, 0})); // an instant cannot have any
    }

    void tilesGoBetweenPacksWithTheirAbilitiesAndPictures() {
        DesignDesk desk;
        desk.open(handWrittenPack);
        desk.clickRow("tiles", 3);
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(desk.picture("elsewhere/Mały szczur.png", 600))});
        DesignDesk::drop(desk.find<TileCanvas>(), dropped);
        const QString file = QString::fromStdString(desk.tile().picture.file);
        QVERIFY(file.startsWith("pictures/maly-szczur-") && !desk.folder.read(file).isEmpty());
        desk.drag({0, 0}, {0.2, 0});
        QVERIFY(desk.tile().picture.offset.x > 0.15);
        desk.command("copy");
        QVERIFY(QGuiApplication::clipboard()->text().contains("id: biter"));
        desk.view.newPack(PackKind::AddOn);
        desk.command("paste");
        QVERIFY(desk.document().file().ok && desk.pack().definitions.ability("last-word") != nullptr);
        QVERIFY(QFileInfo::exists(desk.document().file().folder() + "/" + file));
    }

    void aCoarsePictureEarnsAWarning() {
        DesignDesk desk;
        desk.open(handWrittenPack);
        QGuiApplication::clipboard()->setImage(QImage(desk.picture("small.png", 100)));
        desk.command("paste");
        QVERIFY(desk.find<QLabel>("pictureWarning")->text().contains("too coarse"));
        QGuiApplication::clipboard()->setImage(QImage(desk.picture("large.png", 600)));
        desk.command("paste");
        QVERIFY(desk.look("pictureWarning") == nullptr);
    }

    void anEmblemIsFoundByAPolishWord() {
        DesignDesk desk;
        desk.open(handWrittenPack);
        desk.showTab("forms", 1);
        desk.type("emblem/search", "wilk");
        QTest::keyClick(desk.find("emblem/search"), Qt::Key_Return);
        QCOMPARE(QString::fromStdString(desk.tile().emblem).contains("wolf"), !emblemNames().isEmpty());
    }

    void emblemsThatSuitTheNameComeFirst() {
        DesignDesk desk;
        desk.view.newPack(PackKind::Faction);
        desk.command("add-warrior");
        desk.type("name/pl", "Wilk");
        desk.showTab("forms", 1);
        const QAbstractItemModel* emblems = desk.find<QListView>({}, desk.find("emblem"))->model();
        QCOMPARE(emblems->rowCount(), emblemNames().size());
        QCOMPARE(emblems->index(0, 0).data().toString().contains("wolf"), !emblemNames().isEmpty());
    }

    void anAbilityOfAnotherPackIsCopiedIn() {
        DesignDesk desk;
        desk.open(handWrittenPack);
        desk.view.newPack(PackKind::AddOn);
        desk.showTab("forms", 0);
        desk.click("abilities/addAbility");
        desk.type("search", "last word");
        desk.click("use");
        QCOMPARE(desk.tile().abilities, std::vector<Mention>{{"last-word"}});
        QVERIFY(desk.document().file().ok);
    }

    void anAddOnSaysHowItEnters() {
        DesignDesk desk;
        desk.view.newPack(PackKind::AddOn);
        desk.type("name/pl", "Najemnicy");
        DesignDesk::choose(desk.find<QComboBox>("enters"), 1);
        desk.find<QSpinBox>("pick")->setValue(2);
        desk.find<QListWidget>("banned-with")->findItems("Borgo", Qt::MatchExactly).at(0)->setCheckState(Qt::Checked);
        QVERIFY2(desk.text().contains("id: najemnicy") &&
                     desk.text().contains("enters: substitution\nbanned-with: [borgo]\npick: 2\n"),
                 qPrintable(desk.text()));
    }

    void theFilterShowsWhatIsUntranslated() {
        DesignDesk desk;
        desk.view.shelf().copy(*builtInPack("borgo"));
        desk.command("add-warrior");
        desk.type("name/en", "Rat");
        desk.find<QComboBox>("filter")->setCurrentIndex(1);
        QCOMPARE(desk.find<QListView>("tiles")->model()->rowCount(), 1);
        desk.type("name/pl", "Szczur");
        QCOMPARE(desk.find<QListView>("tiles")->model()->rowCount(), 0);
    }

    void aProblemLeadsToItsField() {
        DesignDesk desk;
        desk.open(QByteArray(handWrittenPack).replace("count: 6", "count: 2.5"));
        const QSignalSpy playtests(&desk.view, &DesignView::playtestRequested);
        desk.click("playtestButton");
        QCOMPARE(playtests.count(), 0);
        desk.clickRow("problemList", 0);
        QCOMPARE(desk.tile().id, "battle");
        QCOMPARE(QApplication::focusWidget(), desk.find("count"));
        desk.find<QSpinBox>("count")->setValue(3);
        desk.click("playtestButton");
        QCOMPARE(playtests.at(0).at(0).value<PackFile>().pack->tile("battle")->count, 3);
    }

    void theYamlPaneEditsBothWays() {
        DesignDesk desk;
        const QByteArray original = QByteArray(handWrittenPack).replace("\n", "\r\n");
        desk.open(original);
        desk.showTab("panes", 2);
        desk.clickRow("tiles", 2);
        desk.find<QSpinBox>("toughness")->setValue(2);
        auto* yaml = desk.find<QPlainTextEdit>("yaml");
        QCOMPARE(yaml->toPlainText(), "- <<: *gunner\n  id: veteran\n  toughness: 2");
        yaml->setFocus();
        yaml->moveCursor(QTextCursor::End);
        QTest::keyClick(yaml, Qt::Key_Return);
        QTest::keyClicks(yaml, "  tags: [old");
        QVERIFY(!desk.find("tags")->isEnabled());
        QTest::keyClicks(yaml, "]");
        QCOMPARE(desk.find<QLineEdit>("tags")->text(), "old");
        QCOMPARE(desk.text(), QByteArray(original).replace("toughness: 1\r\n", "toughness: 2\r\n  tags: [old]\r\n"));
    }

    void aPackOpenedWhileTheEditorIsHiddenHasItsTab() {
        const PackFolder folder;
        PackLibrary library(folder.path());
        DesignView view(library);
        view.shelf().copy(*builtInPack("borgo"));
        view.resize(1280, 700);
        view.show();
        const auto* tabs = view.findChild<QTabBar*>("packs");
        QTRY_COMPARE(tabs->tabAt({10, 10}), 0);
    }

    void theLanguageChangesUnderAnOpenPack() {
        DesignDesk desk;
        desk.open(handWrittenPack);
        desk.clickRow("tiles", 1);
        desk.command("moreCopies");
        setLanguage(Language::Polish);
        const QString count = desk.find<QLabel>("tileCount")->text();
        const QString title = desk.view.title();
        const QString button = desk.find<QAbstractButton>("abilities/addAbility")->text();
        setLanguage(Language::English);
        QCOMPARE(button, "Dodaj cechę…");
        QCOMPARE(count + title, "13 z 35Rdzawe Szczury");
        QCOMPARE(desk.find<QSpinBox>("count")->value(), 3);
    }

    void randomGesturesUndoToTheSameBytes() {
        DesignDesk desk;
        const QByteArray original = "\xEF\xBB\xBF" + QByteArray(handWrittenPack).replace("\n", "\r\n");
        desk.open(original);
        QGuiApplication::clipboard()->clear();
        Random random(7);
        for (int step = 0; step < 120; ++step) {
            gestureAtRandom(desk, random);
            QCOMPARE(desk.message(), QString());
        }
        QVERIFY(desk.document().undoStack().index() > 30);
        const QString last = desk.text();
        const int steps = desk.document().undoStack().index();
        while (desk.document().undoStack().canUndo()) {
            desk.command("undo");
        }
        QFile::remove(desk.folder.filePath("rats.yaml"));
        desk.command("save");
        QCOMPARE(desk.folder.read("rats.yaml"), original);
        desk.document().undoStack().setIndex(steps);
        QCOMPARE(desk.text(), last);
    }
};

HEXWRIGHT_TEST(DesigningTest);

} // namespace hexwright::test

#include "designing_test.moc"
