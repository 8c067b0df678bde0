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

private slots:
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
        QCOMPARE(promptOf(record), "Agitator (c4): turn the unit taken?");
        const LanguageScope polish(Language::Polish);
        QCOMPARE(promptOf(record), "Agitator (c4): obrócić przejętą jednostkę?");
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
