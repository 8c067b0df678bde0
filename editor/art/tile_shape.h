#pragma once

#include "engine/hex/direction.h"

#include <QPolygonF>
#include <QTransform>

#include <numbers>

// Tile units are those of TilePoint: the centre is (0, 0), the right corner (1, 0), and y runs down.
namespace hexwright {

constexpr double apothem = std::numbers::sqrt3 / 2; // from the centre to an edge, in tile units

constexpr double degreesOf(Direction facing) {
    return 60.0 * indexOf(facing);
}

// Where a tile is drawn, in the painter's coordinates.
struct Placement {
    QPointF centre;
    double radius = 1; // from the centre to a corner
    double turn = 0;   // degrees clockwise; numbers, signs and the emblem stay upright

    // From tile units, turned with the tile.
    [[nodiscard]] QTransform transform() const;
    [[nodiscard]] QPointF toTile(QPointF point) const { return transform().inverted().map(point); }
    // The largest upright tile in the middle of `area`.
    static Placement filling(const QRectF& area);
};

// Flat-topped, clockwise from the left end of the front edge.
QPolygonF hexagon(QPointF centre = {}, double radius = 1);

// The unit vector from a tile's centre through the middle of an edge.
QPointF outwards(Edge edge);

// The strip along an edge that stands for it under the pointer, in tile units.
QPolygonF edgeZone(Edge edge);
std::optional<Edge> edgeAt(QPointF tilePoint);

} // namespace hexwright
