#include "app/learn/learn_view.h"
#include "app/reference/diagrams.h"
#include "app/reference/rules_book.h"
#include "editor/library/pack_files.h"
#include "tests/app/table/table_driver.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>
#include <QTextBrowser>

namespace hexwright::test {

class LearnViewTest : public QObject {
    Q_OBJECT

private slots:
    void thePolishLessonsCallTheTilesByTheirPolishNames() {
        Problems problems;
        int named = 0;
        for (const Lesson& lesson : readLessons(problems)) {
            for (const Lesson::Step& step : lesson.steps) {
                for (const TileRules& kind : lesson.record.rules->tiles) {
                    const Text& name = kind.tile->name;
                    if (kind.type == TileType::Warrior && step.say.in("en").find(name.in("en")) != std::string::npos) {
                        const QString stem = QString::fromStdString(name.in("pl")).left(3);
                        QVERIFY2(QString::fromStdString(step.say.in("pl")).contains(stem), step.say.in("pl").c_str());
                        ++named;
                    }
                }
            }
        }
        QVERIFY(named > 3);
    }

    void init() { TableOptions{.pace = Pace::Instant}.save(); }

    void everyLessonCanBeFollowedToItsEnd() {
        Problems problems;
        const std::vector<Lesson> lessons = readLessons(problems);
        QCOMPARE(messagesOf(problems), QString());
        LearnView view;
        showWindow(view);
        const QSignalSpy wantsGame(&view, &LearnView::gameRequested);
        clickOn(view, "lesson1");
        GameTable& table = tableIn(view);
        for (const Lesson& lesson : lessons) {
            for (const Lesson::Step& step : lesson.steps) {
                QCOMPARE(textOf(view, "prompt"), localized(step.say));
                QCOMPARE(step.say.versions.size(), 2);
                std::vector<Action> allowed = legalActions(table.match()->rules(), table.match()->state());
                std::erase_if(allowed,
                              [&](const Action& action) { return !table.sitting().composer().allows(action); });
                QCOMPARE(allowed.size(), step.allow ? 1 : 0);
                step.allow ? perform(table, allowed.front()) : clickOn(view, "choice0");
            }
        }
        QCOMPARE(wantsGame.size(), 1);
    }

    void aLessonWaitsForTheActionThatItAsksFor() {
        LearnView view;
        showWindow(view);
        clickOn(view, "lesson2");
        chooseButton(view, "Next");
        const QString asked = textOf(view, "prompt");
        clickOn(*shownWidget(view, "hand"), "tile0");
        clickCell(view, "e3");
        QCOMPARE(textOf(view, "note"), "The rules allow that, but this lesson asks for something else.");
        QCOMPARE(textOf(view, "prompt"), asked);
    }

    void choosingWhoPlaysSkipsNoStep() {
        LearnView view;
        showWindow(view);
        clickOn(view, "lesson2");
        const QString said = textOf(view, "prompt");
        tableIn(view).match()->setComputer(Seat{}, std::nullopt);
        QCOMPARE(textOf(view, "prompt"), said);
    }

    void theReferenceIsSearchedInEitherLanguageAndShownInBoth() {
        LearnView view;
        showWindow(view);
        QTest::keyClicks(shownWidget(view, "ruleSearch"), "zasieciowana pancerz");
        const QString english = textOf(view, "rulePage");
        QVERIFY2(english.contains("R5.2") && !english.contains("R1.1") && !english.contains("Pancerz"),
                 qPrintable(english));
        clickOn(view, "sideBySide");
        QVERIFY(textOf(view, "rulePage").contains("Pancerz"));
    }

    void theContentsLeadToASectionWithinItsChapter() {
        LearnView view;
        showWindow(view);
        const auto* contents = shown<QListWidget>(view, "ruleContents");
        const QScrollBar* scroll = shown<QTextBrowser>(view, "rulePage")->verticalScrollBar();
        const int top = scroll->value();
        QListWidgetItem* battle = contents->findItems("R7", Qt::MatchContains).at(0);
        QTest::mouseClick(contents->viewport(), Qt::LeftButton, {}, contents->visualItemRect(battle).center());
        QCOMPARE(contents->currentItem(), battle);
        QVERIFY(scroll->value() > top + 500);
        const QString page = textOf(view, "rulePage");
        QVERIFY(page.contains("R8.1") && page.contains("Ruling") && !page.contains("V2 Deathmatch"));
    }

    void aTilesRulesOpenBesideTheBoardAndLeaveTheTurnAlone() {
        GameTable table;
        showWindow(table);
        table.setGame(gameFrom("turn: 1\nplayers: [{id: red, faction: borgo, pile: [net-fighter, move]}, {id: blue, "
                               "faction: moloch}]"),
                      {});
        clickOn(*shownWidget(table, "hand"), "tile0");
        clickCell(table, "c3");
        QTest::keyClick(shownWidget(table, "board"), Qt::Key_F1);
        QVERIFY(textOf(table, "rulePage").contains("R5.1"));
        QVERIFY(table.sitting().composer().turning());
    }

    void everyLinkAndDiagramBelongsToASection() {
        for (const PackFile& file : builtInPacks()) {
            for (const Tile& tile : file.pack->tiles) {
                const QStringList ids = rulesAbout(*file.pack, tile);
                QVERIFY(!ids.isEmpty());
                QVERIFY2(std::ranges::all_of(
                             ids, [](const QString& id) { return ruleSection(id, Language::Polish) != nullptr; }),
                         tile.id.c_str());
            }
        }
        QVERIFY(!diagramIds().isEmpty());
        for (const QString& id : diagramIds()) {
            QVERIFY2(ruleSection(id, Language::English) != nullptr && diagramFor(id, {}, 100), qPrintable(id));
        }
    }
};

HEXWRIGHT_TEST(LearnViewTest);

} // namespace hexwright::test

#include "learn_view_test.moc"
