#include "app/setup/new_game_dialog.h"
#include "editor/text/language.h"
#include "tests/app/table/table_driver.h"
#include "tests/support/registry.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTabBar>
#include <QTest>

namespace hexwright::test {

class NewGameDialogTest : public QObject {
    Q_OBJECT

    static void pickRow(const QDialog& dialog, const char* list, const QString& text) {
        auto* view = shown<QListWidget>(dialog, list);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualItemRect(view->findItems(text, Qt::MatchStartsWith).at(0)).center());
    }

    static GameRecord begun(const NewGameDialog& dialog) {
        Problems problems;
        return dialog.plan().begin(problems).value();
    }

private slots:
    void init() { QSettings().remove("newGame"); }
    void cleanup() { init(); }

    void anySubsetOfTheFootballersCanBeTaken() {
        NewGameDialog dialog(builtInPacks(), nullptr);
        showWindow(dialog);
        QVERIFY(begun(dialog).state()[Seat{}].reserve.empty());
        clickOn(dialog, "addOn-footballers");
        QCOMPARE(begun(dialog).state()[Seat{}].reserve.size(), 3);
        clickOn(dialog, "pick-linebacker");
        clickOn(dialog, "pick-attacker");
        clickOn(dialog, "faqSubstitution");
        const GameRecord record = begun(dialog);
        QCOMPARE(record.state()[Seat{}].reserve.size(), 1);
        QCOMPARE((*record.rules)[record.state()[Seat{}].reserve[0]].name, "defender");
        QVERIFY(record.rules->setup.faqSubstitution);
        QVERIFY(textOf(dialog, "standIns-footballers").contains("stand-ins"));
        const QSignalSpy corrections(&dialog, &NewGameDialog::correctValuesRequested);
        clickOn(dialog, "correct-footballers");
        QCOMPARE(corrections.size(), 1);
    }

    void aPlayerTakesOneOfTheAddOnsThatShareAnId() {
        std::vector<PackFile> packs = builtInPacks();
        const PackFile& original = *builtInPack("footballers");
        packs.push_back({std::make_shared<Pack>(*original.pack), {}, "/friend/footballers.yaml", true});
        NewGameDialog dialog(packs, nullptr);
        showWindow(dialog);
        for (QAbstractButton* box : dialog.findChildren<QAbstractButton*>("addOn-footballers")) {
            box->click();
        }
        QCOMPARE(dialog.plan().players[0].addOns.size(), 1);
        QCOMPARE(dialog.plan().players[0].addOns[0].file.path, packs.back().path);
    }

    void theFootballersAreWithheldFromABannedFactionButNotItsOpponent() {
        NewGameDialog dialog(builtInPacks(), nullptr);
        showWindow(dialog);
        clickOn(dialog, "addOn-footballers");
        for (const QString faction : {"Dancer", "Mephisto", "Death Breath"}) {
            pickRow(dialog, "factions", faction);
            QVERIFY(!shownWidget(dialog, "addOn-footballers")->isEnabled());
            QVERIFY(textOf(dialog, "ban-footballers").contains(faction));
            QVERIFY(begun(dialog).state()[Seat{}].reserve.empty());
        }
        pickRow(dialog, "players", "Player 2");
        clickOn(dialog, "addOn-footballers");
        QCOMPARE(begun(dialog).state()[Seat{1}].reserve.size(), 3);
    }

    void theOpponentIsExplainedAndAQuickGameKeepsIt() {
        QCOMPARE(GamePlan::quick(builtInPacks()).players[1].computer, Level::Greedy);
        NewGameDialog dialog(builtInPacks(), nullptr);
        showWindow(dialog);
        pickRow(dialog, "players", "Player 2");
        shown<QComboBox>(dialog, "controller")->setCurrentText("Computer, random");
        QVERIFY(textOf(dialog, "controllerHelp").contains("first game"));
        clickOn(dialog, "start");
        QCOMPARE(GamePlan::quick(builtInPacks()).players[1].computer, Level::Random);
    }

    void theChoicesThatTheFirstReleaseStoredAreRecalled() {
        QSettings().setValue("newGame/players", QStringList{"2 vegas footballers", "4 borgo"});
        QSettings().setValue("newGame/casual", false);
        const GamePlan plan = NewGameDialog(builtInPacks(), nullptr).plan();
        QCOMPARE(plan.players.at(0).faction.pack->id, "vegas");
        QCOMPARE(plan.players.at(0).addOns.at(0).file.pack->id, "footballers");
        QVERIFY(plan.players.at(0).computer == Level::Easy && plan.players.at(1).computer == Level::Hard);
        QVERIFY(!plan.casual && plan.games == 1 && plan.minutes == 0);
    }

