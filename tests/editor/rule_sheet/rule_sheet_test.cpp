#include "editor/pages/card_pages.h"
#include "editor/rule_sheet/sheet_setter.h"
#include "editor/text/rules_text.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class RuleSheetTest : public QObject {
    Q_OBJECT

    static PackFile rats(const PackFolder& folder) {
        return folder.addOn("rats", R"(name: Rats
version: "1.2"
author: Ann
license: CC0
story: {en: From the drains., pl: Z kanałów.}
text: They never sleep.
advice: "Hide.\nBite."
rulings: A tail is no weapon.
credits: Thanks, all.
markers:
  flea: {name: Flea, do: {initiative: -1}}
abilities:
  gnaw: {name: Gnaw, when: turn, target: {side: enemy, choose: 1}, do: {mark: flea}}
  unused: {name: Unused, do: {initiative: 1}}
tiles:
  - {id: go, type: instant, action: move, count: 2}
  - {id: small, type: warrior, count: 3, initiative: [2], edges: {front: {melee: 1}}, abilities: [gnaw, mobility]}
  - {id: big, type: warrior, toughness: 1, abilities: [gnaw, venom], text: It stinks.}
  - {id: cut, type: warrior, toughness: 1, count: 0}
  - {id: nest, type: module, edges: {front: {link: true}}, grants: {melee: 1}}
)");
    }

    static QStringList namesIn(const SheetSection& section) {
        QStringList names;
        std::ranges::transform(section.entries, std::back_inserter(names), &SheetEntry::name);
        return names;
    }

    // Empty if all is legible, on the page and apart.
    static QString faultOn(const SheetPage& page, const QRectF& area) {
        std::vector<const SheetItem*> seen;
        for (const SheetItem& item : page.items) {
            if (item.box.isEmpty()) {
                continue;
            }
            if (!item.text.isEmpty() && item.size < 8 * 25.4 / 72) {
                return "too small: " + item.text;
            }
            if (!area.adjusted(-0.1, -0.1, 1.5, 0.1).contains(item.box)) {
                return "off the page: " + item.text;
            }
            for (const SheetItem* other : seen) {
                const bool inItsCorner = item.kind == SheetItem::Kind::Count && other->kind == SheetItem::Kind::Picture;
                if (!inItsCorner && other->kind != SheetItem::Kind::Count &&
                    item.box.adjusted(0.1, 0.1, -0.1, -0.1).intersects(other->box)) {
                    return item.text + item.shown.name + " overlaps " + other->text + other->shown.name;
                }
            }
            seen.push_back(&item);
        }
        return {};
    }

