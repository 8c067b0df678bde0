#include "app/narration/event_text.h"
#include "app/narration/prompt_text.h"
#include "app/narration/transcript.h"
#include "app/narration/unit_text.h"
#include "tests/support/games.h"
#include "tests/support/records.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QTest>

namespace hexwright::test {

class NarrationTest : public QObject {
    Q_OBJECT

    static GameRecord played(const std::string& position, const std::vector<std::string>& actions) {
        GameRecord record = gameFrom(position);
        for (const std::string& action : actions) {
            record.take(actionIn(record, action));
        }
        return record;
    }

    static QString logOf(const GameRecord& record) { return Transcript::ofGame(record).join('\n'); }

    static QString promptOf(const GameRecord& record) {
        Composer composer;
        composer.reset(*record.rules, record.state(), legalActions(*record.rules, record.state()));
        return PromptText::expected(Names(record.rules), composer);
    }

    static QString hintFor(const GameRecord& record, const Action& action) {
        return PromptText::hint(Names(record.rules), {.steps = {{action, record.state()}}, .reachesTheEnd = true})
            .simplified();
    }

    static constexpr auto agitation = R"(
turn: 1
players: [{id: red, faction: vegas, pile: [agitator, move]}, {id: blue, faction: borgo}]
board: [{at: c3, player: blue, tile: mutant}])";

    // Red's Owner on c3 has that ability, and faces an HQ on c2.
    static GameRecord withAbility(const std::string& ability, const std::vector<std::string>& actions) {
        return played(R"(
players:
  - {id: red, faction: own, hand: [battle], pile: []}
  - {id: blue, faction: borgo, hand: [move, medic], pile: [mutant, mutant, mutant, mutant]}
board:
  - {at: c3, player: red, tile: owner, wounds: 1}
  - {at: c2, player: blue, tile: hq}
  - {at: a1, player: blue, tile: medic}
  - {at: a2, player: red, tile: knife}
packs:
  own:
    format: 1
    id: own
    markers: {rot: {name: Rot}}
    tiles:
      - {id: hq, type: hq}
      - {id: owner, name: Owner, type: warrior, toughness: 3, abilities: [trick]}
      - {id: knife, name: Knife, type: warrior, initiative: [2], edges: {front: {melee: 1}}}
      - {id: battle, type: instant, action: battle}
    abilities:
      battle: {when: turn, do: battle}
      trick: {name: Trick, )" +
                          ability + "}",
                      actions);
    }

private slots:
    void aQuestionNamesTheAbilityThatAsksIt_data() {
        QTest::addColumn<QString>("ability");
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("polish");
        QTest::newRow("a forced turn") << "do: turn"
                                       << "Trick: Owner (c3) must turn. Use the wheel"
                                       << "Trick: jednostka „Owner” (c3) musi się obrócić.";
        QTest::newRow("a push") << "target: {reach: adjacent, side: enemy}, do: push"
                                << "Trick: HQ (c2) is pushed back."
                                << "Trick: Sztab (c2) zostaje odepchnięty.";
        QTest::newRow("a discard") << "target: {what: player, side: enemy}, do: {discard: 1}"
                                   << "Trick: choose a tile to discard."
                                   << "Trick: wybierz żeton";
        QTest::newRow("a deed") << "optional: true, do: turn"
                                << "Owner (c3), Trick: turn"
                                << "Owner (c3), Trick: obrócić";
    }

    void aQuestionNamesTheAbilityThatAsksIt() {
        QFETCH(QString, ability);
        QFETCH(QString, english);
        QFETCH(QString, polish);
        const GameRecord record = withAbility("when: battle-start, " + ability.toStdString(), {"play battle"});
        QVERIFY2(promptOf(record).startsWith(english), qPrintable(promptOf(record)));
        const LanguageScope scope(Language::Polish);
        QVERIFY2(promptOf(record).startsWith(polish), qPrintable(promptOf(record)));
    }