    void allTheFactionsAreInViewAndCanBeSearched() {
        NewGameDialog dialog(builtInPacks(), nullptr);
        showWindow(dialog);
        const auto* gallery = shown<QListWidget>(dialog, "factions");
        QVERIFY(gallery->viewport()->rect().contains(gallery->visualItemRect(gallery->item(gallery->count() - 1))));
        QTest::keyClicks(shownWidget(dialog, "factionSearch"), "URAN");
        QTest::mouseClick(gallery->viewport(), Qt::LeftButton, {}, {48, 40});
        QCOMPARE(dialog.plan().players[0].faction.pack->id, "uranopolis");
        QTest::keyClicks(shownWidget(dialog, "factionSearch"), "zzz");
        QCOMPARE(textOf(dialog, "noFaction"), "No faction matches your search.");
        QVERIFY(!shown<QAbstractButton>(dialog, "tickAll")->isChecked());
    }

    void everyFactionShowsItsIdeaItsDifficultyAndItsTiles() {
        NewGameDialog dialog(builtInPacks(), nullptr);
        showWindow(dialog);
        for (const PackFile& file : ofKind(builtInPacks(), PackKind::Faction)) {
            pickRow(dialog, "factions", localized(file.pack->name));
            QVERIFY2(file.pack->idea.in("en") != file.pack->idea.in("pl"), file.pack->id.c_str());
            QCOMPARE(textOf(dialog, "factionIdea"), localized(file.pack->idea));
            QVERIFY(textOf(dialog, "factionName").contains(QRegularExpression("Easy|medium|Hard")));
            QCOMPARE(shown<QListWidget>(dialog, "factionTiles")->count(), std::ssize(file.pack->tiles));
        }
        pickRow(dialog, "factions", "Beasts");
        shown<QListWidget>(dialog, "factionTiles")->setCurrentRow(1);
        QVERIFY(shownWidget(dialog, "factionRules")->property("plainText").toString().startsWith("Cerberus ×1"));
    }

    void theRandomFactionIsOneOfThoseTicked() {
        NewGameDialog dialog(builtInPacks(), nullptr);
        showWindow(dialog);
        clickOn(dialog, "tickAll");
        QVERIFY(!shownWidget(dialog, "randomFaction")->isEnabled());
        auto* gallery = shown<QListWidget>(dialog, "factions");
        const QListWidgetItem* vegas = gallery->findItems("Vegas", Qt::MatchExactly).at(0);
        QTest::mouseClick(gallery->viewport(), Qt::LeftButton, {},
                          gallery->visualItemRect(vegas).topLeft() + QPoint(9, 9));
        QCOMPARE(dialog.plan().players[0].faction.pack->id, "moloch");
        QTest::keyClicks(shownWidget(dialog, "factionSearch"), "cerberus");
        clickOn(dialog, "tickAll");

        NewGameDialog later(builtInPacks(), nullptr);
        showWindow(later);
        std::set<std::string> drawn;
        for (int i = 0; i < 4; ++i) {
            clickOn(later, "randomFaction");
            drawn.insert(later.plan().players[0].faction.pack->id);
        }
        QCOMPARE(drawn, (std::set<std::string>{"beasts", "vegas"}));
    }

    void theTablesAddOnsCombineAndADuelsAreRefusedWithMorePlayers() {
        NewGameDialog dialog(builtInPacks(), nullptr);
        showWindow(dialog);
        for (const QString id : {"tactic-cards", "field-generator", "assassin", "night-hunter", "transport-base",
                                 "mercenaries", "footballers"}) {
            clickOn(dialog, "addOn-" + id);
        }
        QVERIFY(textOf(dialog, "rulings-assassin").startsWith("Ruling: "));
        QCOMPARE(begun(dialog).state()[Seat{}].reserve.size(), 3 + 2 + 3);
        QCOMPARE(begun(dialog).state()[Seat{1}].reserve.size(), 3 + 2);
        shown<QComboBox>(dialog, "format")->setCurrentIndex(1);
        QVERIFY(!shownWidget(dialog, "addOn-tactic-cards")->isEnabled());
        QVERIFY(textOf(dialog, "ban-tactic-cards").contains("only in a duel"));
        QCOMPARE(begun(dialog).state()[Seat{2}].reserve.size(), 2);
        clickOn(dialog, "start");
        QCOMPARE(NewGameDialog(builtInPacks(), nullptr).plan().tableAddOns.size(), 6);
    }

