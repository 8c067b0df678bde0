#include "app/panels/log_view.h"
#include "app/panels/player_panel.h"
#include "app/panels/side_tabs.h"
#include "app/panels/tracker_view.h"
#include "tests/app/table/table_driver.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QAction>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QTest>
#include <QToolButton>

namespace hexwright::test {

// What makes a table pleasant to sit at: two languages, a board that stays put, and nothing lost or left unexplained.
class TableComfortTest : public QObject {
    Q_OBJECT

    // Red is to move with a Brawler and a Battle. Blue's Hybrid shoots at red's HQ.
    static std::string duel(const std::string& table = "{}") {
        return R"(
turn: 2
players:
  - {id: red, faction: borgo, pile: [brawler, battle, battle, mutant, mutant, claws]}
  - {id: blue, faction: moloch, pile: [medic, medic, guard, move, move]}
board:
  - {at: c4, player: red, tile: hq}
  - {at: e2, player: blue, tile: hq, wounds: 18}
  - {at: c1, player: blue, tile: hybrid, facing: south}
table: )" + table;
    }
    static constexpr auto annaAndBen =
        "{casual: false, people: {red: {name: Ania, language: pl}, blue: {name: Ben, language: en}}}";

    void begin(GameRecord record) {
        table_ = std::make_unique<GameTable>();
        showWindow(*table_);
        table_->setGame(std::move(record), {});
    }
    [[nodiscard]] BoardView& board() const { return *shown<BoardView>(*table_, "board"); }
    void press(Qt::Key key) const { QTest::keyClick(&board(), key); }
    [[nodiscard]] QString lastLogged() const {
        const auto* log = table_->findChild<QListWidget*>("log");
        return log->item(log->count() - 1)->text();
    }
    [[nodiscard]] QRect placeOf(const QWidget& widget) const {
        return {widget.mapTo(table_.get(), QPoint()), widget.size()};
    }
    static void settle() {
        for (int i = 0; i < 4; ++i) {
            QCoreApplication::processEvents();
        }
    }

    std::unique_ptr<GameTable> table_;

private slots:
    void init() { TableOptions{.pace = Pace::Instant}.save(); }
    void cleanup() {
        table_.reset();
        setLanguage(Language::English);
    }

    void eachPersonIsAskedInTheirLanguageAndWhatBothReadIsInBoth() {
        begin(gameFrom(duel(annaAndBen)));
        QCOMPARE(textOf(*table_, "prompt"), "Zagraj żeton z ręki albo zakończ turę.");
        QCOMPARE(textOf(*table_, "endTurn"), "Zakończ turę");
        emit shown<QToolButton>(*table_, "gameMenu")->menu()->aboutToShow();
        QCOMPARE(table_->findChild<QAction*>("motion")->text(), "Animuj żetony");
        QCOMPARE(shownWidget(*shownWidget(*table_, "hand"), "tile0")->accessibleName(), "Siłacz");
        perform(*table_, "place brawler a1 north");
        QCOMPARE(lastLogged(), "Borgo places Brawler on a1.\nBorgo wystawia Siłacza na a1.");
        QVERIFY(textOf(*table_, "card").contains(QRegularExpression("Brawler\\s+Siłacz")));
        QVERIFY(board().picture().sides->look(Seat{}).alsoIn == Language::Polish);
        perform(*table_, "end");
        QCOMPARE(textOf(*table_, "prompt"), "Discard one tile first: click its ×.");
        QCOMPARE(textOf(*table_, "note"), "Turn 3 · Ben (Moloch)");
        QCOMPARE(shownWidget(*shownWidget(*table_, "hand"), "tile0")->accessibleName(), "Medic");
    }

    void changingALanguageLosesNothing() {
        begin(gameFrom(duel(annaAndBen)));
        press(Qt::Key_1);
        clickCell(*table_, "d3");
        press(Qt::Key_E);
        PerSeat<Person> people = table_->match()->record().people;
        people[Seat{}].language = "en";
        table_->match()->setPeople(people);
        setLanguage(Language::Polish);
        settle();
        QVERIFY(textOf(*table_, "prompt").startsWith("Turn Brawler"));
        QTRY_COMPARE(shown<QAbstractButton>(*table_, "gameMenu")->text(), "Game");
        QCOMPARE(lastLogged(), "Borgo draws Brawler and Battle.");
        press(Qt::Key_Return);
        QCOMPARE(table_->match()->record().decisions.back().text, "place brawler d3 north-east");
    }

