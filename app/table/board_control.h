#pragma once

#include "app/board/board_view.h"
#include "app/table/sitting.h"

namespace hexwright {

// Turns what is done on the board into picks, and the sitting into the board's picture.
class BoardControl final : public QObject {
    Q_OBJECT
public:
    BoardControl(Sitting& sitting, BoardView& board);

    [[nodiscard]] BoardPicture picture() const;
    // The cells that a button or a line of the log is about.
    void point(CellSet cells);
    // The tile that was picked from the hand has been dragged here.
    void dropTile();

signals:
    void pictureChanged();

private:
    [[nodiscard]] std::optional<Action> pointedArea() const;
    void offerPicks(BoardPicture& picture) const;
    void clickCell(Cell cell);

    Sitting& sitting_;
    BoardView& board_;
    CellSet pointed_;
    int areaTurn_ = 0;
};

} // namespace hexwright
