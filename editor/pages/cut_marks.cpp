#include "editor/pages/cut_marks.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace hexwright {
namespace {

constexpr double hairline = 0.08;
constexpr double leastBleedForCropMarks = 1;

// Each edge, carried on past both its corners into the bleed, and stopping short of the tile.
QList<QLineF> cropMarks(const Placement& tile, double bleed) {
    const QPolygonF corners = tile.transform().map(hexagon());
    QList<QLineF> marks;
    for (int i = 0; i < sideCount; ++i) {
        for (const int neighbour : {1, sideCount - 1}) {
            const QPointF along = (corners[i] - corners[(i + neighbour) % sideCount]) / tile.radius;
            marks << QLineF(corners[i] + along * 0.35, corners[i] + along * (bleed * 0.85));
        }
    }
    return marks;
}

} // namespace

void paintCutMarks(QPainter& painter, const PrintOptions& options, const Sheet& sheet, const QRectF& area) {
    const bool onWhite = options.style == InkStyle::Outline;
    // On tiles that touch or bleed, a line must show on their dark rims as well as on the paper.
    const bool onRims = !onWhite && (options.bleed > 0 || options.layout == SheetLayout::Honeycomb);
    const QColor color = onRims ? QColor(0xb4, 0xb4, 0xb4) : QColor(0x70, 0x70, 0x70);
    const double width = onRims ? 1.5 * hairline : hairline;
    std::vector<Placement> tiles;
    double bottom = area.top();
    QPainterPath circles;
    for (const Slot& slot : sheet) {
        bottom = std::max(bottom, slot.at.centre.y() + slot.at.radius * apothem);
        if (!slot.pieces.front().round()) {
            tiles.push_back(slot.at);
            continue;
        }
        for (const PlacedPiece& marker : slot.placed()) {
            circles.addEllipse(marker.at.centre, marker.at.radius, marker.at.radius);
        }
    }
    painter.strokePath(circles, QPen(color, width));
    if (options.layout == SheetLayout::Straight) {
        constexpr double overrun = 6;
        QRectF used = area;
        used.setBottom(std::min(area.bottom(), bottom + options.bleed + overrun));
        paintLines(painter, straightCuts(tiles, used), color, width);
        return;
    }
    for (const Placement& tile : tiles) {
        if (options.layout == SheetLayout::Spaced && options.bleed >= leastBleedForCropMarks) {
            paintLines(painter, cropMarks(tile, options.bleed), onWhite ? Qt::black : Qt::white, 2 * hairline);
        } else {
            paintOutline(painter, tile.transform().map(hexagon()), color, width);
        }
    }
}

void paintFold(QPainter& painter, const Press& press, const QLineF& fold) {
    constexpr double size = 2.5;
    const QString word = QCoreApplication::translate("CutMarks", "fold here");
    const QPointF half(press.text.width(word, size) / 2 + 2, 0);
    painter.setPen(QPen(Qt::black, 0.2, Qt::DashLine, Qt::FlatCap));
    painter.drawLine(fold.p1(), fold.center() - half);
    painter.drawLine(fold.p2(), fold.center() + half);
    press.text.paintCentred(painter, word, fold.center(), size, Qt::black);
}

} // namespace hexwright