    void endingTheTurnPlacesTheTileThatWaits() {
        begin(gameFrom(duel()));
        press(Qt::Key_1);
        clickCell(*table_, "a1");
        clickOn(*table_, "endTurn");
        QCOMPARE(table_->match()->record().decisions.at(1).text, "place brawler a1 north");
        QCOMPARE(table_->match()->state().turn.number, 3);
        QCOMPARE(board().picture().lastTurns.changed.at(0).cell, *cellNamed("a1"));
    }

    void soDoesReachingForABattle() {
        begin(gameFrom(duel()));
        press(Qt::Key_1);
        clickCell(*table_, "e3");
        press(Qt::Key_2);
        chooseButton(*table_, "Play Battle");
        QCOMPARE(textOf(*table_, "outcome"), "Borgo wins");
    }

    void theCardFollowsItsUnitWhenThePointerHasLeft() {
        begin(gameFrom(duel()));
        pointAtCell(*table_, "c4");
        pointAtCell(*table_, "a1");
        QVERIFY(textOf(*table_, "card").contains("20 of 20"));
        Match& match = *table_->match();
        match.submit(Seat{}, match.decisionNumber(), actionIn(match.record(), "referee-wound c4"));
        match.submit(Seat{}, match.decisionNumber(), actionIn(match.record(), "referee-move c4 b3 north"));
        QVERIFY2(textOf(*table_, "card").contains("19 of 20"), qPrintable(textOf(*table_, "card")));
    }

    void theOddsAreThoseAfterTheForcedDiscard() {
        const GameRecord record = gameFrom("players: [{id: red, faction: borgo, pile: [mutant, mutant, mutant, battle, "
                                           "claws, claws, claws]}, {id: blue, faction: moloch}]");
        QCOMPARE(tilesKept(record.state(), Seat{}), 2);
        begin(record);
        table_->tabs().setCurrentWidget(table_->findChild<TrackerView*>());
        QCOMPARE(textOf(*table_, "chance").simplified(),
                 "Chance of drawing a Battle next turn: 25% keeping 2, 50% keeping 1, 75% keeping 0");
    }

    void theTableSaysWhyThereIsNoSubstitutionAndNoAttack() {
        begin(gameFrom("players: [{id: red, faction: borgo, add-ons: [footballers], hand: [move, move], pile: [battle, "
                       "claws]}, {id: blue, faction: moloch}]\n"
                       "board: [{at: c3, player: red, tile: brawler}]"));
        QCOMPARE(textOf(*table_, "note"), "Player Substitution: It needs three instants that were just drawn, and you "
                                          "kept 2 of these from an earlier turn.");
        press(Qt::Key_W);
        QVERIFY(textOf(*table_, "reasons").contains("Brawler (c3) has no enemy in reach."));
    }

    void aHintInAStrictGameWaitsForTheOtherToAgreeInTheirLanguage() {
        begin(gameFrom(duel(annaAndBen)));
        QVERIFY(!shownWidget(*table_, "hint")->isEnabled() && !shownWidget(*table_, "referee")->isEnabled());
        press(Qt::Key_H);
        QVERIFY(textOf(*table_, "note").contains("zgody wszystkich"));
        table_->findChild<QAction*>("allowHints")->trigger();
        QVERIFY(textOf(*table_, "prompt").startsWith("Ben (Moloch): may everybody take hints"));
        chooseButton(*table_, "I agree");
        QVERIFY(shownWidget(*table_, "hint")->isEnabled() && !shownWidget(*table_, "referee")->isEnabled());
    }

    void theEndingIsSummedUpBesideAClearBoard() {
        begin(gameFrom(duel()));
        perform(*table_, "place brawler e3 north");
        perform(*table_, "play battle");
        QCOMPARE(board().picture().banner, "");
        QCOMPARE(textOf(*table_, "outcome"), "Borgo wins");
        QStringList lines;
        for (const QLabel* label : table_->findChildren<QLabel*>("highlight")) {
            lines << label->text();
        }
        QVERIFY2(lines.contains("The hardest hitter of Borgo: Brawler, with 2 wounds to an HQ."),
                 qPrintable(lines.join('\n')));
        press(Qt::Key_Home);
        QVERIFY(shownWidget(*table_, "log") && shownWidget(*table_, "card"));
    }

