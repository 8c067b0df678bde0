#include "editor/art/tile_shape.h"

#include <cmath>

namespace hexwright {

QTransform Placement::transform() const {
    return QTransform::fromTranslate(centre.x(), centre.y()).scale(radius, radius).rotate(turn);
}

Placement Placement::filling(const QRectF& area) {
    return {area.center(), std::min(area.width(), area.height() / apothem) / 2};
}

QPolygonF hexagon(QPointF centre, double radius) {
    constexpr std::array<QPointF, sideCount> corners{
        {{-0.5, -apothem}, {0.5, -apothem}, {1, 0}, {0.5, apothem}, {-0.5, apothem}, {-1, 0}}};
    QPolygonF shape;
    for (const QPointF corner : corners) {
        shape << centre + corner * radius;
    }
    return shape;
}

QPointF outwards(Edge edge) {
    const double angle = indexOf(edge) * std::numbers::pi / 3;
    return {std::sin(angle), -std::cos(angle)};
}

QPolygonF edgeZone(Edge edge) {
    constexpr double inner = 0.5;
    const QPolygonF corners = hexagon();
    const QPointF left = corners[indexOf(edge)];
    const QPointF right = corners[(indexOf(edge) + 1) % sideCount];
    return QList{left, right, right * inner, left * inner};
}

std::optional<Edge> edgeAt(QPointF tilePoint) {
    for (const Edge edge : allEdges) {
        if (edgeZone(edge).containsPoint(tilePoint, Qt::OddEvenFill)) {
            return edge;
        }
    }
    return std::nullopt;
}

} // namespace hexwright
