#include "app/coaching/review_text.h"
#include "app/narration/event_text.h"
#include "app/panels/player_panel.h"
#include "editor/text/language.h"
#include "tests/app/table/table_driver.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QSlider>
#include <QTest>
#include <QTextBrowser>
#include <QThreadPool>
#include <QToolButton>

namespace hexwright::test {

class GameTableTest : public QObject {
    Q_OBJECT

    // Red is to move with a Brawler and a Battle. Blue's Hybrid shoots at red's Mutant, which a Medic guards.
    static constexpr auto skirmish = R"(
turn: 2
players:
  - {id: red, faction: borgo, pile: [brawler, battle, battle, mutant, mutant, claws]}
  - {id: blue, faction: moloch}
board:
  - {at: c4, player: red, tile: hq}
  - {at: a1, player: red, tile: mutant}
  - {at: a2, player: red, tile: medic}
  - {at: e2, player: blue, tile: hq}
  - {at: c1, player: blue, tile: hybrid, facing: south-west}
)";

    void begin(const std::string& position) {
        table_ = std::make_unique<GameTable>();
        showWindow(*table_);
        table_->setGame(gameFrom(position), {});
    }
    [[nodiscard]] const BoardPicture& picture() const { return shown<BoardView>(*table_, "board")->picture(); }
    [[nodiscard]] const Board& board() const { return table_->match()->state().board; }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(shownWidget(*table_, "board"), key, modifiers);
    }
    [[nodiscard]] QString log() const {
        const auto* list = shown<QListWidget>(*table_, "log");
        QStringList lines;
        for (int i = 0; i < list->count(); ++i) {
            lines << list->item(i)->text();
        }
        return lines.join('\n');
    }
    static Cell cell(const char* name) { return *cellNamed(name); }

    std::unique_ptr<GameTable> table_;

