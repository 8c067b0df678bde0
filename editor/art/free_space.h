#pragma once

#include <QPolygonF>

#include <optional>
#include <span>
#include <vector>

namespace hexwright {

struct Circle {
    QPointF centre;
    double radius = 0;

    [[nodiscard]] QRectF box() const { return {centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius}; }
};

// What is still free on a tile's face, in tile units.
class FreeSpace {
public:
    void take(const QPolygonF& convex);
    void take(const Circle& circle);

    // The radius of the largest free circle about a point; 0 or less where the point itself is not free.
    [[nodiscard]] double roomAt(QPointF point) const;
    [[nodiscard]] bool fits(const Circle& circle) const;
    [[nodiscard]] bool fits(const QRectF& box) const;

private:
    struct Obstacle {
        Circle bounds;
        QPolygonF corners; // none if it is the circle itself

        [[nodiscard]] double distanceTo(QPointF point) const;
    };

    std::vector<Obstacle> obstacles_;
};

// Steps that reach all over a tile from any point on it, the shortest first.
std::span<const QPointF> searchSteps();

template <typename Fits>
std::optional<QPointF> nearestPlace(QPointF wanted, const Fits& fits) {
    for (const QPointF step : searchSteps()) {
        if (fits(wanted + step)) {
            return wanted + step;
        }
    }
    return std::nullopt;
}

} // namespace hexwright
