#include "editor/design/pack_shelf.h"
#include "editor/document/pack_changes.h"
#include "editor/text/entry_text.h"
#include "editor/text/language.h"
#include "tests/editor/design/design_desk.h"
#include "tests/support/games.h"
#include "tests/support/markup.h"
#include "tests/support/registry.h"

#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

namespace hexwright::test {

// The editor with every built-in pack, and with a stranger's.
class AnyPackTest : public QObject {
    Q_OBJECT

private slots:
    void aCopyCanBeEditedTileByTile_data() {
        QTest::addColumn<QString>("id");
        for (const PackFile& file : builtInPacks()) {
            QTest::newRow(file.pack->id.c_str()) << QString::fromStdString(file.pack->id);
        }
    }

    void aCopyCanBeEditedTileByTile() {
        QFETCH(QString, id);
        const PackFile& original = *builtInPack(id.toStdString());
        DesignDesk desk;
        desk.view.shelf().copy(original);
        const QString text = desk.text();
        desk.command("selectAll");
        desk.command("moreCopies");
        desk.command("rotateRight");
        for (std::size_t i = 0; i < original.pack->tiles.size(); ++i) {
            QCOMPARE(desk.pack().tiles[i].count, original.pack->tiles[i].count + 1);
            QCOMPARE(desk.pack().tiles[i].edge(Edge::FrontRight), original.pack->tiles[i].edge(Edge::Front));
        }
        desk.command("copy");
        desk.document().undoStack().setIndex(0);
        QCOMPARE(desk.text(), text);

        // Its tiles bring along all that they need. Only a card can act when a tile in hand could not.
        desk.view.newPack(original.pack->enters == Entry::Card ? PackKind::AddOn : PackKind::Faction, Entry::Card);
        const std::size_t before = desk.pack().tiles.size();
        desk.command("paste");
        QCOMPARE(desk.message(), QString());
        QCOMPARE(desk.pack().tiles.size(), original.pack->tiles.size() + before);
        QVERIFY2(desk.document().file().ok, qPrintable(messagesOf(desk.document().file().problems)));
    }

    void eachWayToEnterPlayHasATemplateAndIsExplained() {
        DesignDesk desk;
        for (std::size_t index = 0; index < entrySpellings.size(); ++index) {
            const auto enters = static_cast<Entry>(index);
            desk.command("newAddOn");
            desk.click("enters-" + QString::fromUtf8(spelling(enters)));
            QCOMPARE(desk.pack().enters, enters);
            QCOMPARE(messagesOf(desk.document().file().problems), QString());
            QCOMPARE(desk.find<QLabel>("entryRule")->text(), entryRule(enters, desk.pack().ofTable));
        }
        DesignDesk::choose(desk.find<QComboBox>("belongs-to"), 0);
        desk.find<QSpinBox>("most-players")->setValue(3);
        desk.type("idea/pl", "Karty");
        QVERIFY(!desk.text().contains("belongs-to") && desk.text().contains("most-players: 3"));
        QCOMPARE(desk.pack().idea.in("pl"), "Karty");
    }

    void theOtherFaceIsEditedWhileItIsInView() {
        DesignDesk desk;
        desk.open("format: 1\nid: a\nkind: add-on\ntiles:\n- id: b\n  type: warrior\n  toughness: 1\n"
                  "  other-face:\n    initiative: [1]\n    edges: {all: {melee: 1}, back: {armor: true}}  # mine\n");
        const Pack before = desk.pack();
        desk.click("turnOver");
        desk.clickEdge(Edge::Front, Qt::RightButton);
        desk.click("initiative3");
        DesignDesk::choose(desk.find<QComboBox>("allegiance"), 2);
        const Tile edited = desk.pack().tiles[0];
        QVERIFY(edited.initiative.empty() && edited.edges == Tile().edges && desk.text().contains("# mine"));
        QCOMPARE(edited.otherFace->initiative, (std::vector{3, 1}));
        QCOMPARE(edited.flipped()->edge(Edge::Front).melee, 0);
        QCOMPARE(edited.flipped()->edge(Edge::Back).melee, 1);
        QCOMPARE(describeChanges(before, desk.pack()),
                 (QStringList{"b – The unit is: was Its player's, now Neutral.",
                              "b – Initiative of the other face: was 1, now 3 and 1.",
                              "b – Edge of the other face (front): was Melee 1, now none."}));
        desk.click("twoFaces");
        QVERIFY(!desk.tile().otherFace && desk.tile().initiative.empty() && !desk.text().contains("other-face"));
    }