private slots:
    void aCardIsLoggedAsOneAndAMarkerIsChosenByNameWithItsRules() {
        GameTable table;
        showWindow(table);
        table.setGame(gameFrom("players:\n- {id: r, faction: troglodytes, hand: [avalanche, move, battle], add-ons: "
                               "[tactic-cards]}\n- {id: b, faction: moloch}\nboard:\n"
                               "- {at: c2, player: r, tile: tundra}\n- {at: c3, player: r, tile: kids}\n"),
                      {});
        clickOn(*shownWidget(table, "hand"), "tile3");
        clickOn(*shownWidget(table, "hand"), "tile0");
        const Match& match = *table.match();
        QCOMPARE(match.rules()[match.state()[Seat{}].aside[0]].name, "avalanche");
        QCOMPARE(EventText::of(*table.sitting().sides(), match.record(), match.record().last(), 0),
                 "Troglodytes play the Base card.");
        clickCell(table, "c2");
        clickCell(table, "c3");
        QCOMPARE(textOf(table, "choice0"), "Lungs: the unit gets +1 initiative");
        QVERIFY(shownWidget(table, "choice0")->toolTip().contains("initiative"));
    }

    void whatAnAddOnBringsIsShownAndAnHqKeepsItsHealthOnItsOtherFace() {
        Setup setup = setupOf({"sand-runners", "moloch"});
        setup.players[0].addOns = {builtIn("tactic-cards"), builtIn("assassin"), builtIn("mercenaries")};
        const auto rules = rulebookOf(setup);
        GameTable table;
        showWindow(table);
        table.setGame(GameRecord::begin(rules, newGame(*rules)), {});
        perform(table, "place hq-other-face c3 north");
        perform(table, "place hq c1 north");
        QCOMPARE(table.findChild<PlayerPanel*>()->accessibleDescription(), "HQ health: 20");
        chooseButton(table, "Draw as usual");
        clickOn(*shownWidget(table, "hand"), "tile2");
        QCOMPARE(table.sitting().note().text(), "That cannot be used now."); // the Medic card
        clickOn(*shownWidget(table, "hand"), "tile3");
        chooseButton(table, "Play: Start a battle");
        perform(table, "decline");
        pointAtCell(table, "a1");
        clickOn(*shownWidget(table, "hand"), "tile5");
        QVERIFY(textOf(table, "prompt").endsWith("You will then discard a tile."));
        QVERIFY(textOf(table, "card").contains("Ruling: "));
    }

    void init() { TableOptions{.pace = Pace::Instant}.save(); }
    void cleanup() {
        table_.reset();
        setLanguage(Language::English);
    }

    void aTileIsDraggedToACellAndTurnedByWheelAndDrag() {
        begin(skirmish);
        auto* view = shown<BoardView>(*table_, "board");
        QWidget* tile = shownWidget(*shownWidget(*table_, "hand"), "tile0");
        const QPoint d3 = view->cells().centre(cell("d3")).toPoint();
        QTest::mousePress(tile, Qt::LeftButton);
        QTest::mouseMove(tile, tile->mapFromGlobal(view->mapToGlobal(d3)));
        QTest::mouseRelease(tile, Qt::LeftButton, {}, tile->mapFromGlobal(view->mapToGlobal(d3)));
        QCOMPARE(picture().ghost, cell("d3"));

        QWheelEvent wheel(d3, view->mapToGlobal(d3), {}, {0, -120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(view, &wheel);
        QCOMPARE(picture().state.board.units[cell("d3")].facing, Direction::NorthEast);

        const QPoint below = view->cells().centre(cell("d4")).toPoint();
        QTest::mousePress(view, Qt::LeftButton, {}, d3);
        QTest::mouseMove(view, below);
        QTest::mouseRelease(view, Qt::LeftButton, {}, below);
        QVERIFY(!board().occupied.has(cell("d3")));
        clickCell(*table_, "d3");
        QCOMPARE(table_->match()->record().decisions.back().text, "place brawler d3 south");
    }

    void aRefusalSaysWhy() {
        begin(skirmish);
        clickCell(*table_, "a1");
        QCOMPARE(textOf(*table_, "note"), "That unit has no mobility, or has used it this turn.");
        press(Qt::Key_1);
        clickCell(*table_, "e2");
        QCOMPARE(textOf(*table_, "note"), "That cell is taken.");
    }

    void theForecastFollowsTheTileBeingPlaced() {
        begin(skirmish);
        QCOMPARE(picture().forecast->falls, CellSet(cell("a2")));
        press(Qt::Key_1);
        clickCell(*table_, "d3");
        QCOMPARE(picture().forecast->most[cell("e2")], 0);
        press(Qt::Key_E);
        QCOMPARE(picture().forecast->most[cell("e2")], 2);
        QCOMPARE(picture().forecast->falls, CellSet(cell("a2")) | cell("d3"));
        QVERIFY(textOf(*table_, "card").contains("Initiative 3 = 2 + 1 from HQ (c4)"));
        press(Qt::Key_F);
        QVERIFY(!picture().forecast);
    }

    void theForecastMarksWhatDependsOnAChoice() {
        begin(R"(
players: [{id: red, faction: moloch}, {id: blue, faction: borgo}]
board: [{at: c3, player: red, tile: clown}, {at: c4, player: blue, tile: scout}, {at: c2, player: blue, tile: scout}])");
        QCOMPARE(picture().forecast->falls, CellSet(cell("c2")));
        QCOMPARE(picture().forecast->mayFall, CellSet(cell("c3")) | cell("c4"));
    }

    void aBattleIsSteppedThroughAndItsLogPointsAtTiles() {
        begin(skirmish);
        perform(*table_, "play battle");
        QVERIFY2(
            log().contains("Hybrid (c1) shoots Mutant (a1) for 1 wound.\nMedic (a2) takes the hit, so Mutant (a1) is "
                           "spared 1 wound."),
            qPrintable(log()));
        press(Qt::Key_B);
        QVERIFY(!log().contains("shoots"));
        press(Qt::Key_Period);
        press(Qt::Key_Period);
        QVERIFY(picture().events.front().kinds.has(Word::ByShot));
        press(Qt::Key_Period);
        QCOMPARE(picture().events.front().kind, EventKind::Saved);
        press(Qt::Key_Comma);
        QCOMPARE(picture().events.front().kind, EventKind::Hit);
        QVERIFY(picture().state.board.occupied.has(cell("a2")));

        auto* list = shown<QListWidget>(*table_, "log");
        list->setFocus();
        QTest::keyClick(list, Qt::Key_End);
        QCOMPARE(picture().pointed, CellSet(cell("c1")) | cell("a1"));
        press(Qt::Key_End);
        QVERIFY(table_->sitting().acceptsActions());
    }

    void theLogAddsUpAUnitsWoundsAndSkipsThoseOfTheDead() {
        begin(R"(
turn: 1
players: [{id: red, faction: moloch, pile: [battle, move]}, {id: blue, faction: borgo}]
board:
  - {at: c3, player: blue, tile: hq}
  - {at: c1, player: red, tile: hybrid, facing: south}
  - {at: c5, player: red, tile: hybrid}
  - {at: a3, player: red, tile: hunter-killer, facing: south}
  - {at: a2, player: blue, tile: officer})");
        perform(*table_, "play battle");
        QCOMPARE(log().count(" takes "), 1);
        QVERIFY2(log().contains("HQ (c3) takes 2 wounds.\nOfficer (a2) is destroyed."), qPrintable(log()));
    }

    void aQuestionShowsTheCardOfItsUnit() {
        begin(R"(
turn: 1
players: [{id: red, faction: moloch, pile: [battle, move]}, {id: blue, faction: borgo}]
board: [{at: c3, player: red, tile: clown}, {at: c4, player: blue, tile: scout}])");
        perform(*table_, "play battle");
        QCOMPARE(textOf(*table_, "prompt"), "Clown (c3): use Explosion?");
        QVERIFY(textOf(*table_, "card").contains("Explosion: Instead of attacking"));
    }

    void theGeneratedTextIsAClickAwayFromAWording() {
        begin(R"(
turn: 1
players: [{id: red, faction: moloch, pile: [battle, move]}, {id: blue, faction: borgo}]
board: [{at: c3, player: red, tile: clown}, {at: c4, player: blue, tile: scout}])");
        perform(*table_, "play battle");
        auto* card = shown<QTextBrowser>(*table_, "card");
        QVERIFY(card->toHtml().contains("href=\"prose:\""));
        emit card->anchorClicked(QUrl("prose:"));
        QVERIFY(textOf(*table_, "card").contains("Explosion: When this unit attacks"));
        emit card->anchorClicked(QUrl("prose:"));
        QVERIFY(textOf(*table_, "card").contains("Explosion: Instead of attacking"));
    }

    void aBattleRunsByItselfAndCanBePaused() {
        TableOptions{.pace = Pace::Fast, .motion = false}.save();
        begin(skirmish);
        perform(*table_, "play battle");
        QCOMPARE(picture().banner, "Battle");
        QVERIFY(!table_->sitting().acceptsActions());
        press(Qt::Key_Space);
        QVERIFY(table_->sitting().playback().paused());
        press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(table_->sitting().acceptsActions(), 60'000);
    }

    void undoStopsAtABattleUnlessTheGameIsCasual_data() {
        QTest::addColumn<bool>("casual");
        QTest::newRow("casual") << true;
        QTest::newRow("strict") << false;
    }

    void undoStopsAtABattleUnlessTheGameIsCasual() {
        QFETCH(bool, casual);
        begin(skirmish + std::string(casual ? "" : "table: {casual: false}"));
        perform(*table_, "place brawler b4 north");
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!board().occupied.has(cell("b4")));
        perform(*table_, "play battle");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(board().occupied.has(cell("a2")), casual);
    }

    void theRefereeIsLoggedAndCanBeUndone() {
        begin(skirmish);
        clickOn(*table_, "referee");
        for (const char* action : {"referee-wound e2", "referee-wound e2", "referee-heal e2",
                                   "referee-move a1 b2 south", "referee-draw red claws", "referee-remove c1"}) {
            perform(*table_, action);
        }
        QCOMPARE(board().units[cell("e2")].wounds, 1);
        QCOMPARE(board().units[cell("b2")].facing, Direction::South);
        QCOMPARE(log().count("Referee"), 6);
        clickOn(*table_, "undo");
        QVERIFY(board().occupied.has(cell("c1")));
    }

    void aManualAbilityRemindsItsPlayer() {
        begin(R"(
players: [{id: red, faction: own, pile: [seer, seer, seer]}, {id: blue, faction: borgo}]
turn: 1
packs:
  own:
    format: 1
    id: own
    kind: faction
    name: Own
    abilities: {foresee: {name: Foresight, manual: true, when: placed, text: Look at the top tile.}}
    tiles: [{id: hq, name: HQ, type: hq}, {id: seer, name: Seer, type: warrior, count: 3, abilities: [foresee]}])");
        perform(*table_, "place seer c3 north");
        QCOMPARE(textOf(*table_, "note"), "Carry out Foresight of Seer (c3) by hand. Look at the top tile.");
    }

    void aHintShowsTheWholeTurnAndCanBeFollowed() {
        begin(R"(
turn: 3
players: [{id: red, faction: borgo, pile: [move, brawler, battle, claws]}, {id: blue, faction: moloch}]
board: [{at: a2, player: red, tile: hq}, {at: e2, player: blue, tile: hq, wounds: 18}])");
        clickOn(*table_, "hint");
        QTRY_VERIFY_WITH_TIMEOUT(textOf(*table_, "note").startsWith("1."), 60'000);
        const QString hint = textOf(*table_, "note").simplified();
        QVERIFY2(hint.contains(QRegularExpression(R"(^1\. Discard Move 2\. Place Brawler on .. 3\. Play Battle$)")),
                 qPrintable(hint));
        const CellSet added = picture().state.board.occupied - board().occupied;
        QCOMPARE(picture().labels[added.first()], "2");
        QVERIFY(picture().forecast->falls.has(cell("e2")));
        QCOMPARE(table_->match()->record().last(), 0);
        QCOMPARE(textOf(*table_, "prompt"), "Best: 100% to win. This wins the game and lets Brawler (" +
                                                cellName(added.first()) + ") hit the enemy HQ for 2.");

        const std::vector<TurnPlan> ways = table_->sitting().hintedWays();
        QCOMPARE(ways.size(), 3U);
        chooseButton(*table_, ReviewText::way(2, *ways[2].chance));
        QVERIFY(textOf(*table_, "prompt").startsWith("Third: ") && textOf(*table_, "note").simplified() != hint);
        chooseButton(*table_, "Best: 100% to win");
        chooseButton(*table_, "Only the first step");
        QVERIFY(textOf(*table_, "note").simplified().startsWith("1. Place Brawler"));
        chooseButton(*table_, "Follow the hint");
        QVERIFY(textOf(*table_, "prompt").startsWith("Borgo wins"));
    }

    void aHintWorksInTheReplayOfAStrictGame() {
        begin(R"(
players: [{id: red, faction: borgo, pile: [move, brawler, battle, claws]}, {id: blue, faction: moloch}]
board: [{at: a2, player: red, tile: hq}, {at: e2, player: blue, tile: hq, wounds: 18}]
table: {casual: false})");
        perform(*table_, "discard battle");
        table_->sitting().playback().seek(0);
        QVERIFY(!shownWidget(*table_, "hint")->isEnabled());
        QVERIFY(table_->match()->resign(Seat{0}));
        table_->sitting().playback().seek(0);
        clickOn(*table_, "hint");
        QTRY_VERIFY_WITH_TIMEOUT(textOf(*table_, "note").simplified().endsWith("3. Play Battle"), 60'000);
        QCOMPARE(picture().state.board.occupied.size(), 3);
        chooseButton(*table_, "Hide the hint");
        QCOMPARE(picture().state.board.occupied.size(), 2);
        QCOMPARE(table_->match()->record().last(), 2);
    }

    void theComputerThinksAsideAndCanBeHurriedOrCalledOff() {
        begin(skirmish + std::string("table: {computers: {blue: hard}}"));
        perform(*table_, "end");
        QCOMPARE(textOf(*table_, "prompt"), "Moloch is thinking…");
        clickOn(*table_, "undo");
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(table_->match()->record().last(), 0);

        perform(*table_, "end");
        chooseButton(*table_, "Move now");
        QTRY_VERIFY_WITH_TIMEOUT(table_->sitting().acceptsActions(), 60'000);
        QVERIFY(table_->match()->record().last() > 1);
    }

    void theComputerWaitsWhileTheTableIsHiddenOrShowsThePast() {
        begin(skirmish + std::string("table: {computers: {blue: greedy}}"));
        const auto settle = [] {
            QThreadPool::globalInstance()->waitForDone();
            QCoreApplication::processEvents();
        };
        perform(*table_, "end");
        press(Qt::Key_Home);
        settle();
        QCOMPARE(table_->match()->record().last(), 1);
        press(Qt::Key_End);
        table_->hide();
        settle();
        QCOMPARE(table_->match()->record().last(), 1);
        table_->show();
        QTRY_VERIFY_WITH_TIMEOUT(table_->sitting().acceptsActions(), 60'000);
    }

    void aChainOfTriggersThatIsStoppedNamesItsTiles() {
        begin(R"(
players: [{id: red, faction: own, pile: [echo, echo, echo]}, {id: blue, faction: own}]
turn: 1
board: [{at: c2, player: blue, tile: mirror}]
packs:
  own:
    format: 1
    id: own
    kind: faction
    name: Own
    abilities:
      poke: {when: placed, target: {reach: adjacent, side: enemy}, do: {wound: 1}}
      answer: {when: wounded, do: [{heal: 1}, {wound: 1, target: {reach: adjacent, side: enemy}}]}
    tiles:
      - {id: hq, name: HQ, type: hq}
      - {id: echo, name: Echo, type: warrior, count: 3, toughness: 3, abilities: [poke, answer]}
      - {id: mirror, name: Mirror, type: warrior, toughness: 3, abilities: [answer]})");
        perform(*table_, "place echo c3 north");
        const QString note = textOf(*table_, "note");
        QVERIFY2(note.contains("keep setting each other off") && note.contains("Echo") && note.contains("Mirror"),
                 qPrintable(note));
    }

    void aPacksTextIsNeverTakenForMarkup() {
        begin(R"(
players: [{id: red, faction: own, pile: [odd, odd]}, {id: blue, faction: borgo}]
turn: 1
packs:
  own:
    format: 1
    id: own
    kind: faction
    name: "<h1>R&D</h1>"
    tiles: [{id: hq, name: HQ, type: hq}, {id: odd, name: "<b>A&B %1</b>", text: "<i>Odd</i>", type: warrior, count: 2}])");
        press(Qt::Key_1);
        QVERIFY(textOf(*table_, "card").contains(QRegularExpression("(?s)<b>A&B %1</b>.*<h1>R&D</h1>.*<i>Odd</i>")));
        QVERIFY(log().contains("<h1>R&D</h1> draws <b>A&B %1</b>."));
        QCOMPARE(textOf(*table_, "choice0"), "Discard <b>A&&B %1</b>");
        for (const QLabel* label : table_->findChildren<QLabel*>()) {
            QVERIFY2(!label->text().contains('<') || label->textFormat() == Qt::PlainText, qPrintable(label->text()));
        }
        for (const QWidget* widget : table_->findChildren<QWidget*>()) {
            QVERIFY(!widget->toolTip().contains("<b>A") && !widget->toolTip().contains("<h1>"));
        }
        auto* seats = shown<QToolButton>(*table_, "gameMenu")->menu()->findChild<QMenu*>();
        emit seats->aboutToShow();
        QCOMPARE(seats->actions().front()->text(), "<h1>R&&D</h1>");
    }

    void switchingLanguageRetellsTheWholeLog() {
        begin(skirmish);
        perform(*table_, "play battle");
        setLanguage(Language::Polish);
        QTRY_VERIFY2(log().contains("Medyk (a2) pochłania trafienie, więc Mutek (a1) unika 1 Rany."),
                     qPrintable(log()));
        QVERIFY(!log().contains("Turn"));
        QCOMPARE(textOf(*table_, "endTurn"), "Zakończ turę");
        QCOMPARE(textOf(*table_, "pace"), "Od razu");
    }

    void bilingualPlayShowsPromptsAndCardsInBoth() {
        TableOptions{.pace = Pace::Instant, .bilingual = true}.save();
        begin(skirmish);
        pointAtCell(*table_, "c1");
        QCOMPARE(textOf(*table_, "prompt"),
                 "Play a tile from your hand, or end your turn.\nZagraj żeton z ręki albo zakończ turę.");
        QVERIFY(textOf(*table_, "card").contains("a shot of strength 1") &&
                textOf(*table_, "card").contains("Strzał o sile 1"));
    }

    void everyControlHasAnAccessibleName() {
        begin(skirmish);
        press(Qt::Key_1);
        clickCell(*table_, "d3");
        for (const QWidget* widget : table_->findChildren<QWidget*>()) {
            const bool control =
                widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
            if (control || (widget->isVisible() && widget->inherits("QAbstractButton"))) {
                QVERIFY2(!widget->accessibleName().isEmpty() || !widget->property("text").toString().isEmpty(),
                         widget->metaObject()->className());
            }
        }
    }

    void tabGoesRoundTheWholeTable() {
        begin(skirmish);
        press(Qt::Key_2);
        QStringList visited;
        do {
            QTest::keyClick(table_->focusWidget(), Qt::Key_Tab);
            visited << table_->focusWidget()->objectName();
        } while (visited.last() != "board" && visited.size() < 60);
        QVERIFY2(visited.first() == "choice0" && visited.contains("log") && visited.contains("tile1") &&
                     visited.last() == "board",
                 qPrintable(visited.join(' ')));
    }

    void aMirrorMatchIsToldApart() {
        begin("players: [{id: red, faction: borgo}, {id: blue, faction: borgo}]");
        const Sides& sides = *table_->sitting().sides();
        QCOMPARE(sides.name(Seat{1}), "Borgo 2");
        QVERIFY(sides.color(Seat{0}) != sides.color(Seat{1}));
    }
};

HEXWRIGHT_TEST(GameTableTest);

} // namespace hexwright::test

#include "game_table_test.moc"