    void anEndingInTwoLanguagesLeavesTheBoardClearAtTwiceTheSize() {
        begin(gameFrom(duel(annaAndBen)));
        const auto choices = [] {
            return std::vector<ChoiceBar::Choice>{{"Wróć do swojej gry\nBack to your game"},
                                                  {"Następna gra meczu\nNext game of the match"},
                                                  {"Analiza\nReview"},
                                                  {"Nowa gra…\nNew game…"},
                                                  {"Obejrzyj powtórkę\nWatch the replay"}};
        };
        table_->sitting().setGuide({.extras = choices});
        QVERIFY(table_->match()->resign(Seat{}));
        table_->sitting().playback().skipToEnd();
        for (int step = 0; step < 2; ++step) {
            table_->resize(726, 426);
            settle();
        }
        QVERIFY(!placeOf(*shownWidget(*table_, "prompt")->parentWidget()).intersects(placeOf(board())));
        QVERIFY(!placeOf(*table_->findChild<ChoiceBar*>()).intersects(placeOf(board())));
    }

    void theBoardStaysPutAndLargestAndEveryPlayerInSight_data() {
        QTest::addColumn<QSize>("size"); // the window's, less the rail and the frame
        QTest::addColumn<int>("players");
        QTest::newRow("1024 × 640") << QSize(950, 616) << 4;
        QTest::newRow("1600 × 900 at 200%") << QSize(726, 426) << 4;
        QTest::newRow("a duel at 200%") << QSize(726, 426) << 2;
        QTest::newRow("1366 × 768") << QSize(1292, 700) << 4;
    }

    void theBoardStaysPutAndLargestAndEveryPlayerInSight() {
        QFETCH(QSize, size);
        QFETCH(int, players);
        std::vector<std::string> factions = baseFactions();
        factions.resize(players);
        Setup setup = setupOf(factions);
        for (PlayerSetup& player : setup.players) {
            player.addOns = {builtIn("footballers"), builtIn("mercenaries")};
        }
        const auto rules = rulebookOf(setup);
        GameRecord record = GameRecord::begin(rules, newGame(*rules));
        record.people[Seat{}].language = "pl";
        begin(record);
        for (int step = 0; step < 2; ++step) { // the first makes the table narrow, which lets it be smaller still
            table_->resize(size);
            settle();
        }
        const QRect first = placeOf(board());
        QVERIFY(first.width() > size.width() * 0.55 && first.height() > size.height() * 0.75);
        Random random(1);
        for (int i = 0; i < 10; ++i) {
            const std::vector<Action> legal = legalActions(*rules, table_->match()->state());
            perform(*table_, legal[random.below(static_cast<int>(legal.size()))]);
            table_->sitting().setNote([i] { return QString("word ").repeated(10 * i); }, PromptBar::Mood::Wrong);
            settle();
            QCOMPARE(placeOf(board()), first);
        }
        QCOMPARE(table_->size(), size);
        QCOMPARE(std::ranges::count_if(table_->findChildren<PlayerPanel*>(),
                                       [](const QWidget* panel) {
                                           return panel->isVisible() &&
                                                  panel->parentWidget()->rect().contains(panel->geometry());
                                       }),
                 players);
    }

    void aLineOfTheLogGrowsWhenOnlyTheWidthShrinks() {
        LogView log;
        log.showPlaceholder("Brawler (c3) strikes HQ (c2) for 2 wounds, and Medic (a1) takes the hit.");
        log.resize(700, 300);
        log.show();
        QCoreApplication::processEvents();
        const int oneLine = log.visualItemRect(log.item(0)).height();
        log.resize(200, 300);
        QTRY_VERIFY(log.visualItemRect(log.item(0)).height() > oneLine);
    }
};

HEXWRIGHT_TEST(TableComfortTest);

} // namespace hexwright::test

#include "table_comfort_test.moc"
