#include "app/narration/transcript.h"
#include "app/narration/why_text.h"
#include "tests/support/games.h"
#include "tests/support/records.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QTest>

namespace hexwright::test {

class WhyTextTest : public QObject {
    Q_OBJECT

    static GameRecord after(const QString& red, const QString& blue, const QString& board,
                            const QStringList& actions = {}) {
        GameRecord record =
            gameFrom(QString("players: [{id: red, faction: %1, pile: []}, {id: blue, faction: %2}]\nboard: [%3]")
                         .arg(red, blue, board)
                         .toStdString());
        for (const QString& action : actions) {
            record.take(actionIn(record, action.toStdString()));
        }
        return record;
    }
    static QString logOf(const GameRecord& record) { return Transcript::ofGame(record).join('\n'); }

private slots:
    void theLogTellsWhoTakesAUnitOverAndWhenThatEnds() {
        const GameRecord record =
            after("vegas, hand: [agitator, move]", "borgo", "{at: c3, player: blue, tile: mutant}",
                  {"place agitator c4 north", "decline", "play move c4 c5 south"});
        QVERIFY2(logOf(record).contains("Agitator on c4.\n  Agitator (c4) takes control of Mutant (c3).\n"),
                 qPrintable(logOf(record)));
        QVERIFY2(logOf(record).contains("to c5.\n  Mutant (c3) is no longer taken over."), qPrintable(logOf(record)));
        QCOMPARE(logOf(record).count("takes control"), 1);
        const LanguageScope polish(Language::Polish);
        QVERIFY(logOf(record).contains("Agitator (c4) przejmuje kontrolę nad Mutkiem (c3)."));
    }

    // Mississippi can paralyse too, which is no reason here.
    void aHeldUnitGetsItsRealReason() {
        const GameRecord record =
            after("borgo, hand: [battle]", "mississippi",
                  "{at: c3, player: blue, tile: hq}, {at: c4, player: red, tile: net-fighter, facing: south-west}",
                  {"play battle"});
        QVERIFY2(logOf(record).contains("HQ (c3) is netted by Net Fighter (c4), and cannot attack."),
                 qPrintable(logOf(record)));
        const LanguageScope polish(Language::Polish);
        QVERIFY(logOf(record).contains("Sztab (c3) jest zasieciowany przez Sieciarza (c4) i nie atakuje."));
    }

    void anAttackThatIsMissingIsExplained_data() {
        QTest::addColumn<QString>("red");
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("reason");
        const QString brawler = "{at: c3, player: red, tile: brawler}, ";
        QTest::newRow("it hits") << "borgo" << brawler + "{at: c2, player: blue, tile: hq}"
                                 << "";
        QTest::newRow("no target") << "borgo" << brawler + "{at: c4, player: blue, tile: hq}"
                                   << "Brawler (c3) has no enemy in reach.";
        QTest::newRow("too slow") << "borgo" << brawler + "{at: c2, player: blue, tile: hybrid, facing: south}"
                                  << "Brawler (c3) would fall at initiative 3, before attacking.";
        QTest::newRow("two HQs") << "borgo"
                                 << "{at: c3, player: red, tile: hq}, {at: c2, player: blue, tile: hq}"
                                 << "HQ (c3) strikes HQ (c2), but an HQ does not wound an HQ.";
        QTest::newRow("armor")
            << "moloch"
            << "{at: c3, player: red, tile: hybrid}, {at: c1, player: blue, tile: blocker, facing: south}"
            << "Hybrid (c3) shoots Blocker (c1), but its armor stops the shot.";
        QTest::newRow("no power") << "uranopolis"
                                  << "{at: c3, player: red, tile: inferno}"
                                  << "Inferno (c3) is without power, and cannot attack.";
    }

    void anAttackThatIsMissingIsExplained() {
        QFETCH(QString, red);
        QFETCH(QString, board);
        QFETCH(QString, reason);
        const GameRecord record = after(red, "moloch", board);
        QCOMPARE(WhyText::attack(Names(record.rules), record.state(), *cellNamed("c3")), reason);
    }

    void anActionThatIsMissingIsExplained() {
        const GameRecord record = after("outpost, hand: [sniper, move]", "moloch",
                                        "{at: c3, player: red, tile: runner}", {"move c3 c2 north"});
        QCOMPARE(WhyText::actions(Names(record.rules), record.state()),
                 QStringList({"Sniper: There is nothing that it could be used on.",
                              "Runner (c2), Mobility: It has been used already.",
                              "Unlucky Draw: That can be done only straight after drawing."}));
    }

    void everyFactionsReasonsAreSentences() {
        static const QRegularExpression flaw(R"([{}|?%]| [,.]|^\p{Ll}|[^.]$)");
        const LanguageScope polish(Language::Polish);
        const std::vector<std::string> factions = builtInFactions();
        for (std::size_t i = 0; i < factions.size(); i += 2) {
            const auto rules = rulebookOf(setupOf({factions[i], factions[(i + 1) % factions.size()]}));
            const Names names(rules);
            Random random(i);
            for (State state = newGame(*rules); !state.over();) {
                QStringList lines = WhyText::actions(names, state);
                for (const Cell cell : state.turn.fresh&& state.turn.number % 4 == 0 && !state.battle.active()
                                           ? state.board.occupied
                                           : CellSet()) {
                    lines << WhyText::attack(names, state, cell);
                }
                QVERIFY2(lines.filter(flaw).isEmpty(), qPrintable(lines.filter(flaw).join('\n')));
                const std::vector<Action> legal = legalActions(*rules, state);
                apply(*rules, state, legal[random.below(static_cast<int>(legal.size()))]);
            }
        }
    }
};

HEXWRIGHT_TEST(WhyTextTest);

} // namespace hexwright::test

#include "why_text_test.moc"
