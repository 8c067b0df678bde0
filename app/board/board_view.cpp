#include "app/board/board_view.h"

#include "app/board/signs.h"
#include "editor/widgets/basics.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QPainter>

namespace hexwright {
namespace {

// A round button beside the tile that is being turned.
class Handle final : public QAbstractButton {
public:
    Handle(QWidget* parent, const QString& name, Icon icon, const Wording& label)
        : QAbstractButton(parent), icon_(icon), label_(label) {
        setObjectName(name);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::NoFocus);
        hide();
    }

    void label(const Audience& reader) {
        setText(reader.inOneLine(label_));
        setToolTip(text());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool main = icon_ == Icon::Confirm;
        painter.setPen(QPen(QColor(main ? ink::dark : ink::paper), 1.5));
        painter.setBrush(QColor(main ? ink::help : 0x2b3038).lighter(underMouse() ? 125 : 100));
        painter.drawEllipse(QRectF(rect()).adjusted(1, 1, -1, -1));
        paintIcon(painter, icon_, squareAround(QRectF(rect()).center(), width() * 0.3), painter.pen().color());
    }

private:
    Icon icon_;
    Wording label_;
};

} // namespace

BoardView::BoardView() {
    setObjectName("board");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(300, 260);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    handles_ = {new Handle(this, "turnLeft", Icon::TurnLeft, [] { return tr("Turn left (Q)"); }),
                new Handle(this, "turnRight", Icon::TurnRight, [] { return tr("Turn right (E)"); }),
                new Handle(this, "cancel", Icon::Cancel, [] { return tr("Cancel (Esc)"); }),
                new Handle(this, "confirm", Icon::Confirm, [] { return tr("Confirm (Enter)"); })};
    connect(handles_[0], &QAbstractButton::clicked, this, [this] { emit turned(-1); });
    connect(handles_[1], &QAbstractButton::clicked, this, [this] { emit turned(1); });
    connect(handles_[2], &QAbstractButton::clicked, this, &BoardView::cancelled);
    connect(handles_[3], &QAbstractButton::clicked, this, &BoardView::confirmed);
    onLanguage(this, [this] { setAccessibleName(tr("Board")); });
}

void BoardView::setReader(const Audience& reader) {
    for (QAbstractButton* handle : handles_) {
        static_cast<Handle*>(handle)->label(reader);
    }
}

