#include "editor/styles/compact_fill.h"

#include <QPaintEngine>
#include <QPainter>

#include <cmath>

namespace hexwright {
namespace {

// Adds what matters of the points after `first`, up to `last` (Ramer, Douglas and Peucker).
void addCorners(QPolygonF& kept, const QPolygonF& all, qsizetype first, qsizetype last, double tolerance) {
    const QPointF chord = all[last] - all[first];
    const double length = std::hypot(chord.x(), chord.y());
    qsizetype farthest = last;
    double most = tolerance;
    for (qsizetype i = first + 1; i < last; ++i) {
        const QPointF offset = all[i] - all[first];
        const double distance = length > 0 ? std::abs(chord.x() * offset.y() - chord.y() * offset.x()) / length
                                           : std::hypot(offset.x(), offset.y());
        if (distance > most) {
            most = distance;
            farthest = i;
        }
    }
    if (farthest == last) {
        kept << all[last];
        return;
    }
    addCorners(kept, all, first, farthest, tolerance);
    addCorners(kept, all, farthest, last, tolerance);
}

} // namespace

void fillCompactly(QPainter& painter, const QPainterPath& path, const QColor& color) {
    constexpr int finePdf = 1200;
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    if (painter.paintEngine()->type() != QPaintEngine::Pdf || painter.device()->logicalDpiX() < finePdf) {
        painter.drawPath(path);
        return;
    }
    const QTransform before = painter.transform();
    QPainterPath onGrid = before.map(path);
    for (int i = 0; i < onGrid.elementCount(); ++i) {
        onGrid.setElementPositionAt(i, std::round(onGrid.elementAt(i).x), std::round(onGrid.elementAt(i).y));
    }
    painter.setTransform({});
    painter.drawPath(onGrid);
    painter.setTransform(before);
}

QPainterPath thinned(const QPainterPath& path, double tolerance) {
    QPainterPath thin;
    thin.setFillRule(path.fillRule());
    for (const QPolygonF& outline : path.toSubpathPolygons()) {
        QPolygonF kept{QList{outline.front()}};
        addCorners(kept, outline, 0, outline.size() - 1, tolerance);
        thin.addPolygon(kept);
    }
    return thin;
}

} // namespace hexwright