private slots:
    void itSaysEachThingOnceAndInOrder() {
        const PackFolder folder;
        const PackFile file = rats(folder);
        QVERIFY(file.ok);
        const Definitions& definitions = file.pack->definitions;
        const RuleSheet sheet = ruleSheetOf(*file.pack, Language::English);
        QCOMPARE(sheet.facts, "Add-on of 7 tiles  ·  Version 1.2  ·  Ann");
        QCOMPARE(sheet.story, QStringList("From the drains."));
        QStringList titles;
        std::ranges::transform(sheet.sections, std::back_inserter(titles), &SheetSection::title);
        QCOMPARE(titles, QStringList({"Add-on rules", "Abilities", "Markers", "Warriors", "Modules", "Instants",
                                      "Advice", "Rulings"}));
        QCOMPARE(sheet.sections[0].entries[0].text, "They never sleep.");
        // Move and Mobility are in the base game.
        QCOMPARE(namesIn(sheet.sections[1]), QStringList({"Gnaw", nameOf(*definitions.ability("venom"))}));
        QCOMPARE(sheet.sections[1].entries[0].text, abilityRules(definitions, *definitions.ability("gnaw")));
        QCOMPARE(sheet.sections[2].entries[0].text, markerRules(definitions, *definitions.marker("flea")));
        QCOMPARE(namesIn(sheet.sections[3]), QStringList({"small", "big"}));
        QCOMPARE(sheet.sections[3].entries[0].count, 3);
        QCOMPARE(sheet.sections[3].entries[0].text, "Gnaw, " + nameOf(*definitions.ability("mobility")));
        QVERIFY(sheet.sections[3].entries[1].text.endsWith("\nIt stinks."));
        QCOMPARE(sheet.sections[4].entries[0].text, "");
        QCOMPARE(sheet.sections[6].entries.size(), 2);
        QCOMPARE(sheet.credits, QStringList("Thanks, all."));
        QVERIFY(sheet.notice.endsWith("CC0"));

        const RuleSheet polish = ruleSheetOf(*file.pack, Language::Polish);
        QCOMPARE(polish.story, QStringList("Z kanałów."));
        QCOMPARE(polish.sections[3].title, "Wojownicy");
        QCOMPARE(ruleSheetOf(*file.pack, Language::English, SheetDetail::WordsAlone).sections[4].entries[0].text,
                 tileRules(*file.pack, *file.pack->tile("nest")).join(' '));
    }

    void itTellsWhatOnePictureCannotShow() {
        const auto notes = [](const char* id) {
            const RuleSheet sheet = ruleSheetOf(*builtInPack(id)->pack, Language::English);
            const auto tiles = std::ranges::find(sheet.sections, SheetSection::Kind::Tiles, &SheetSection::kind);
            return sheet.facts + ' ' + tiles->entries.front().text;
        };
        QVERIFY(notes("borgo").endsWith("Each linked friendly unit gets +1 initiative."));
        QVERIFY(notes("tactic-cards").startsWith("Add-on of 3 cards"));
        QVERIFY(notes("night-hunter").contains("Common: it is every player's own unit"));
        QVERIFY(notes("beasts").startsWith("Faction of 36 tiles"));
    }

    void anAbilityIsToldForEachWayThatItIsUsed() {
        const auto abilities = [](const char* id) {
            const RuleSheet sheet = ruleSheetOf(*builtInPack(id)->pack, Language::English);
            return namesIn(*std::ranges::find(sheet.sections, QString("Abilities"), &SheetSection::title));
        };
        QCOMPARE(abilities("beasts").filter("Grab"), QStringList({"Grab (Scrabbler)", "Grab (Instant)"}));
        QCOMPARE(abilities("iron-gang").filter("Move"), QStringList({"Double Move (Biker)", "Double Move (Instant)"}));
        QCOMPARE(abilities("doomsday-machine").filter("Redirection"),
                 QStringList({"Redirection: in", "Redirection: out"}));
    }

    void anOtherFaceIsPicturedAndNotCounted() {
        const RuleSheet sheet = ruleSheetOf(*builtInPack("sand-runners")->pack, Language::English);
        const SheetSection& hq = *std::ranges::find(sheet.sections, SheetSection::Kind::Tiles, &SheetSection::kind);
        QCOMPARE(namesIn(hq), QStringList({"HQ", "HQ, other face"}));
        QCOMPARE(hq.entries[1].tile->initiative, std::vector{2});
        QCOMPARE(hq.entries[1].copies(), "");
    }

    void aGroupThatRunsOnBesideAnotherIsNamedAgain() {
        const RuleSheet sheet = ruleSheetOf(*builtInPack("doomsday-machine")->pack, Language::English);
        const SheetPage page = setRuleSheet(sheet, {8, 8, 194, 282.5}).front();
        std::map<double, double> leftmost; // of the headings in each row
        for (const SheetItem& item : page.items) {
            if (QStringList({"HQ", "WARRIORS", "MODULES", "INSTANTS"}).contains(item.text) &&
                item.kind == SheetItem::Kind::Heading) {
                leftmost.try_emplace(item.box.top(), item.box.left());
            }
        }
        QVERIFY(leftmost.size() > 1);
        for (const auto& row : leftmost) {
            QCOMPARE(row.second, 8);
        }
    }

    void everyBuiltInPackFitsOneSideOfA4AtEightPoints() {
        const QRectF area(8, 8, 194, 282.5); // inside the usual margins
        for (const PackFile& file : builtInPacks()) {
            for (const Language language : allLanguages) {
                const QString name = QString::fromStdString(file.pack->id) + ' ' + languageCode(language) + ": ";
                const std::vector<SheetPage> pages = setRuleSheet(ruleSheetOf(*file.pack, language), area);
                QCOMPARE(name + QString::number(pages.size()), name + '1');
                QCOMPARE(name + faultOn(pages.front(), area), name);
            }
        }
        QCOMPARE(cardPages(builtInPacks().front(), {Language::Polish, Language::English}, {}).size(), 2);
    }

    void aLongSheetRunsOnAndLosesNothing() {
        const PackFolder folder;
        Pack pack = *rats(folder).pack;
        const std::string words = QString("wordy ").repeated(600).toStdString();
        pack.story = pack.rulings = pack.credits = pack.tiles[0].text =
            pack.definitions.abilities[0].text = {{{"", words}}};
        pack.tiles[1].text = {{{"", words.substr(0, 300)}}};
        pack.tiles[2].name = {{{"", std::string(80, 'W')}}};
        pack.tiles.insert(pack.tiles.end(), 30, pack.tiles[4]);
        const RuleSheet sheet = ruleSheetOf(pack, Language::English);
        for (const QRectF& area : {QRectF(8, 8, 194, 282), QRectF(8, 8, 64, 66)}) {
            qsizetype wordsSet = 0;
            int tiles = 0;
            for (const SheetPage& page : setRuleSheet(sheet, area)) {
                QCOMPARE(faultOn(page, area), "");
                for (const SheetItem& item : page.items) {
                    wordsSet += item.text.count("wordy");
                    tiles += item.kind == SheetItem::Kind::Count ? 1 : 0;
                }
            }
            QCOMPARE(wordsSet, 5 * 600 + 50);
            QCOMPARE(tiles, 34);
        }
    }
};

HEXWRIGHT_TEST(RuleSheetTest);

} // namespace hexwright::test

#include "rule_sheet_test.moc"
