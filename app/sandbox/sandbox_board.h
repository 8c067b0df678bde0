#pragma once

#include "app/sandbox/sandbox.h"

#include <QWidget>

namespace hexwright {

class BoardView;
class PromptBar;
class TileCard;

// The sandbox's board, with the prompt above it and the tools for the selected tile below.
class SandboxBoard final : public QWidget {
    Q_OBJECT
public:
    // The card follows the pointer.
    SandboxBoard(Sandbox& sandbox, TileCard& card);

    [[nodiscard]] BoardView& view() const { return *board_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* buildTools();
    void turn(int steps);
    [[nodiscard]] QString prompt() const;
    void present();
    void presentBoard();

    Sandbox& sandbox_;
    TileCard& card_;
    PromptBar* prompt_;
    BoardView* board_;
    QList<QWidget*> pieceTools_;
};

} // namespace hexwright
