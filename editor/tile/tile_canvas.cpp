#include "editor/tile/tile_canvas.h"

#include "editor/document/pack_changes.h"
#include "editor/text/rules_text.h"
#include "editor/widgets/theme.h"

#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace hexwright {
namespace {

constexpr double outerReach = 1.2; // a click this far out, in tile units, still means the edge
constexpr double keyStep = 0.04;

// Two places keep the file readable, and are a fifth of a millimetre in print.
TilePoint tidyPoint(QPointF point, double farthest) {
    const auto tidy = [&](double value) {
        return std::round(100 * std::clamp(value, -farthest, farthest)) / 100 + 0.0;
    };
    return {tidy(point.x()), tidy(point.y())};
}

std::optional<Edge> edgeNear(QPointF point) {
    const auto depth = [&](Edge edge) { return QPointF::dotProduct(point, outwards(edge)); };
    const Edge nearest = std::ranges::max(allEdges, {}, depth);
    return depth(nearest) > apothem && depth(nearest) < outerReach * apothem ? nearest : edgeAt(point);
}

} // namespace

TileCanvas::TileCanvas(const Workbench& bench, MarkPalette& marks) : bench_(bench), marks_(marks) {
    setObjectName("edges");
    setAccessibleName(tr("The tile's edges"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    setMinimumSize(260, 200);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&marks_, &MarkPalette::picked, this, qOverload<>(&QWidget::update));
    bench_.follow(this, [this] { update(); });
}

void TileCanvas::setMode(Mode mode) {
    mode_ = mode;
    edge_.reset();
    part_.clear();
    update();
}

Placement TileCanvas::placement() const {
    return Placement::filling(QRectF(rect()).adjusted(24, 22, -24, -22 - 2 * fontMetrics().lineSpacing()));
}

const Picture* TileCanvas::movablePicture() const {
    const Tile* tile = bench_.document.tile();
    const Picture* picture = mode_ == Mode::Picture && tile != nullptr ? &tile->picture : nullptr;
    picture = mode_ == Mode::Back ? &bench_.pack().back.picture : picture;
    return picture != nullptr && !picture->file.empty() ? picture : nullptr;
}

std::vector<TileHandle> TileCanvas::handles() const {
    const Tile* tile = mode_ == Mode::Back || bench_.document.showsOtherFace() ? nullptr : bench_.document.tile();
    return tile != nullptr ? bench_.painter.handles(bench_.art(), *tile) : std::vector<TileHandle>();
}

std::optional<TileHandle> TileCanvas::handleNamed(const std::string& part) const {
    const std::vector<TileHandle> all = handles();
    const auto found = std::ranges::find(all, part, &TileHandle::key);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

QString TileCanvas::hint() const {
    const Tile* tile = bench_.document.tile();
    if (!part_.empty()) {
        return byKeys_ ? tr("The arrows move it, Delete puts it back, D goes on to the next.")
                       : tr("Drag it where it looks best. A right-click puts it back.");
    }
    if (movablePicture() != nullptr) {
        return tr("Drag to move the picture. The wheel zooms it; with Shift, turns it.");
    }
    if (mode_ == Mode::Back || tile == nullptr) {
        return mode_ == Mode::Back ? tr("The back of the tiles. You can drop a picture on it.")
                                   : tr("Add a tile to begin.");
    }
    if (!canBear(tile->type, marks_.mark())) {
        return edge_ ? tr("A tile of this type cannot have this mark.") : QString();
    }
    const QString mark = markName(bench_.pack().definitions, marks_.mark());
    QString how = byKeys_ ? tr("Arrows choose an edge, Space adds “%1”, Delete removes, D picks a disc.").arg(mark)
                          : tr("Click an edge to add “%1”, right-click to remove. With Shift: all six.").arg(mark);
    if (!edge_) {
        return how;
    }
    const QString marks = describeMarks(bench_.pack().definitions, tile->edge(*edge_));
    return capitalized(edgeName(*edge_)) + ": " + (marks.isEmpty() ? tr("no marks") : marks) + "\n" + how;
}

void TileCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Placement at = placement();
    QRadialGradient ground(at.centre, at.radius * 2);
    ground.setColorAt(0, mixed(palette().base().color(), palette().text().color(), isDark(palette()) ? 0.12 : 0));
    ground.setColorAt(1, mixed(palette().base().color(), palette().text().color(), isDark(palette()) ? 0 : 0.12));
    painter.fillRect(rect(), ground);
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    if (mode_ == Mode::Back) {
        bench_.painter.paintBack(painter, bench_.art(), at);
    } else if (const Tile* tile = bench_.document.tile()) {
        bench_.painter.paintTile(painter, bench_.art(), *tile, at);
        paintPointers(painter);
        if (tile->otherFace) {
            painter.setPen(palette().text().color());
            painter.drawText(rect().adjusted(10, 8, 0, 0), Qt::AlignLeft | Qt::AlignTop,
                             bench_.document.showsOtherFace() ? tr("Other face") : tr("First face"));
        }
    }
    painter.setPen(palette().placeholderText().color());
    painter.drawText(rect().adjusted(8, 0, -8, -5), Qt::AlignBottom | Qt::AlignHCenter | Qt::TextWordWrap, hint());
}

// A bar outside each edge shows that it can be clicked. That of the edge in question lights up.
void TileCanvas::paintPointers(QPainter& painter) const {
    const Placement at = placement();
    const QColor accent = palette().highlight().color();
    const QPolygonF rim = hexagon(at.centre, at.radius + 11);
    const bool takesMarks = movablePicture() == nullptr && bench_.document.tile()->type != TileType::Instant;
    for (const Edge edge : takesMarks ? std::span<const Edge>(allEdges) : std::span<const Edge>()) {
        const QLineF side(rim[indexOf(edge)], rim[(indexOf(edge) + 1) % sideCount]);
        painter.setPen(
            QPen(edge == edge_ ? accent : withAlpha(palette().text().color(), 45), 5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(side.pointAt(0.1), side.pointAt(0.9));
        if (edge == edge_) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(accent, 55));
            painter.drawPolygon(at.transform().map(edgeZone(edge)));
        }
    }
    if (const auto handle = handleNamed(part_)) {
        painter.setPen(QPen(accent, 2, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(at.transform().mapRect(handle->area).adjusted(-3, -3, 3, 3), 10, 10);
    }
}

void TileCanvas::point(QPointF position) {
    const QPointF spot = placement().toTile(position);
    const bool marking = mode_ != Mode::Back && movablePicture() == nullptr && bench_.document.tile() != nullptr;
    byKeys_ = false;
    edge_ = marking ? edgeNear(spot) : std::nullopt;
    part_.clear();
    for (const TileHandle& handle : handles()) {
        // The emblem and the name are large, and would hide the edges.
        if (handle.area.contains(spot) && !(edge_ && (handle.key == "emblem" || handle.key == "name"))) {
            part_ = handle.key;
        }
    }
    edge_ = part_.empty() ? edge_ : std::nullopt;
    const bool movable = !part_.empty() || movablePicture() != nullptr;
    setCursor(movable ? Qt::SizeAllCursor : edge_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void TileCanvas::mousePressEvent(QMouseEvent* event) {
    point(event->position());
    const QPointF spot = placement().toTile(event->position());
    const bool everywhere = event->modifiers().testFlag(Qt::ShiftModifier);
    if (event->button() == Qt::RightButton && !part_.empty()) {
        bench_.document.editTiles({tr("Put back")}, [&](Tile& tile) { tile.layout.erase(part_); });
    } else if (event->button() == Qt::RightButton && edge_) {
        removeMark(*edge_, everywhere);
    } else if (event->button() != Qt::LeftButton) {
        return;
    } else if (edge_) {
        addMark(*edge_, everywhere);
    } else if (const auto handle = handleNamed(part_)) {
        drag_ = {part_, handle->area.center() - spot, event->position()};
    } else if (const Picture* picture = movablePicture()) {
        drag_ = {"", QPointF(picture->offset.x, picture->offset.y) - spot, event->position()};
    }
}

void TileCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        point(event->position());
        return;
    }
    drag_->moved = drag_->moved || (event->position() - drag_->start).manhattanLength() > 3;
    if (drag_->moved) {
        movePart(drag_->part, placement().toTile(event->position()) + drag_->grip);
    }
}

void TileCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    drag_.reset();
    bench_.document.endGesture();
}

void TileCanvas::leaveEvent(QEvent* /*event*/) {
    if (!byKeys_) {
        edge_.reset();
        part_.clear();
        update();
    }
}

void TileCanvas::wheelEvent(QWheelEvent* event) {
    const double notches = (event->angleDelta().y() + event->angleDelta().x()) / 120.0;
    changePicture([&](Picture& picture) {
        if (event->modifiers().testFlag(Qt::ShiftModifier)) {
            picture.turn = std::round(std::remainder(picture.turn + 5 * notches, 360)) + 0.0;
        } else {
            picture.zoom = std::round(1000 * std::clamp(picture.zoom * std::pow(1.06, notches), 0.1, 20.0)) / 1000;
        }
    });
}

// The tile that is shown decides the new strength, so that several selected tiles end up alike.
void TileCanvas::addMark(Edge edge, bool everywhere) {
    const Mark& mark = marks_.mark();
    const Tile& shown = *bench_.document.tile();
    if (!canBear(shown.type, mark)) {
        return;
    }
    const int now = levelOf(shown.edge(edge), mark);
    const int level = mark.hasStrength() || everywhere ? now + 1 : 1 - now;
    bench_.document.editTiles({tr("Change edge")}, [&](Tile& tile) {
        for (const Edge one : everywhere ? Edges::all() : Edges(edge)) {
            setLevel(tile.edges[indexOf(one)], mark, level);
        }
    });
}

// Takes a point off the chosen mark or, if the edge lacks it, off whatever is there.
void TileCanvas::removeMark(Edge edge, bool everywhere) {
    const EdgeMarks& shown = bench_.document.tile()->edge(edge);
    const std::vector<Mark> there = marksOn(shown);
    const Mark mark = there.empty() || levelOf(shown, marks_.mark()) > 0 ? marks_.mark() : there.back();
    bench_.document.editTiles({tr("Change edge")}, [&](Tile& tile) {
        for (const Edge one : everywhere ? Edges::all() : Edges(edge)) {
            setLevel(tile.edges[indexOf(one)], mark, levelOf(tile.edge(one), mark) - 1);
        }
    });
}

void TileCanvas::movePart(const std::string& part, QPointF to) {
    if (part.empty()) {
        changePicture([&](Picture& picture) { picture.offset = tidyPoint(to, 20); });
    } else {
        bench_.document.editTiles({tr("Move a disc"), "layout"},
                                  [&](Tile& tile) { tile.layout[part] = tidyPoint(to, 1); });
    }
}

void TileCanvas::changePicture(const std::function<void(Picture&)>& change) {
    if (movablePicture() == nullptr) {
        return;
    }
    bench_.document.edit({tr("Adjust picture"), "picture"}, [&](Pack& pack) {
        if (mode_ == Mode::Back) {
            change(pack.back.picture);
        } else {
            bench_.document.changeSelected(pack, [&](Tile& tile) { change(tile.picture); });
        }
    });
}

bool TileCanvas::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() != Qt::MouseFocusReason &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::ActiveWindowFocusReason) {
        byKeys_ = true;
        edge_ = edge_.value_or(Edge::Front);
    } else if (event->type() == QEvent::FocusOut && std::exchange(byKeys_, false)) {
        leaveEvent(event);
    }
    return QWidget::event(event);
}