    void aMercenaryIsPickedOrDealtButNeverTakenTwice() {
        NewGameDialog dialog(builtInPacks(), nullptr);
        showWindow(dialog);
        clickOn(dialog, "addOn-mercenaries");
        clickOn(dialog, "pick-gunner");
        clickOn(dialog, "pick-rifleman");
        std::set<std::string> dealt;
        for (int seed = 0; seed < 12; ++seed) {
            shown<QSpinBox>(dialog, "seed")->setValue(seed);
            const GameRecord record = begun(dialog);
            QCOMPARE(record.state()[Seat{}].aside.size(), 2);
            QCOMPARE(record.state()[Seat{1}].aside.size(), 1);
            dealt.insert((*record.rules)[record.state()[Seat{1}].aside[0]].tile->id);
        }
        QCOMPARE(dealt, (std::set<std::string>{"net-fighter", "shield-bearer"}));
        pickRow(dialog, "players", "Player 2");
        QVERIFY(!shownWidget(dialog, "pick-gunner")->isEnabled());
    }

    void namesLanguagesTheClockAndTheMatchReachTheGameAndAreRemembered() {
        NewGameDialog dialog(builtInPacks(), nullptr);
        showWindow(dialog);
        QTest::keyClicks(shownWidget(dialog, "personName"), "Anna K");
        shown<QComboBox>(dialog, "personLanguage")->setCurrentText("Polski");
        shown<QSpinBox>(dialog, "minutes")->setValue(10);
        shown<QSpinBox>(dialog, "increment")->setValue(5);
        shown<QSpinBox>(dialog, "gameCount")->setValue(3);
        clickOn(dialog, "start");
        const GameRecord record = begun(NewGameDialog(builtInPacks(), nullptr));
        QVERIFY(record.people[Seat{}] == (Person{"Anna K", "pl"}));
        QVERIFY(record.clock == ChessClock::set(600, 5));
        QCOMPARE(record.series.games, 3);
    }

    // 1600 × 900 at 200%, less the frame.
    void onASmallScreenStartIsInSightAndEverythingInReach() {
        const LanguageScope polish(Language::Polish);
        NewGameDialog dialog(builtInPacks(), nullptr);
        showWindow(dialog);
        dialog.resize(1100, 402);
        QCoreApplication::processEvents();
        dialog.resize(784, 402);
        QCoreApplication::processEvents();
        QCOMPARE(dialog.size(), QSize(784, 402));
        QVERIFY(dialog.rect().contains(shownWidget(dialog, "start")->geometry()));
        int tab = 0;
        for (const char* control : {"factions", "addOn-footballers", "drawFirst"}) {
            shown<QTabBar>(dialog, "sections")->setCurrentIndex(tab++);
            QVERIFY(shownWidget(dialog, control)->isEnabled());
        }
    }

    void aModeThatTheFactionsCannotPlaySaysWhy() {
        NewGameDialog dialog(builtInPacks(), nullptr);
        showWindow(dialog);
        shown<QComboBox>(dialog, "format")->setCurrentText("One against a team");
        pickRow(dialog, "players", "Player 3");
        pickRow(dialog, "factions", "Dancer");
        QVERIFY(!shownWidget(dialog, "start")->isEnabled());
        QVERIFY(textOf(dialog, "problem").contains("dancer"));
    }

    void theHandicapAndTheSeedReachTheGameAndTheChoicesAreRemembered() {
        NewGameDialog dialog(builtInPacks(), nullptr);
        showWindow(dialog);
        pickRow(dialog, "factions", "Vegas");
        shown<QSpinBox>(dialog, "handicap")->setValue(12);
        shown<QSpinBox>(dialog, "seed")->setValue(77);
        const GameRecord record = begun(dialog);
        QCOMPARE((*record.rules)[(*record.rules)[Seat{}].hqs.front()].endurance, 11);
        QCOMPARE(record.rules->setup.seed, 77);
        clickOn(dialog, "start");
        QCOMPARE(NewGameDialog(builtInPacks(), nullptr).plan().players[0].faction.pack->id, "vegas");
    }
};

HEXWRIGHT_TEST(NewGameDialogTest);

} // namespace hexwright::test

#include "new_game_dialog_test.moc"
