#pragma once

#include "app/board/board_picture.h"
#include "editor/widgets/icons.h"

#include <QWidget>

class QAbstractButton;

namespace hexwright {

// Shows a picture of the board, and tells what the pointer and the keys do on it. It knows no rule.
class BoardView final : public QWidget {
    Q_OBJECT
public:
    BoardView();

    void setPicture(BoardPicture picture);
    // Of the buttons round a tile that is being turned.
    void setReader(const Audience& reader);
    void setProgress(double progress);
    [[nodiscard]] const BoardPicture& picture() const { return picture_; }
    [[nodiscard]] BoardGeometry cells() const { return {rect(), companion_ == nullptr ? 0 : companionWidth}; }
    // A widget that stands on the same ground at the board's left, and scales with it.
    void setCompanion(QWidget* companion);

    // The cell under the pointer, or the one that the arrow keys have reached.
    [[nodiscard]] Cell cursorCell() const { return cursor_; }
    // The pointer's last place, or the middle of the cell that the keys have reached.
    [[nodiscard]] QPointF spot() const { return spot_; }
    // For a drag that began on another widget. The point is on the screen.
    void pointAt(QPoint global);

signals:
    void cursorMoved();
    void cellClicked(hexwright::Cell cell);
    void turned(int steps); // clockwise
    void faced(hexwright::Direction facing);
    void confirmed();
    void cancelled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveCursor(QPointF spot);
    void stepCursor(int key);
    void placeHandles();

    static constexpr double companionWidth = 1.9; // in radii

    BoardPicture picture_;
    QWidget* companion_ = nullptr;
    Cell cursor_ = Cell::None;
    QPointF spot_;
    Cell pressed_ = Cell::None;
    QPointF pressedAt_;
    bool pressedGhost_ = false;
    bool dragged_ = false;
    int wheel_ = 0;
    QList<QAbstractButton*> handles_; // turn left, turn right, cancel, confirm
};

} // namespace hexwright