    void theComposerOpensEveryAbilityAndFindsNoFault() {
        DesignDesk desk;
        for (const char* id : {"dancer", "mephisto", "death-breath", "lamplighters"}) {
            desk.view.shelf().copy(*builtInPack(id));
            desk.showTab("forms", 3);
            auto* list = desk.find<QListWidget>({}, desk.find<QTabWidget>("forms"));
            QVERIFY(list->count() > 0);
            for (int row = 0; row < list->count(); ++row) {
                list->setCurrentRow(row);
                desk.click("changeDefinition");
                QVERIFY(!desk.find<QLabel>("translation")->text().isEmpty() && desk.look("problems") == nullptr);
                desk.click("done");
            }
            QVERIFY(!desk.view.isModified());
        }
    }

    void theLibraryListsEveryNamedAbility() {
        DesignDesk desk;
        desk.view.newPack(PackKind::AddOn);
        desk.showTab("forms", 0);
        desk.click("abilities/addAbility");
        std::vector<Definition> named = standardDefinitions().abilities;
        for (const PackFile& file : builtInPacks()) {
            std::ranges::copy(file.pack->definitions.abilities, std::back_inserter(named));
        }
        const auto* list = desk.find<QListWidget>("offers");
        for (const Definition& ability : named) {
            QVERIFY2(!list->findItems(nameOf(ability), Qt::MatchExactly).isEmpty(), ability.id.c_str());
        }
    }

    void aPacksTextIsNeverMarkup() {
        DesignDesk desk;
        const QString text =
            "format: 1\nid: a\nname: 'NAME'\nabilities:\n  own: {name: 'NAME', text: 'NAME', manual: true}\n"
            "tiles:\n- {id: b, name: 'NAME', text: 'NAME', type: warrior, abilities: [own], emblem: 'NAME',\n"
            "   edges: {front: {own: true, melee: 1}}}\n";
        desk.open(QString(text).replace("NAME", trickyName).toUtf8(), onWindows ? "R&D.yaml" : "<b>R&D.yaml");
        QVERIFY(desk.document().file().ok);
        QCOMPARE(desk.find<QLabel>("rules-en")->text().count(trickyName + ":"), 1);
        for (QMenu* menu : desk.view.findChildren<QMenu*>()) {
            emit menu->aboutToShow();
        }
        desk.find<QToolButton>("abilityMark")->menu()->actions().front()->trigger();
        desk.click("openAbility");
        QCOMPARE(misreadText(desk.view), QString());
    }

    void aMissingPictureIsListedAndKept() {
        DesignDesk desk;
        desk.open(
            "format: 1\nid: a\nkind: add-on\ntiles:\n- {id: b, type: warrior, toughness: 1, picture: gone.png}\n");
        desk.showTab("panes", 1);
        QTRY_VERIFY(desk.find<QListWidget>("problemList")->item(0)->text().contains("“gone.png” is missing"));
        desk.command("moreCopies");
        desk.command("save");
        QVERIFY(desk.folder.read("rats.yaml").contains("count: 2, toughness: 1, picture: gone.png"));
        desk.view.shelf().exportAs(desk.document(), desk.folder.filePath("a.hexpack"));
        QVERIFY(desk.message().contains("“gone.png” is missing"));
    }
};

HEXWRIGHT_TEST(AnyPackTest);

} // namespace hexwright::test

#include "any_pack_test.moc"
