#include "editor/library/pack_files.h"
#include "editor/text/pack_words.h"
#include "engine/pack_io/pack_csv.h"
#include "engine/pack_io/pack_reader.h"
#include "engine/pack_io/pack_source.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QTest>

namespace hexwright::test {

class WordingTest : public QObject {
    Q_OBJECT

    static std::string moles(const std::string& dig, const std::string& rest = {}) {
        return "format: 1\nid: moles\nkind: add-on\nabilities: {dig: {name: Dig, when: turn, " + dig +
               "}}\ntiles: [{id: mole, name: Kret, type: warrior, abilities: [dig]}]\n" + rest;
    }

    static QString told(const Pack& pack, Prose prose = Prose::Worded) {
        return tileRules(pack, pack.tiles.front(), prose).join('\n');
    }

private slots:
    void aWordingStandsInPlaceOfTheGeneratedTextOfItsLanguage() {
        const auto pack = packFrom(moles("do: {heal: 1}, wording: {en: It mends.}, text: Slowly."));
        QCOMPARE(told(*pack), "Dig: It mends. Slowly.");
        QCOMPARE(told(*pack, Prose::Generated), "Dig: Once in your turn, you may heal 1 wound of this unit. Slowly.");
        const LanguageScope polish(Language::Polish);
        QCOMPARE(told(*pack), told(*pack, Prose::Generated));
    }

    void aChangedRuleIsNoticedAndItsWordingIsNotShown() {
        const std::string digest = packFrom(moles("do: {heal: 1}"))->definitions.abilities.front().ruleDigest();
        const auto read = [&](const std::string& steps) {
            return readPack(moles(steps + ", wording: It mends., worded-for: " + digest), standardDefinitions());
        };
        QCOMPARE(messagesOf(read("do: [{heal: 1}]").problems), QString());
        const PackReading changed = read("do: {heal: 2}");
        QCOMPARE(changed.problems.size(), 1U);
        QCOMPARE(changed.problems.front().fault, Fault::WordingIsOld);
        QVERIFY(!hasErrors(changed.problems));
        QCOMPARE(told(changed.pack), "Dig: Once in your turn, you may heal 2 wounds of this unit.");
    }

    void aWordingIsOldWhileItsMarkerDiffers() {
        const auto with = [](const std::string& gift) {
            return packFrom(moles("do: {mark: rot}, wording: It slows.", "markers: {rot: {do: {" + gift + "}}}"))
                ->definitions;
        };
        const Definitions first = with("initiative: -1");
        const Definitions second = with("melee: -1");
        Definition dig = first.abilities.front();
        followMarker(dig, first.markers.front(), second.markers.front());
        QVERIFY(dig.wordingIsOld());
        followMarker(dig, second.markers.front(), first.markers.front());
        QCOMPARE(abilityRules(first, dig), "It slows.");
    }

    void aPackTellsHowManyTilesADuelMayTakeAndHowMuchIsAStandIn() {
        QVERIFY(packRules(*builtIn("mercenaries"))
                    .contains("A player takes up to 1 tile of this add-on, or if all agree, 2 in a duel."));
        const auto troglodytes = builtIn("troglodytes");
        QCOMPARE(tileRules(*troglodytes, *troglodytes->tile("bear")).back(),
                 "A rule or a value of this tile is a stand-in.");
    }

    void builtInNamesHaveCapitalsAndPacksTheirOwnEmblems() {
        const QRegularExpression lowerWord(R"((?<!:) (?!(of|the|to|a|with)\b)[a-z])");
        std::set<std::string> emblems;
        for (const PackFile& file : builtInPacks()) {
            QVERIFY2(emblems.insert(file.pack->emblem).second, file.pack->id.c_str());
            for (const Definition& ability : file.pack->definitions.abilities) {
                QVERIFY2(!nameOf(ability).contains(lowerWord), qPrintable(nameOf(ability)));
            }
        }
    }

    void aSpreadsheetKeepsWordingsAndForms() {
        const PackSource source(
            moles("do: {heal: 1}, wording: {en: 'It mends, a little.', pl: Leczy się.}, worded-for: bcd",
                  "name-forms: [[Kret, Kreta, Kretowi, Kreta, Kretem, Krecie, m]]"),
            standardDefinitions());
        const Pack back =
            readPack(readCsv(writeCsv(source, ','), "moles", standardDefinitions()).root.value(), standardDefinitions())
                .pack;
        QCOMPARE(back.definitions.abilities.front().wording.in("en"), "It mends, a little.");
        QCOMPARE(back.definitions.abilities.front().wordedFor, "bcd");
        QCOMPARE(back.nameForms.at(0).cases.back(), "Krecie");
    }

    void aRowOfFormsMustBeWhole() {
        const Problems problems =
            readPack(moles("do: {heal: 1}", "name-forms: [[Kret, Kreta]]"), standardDefinitions()).problems;
        QVERIFY(hasErrors(problems));
        QCOMPARE(problems.front().fault, Fault::BadNameForms);
    }