void TileCanvas::keyPressEvent(QKeyEvent* event) {
    const bool plain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (plain && mode_ != Mode::Back && bench_.document.tile() != nullptr && handleKey(*event)) {
        byKeys_ = true;
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool TileCanvas::handleArrow(QPointF way) {
    if (const auto handle = handleNamed(part_)) {
        // From the place that was asked for, or a disc could never be pushed past another.
        const auto& layout = bench_.document.tile()->layout;
        const auto wish = layout.find(part_);
        movePart(part_, (wish != layout.end() ? QPointF(wish->second.x, wish->second.y) : handle->area.center()) +
                            keyStep * way);
    } else if (const Picture* picture = movablePicture()) {
        movePart("", QPointF(picture->offset.x, picture->offset.y) + keyStep * way);
    } else {
        edge_ =
            edge_ ? allEdges[(indexOf(*edge_) + (way.x() + way.y() > 0 ? 1 : sideCount - 1)) % sideCount] : Edge::Front;
    }
    return true;
}

bool TileCanvas::handleKey(const QKeyEvent& key) {
    const bool everywhere = key.modifiers().testFlag(Qt::ShiftModifier);
    const Edge edge = edge_.value_or(Edge::Front);
    switch (key.key()) {
    case Qt::Key_Left: return handleArrow({-1, 0});
    case Qt::Key_Right: return handleArrow({1, 0});
    case Qt::Key_Up: return handleArrow({0, -1});
    case Qt::Key_Down: return handleArrow({0, 1});
    case Qt::Key_D: {
        std::vector<TileHandle> all = handles();
        const auto last = std::ranges::find(all.rbegin(), all.rend(), part_, &TileHandle::key);
        const auto next = last == all.rend() ? all.begin() : last.base();
        part_ = next == all.end() ? "" : next->key;
        edge_ = part_.empty() ? std::optional(Edge::Front) : std::nullopt;
        return true;
    }
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        if (part_.empty()) {
            removeMark(edge, everywhere);
        } else {
            bench_.document.editTiles({tr("Put back")}, [&](Tile& tile) { tile.layout.erase(part_); });
        }
        return true;
    default: break;
    }
    const auto mark = marks_.markForKey(key.text());
    const bool adds = mark || key.key() == Qt::Key_Space || key.key() == Qt::Key_Return;
    const bool numbered = key.key() >= Qt::Key_1 && key.key() <= Qt::Key_6;
    if (!adds && !numbered) {
        return false;
    }
    part_.clear();
    edge_ = numbered ? allEdges[key.key() - Qt::Key_1] : edge;
    if (adds) {
        marks_.pick(mark.value_or(marks_.mark()));
        addMark(edge, everywhere);
    }
    return true;
}

void TileCanvas::dragEnterEvent(QDragEnterEvent* event) {
    if (holdsPicture(*event->mimeData()) && (mode_ == Mode::Back || bench_.document.tile() != nullptr)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void TileCanvas::dropEvent(QDropEvent* event) {
    const std::string file = bench_.takePicture(*event->mimeData());
    if (mode_ != Mode::Back) {
        bench_.setPicture(file);
    } else if (!file.empty()) {
        bench_.document.edit({tr("Set picture")}, [&](Pack& pack) { pack.back.picture = {.file = file}; });
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
    emit pictureDropped();
}

} // namespace hexwright
