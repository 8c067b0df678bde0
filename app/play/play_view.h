#pragma once

#include "app/board/sides.h"
#include "app/panels/choice_bar.h"
#include "app/records/autosave.h"
#include "app/session/game_plan.h"

#include <QStackedWidget>

namespace hexwright {

class GamesPage;
class GameTable;
class RemoteDesk;
class RemoteGame;

// The Play page: starts, opens and saves games, and keeps the one in progress safe.
class PlayView final : public QStackedWidget {
    Q_OBJECT
public:
    explicit PlayView(PackLibrary& library);
    ~PlayView() override;

    // Opens the dialog and returns; `started` follows if the user goes ahead.
    void newGame();
    void quickGame();
    // The same for a game with people elsewhere.
    void invite();
    void join();
    // One of those waits for the user. The notice says so while that game is out of sight; the window places it.
    [[nodiscard]] bool awaitsUser() const;
    [[nodiscard]] QWidget* turnNotice() const;
    // The list of saved games, in front of the table.
    void showGames();
    void playtest(const PackFile& file);
    // One version from a pack's history, or the first of two against the second.
    void playVersions(const std::vector<PackFile>& versions);
    // Tells the user why, if it cannot.
    bool openFile(const QString& path);
    // Brings back the last game that was played, if there is one.
    void resume();
    // Puts back the game that a finished one has taken the table from.
    void continueGame();
    // Notes on the game go to where its packs are saved now.
    void movePack(const QString& from, const PackFile& file);
    // Shows a finished game from its start.
    void replay(const GameRecord& record, const PictureFolders& folders);
    // False if the user would rather stay with the game on the table.
    bool play(GameRecord record, const PictureFolders& folders);
    // Practises a game that is under review, with a way back to that.
    void retry(const GameRecord& record, int decision, const PictureFolders& folders);
    // Asks only if the game could not be saved automatically, and offers to save it elsewhere.
    bool confirmLeaving();

    // "Borgo – Moloch, turn 7"; empty with no unfinished game.
    [[nodiscard]] QString summary() const;
    bool saveGame(const QString& path);

signals:
    void started();
    void awaitingChanged();
    void correctValuesRequested(const hexwright::PackFile& file);
    void reviewRequested(const hexwright::GameRecord& record, const hexwright::PictureFolders& folders);
    void reviewResumed();
    void sandboxRequested(const hexwright::Sides& sides, const hexwright::State& state);

private:
    struct Waiting {
        GameRecord record;
        std::shared_ptr<const Sides> sides;
        QString autosave;
    };

    [[nodiscard]] bool isUnderWay() const;
    [[nodiscard]] std::vector<ChoiceBar::Choice> afterTheGame();
    void connectGames();
    void connectRemote();
    void seatRemote(RemoteGame* game);
    std::optional<bool> openAsRemote(const QString& path, LoadedGame& loaded);
    void setUpGame(bool inviting);
    void showTable();
    void saveClock();
    void addCommands();
    void start(GamePlan plan, bool inviting = false);
    bool saveGameAs();
    void playAgain(GameRecord (*follow)(const GameRecord&, std::uint64_t));
    void savePosition();
    void addNote();
    void watchFromStart();
    void branch(int decision);
    // A copy of the game, from that decision on. Before a computer moves in it, there is time to look.
    bool practise(const GameRecord& record, int decision, const PictureFolders& folders);
    void requestReview();

    PackLibrary& library_;
    GamesPage* games_;
    GameTable* table_;
    Autosave autosave_;
    std::unique_ptr<RemoteDesk> remote_;
    std::shared_ptr<const State> savedByHand_;
    std::optional<Waiting> waiting_;
    bool retrying_ = false;
    QMap<QString, QString> moves_; // where packs have been saved since the game began
    QWidget* noteButton_ = nullptr;
};

} // namespace hexwright
