#include "app/play/game_list.h"
#include "app/play/play_view.h"
#include "app/records/results.h"
#include "editor/files/file_access.h"
#include "editor/library/pack_library.h"
#include "tests/app/table/table_driver.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QAction>
#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>
#include <QTest>
#include <QThreadPool>

namespace hexwright::test {

class GamesPageTest : public QObject {
    Q_OBJECT

    // Anna has the first faction.
    static GameRecord annasGame(const std::vector<std::string>& factions, std::optional<Level> opponent,
                                std::optional<Seat> loser) {
        const auto rules = rulebookOf(setupOf(factions));
        GameRecord record = GameRecord::begin(rules, newGame(*rules));
        record.people[Seat{}].name = "Anna";
        record.people[Seat{1}].name = "Łukasz";
        record.computers[Seat{1}] = opponent;
        record.take(legalActions(*rules, record.state()).front());
        if (loser) {
            record.forfeit(*loser, Forfeit::Resigned);
        }
        return record;
    }
    static QString store(int day, const std::string& text) {
        QDir().mkpath(Autosave::folder());
        QString path =
            Autosave::folder() + QDate(2026, 1, 1).addDays(day).toString("/yyyy-MM-dd") + " 12.00.00.000 game.hexgame";
        writeFile(path, text);
        return path;
    }
    static void command(const PlayView& play, const char* name) { play.findChild<QAction*>(name)->trigger(); }
    static const GameList& listIn(PlayView& play) {
        play.showGames();
        while (textOf(play, "gamesStatus").startsWith("Reading")) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        return *dynamic_cast<GameList*>(shownWidget(play, "gameList"));
    }
    static QStringList resultsIn(const GameList& list, GameResults::Grouping grouping,
                                 const std::optional<QString>& person = "Anna") {
        QStringList rows;
        for (const GameResults::Row& row : GameResults::by(grouping, list.games(), person)) {
            rows << QString("%1 +%2 =%3 -%4").arg(row.name).arg(row.won).arg(row.drawn).arg(row.lost);
        }
        return rows;
    }

private slots:
    void init() {
        cleanup();
        TableOptions{.pace = Pace::Instant}.save();
    }

    void cleanup() {
        QDir(Autosave::folder()).removeRecursively();
        QSettings().clear();
    }

    void gamesAreListedSearchedAndAddedUp() {
        using Grouping = GameResults::Grouping;
        GameRecord practice = annasGame({"borgo", "moloch"}, Level::Easy, Seat{1});
        practice.practice = true;
        store(0, savedGameText(annasGame({"borgo", "moloch"}, Level::Easy, Seat{1})));
        store(1, savedGameText(annasGame({"borgo", "outpost"}, Level::Hard, Seat{0})));
        store(2, savedGameText(annasGame({"hegemony", "moloch"}, std::nullopt, Seat{1})));
        store(3, savedGameText(practice));
        store(4, "players: [cut sho");
        store(5, savedGameText(annasGame({"vegas", "moloch"}, std::nullopt, std::nullopt)));
        PackLibrary library;
        // The second time, they come from the index.
        for (int start = 0; start < 2; ++start) {
            PlayView play(library);
            showWindow(play);
            const GameList& list = listIn(play);
            QCOMPARE(list.count(), 6);
            QCOMPARE(list.item(1)->text().section('\n', -1), "The file is damaged");
            QCOMPARE(list.item(4)->text(), "Borgo – Outpost\nAnna – Computer, hard\nWon by Outpost, by resignation");
            QCOMPARE(shown<BoardView>(play, "gamePreview")->picture().sides->name(Seat{}), "Vegas");
            QCOMPARE(resultsIn(list, Grouping::Faction), QStringList({"Borgo +1 =0 -1", "Hegemony +1 =0 -0"}));
            QCOMPARE(resultsIn(list, Grouping::OpposingFaction), QStringList({"Moloch +2 =0 -0", "Outpost +0 =0 -1"}));
            QCOMPARE(resultsIn(list, Grouping::Level),
                     QStringList({"Computer, easy +1 =0 -0", "Computer, hard +0 =0 -1"}));
            QCOMPARE(resultsIn(list, Grouping::Opponent, std::nullopt),
                     QStringList({"Anna +0 =0 -1", "Łukasz +1 =0 -0"}));
            for (const auto& [words, found] :
                 {std::pair("lukasz", 2), {"posterunek", 1}, {"2026-01-03", 1}, {"anna unfinished", 1}}) {
                shown<QLineEdit>(play, "gameSearch")->setText(words);
                QCOMPARE(list.count(), found);
            }
            clickOn(play, "openGame");
            QCOMPARE(tableIn(play).sitting().sides()->name(Seat{}), "Vegas");
        }
    }

