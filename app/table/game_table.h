#pragma once

#include "app/session/composer.h"
#include "app/table/choice_bar.h"
#include "app/table/match.h"
#include "app/table/playback.h"
#include "app/table/prompt_bar.h"

class QBoxLayout;
class QMenu;
class QTabWidget;
class QToolButton;

namespace hexwright {

class BoardView;
class LogView;
class PlayerPanel;
class RulesBrowser;
class TileCard;
class TileStrip;
class TrackerView;
class TransportBar;
struct BoardPicture;

// A game on screen. Play, the sandbox's battles and the lessons each have one.
// Its parts are built in game_table.cpp, filled in game_table_display.cpp and game_table_board.cpp, and driven in
// game_table_input.cpp.
class GameTable final : public QWidget {
    Q_OBJECT
public:
    // How the page around the table takes part.
    struct Guide {
        std::function<bool(const Action&)> allows;              // narrows the legal actions
        std::function<std::vector<ChoiceBar::Choice>()> extras; // offered whenever the table is at the present
        Wording prompt;                                         // in place of the usual, if it gives any
        CellSet pointed;
    };

    GameTable();
    ~GameTable() override;

    // With `fromStart`, the record is played through before the game goes on.
    void setGame(GameRecord record, const PictureFolders& folders, bool fromStart = false);
    void setGuide(Guide guide);
    // Null until there is a game.
    [[nodiscard]] Match* match() const { return match_.get(); }
    [[nodiscard]] Playback& playback() { return playback_; }
    [[nodiscard]] const Composer& composer() const { return composer_; }
    [[nodiscard]] bool acceptsActions() const;
    [[nodiscard]] QImage boardPicture() const;

    // The game's menu. Entries that a page adds go above those of the table.
    void addCommand(const Wording& text, const QKeySequence& key, const std::function<void()>& run);
    void setNote(const Wording& note, PromptBar::Mood mood);

signals:
    void recordChanged();
    void settled(); // the present is on show again
    void branchRequested(int decision);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* buildPlayers();
    QWidget* buildCentre();
    QWidget* buildSide();
    void buildMenu();
    void connectInput();
    void setOptions(const TableOptions& options);
    void openRule(const QString& id);

    void onMoved();
    void beginDecision();
    void refresh();
    void refreshBoard();
    void previewHint(BoardPicture& picture) const;
    void offerPicks(BoardPicture& picture) const;
    void refreshHand();
    void refreshPrompt();
    void refreshChoices();
    [[nodiscard]] QString promptNow() const;
    [[nodiscard]] QString reminders() const;
    [[nodiscard]] bool hasHint() const { return !hint_.steps.empty() && acceptsActions(); }
    [[nodiscard]] std::optional<Action> pointedArea() const;

    void handle(const Composer::Reply& reply);
    void attempt(const Action& action);
    void pickHandTile(int index);
    void clickCell(Cell cell);
    void dropTile();
    void cancel();
    void showHint(const TurnPlan& plan);
    void followHint(std::size_t steps);
    bool runKey(const QKeyEvent& event);

    std::unique_ptr<Match> match_;
    Playback playback_;
    Composer composer_;
    TableOptions options_;
    Guide guide_;
    Wording note_;
    PromptBar::Mood mood_ = PromptBar::Mood::Quiet;
    TurnPlan hint_;            // it stays for as long as the player follows it
    bool hintOnBoard_ = false; // until the player picks something
    CellSet pointed_;
    std::vector<TileId> handTiles_; // as the hand's column shows them
    int handIndex_ = -1;
    int areaTurn_ = 0;

    BoardView* board_;
    TileStrip* hand_;
    PromptBar* prompt_;
    ChoiceBar* choices_;
    TileCard* card_;
    LogView* log_;
    TrackerView* tracker_;
    RulesBrowser* rules_;
    TransportBar* transport_;
    QTabWidget* tabs_;
    QMenu* menu_ = nullptr;
    QAction* firstOwnCommand_ = nullptr;
    QPushButton* endTurn_ = nullptr;
    QToolButton* undo_ = nullptr;
    QToolButton* hintButton_ = nullptr;
    QToolButton* forecast_ = nullptr;
    QToolButton* referee_ = nullptr;
    std::array<PlayerPanel*, maxSeats> panels_{};
};

} // namespace hexwright