    void builtInWordsGiveWayWhereTheyWouldBeWrong() {
        const Definitions& all = standardDefinitions();
        Definition mortar = *all.ability("mortar");
        QCOMPARE(abilityRules(all, mortar), "Shoots over the next cell, at the one behind it.");
        QVERIFY(abilityRules(all, mortar, AbilityHost::Granted).startsWith("When a linked friendly unit attacks"));
        mortar.body = all.ability("shadow")->body;
        QVERIFY(abilityRules(all, mortar).startsWith("When this unit attacks"));
    }

    void builtInWordingsAreCurrentAndInBothLanguages() {
        std::vector<const Definitions*> all{&standardDefinitions()};
        for (const PackFile& file : builtInPacks()) {
            all.push_back(&file.pack->definitions);
        }
        for (const Definitions* definitions : all) {
            for (const auto* list : {&definitions->abilities, &definitions->markers}) {
                for (const Definition& one : *list) {
                    QVERIFY2(one.wording.empty() ||
                                 (one.wording.versions.size() == 2 && one.wordedFor == one.ruleDigest()),
                             (one.id + " needs worded-for: " + one.ruleDigest()).c_str());
                }
            }
        }
    }

    void builtInAbilitiesSayWhatTheyAreFor() {
        const Definitions& all = standardDefinitions();
        QCOMPARE(abilityRules(all, *all.ability("underground")),
                 "Your HQ can change places with this unit, by Underground Castling.");
        QCOMPARE(abilityRules(all, *all.ability("activates-implants")),
                 "Gives one activation of an implant each turn.");
    }

    void everyBuiltInPackDeclinesAllItsNames() {
        for (const PackFile& file : builtInPacks()) {
            std::vector<std::string> names{file.pack->name.in("pl")};
            for (const Tile& tile : file.pack->tiles) {
                names.push_back(tile.name.in("pl"));
            }
            for (const std::string& name : names) {
                QVERIFY2(std::ranges::any_of(file.pack->nameForms,
                                             [&](const NameForms& forms) { return forms.cases.front() == name; }),
                         name.c_str());
            }
        }
    }

    void aBanNamesTheAddOn() {
        const LanguageScope polish(Language::Polish);
        QCOMPARE(banRule(*builtIn("footballers"), {"Dancer"}), "Dancer nie może grać z Futbolistami.");
        QCOMPARE(banRule(*packFrom(moles("do: {heal: 1}")), {"Bestie"}), "Bestie nie mogą grać z tym dodatkiem.");
    }

    void aUnitIsToldApartFromTheOneThatItHasJustActedOn() {
        const auto pack = packFrom(moles("do: [{wound: 1, target: {reach: adjacent, choose: 1}}, destroy]"));
        const auto text = [&] { return told(*pack); };
        QVERIFY2(text().endsWith("destroy this unit."), qPrintable(text()));
        const LanguageScope polish(Language::Polish);
        QVERIFY2(text().endsWith("zniszczyć jednostkę z tą cechą."), qPrintable(text()));
    }

    void theNearestUnitsAreNeverEachNearest() {
        const auto says = [](const std::string& dig, const QString& english, const QString& polish) {
            const auto pack = packFrom(moles(dig));
            QVERIFY2(told(*pack).contains(english), qPrintable(told(*pack)));
            const LanguageScope scope(Language::Polish);
            QVERIFY2(told(*pack).contains(polish), qPrintable(told(*pack)));
        };
        says("target: {reach: line, side: enemy, first: true}, do: {wound: 1}",
             "to the nearest enemy unit in a straight line from this unit (in each direction).",
             "Ranę najbliższej wrogiej jednostce w linii prostej od tej jednostki (w każdym kierunku).");
        says("target: {side: enemy, first: true}, do: {wound: 1}",
             "to the nearest enemy unit (or all that are equally near).",
             "Ranę najbliższej wrogiej jednostce (przy równej");
        says("do: {heal: 1, per: {reach: line, side: enemy, first: true}}",
             "for each enemy unit in a straight line from this unit (only the nearest in each direction).",
             "za każdą wrogą jednostkę w linii prostej");
    }

    void aDestroyedUnitIsNotSaidToBeOnTheBoard() {
        const auto pack = packFrom(moles("do: {heal: 1}, also: [{when: killing, if: other, do: {draw: 1}}]"));
        QVERIFY2(told(*pack).contains("if the destroyed unit has not yet left the board"), qPrintable(told(*pack)));
    }

    void aMarkerThatSpreadsLeavesNoDoubtWhichUnitIsWounded() {
        const auto pack = packFrom(moles("do: {mark: rot}", R"(markers:
  rot:
    name: Rot
    when: battle-end
    do: [{mark: rot, target: {reach: adjacent, side: enemy, choose: 1}}, {wound: 1}])"));
        const auto text = [&] { return markerRules(pack->definitions, pack->definitions.markers.front()); };
        QCOMPARE(text(), "At the end of a battle, put another “Rot” marker on one adjacent enemy unit, and deal 1 "
                         "wound to the unit that had the marker first.");
        const LanguageScope polish(Language::Polish);
        QVERIFY(text().endsWith("oraz zadaj 1 Ranę jednostce oznaczonej wcześniej."));
    }
};

HEXWRIGHT_TEST(WordingTest);

} // namespace hexwright::test

#include "wording_test.moc"
