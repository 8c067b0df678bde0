#pragma once

#include "app/table/board_control.h"
#include "app/table/hand_control.h"

class QTabWidget;

namespace hexwright {

class ActionRow;
class LogView;
class PlayerPanel;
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

    // It stands under the players.
    void addButton(QWidget* button);
    // The game's menu. Entries that a page adds go above those of the table.
    void addCommand(const Wording& text, const QKeySequence& key, const std::function<void()>& run);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* buildPlayers();
    QWidget* buildCentre();
    QWidget* buildSide();
    void connectParts();
    void openRule(const QString& id);
    void refresh();
    void refreshBoard();
    bool runKey(const QKeyEvent& event);

    Sitting sitting_;
    BoardView* board_;
    TileStrip* hand_;
    PromptBar* prompt_;
    ActionRow* actions_;
    TableTools* tools_;
    TileCard* card_;
    LogView* log_;
    TrackerView* tracker_;
    RulesBrowser* rules_;
    TransportBar* transport_;
    QTabWidget* tabs_;
    QLayout* playersColumn_ = nullptr;
    std::array<PlayerPanel*, maxSeats> panels_{};
    BoardControl boardControl_;
    HandControl handControl_;
};

} // namespace hexwright
