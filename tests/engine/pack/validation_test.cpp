#include "editor/library/pack_files.h"
#include "editor/text/language.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class ValidationTest : public QObject {
    Q_OBJECT

    // `tile` starts line 5, and `ability` is the body of "own" in line 7.
    static QString messagesAbout(const QString& tile, const QString& ability = "do: {toughness: 1}") {
        const QString text =
            "format: 1\nid: a\nkind: add-on\ntiles:\n- {id: rat, " + tile + "}\nabilities:\n  own: {" + ability + "}\n";
        return messagesOf(readPack(text.toStdString(), standardDefinitions()).problems);
    }

private slots:
    void aTilesMistakeIsNamed_data() {
        QTest::addColumn<QString>("tile");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* tile, const char* message) { QTest::newRow(tile) << tile << message; };
        row("type: warior, toughness: 1", "error: “type” cannot be “warior”. Did you mean “warrior”?");
        row("type: warrior, toughness: 1, cuont: 2", "error: Unknown key “cuont”. Did you mean “count”?");
        row("type: warrior, toughness: 1, edges: {frnt: {net: true}}", "Did you mean “front”?");
        row("type: warrior, toughness: 1, edges: {front: {mele: 1}}", "Did you mean “melee”?");
        row("type: warrior, abilities: [mobilty]", "error: There is no ability “mobilty”. Did you mean “mobility”?");
        row("toughness: 1", "error: “type” is missing here.");
        row("type: hq", "error: Tile “rat” is an HQ, and an add-on has none.");
        row("type: instant, action: move, toughness: 1", "error: Tile “rat” cannot have “toughness”");
        row("type: instant, action: own", "error: “own” cannot be the action of tile “rat”");
        row("type: instant", "warning: Instant “rat” has no action yet");
        row("type: warrior", "warning: Tile “rat” does nothing yet.");
        row("type: module, edges: {all: {link: true}}", "warning: Tile “rat” has a link, but no effect");
        row("type: module, grants: {melee: 1}", "warning: Tile “rat” has an effect, but no link");
        row("type: warrior, edges: {front: {melee: 1}}", "warning: Tile “rat” has an attack but no initiative");
        row("type: warrior, initiative: 2", "warning: Tile “rat” has initiative but no attack.");
    }

    void aTilesMistakeIsNamed() {
        QFETCH(QString, tile);
        QFETCH(QString, message);
        const QString said = messagesAbout(tile);
        QVERIFY2(said.startsWith("file:5:") && said.contains(message) && !said.contains('\n'), qPrintable(said));
    }

    void anAbilityThatIsIdleWhereItStandsEarnsOneWarning_data() {
        QTest::addColumn<QString>("tile");
        QTest::addColumn<QString>("ability");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* tile, const char* ability, const char* message) {
            QTest::newRow(ability) << tile << ability << message;
        };
        const char* warrior = "type: warrior, abilities: [own]";
        const char* module = "type: module, edges: {all: {link: true}}, grants: {own: true}";
        row(warrior, "do: {forbid: instants}", "Give the step a target with “what: player”");
        row(warrior, "do: {forbid: placing-elsewhere}", "Give the step a target with “what: cell”");
        row(warrior, "when: destroyed, do: {heal: 1}", "has left the board before “heal”");
        row(warrior, "while-in: pool, do: {melee: 1}", "Give the step a target with “what: unit”");
        row("type: foundation, abilities: [own]", "do: {forbid: attacking}",
            "Give the step a target with “what: unit”");
        const char* noRoom = "the unit to be pulled is always adjacent";
        row(warrior, "when: turn, target: {reach: adjacent, side: enemy, choose: 1}, do: pull", noRoom);
        row(warrior, "when: placed, target: adjacent, do: [{wound: 1}, pull]", noRoom);
        row(warrior, "when: placed, do: {pull: true, target: {reach: line, distance: 1}}", noRoom);
        row(module, "when: turn, target: {reach: [edge, linked, range], choose: 1}, do: pull", noRoom);
        row("type: instant, action: own", "when: turn, target: {reach: adjacent, choose: 1}, do: pull", noRoom);
        row("type: foundation, abilities: [own]",
            "when: turn, target: {reach: adjacent, from: {side: own, choose: 1}}, do: pull", noRoom);
        row(warrior, "when: turn, target: self, do: push", "“push” means nothing for what has the ability");
        row(warrior, "when: placed, target: subject, do: swap", "“swap” means nothing for what has the ability");
        row(warrior, "when: killing, target: other, do: {mark: venom}", "has left the board before “mark”");
        row(warrior, "when: turn, target: {side: enemy, choose: 1}, do: exchange", "works only with “choose: 2”");
        row(warrior, "target: {reach: range, min-distance: 2}, do: {melee: 1}", "works only with “distance: 2”");
        row(module, "when: in-hand, do: {draw: 1}", "never applies here: “in-hand”");
        row(module, "while-in: discards, when: turn-end, do: {draw: 1}", "never applies here: “while-in”");
    }

    void anAbilityThatIsIdleWhereItStandsEarnsOneWarning() {
        QFETCH(QString, tile);
        QFETCH(QString, ability);
        QFETCH(QString, message);
        const QString said = messagesAbout(tile, ability);
        QVERIFY2(said.contains("warning: ") && said.contains(message) && !said.contains('\n'), qPrintable(said));
    }

    void aPullThatMayFindRoomEarnsNoWarning() {
        for (const char* ability : {"when: turn, target: {reach: line, choose: 1}, do: pull",
                                    "when: turn, target: {reach: [adjacent, corner], choose: 1}, do: pull",
                                    "when: turn, target: {reach: adjacent, choose: 1}, do: [push, pull]",
                                    "when: turn, target: linked, do: pull, also: [{do: {link-range: 2}}]",
                                    "when: turn, do: [destroy, {pull: true, target: adjacent}]",
                                    "when: turn, target: {reach: adjacent, from: {side: own}}, do: pull",
                                    "when: destroyed, target: {reach: adjacent, choose: 1}, do: pull"}) {
            QCOMPARE(messagesAbout("type: warrior, abilities: [own]", ability), QString());
        }
        QCOMPARE(messagesAbout("type: foundation, abilities: [own]", "when: turn, target: adjacent, do: pull"),
                 QString());
    }

    void anAbilitysMistakeIsNamed_data() {
        QTest::addColumn<QString>("ability");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* ability, const char* message) { QTest::newRow(ability) << ability << message; };
        row("when: destroyd, do: {toughness: 1}", "Did you mean “destroyed”?");
        row("when: placed, do: {wuond: 1}", "Did you mean “wound”?");
        row("when: placed, do: {mark: vemon}", "There is no marker “vemon”. Did you mean “venom”?");
        row("when: turn, do: {use: own}", "“own” is defined through itself");
        row("do: {forbid: shooting}", "It can be: attacking, moving, placing, ");
        row("target: {what: cell, side: enemy}, do: {melee: 1}",
            "warning: In “own”, “side” says nothing of “what: cell”");
        row("when: after-battle, do: battle", "warning: In “own”, “battle” can never be done at “when: after-battle”");
        row("when: placed, do: {destroy: true, per: adjacent}", "warning: In “own”, “per” works only with");
        row("when: placed, do: {wound: 1, per: {count: hit-wounds}}",
            "“hit-wounds” cannot be used with “when: placed”");
        row("when: placed, do: reflect", "“reflect” cannot be used with “when: placed”");
        row("when: phase, do: {wound: 1}", "works only with “phase”");
        row("target: {distance: 2}, do: {melee: 1}", "warning: In “own”, “distance” works only with “reach: range");
        row("if: {kind: module, at-least: 2}, do: {melee: 1}", "warning: In “own”, “at-least” works only with “reach”");
        row("unless: {side: own, not: self}, do: {melee: 1}", "warning: In “own”, “self” works only with “reach”");
        row("when: turn, target: {chooser: opponent}, do: destroy", "“chooser” works only with “choose”");
        row("target: adjacent, do: {forbid: placing}", "“placing” cannot be done to a target with “what: unit”");
        row("target: {what: player}, do: {forbid: moving}", "“moving” cannot be done to a target with “what: player”");
        row("when: placed", "warning: Ability “own” does nothing yet");
        row("manual: true", "warning: Manual ability “own” has no text");
    }

    void anAbilitysMistakeIsNamed() {
        QFETCH(QString, ability);
        QFETCH(QString, message);
        const QString said = messagesAbout("type: warrior, abilities: [own]", ability);
        QVERIFY2(said.startsWith("file:7:") && said.contains(message), qPrintable(said));
    }

    void aPlayersAbilityMustSayWhichUnitsItChanges() {
        const std::string pack = "format: 1\nid: a\nkind: add-on\nplayer-abilities: [own]\n"
                                 "abilities: {own: {do: {melee: 1}}}\ntiles: [{id: rat, type: warrior, toughness: 1}]";
        const QString said = messagesOf(readPack(pack, standardDefinitions()).problems);
        QVERIFY2(said.endsWith("Give the step a target with “what: unit”."), qPrintable(said));
    }

    void everyMistakeIsToldAtItsColumnInEitherLanguage() {
        const QString tile = "name: Żółć, type: warior, toughness: '%2'";
        QCOMPARE(messagesAbout(tile).section('\n', 1),
                 "file:5:31: error: “type” cannot be “warior”. Did you mean “warrior”?\n"
                 "file:5:50: error: “toughness” should be a whole number, not “%2”.");
        const LanguageScope polish(Language::Polish);
        QVERIFY2(messagesAbout(tile).contains("„warrior”?"), qPrintable(messagesAbout(tile)));
    }
};

HEXWRIGHT_TEST(ValidationTest);

} // namespace hexwright::test

#include "validation_test.moc"
