#pragma once

#include "app/sandbox/sandbox.h"
#include "app/sandbox/sandbox_play.h"

#include <QStackedWidget>
#include <QTimer>

namespace hexwright {

class PackLibrary;
class SandboxBoard;
class SandboxPalette;
class TileCard;

// The Sandbox page: any tiles anywhere, to try an idea or to settle a dispute at a real table. It lays the parts out
// around one sandbox, and brings positions in and out.
class SandboxView final : public QStackedWidget {
    Q_OBJECT
public:
    explicit SandboxView(PackLibrary& library);
    ~SandboxView() override;

    // Call these two before the page is first shown. It then opens on the last run's layout, and keeps this one's,
    void resume() { resumes_ = true; }
    // and offers to keep what was played as a test.
    void setTestKeeper(TestKeeper keeper) { keeper_ = std::move(keeper); }

    // Puts the tile on the board, unless it is there already, and offers the rest of its pack.
    void tryTile(const PackFile& file, const QString& tileId);
    void updatePack(const PackFile& file);
    void movePack(const QString& from, const PackFile& file);
    void copyBoard(const Sides& sides, const State& state);
    void openPosition(const QString& path);
    // Lays it out, and plays it.
    void watchTest(const PackFile& file, const PackTest& test);
    // A saved game, at a table where nobody moves by themselves. The layout stays as it is.
    void showGame(const QString& path, const PackFile& pictures, const QString& caption);

signals:
    void playRequested(const hexwright::GameRecord& record, const hexwright::PictureFolders& folders);
    void puzzleRequested(const hexwright::Position& position, const hexwright::PictureFolders& folders);
    void ruleRequested(const QString& id);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void build();
    QWidget* buildRightColumn();
    QLayout* buildButtons();
    void begin();
    void keep();
    void layOut(const Sides& sides, const State& state, SandboxLayout::Piles piles);
    void playHeldTile();
    void showLayout();
    void showTable();

    PackLibrary& library_;
    Sandbox sandbox_;
    TestKeeper keeper_;
    bool resumes_ = false;
    QTimer keeping_;

    SandboxPalette* palette_ = nullptr;
    SandboxBoard* board_ = nullptr;
    TileCard* card_ = nullptr;
    SandboxPlay* play_ = nullptr;
};

} // namespace hexwright