    void theLogKeepsTheOrderOfThings_data() {
        QTest::addColumn<QString>("ability");
        QTest::addColumn<bool>("asks");
        QTest::addColumn<QString>("lines");
        const QString rot = "{mark: rot, target: {reach: adjacent, side: enemy}}";
        QTest::newRow("a marker before a fall") << "when: battle-start, do: [" + rot + ", {destroy: true}]" << false
                                                << "The Rot marker is put on HQ (c2).|Owner (c3) is destroyed.";
        QTest::newRow("a marker because of a fall")
            << "when: destroyed, who: {side: enemy}, do: " + rot << false
            << "Medic (a1) is destroyed.|Owner (c3) uses Trick.|The Rot marker is put on HQ (c2).";
        QTest::newRow("at the end")
            << "when: battle-end, do: {heal: 1}" << false
            << "|At the end of the battle|Owner (c3) uses Trick.|Owner (c3) recovers from 1 wound.|Turn";
        QTest::newRow("afterwards") << "when: after-battle, do: {heal: 1}" << false
                                    << "takes 1 wound.|After the battle|Owner (c3) uses Trick.";
        QTest::newRow("after an answer") << "when: battle-end, optional: true, do: {heal: 1}" << true
                                         << "takes 1 wound.|At the end of the battle|Owner (c3) uses Trick.";
        QTest::newRow("with nothing to tell") << "when: turn, do: {heal: 1}" << false << "takes 1 wound.|Turn";
    }

    void theLogKeepsTheOrderOfThings() {
        QFETCH(QString, ability);
        QFETCH(bool, asks);
        QFETCH(QString, lines);
        GameRecord record = withAbility(ability.toStdString(), {"play battle"});
        if (asks) {
            record.take(Action{ActionKind::Accept});
        }
        const QString log = logOf(record).replace("\n  ", "|").replace('\n', '|');
        QVERIFY2(log.contains(lines), qPrintable(log));
    }

