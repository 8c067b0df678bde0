#pragma once

#include "app/sandbox/layout.h"
#include "engine/game_io/game_record.h"

#include <QStackedWidget>
#include <QTimer>

class QComboBox;
class QPushButton;

namespace hexwright {

class BoardView;
class GameTable;
class PackLibrary;
class PromptBar;
class TileCard;
class TileStrip;

// Any tiles anywhere, to try an idea or to settle a dispute at a real table.
// Its parts are built in sandbox_widgets.cpp.
class SandboxView final : public QStackedWidget {
    Q_OBJECT
public:
    explicit SandboxView(PackLibrary& library);
    ~SandboxView() override;

    // The page opens on the last run's layout, and keeps this one's. Call it before the page is first shown.
    void resume() { resumes_ = true; }
    // Puts the tile on the board, unless it is there already, and offers the rest of its pack.
    void tryTile(const PackFile& file, const QString& tileId);
    void updatePack(const PackFile& file);
    void movePack(const QString& from, const PackFile& file);
    void copyBoard(const Sides& sides, const State& state);

signals:
    void playRequested(const hexwright::GameRecord& record, const hexwright::PictureFolders& folders);
    void ruleRequested(const QString& id);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct SideRow {
        QWidget* whole;
        QPushButton* button;
        TileStrip* hand;
    };

    void build();
    void begin();
    QWidget* buildPalette();
    QWidget* buildCentre();
    QWidget* buildSides();

    // Refused, with the reason, if no game could hold the result.
    void change(const std::function<void(SandboxLayout&)>& edit);
    void changeSelected(const std::function<void(SandboxLayout&, SandboxLayout::Piece&)>& edit);
    void adopt(const Position& position);
    void undo();
    void listPacks();
    void choosePack();
    void showPalette();
    void present();
    void presentBoard();
    void takeFromPalette(TileId tile);
    void addToHand();
    void clickCell(Cell cell);
    void turn(int steps);
    void wound(int change);
    void fight();
    void openPosition();
    void putFromPalette(SandboxLayout& layout, TileId tile, Cell cell) const;

    PackLibrary& library_;
    std::vector<PackFile> offered_;
    std::optional<PackFile> edited_;
    SandboxLayout layout_;
    std::vector<SandboxLayout> history_;
    Position position_;
    std::shared_ptr<const Sides> sides_;
    std::shared_ptr<const Sides> paletteSides_;
    TileId held_ = TileId::None; // of the palette
    Direction heldFacing_ = Direction::North;
    Cell selected_ = Cell::None;
    int side_ = 0;
    Problems refusal_;
    bool resumes_ = false;
    QTimer keeping_;
    std::optional<QString> keepFailure_;

    QComboBox* packs_ = nullptr;
    TileStrip* palette_ = nullptr;
    PromptBar* prompt_ = nullptr;
    BoardView* board_ = nullptr;
    TileCard* card_ = nullptr;
    QComboBox* toMove_ = nullptr;
    QComboBox* format_ = nullptr;
    QPushButton* toHand_ = nullptr;
    QList<QWidget*> pieceTools_;
    std::array<SideRow, maxSeats> rows_{};
    GameTable* battle_ = nullptr;
};

} // namespace hexwright