    void noGameIsClearedAwayUnasked() {
        for (int day = 0; day < 120; ++day) {
            store(day, "old");
        }
        PackLibrary library;
        PlayView play(library);
        showWindow(play);
        play.play(annasGame({"borgo", "moloch"}, std::nullopt, std::nullopt), {});
        perform(tableIn(play), "place hq c3 north");
        const GameList& list = listIn(play);
        QCOMPARE(list.count(), 121);
        const auto deleteRow = [&](const QString& text, QMessageBox::StandardButton answer) {
            shown<QLineEdit>(play, "gameSearch")->setText(text);
            clickOn(play, "deleteGame");
            play.findChild<QMessageBox*>()->button(answer)->click();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return QDir(Autosave::folder()).entryList({"*.hexgame"}).size();
        };
        Autosave otherWindow;
        otherWindow.beginGame(list.games().back().path);
        QCOMPARE(deleteRow("2026-01-01", QMessageBox::Ok), 121);
        QCOMPARE(deleteRow("2026-01-05", QMessageBox::No), 121);
        QCOMPARE(deleteRow("2026-01-05", QMessageBox::Yes), 120);
        QCOMPARE(deleteRow("borgo", QMessageBox::Yes), 119);
    }

    void aPlayerResignsAndTheMatchGoesOnWithSidesSwapped() {
        PackLibrary library;
        PlayView play(library);
        showWindow(play);
        GameRecord record = annasGame({"borgo", "moloch"}, std::nullopt, std::nullopt);
        record.series.games = 2;
        play.play(record, {});
        command(play, "resign");
        QCOMPARE(textOf(play, "prompt"), "Łukasz (Moloch): do you resign?");
        chooseButton(play, "Play on");
        QVERIFY(tableIn(play).sitting().acceptsActions());
        command(play, "resign");
        chooseButton(play, "Resign");
        QCOMPARE(textOf(play, "prompt"), "Anna (Borgo) wins. Łukasz (Moloch) resigns.");
        QCOMPARE(play.summary().simplified(), "Game 1 of 2: Anna 1 · Łukasz 0");
        chooseButton(play, "Next game of the match");
        QVERIFY(textOf(play, "note").contains("Łukasz (Borgo)"));
        command(play, "resign");
        chooseButton(play, "Resign");
        QCOMPARE(textOf(play, "series").simplified(), "Game 2 of 2: Łukasz 0 · Anna 2. The match goes to Anna.");
    }

    void aTimedGameComesBackPausedWithItsTime() {
        PackLibrary library;
        {
            PlayView play(library);
            showWindow(play);
            GameRecord record = annasGame({"borgo", "moloch"}, std::nullopt, std::nullopt);
            record.clock = ChessClock::set(3600, 0);
            play.play(record, {});
            perform(tableIn(play), "place hq c3 north");
            tableIn(play).match()->passTime(30 * 60'000);
            QVERIFY(play.confirmLeaving());
        }
        PlayView play(library);
        showWindow(play);
        play.resume();
        const Match& match = *tableIn(play).match();
        QCOMPARE(qRound(match.record().clock.left[Seat{}] / 60'000.0), 30);
        QCOMPARE(match.onTheClock(), Seat::None);
        chooseButton(play, "Go on with the game");
        QCOMPARE(match.onTheClock(), Seat{});
    }

    void playingOnFromAnEarlierMomentGivesTimeToLook() {
        PackLibrary library;
        PlayView play(library);
        showWindow(play);
        play.play(annasGame({"borgo", "moloch"}, Level::Greedy, Seat{0}), {});
        tableIn(play).sitting().playback().seek(1);
        chooseButton(play, "Play on from here");
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(tableIn(play).match()->record().last(), 1);
        chooseButton(play, "Go on with the game");
        QTRY_VERIFY_WITH_TIMEOUT(tableIn(play).sitting().acceptsActions(), 60'000);
    }
};

HEXWRIGHT_TEST(GamesPageTest);

} // namespace hexwright::test

#include "app/records/autosave.h"
#include "games_page_test.moc"