    // The Officers leave one by one, in a phase in which their bonuses still count.
    void aSumOnTheCardAddsUpInTheMiddleOfABattle() {
        const GameRecord record = played(R"(
players: [{id: red, faction: borgo, hand: [battle], pile: []}, {id: blue, faction: borgo}]
board:
  - {at: c3, player: red, tile: brawler}
  - {at: c4, player: red, tile: officer}
  - {at: d3, player: red, tile: officer, facing: north-west}
  - {at: c5, player: blue, tile: brawler}
  - {at: e3, player: blue, tile: brawler, facing: north-west})",
                                         {"play battle"});
        const Cell cell = *cellNamed("c3");
        QStringList told;
        for (const Beat& beat : record.beatsOf(1)) {
            told << UnitText::standing(Names(record.rules), beat.state, cell).join(' ');
        }
        told.removeDuplicates();
        QCOMPARE(told, (QStringList{"Melee strength 4 = 2 + 1 from Officer (c4) + 1 from Officer (d3)",
                                    "Melee strength 4", ""}));
    }

    void theLogTellsCauses_data() {
        QTest::addColumn<QString>("red");
        QTest::addColumn<QString>("board");
        QTest::addColumn<QStringList>("actions");
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("polish");
        QTest::newRow("a relay") << "doomsday-machine, hand: [battle]"
                                 << "{at: c5, player: red, tile: omega-shooter}, {at: c3, player: red, tile: "
                                    "fireblast, facing: north-east}, {at: e1, player: blue, tile: hq}"
                                 << QStringList{"play battle"}
                                 << "for 1 wound. The shot is redirected by Fireblast (c3)."
                                 << "Strzał jest przekierowany przez ";
        QTest::newRow("a lair") << "beasts, hand: [move]"
                                << "{at: c3, player: red, tile: hq}, {at: c4, player: red, tile: cerberus}"
                                << QStringList{"play move c3 c2 north"}
                                << "Cerberus (c4) is destroyed because of its Lair."
                                << "Cerber (c4) ginie z powodu cechy „Siedlisko”.";
        QTest::newRow("a card") << "borgo, hand: [move], add-ons: [tactic-cards]"
                                << "{at: c3, player: red, tile: hq}" << QStringList{"play tactic c3 c2 north"}
                                << "Borgo plays the Tactic card (Move)."
                                << "zagrywa kartę „Taktyka” (";
        QTest::newRow("a price") << "hegemony, hand: [move, battle], add-ons: [assassin]"
                                 << "{at: c3, player: red, tile: hq}"
                                 << QStringList{"place assassin a1 north", "discard move"}
                                 << "Hegemony discards Move to pay for Assassin."
                                 << "odrzuca Ruch jako zapłatę za Zabójcę.";
    }

    void theLogTellsCauses() {
        QFETCH(QString, red);
        QFETCH(QString, board);
        QFETCH(QStringList, actions);
        QFETCH(QString, english);
        QFETCH(QString, polish);
        GameRecord record =
            gameFrom(QString("players: [{id: red, faction: %1, pile: []}, {id: blue, faction: moloch}]\nboard: [%2]")
                         .arg(red, board)
                         .toStdString());
        for (const QString& action : actions) {
            Problems problems;
            QVERIFY(record.take(WrittenAction{.text = action.toStdString()}, problems));
        }
        QVERIFY2(logOf(record).contains(english), qPrintable(logOf(record)));
        const LanguageScope scope(Language::Polish);
        QVERIFY2(logOf(record).contains(polish), qPrintable(logOf(record)));
    }

    void theWoundsOfAUnitThatDiesAreNotToldAfterAnAnswerEither() {
        const Decision answer{.text = "decline",
                              .events = {{.kind = EventKind::Wounded, .amount = 1}, {.kind = EventKind::Destroyed}}};
        QVERIFY(!EventText::hasLine(answer, 0));
    }

    void aTurnOnTheSpotIsHintedAsOneAndAnAnswerKeepsTheTurnsPlayer() {
        const GameRecord record =
            gameFrom("players: [{id: red, faction: borgo, hand: [move], pile: []}, {id: blue, faction: moloch}]\n"
                     "board: [{at: c3, player: red, tile: brawler}]");
        QCOMPARE(hintFor(record, actionIn(record, "play move c3 c3 south")),
                 "1. Play Move with Brawler (c3): turn to face south");
        State asked = record.state();
        asked.question = {.ask = Ask::Retreat};
        asked.question.seat = Seat{1};
        QVERIFY(PromptText::whereabouts(Names(record.rules), asked).endsWith(" · Borgo · Moloch decides"));
    }

    void aForecastOfWoundsIsNeverReadAsAGain() {
        QCOMPARE(PromptText::wounds(2, 4), "−2…−4");
        QCOMPARE(PromptText::wounds(0, 1), "0…−1");
        QCOMPARE(PromptText::wounds(3, 3), "−3");
    }

    void theLogDeclinesNames_data() {
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("polish");
        QTest::newRow("placing")
            << "turn: 1\nplayers: [{id: red, faction: outpost, pile: [commando, move]}, {id: blue, faction: borgo}]"
            << "place commando c3 north"
            << "Outpost places Commando on c3."
            << "Posterunek wystawia Komandosa na c3.";
        QTest::newRow("a plural faction")
            << "turn: 1\nplayers: [{id: red, faction: beasts, pile: [battle, move]}, {id: blue, faction: borgo}]"
            << "play battle"
            << "Beasts play Battle."
            << "Bestie zagrywają Bitwę.";
        QTest::newRow("a hit")
            << "turn: 1\nplayers: [{id: red, faction: borgo, pile: [battle, move]}, {id: blue, faction: outpost}]\n"
               "board: [{at: c3, player: red, tile: brawler}, {at: c2, player: blue, tile: hq}]"
            << "play battle"
            << "Brawler (c3) strikes HQ (c2) for 2 wounds."
            << "Siłacz (c3) zadaje Sztabowi (c2) 2 Rany Ciosem.";
        QTest::newRow("a push") << "turn: 1\nplayers: [{id: red, faction: moloch, pile: [push-back, move]}, {id: blue, "
                                   "faction: mephisto}]\n"
                                   "board: [{at: b1, player: red, tile: blocker}, {at: a1, player: blue, tile: jaws}]"
                                << "play push-back b1 a1"
                                << "Jaws are pushed from a1 to a2."
                                << "Szczęki zostają odepchnięte z a1 na a2.";
        QTest::newRow("no forms")
            << "turn: 1\nplayers: [{id: red, faction: own, pile: [mole, mole]}, {id: blue, faction: borgo}]\n"
               "packs: {own: {format: 1, id: own, name: Nory, tiles: [{id: hq, type: hq}, {id: mole, name: Kret, type: "
               "warrior, toughness: 1, count: 2}]}}"
            << "place mole c3 north"
            << "Nory places Kret on c3."
            << "Frakcja „Nory” wystawia jednostkę „Kret” na c3.";
    }

    void theLogDeclinesNames() {
        QFETCH(QString, position);
        QFETCH(QString, action);
        QFETCH(QString, english);
        QFETCH(QString, polish);
        GameRecord record = played(position.toStdString(), {action.toStdString()});
        while (record.state().asking()) {
            record.take(legalActions(*record.rules, record.state()).front());
        }
        QVERIFY2(logOf(record).contains(english), qPrintable(logOf(record)));
        const LanguageScope scope(Language::Polish);
        QVERIFY2(logOf(record).contains(polish), qPrintable(logOf(record)));
    }

    void aQuestionSaysWhatWouldHappenAndTheCardWhoControls() {
        const GameRecord record = played(agitation, {"place agitator c4 north"});
        QCOMPARE(promptOf(record), "Agitator (c4), Persuasion: turn the unit taken?");
        const LanguageScope polish(Language::Polish);
        QCOMPARE(promptOf(record), "Agitator (c4), Perswazja: obrócić przejętą jednostkę?");
        QCOMPARE(UnitText::standing(Names(record.rules), record.state(), *cellNamed("c3")),
                 QStringList("Pod kontrolą Vegas (Agitator, c4)."));
    }

    void eachStepOfAHintNamesWhatItDoes() {
        GameRecord record = played(agitation, {"place agitator c4 north"});
        QCOMPARE(hintFor(record, {ActionKind::Accept}), "1. Use Persuasion");
        record.take(Action{ActionKind::Accept});
        const Action turn = actionIn(record, "face north-east");
        QCOMPARE(hintFor(record, turn), "1. Turn Mutant to face north-east");
        const LanguageScope polish(Language::Polish);
        QCOMPARE(hintFor(record, turn), "1. Obróć Mutka na północny wschód");
    }

    void everyFactionsGameIsToldInSentences() {
        static const QRegularExpression flaw(R"([{}|→←]|\?(?!$)| [,.]|^(\d\. )?\p{Ll}|„\?)");
        const LanguageScope polish(Language::Polish);
        const std::vector<std::string> factions = builtInFactions();
        for (std::size_t i = 0; i < factions.size(); i += 2) {
            const auto rules = rulebookOf(setupOf({factions[i], factions[(i + 1) % factions.size()]}));
            GameRecord record = GameRecord::begin(rules, newGame(*rules));
            QStringList lines;
            for (std::size_t step = 0; !record.state().over(); ++step) {
                const std::vector<Action> legal = legalActions(*rules, record.state());
                const Action action = legal[step * 7919 % legal.size()];
                lines << promptOf(record) << hintFor(record, action);
                record.take(action);
            }
            for (const QString& line : lines + Transcript::ofGame(record)) {
                QVERIFY2(!line.trimmed().contains(flaw), qPrintable(line));
            }
        }
    }
};

HEXWRIGHT_TEST(NarrationTest);

} // namespace hexwright::test

#include "narration_test.moc"
