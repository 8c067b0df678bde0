#pragma once

#include "app/table/board_control.h"
#include "app/table/hand_control.h"
#include "app/table/table_layout.h"

class QTextBrowser;

namespace hexwright {

class ActionRow;
class BoardStage;
class EndingView;
class LogView;
class RulesBrowser;
class TableTools;
class TileCard;
class TrackerView;
class TransportBar;

// A game on screen: it lays the parts out around one sitting, and hands them the keys. Play, the sandbox's battles and
// the lessons each have one.
class GameTable final : public QWidget {
    Q_OBJECT
public:
    GameTable();
    ~GameTable() override;

    // With `fromStart`, the record is played through before the game goes on.
    void setGame(GameRecord record, const PictureFolders& folders, bool fromStart = false);
    [[nodiscard]] Sitting& sitting() { return sitting_; }
    // Null until there is a game.
    [[nodiscard]] Match* match() const { return sitting_.match(); }
    [[nodiscard]] QImage boardPicture() const;

    // The one under the pointer, or else the one that has been picked. None if there is neither.
    [[nodiscard]] TileId tileAtIssue() const;

    // A page may add a pane of its own, which has the card's room too while it is in front.
    [[nodiscard]] SideTabs& tabs() const { return *tabs_; }
    // It stands under the players, in a window that is wide enough.
    void addButton(QWidget* button);
    // The game's menu. Entries that a page adds go above those of the table.
    QAction* addCommand(const Wording& text, const QKeySequence& key, const std::function<void()>& run);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addPanes();
    void connectParts();
    void openRule(const QString& id);
    void refresh();
    void refreshBoard();
    void adaptLayout();
    void presentEnding();
    void presentReasons();
    bool runKey(const QKeyEvent& event);

    Sitting sitting_;
    BoardView* board_;
    TileStrip* hand_;
    PromptBar* prompt_;
    ActionRow* actions_;
    BoardStage* stage_;
    TableTools* tools_;
    PlayerList* players_;
    TileCard* card_;
    LogView* log_;
    TrackerView* tracker_;
    RulesBrowser* rules_;
    QTextBrowser* why_;
    EndingView* ending_;
    TransportBar* transport_;
    SideTabs* tabs_;
    TableLayout layout_;
    BoardControl boardControl_;
    HandControl handControl_;
};

} // namespace hexwright