void BoardView::setPicture(BoardPicture picture) {
    picture_ = std::move(picture);
    picture_.cursor = cursor_;
    const bool occupied = picture_.sides && picture_.state.board.occupied.has(cursor_);
    setAccessibleDescription(occupied ? picture_.sides->name(picture_.state.board.units[cursor_].tile, cursor_)
                                      : cellName(cursor_));
    setCursor((picture_.options | picture_.usable).has(cursor_) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    placeHandles();
    update();
}

void BoardView::setProgress(double progress) {
    picture_.progress = progress;
    update();
}

void BoardView::placeHandles() {
    const BoardGeometry geometry = cells();
    const int size = std::clamp(qRound(geometry.radius() * 0.46), 24, 44);
    // At the tile's corners, which leaves its edges in view.
    const std::array<QPointF, 4> places{{{-1.12, 0}, {1.12, 0}, {-0.58, 0.98}, {0.58, 0.98}}};
    for (int i = 0; i < handles_.size(); ++i) {
        const QPoint at =
            (geometry.centre(picture_.ghost) + places[i] * geometry.radius()).toPoint() - QPoint(size, size) / 2;
        handles_[i]->setGeometry(std::clamp(at.x(), 0, width() - size), std::clamp(at.y(), 0, height() - size), size,
                                 size);
        handles_[i]->setVisible(picture_.turning);
    }
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBoard(painter, cells(), palette(), picture_);
}

void BoardView::setCompanion(QWidget* companion) {
    companion_ = companion;
    companion->setParent(this);
    companion->lower();
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    if (companion_ != nullptr) {
        const double radius = cells().radius();
        const double left = cells().centre(cellAt({-2, 1})).x() - radius * (1.15 + companionWidth);
        companion_->setGeometry(QRectF(left, 4, radius * (companionWidth - 0.05), height() - 8).toRect());
    }
    placeHandles();
}

void BoardView::pointAt(QPoint global) {
    moveCursor(mapFromGlobal(global));
}

// Inside a cell the exact spot matters only where an area is being picked, which is settled by sixths of a cell.
void BoardView::moveCursor(QPointF spot) {
    const Cell cell = cells().cellAt(spot);
    const auto sector = [&](QPointF point) {
        return static_cast<int>(QLineF(cells().centre(cell), point).angle() / 30);
    };
    const bool changed =
        cell != cursor_ || (cell != Cell::None && picture_.selected.several() && sector(spot) != sector(spot_));
    cursor_ = cell;
    spot_ = spot;
    if (changed) {
        emit cursorMoved();
    }
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    setFocus();
    moveCursor(event->position());
    if (event->button() == Qt::RightButton) {
        emit cancelled();
    } else if (event->button() == Qt::LeftButton) {
        pressed_ = cursor_;
        pressedAt_ = event->position();
        pressedGhost_ = picture_.turning && cursor_ == picture_.ghost;
        dragged_ = false;
        if (!pressedGhost_ && cursor_ != Cell::None) {
            emit cellClicked(cursor_);
        }
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const bool held = event->buttons().testFlag(Qt::LeftButton) && pressed_ != Cell::None;
    dragged_ |= held && QLineF(pressedAt_, event->position()).length() > cells().radius() * 0.25;
    if (held && dragged_ && picture_.turning && pressed_ == picture_.ghost) {
        const double clockwiseFromNorth = 450 - QLineF(cells().centre(pressed_), event->position()).angle();
        emit faced(static_cast<Direction>(qRound(clockwiseFromNorth / 60) % sideCount));
    } else {
        moveCursor(event->position());
    }
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const Cell pressed = std::exchange(pressed_, Cell::None);
    const bool wasTurning = picture_.turning;
    moveCursor(event->position());
    if (std::exchange(pressedGhost_, false) && !dragged_) {
        emit confirmed();
    } else if (dragged_ && !wasTurning && cursor_ != pressed && picture_.selected.has(pressed) &&
               cursor_ != Cell::None) {
        emit cellClicked(cursor_);
    }
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    moveCursor({-1, -1});
}

void BoardView::wheelEvent(QWheelEvent* event) {
    // A touchpad sends many small turns.
    wheel_ += event->angleDelta().y();
    if (const int steps = wheel_ / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        wheel_ = 0;
        emit turned(steps > 0 ? -1 : 1);
    }
}

void BoardView::stepCursor(int key) {
    Cell next = cellAt({0, 0});
    if (cursor_ != Cell::None && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        next = neighbour(cursor_, key == Qt::Key_Up ? Direction::North : Direction::South);
    } else if (cursor_ != Cell::None) {
        // Sideways the cursor zigzags, so that it keeps to one row.
        const bool right = key == Qt::Key_Right;
        const Cell upper = neighbour(cursor_, right ? Direction::NorthEast : Direction::NorthWest);
        const Cell lower = neighbour(cursor_, right ? Direction::SouthEast : Direction::SouthWest);
        next = (axialOf(cursor_).q % 2 == 0 && upper != Cell::None) || lower == Cell::None ? upper : lower;
    }
    if (next != Cell::None) {
        moveCursor(cells().centre(next));
    }
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ? 0 : event->key();
    if (key == Qt::Key_Q || (key == Qt::Key_Left && picture_.turning)) {
        emit turned(-1);
    } else if (key == Qt::Key_E || (key == Qt::Key_Right && picture_.turning)) {
        emit turned(1);
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        stepCursor(key);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && picture_.turning) {
        emit confirmed();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && cursor_ != Cell::None && !picture_.awaitsButton) {
        emit cellClicked(cursor_);
    } else if (key == Qt::Key_Escape) {
        emit cancelled();
    } else {
        event->ignore();
    }
}

} // namespace hexwright
