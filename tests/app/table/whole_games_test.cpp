#include "editor/document/templates.h"
#include "editor/library/position_file.h"
#include "engine/game_io/action_text.h"
#include "engine/pack_io/pack_writer.h"
#include "tests/app/table/table_driver.h"
#include "tests/support/games.h"
#include "tests/support/random_pack.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QDirIterator>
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

    // With `shortened`, the piles lose half of their factions' tiles, all of which the cases play.
    static void begin(GameTable& table, const Setup& setup, bool shortened = false) {
        showWindow(table);
        const auto rules = rulebookOf(setup);
        State state = newGame(*rules);
        for (const Seat seat : rules->seats) {
            int seen = 0;
            state[seat].pile.removeIf([&](TileId tile) {
                return shortened && (*rules)[tile].pack->kind == PackKind::Faction && ++seen % 2 == 0;
            });
        }
        table.setGame(GameRecord::begin(rules, state), {});
    }

    // Up to the action that the case wants refused, if it has one. Gives their number.
    static int clickThrough(GameTable& table, const QString& path) {
        Problems problems;
        const YamlNode root = loadYamlFile(path, problems).value();
        const auto find = [&](const Field& name) {
            return name.keyword() == "example" ? packFrom(emitYaml(*root.find("pack"))) : builtIn(name.keyword());
        };
        const auto position =
            root.find("actions") != nullptr ? readPosition(root, find, problems, {"pack"}) : std::nullopt;
        if (!position) {
            return 0;
        }
        table.setGame(GameRecord::begin(position->rules, position->state), {});
        for (const WrittenAction& written : position->actions) {
            const auto action = readAction(*position->rules, table.match()->state(), written.text, problems);
            if (!action || action->byReferee() || whyNot(*position->rules, table.match()->state(), *action)) {
                break;
            }
            perform(table, *action);
        }
        return table.match()->record().last();
    }

    static void pokeAtRandom(GameTable& table, Random& random) {
        constexpr std::array keys{Qt::Key_1,      Qt::Key_2,     Qt::Key_3,      Qt::Key_Left,   Qt::Key_Right,
                                  Qt::Key_Up,     Qt::Key_Down,  Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape,
                                  Qt::Key_Delete, Qt::Key_E,     Qt::Key_R,      Qt::Key_F,      Qt::Key_H,
                                  Qt::Key_F1,     Qt::Key_Space, Qt::Key_Comma,  Qt::Key_Period, Qt::Key_B,
                                  Qt::Key_End,    Qt::Key_End};
        QWidget* board = shownWidget(table, "board");
        if (random.below(3) == 0) {
            QTest::keyClick(board, keys[random.below(keys.size())]);
            return;
        }
        QList<QWidget*> targets = table.findChildren<QWidget*>();
        // A menu would wait for an answer.
        targets.removeIf([](const QWidget* widget) {
            return !widget->isVisible() || !widget->inherits("QAbstractButton") || widget->objectName() == "gameMenu";
        });
        QWidget* target = random.below(2) == 0 ? board : targets[random.below(static_cast<int>(targets.size()))];
        const auto somewhere = [&] {
            return QPoint(random.below(target->width() + 1), random.below(target->height() + 1));
        };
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
        struct Kind {
            const char* name;
            Mode mode;
            int players;
            bool byKeyboard = false;
            bool reinforcement = false;
        };
        constexpr std::array kinds{Kind{"by keyboard", Mode::Deathmatch, 2, true},
                                   Kind{"team points", Mode::TeamPoints, 4},
                                   Kind{"reinforcement", Mode::Deathmatch, 2, false, true},
                                   Kind{"points", Mode::Points, 3},
                                   Kind{"teams", Mode::Teams, 4},
                                   Kind{"deathmatch", Mode::Deathmatch, 3},
                                   Kind{"one against a team", Mode::Loner, 3, true}};
        const std::vector<std::string> all = builtInFactions();
        std::vector<std::string> waiting = all;
        for (std::size_t row = 0; row < kinds.size() || !waiting.empty(); ++row) {
            QVERIFY2(row < kinds.size() * all.size(), "a faction fits no mode");
            const Kind& kind = kinds[row % kinds.size()];
            // Each seat goes to the next faction that the mode allows there, or else stays with a base faction.
            std::vector<std::string> seated(kind.players, baseFactions().front());
            for (std::string& seat : seated) {
                const auto fits = std::ranges::find_if(waiting, [&](const std::string& faction) {
                    const std::string before = std::exchange(seat, faction);
                    Problems problems;
                    const bool allowed = compile(setupOf(seated, kind.mode), problems) != nullptr;
                    seat = before;
                    return allowed;
                });
                if (fits != waiting.end()) {
                    seat = *fits;
                    waiting.erase(fits);
                }
            }
            Setup setup = setupOf(seated, kind.mode);
            setup.reinforcement = kind.reinforcement;
            QTest::addRow("%s, from %s", kind.name, seated.front().c_str()) << setup << kind.byKeyboard;
        }
        for (const Kind& kind : {kinds[0], kinds[1], kinds[2], kinds[6]}) {
            std::vector<std::string> seated{"sand-runners", "iron-gang", "beasts", "vegas"};
            seated.resize(kind.players);
            Setup setup = setupOf(seated, kind.mode);
            setup.reinforcement = kind.reinforcement;
            for (const PackFile& file : builtInPacks()) {
                if (file.pack->ofTable && (file.pack->mostPlayers == 0 || kind.players <= file.pack->mostPlayers)) {
                    setup.players[0].addOns.push_back(file.pack);
                }
            }
            setup.players[1].addOns = {builtIn("footballers")};
            setup.faqSubstitution = kind.reinforcement;
            QTest::addRow("every add-on, %s", kind.name) << setup << kind.byKeyboard;
        }
        // The new add-on that the editor offers for each way of entering play, as one player's.
        for (const bool byKeyboard : {false, true}) {
            Setup setup = setupOf({"moloch", "borgo"});
            for (std::size_t entry = 0; entry < entrySpellings.size(); ++entry) {
                auto own = std::make_shared<Pack>(*packFrom(newPackText(PackKind::AddOn, static_cast<Entry>(entry))));
                own->id = entrySpellings[entry];
                own->ofTable = false;
                setup.players[0].addOns.push_back(own);
            }
            QTest::addRow("every way to enter play, by %s", byKeyboard ? "keyboard" : "mouse") << setup << byKeyboard;
        }
        for (int i = 0; i < 4; ++i) {
            Random random(4 * qEnvironmentVariableIntValue("HEXWRIGHT_SEED") + i);
            Setup invented = setupOf({"borgo", "borgo"});
            invented.players[0].faction = packFrom(randomPack(random));
            invented.players[1].faction = packFrom(randomPack(random));
            QTest::addRow("random abilities %d", i) << invented << (i == 0);
        }
    }

    void everyFactionAndModeIsPlayedToTheEnd() {
        QFETCH(Setup, setup);
        QFETCH(bool, byKeyboard);
        GameTable table;
        setup.seed = qEnvironmentVariableIntValue("HEXWRIGHT_SEED");
        begin(table, setup, true);
        Random random(setup.seed, 7);
        while (!table.match()->finished()) {
            const QString prompt = textOf(table, "prompt");
            QVERIFY2(!prompt.isEmpty() && !prompt.contains("?:") && !prompt.startsWith('?'), qPrintable(prompt));
            QStringList buttons;
            for (const auto* button : shownWidget(table, "choices")->findChildren<QAbstractButton*>()) {
                buttons << (button->isVisible() ? button->text() : button->objectName());
            }
            QVERIFY2(buttons.filter("()").isEmpty(), qPrintable(buttons.join('|')));
            QVERIFY_THROWS_NO_EXCEPTION(
                perform(table, variedAction(*table.match(), random), byKeyboard ? Device::Keyboard : Device::Mouse));
        }
        QVERIFY(textOf(table, "prompt").contains(QRegularExpression("wins?|draw")));
    }

    // They show every rule of every faction, and every word of the vocabulary.
    void theActionsOfEveryCaseCanBeClicked() {
        GameTable table;
        showWindow(table);
        QStringList faults;
        int clicked = 0;
        for (const char* folder : {HEXWRIGHT_SOURCE_DIR "/tests/examples", HEXWRIGHT_SOURCE_DIR "/tests/cases"}) {
            for (QDirIterator next(folder, {"*.yaml"}, QDir::Files, QDirIterator::Subdirectories); next.hasNext();) {
                try {
                    clicked += clickThrough(table, next.next());
                } catch (const std::runtime_error& error) {
                    faults << next.fileName() + ": " + error.what();
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QVERIFY2(clicked > 300, qPrintable(QString::number(clicked)));
    }

    void theComputerAnswersAPerson() {
        GameTable table;
        begin(table, setupOf({"hegemony", "borgo"}));
        table.match()->setComputer(Seat{1}, Level::Greedy);
        Random random(3);
        while (!table.match()->finished()) {
            if (table.sitting().acceptsActions()) {
                perform(table, variedAction(*table.match(), random));
            }
            QCoreApplication::processEvents(table.match()->waitsFor(Driver::PersonHere) || table.match()->finished()
                                                ? QEventLoop::AllEvents
                                                : QEventLoop::WaitForMoreEvents);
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
                // From wherever that led, End and putting the referee's tools away bring back a game in which any legal
                // action can be taken.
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
