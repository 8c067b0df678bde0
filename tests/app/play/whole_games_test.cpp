#include "tests/app/play/table_driver.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QLabel>
#include <QTest>

Q_DECLARE_METATYPE(hexwright::Setup)

namespace hexwright::test {

class WholeGamesTest : public QObject {
    Q_OBJECT

    // Each kind of action is as likely as any other, so that rare abilities come up among hundreds of placings.
    static Action variedAction(const Match& match, Random& random) {
        std::map<std::pair<ActionKind, RuleId>, std::vector<Action>> kinds;
        for (const Action& action : legalActions(match.rules(), match.state())) {
            kinds[{action.kind, action.rule}].push_back(action);
        }
        const auto& kind = std::next(kinds.begin(), random.below(static_cast<int>(kinds.size())))->second;
        return kind[random.below(static_cast<int>(kind.size()))];
    }

    static void begin(GameTable& table, const Setup& setup) {
        showWindow(table);
        const auto rules = rulebookOf(setup);
        table.setGame(GameRecord::begin(rules, newGame(*rules)), {});
    }

    static void pokeAtRandom(GameTable& table, Random& random) {
        constexpr std::array keys{Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Return,
                                  Qt::Key_Return, Qt::Key_Escape, Qt::Key_Delete, Qt::Key_E, Qt::Key_R, Qt::Key_F, Qt::Key_H, Qt::Key_F1,
                                  Qt::Key_Space, Qt::Key_Comma, Qt::Key_Period, Qt::Key_B, Qt::Key_End, Qt::Key_End};
        QWidget* board = shownWidget(table, "board");
        if (random.below(3) == 0) {
            QTest::keyClick(board, keys[random.below(keys.size())]);
            return;
        }
        QList<QWidget*> targets = table.findChildren<QWidget*>();
        // A menu would wait for an answer.
        targets.removeIf([](const QWidget* widget) { return !widget->isVisible() || !widget->inherits("QAbstractButton") || widget->objectName() == "gameMenu"; });
        QWidget* target = random.below(2) == 0 ? board : targets[random.below(static_cast<int>(targets.size()))];
        const auto somewhere = [&] { return QPoint(random.below(target->width() + 1), random.below(target->height() + 1)); };
        const QPoint from = somewhere();
        const Qt::MouseButton button = random.below(10) == 0 ? Qt::RightButton : Qt::LeftButton;
        const QPoint to = random.below(5) == 0 ? somewhere() * 2 : from;
        QTest::mousePress(target, button, {}, from);
        QTest::mouseMove(target, to);
        QTest::mouseRelease(target, button, {}, to);
    }

private slots:
    void init() { TableOptions{.pace = Pace::Instant}.save(); }

    void everyFactionAndModeIsPlayedToTheEnd_data() {
        QTest::addColumn<Setup>("setup");
        QTest::addColumn<bool>("byKeyboard");
        Setup duel = setupOf({"borgo", "outpost"});
        duel.players[0].addOns = duel.players[1].addOns = {builtIn("footballers")};
        duel.faqSubstitution = true;
        Setup reinforced = setupOf({"vegas", "uranopolis"});
        reinforced.reinforcement = true;
        QTest::newRow("duel with Footballers") << duel << false;
        QTest::newRow("by keyboard") << setupOf({"mephisto", "moloch"}) << true;
        QTest::newRow("reinforcement") << reinforced << false;
        QTest::newRow("deathmatch") << setupOf({"dancer", "death-breath", "neojungle"}) << false;
        QTest::newRow("points") << setupOf({"new-york", "smart", "hegemony"}, Mode::Points) << false;
        QTest::newRow("teams") << setupOf({"steel-police", "sharrash", "mississippi", "sharrash"}, Mode::Teams) << false;
        QTest::newRow("one against a team") << setupOf({"dancer", "moloch", "moloch"}, Mode::Loner) << true;
    }

    void everyFactionAndModeIsPlayedToTheEnd() {
        QFETCH(Setup, setup);
        QFETCH(bool, byKeyboard);
        GameTable table;
        setup.seed = qEnvironmentVariableIntValue("HEXWRIGHT_SEED");
        begin(table, setup);
        Random random(setup.seed, 7);
        while (!table.match()->finished()) {
            const QString prompt = textOf(table, "prompt");
            QVERIFY2(!prompt.isEmpty() && !prompt.contains("?:") && !prompt.startsWith('?'), qPrintable(prompt));
            QVERIFY_THROWS_NO_EXCEPTION(perform(table, variedAction(*table.match(), random), byKeyboard ? Device::Keyboard : Device::Mouse));
        }
        QVERIFY(textOf(table, "prompt").contains(QRegularExpression("wins?|draw")));
    }

    void theComputerAnswersAPerson() {
        GameTable table;
        begin(table, setupOf({"hegemony", "borgo"}));
        table.match()->setComputer(Seat{1}, Level::Greedy);
        Random random(3);
        while (!table.match()->finished()) {
            if (table.acceptsActions()) {
                perform(table, variedAction(*table.match(), random));
            }
            QCoreApplication::processEvents(table.match()->waitsForPerson() || table.match()->finished() ? QEventLoop::AllEvents : QEventLoop::WaitForMoreEvents);
        }
        QCOMPARE(textOf(table, "prompt").section('.', 0, 0), "Borgo wins");
    }

    void randomClicksAndKeysNeverLeaveTheGameStuck() {
        GameTable table;
        const int seed = qEnvironmentVariableIntValue("HEXWRIGHT_SEED");
        const std::vector<std::string> factions = builtInFactions();
        for (int round = seed; round < seed + 3; ++round) {
            Random random(round);
            const auto any = [&] { return factions[random.below(static_cast<int>(factions.size()))]; };
            begin(table, setupOf({any(), any()}));
            for (int burst = 0; burst < 25 && !table.match()->finished(); ++burst) {
                for (int i = 0; i < 12; ++i) {
                    pokeAtRandom(table, random);
                }
                // From wherever that led, End and putting the referee's tools away bring back a game in which any legal action can be taken.
                QWidget* board = shownWidget(table, "board");
                QTest::keyClick(board, Qt::Key_End);
                for (int i = 0; i < 2 + (shown<QAbstractButton>(table, "referee")->isChecked() ? 1 : 0); ++i) {
                    QTest::keyClick(board, Qt::Key_R);
                }
                for (int i = 0; i < 2 && !table.match()->finished(); ++i) {
                    QTest::keyClick(board, Qt::Key_End);
                    QVERIFY_THROWS_NO_EXCEPTION(perform(table, variedAction(*table.match(), random)));
                }
            }
        }
    }
};

HEXWRIGHT_TEST(WholeGamesTest);

} // namespace hexwright::test

#include "whole_games_test.moc"
