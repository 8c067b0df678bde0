#include "editor/art/free_space.h"

#include "editor/art/tile_shape.h"

#include <cmath>

namespace hexwright {
namespace {

constexpr double rimMargin = 0.04;
constexpr double breathingRoom = 0.022; // wider than the lines around two marks

double lengthOf(QPointF vector) {
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

double roomToRim(QPointF point) {
    const double y = std::abs(point.y());
    return apothem - rimMargin - std::max(y, std::abs(point.x()) * apothem + y / 2);
}

std::array<QPointF, 4> cornersOf(const QRectF& box) {
    return {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
}

// Two convex shapes are apart exactly if a side of one has all of the other beyond it.
bool apart(const QPolygonF& clockwise, const QRectF& box) {
    if (!clockwise.boundingRect().intersects(box)) {
        return true;
    }
    for (qsizetype i = 0; i < clockwise.size(); ++i) {
        const QPointF side = clockwise[(i + 1) % clockwise.size()] - clockwise[i];
        const auto beyond = [&](QPointF corner) {
            return QPointF::dotProduct(corner - clockwise[i], {side.y(), -side.x()}) > 0;
        };
        if (std::ranges::all_of(cornersOf(box), beyond)) {
            return true;
        }
    }
    return false;
}

} // namespace

double FreeSpace::Obstacle::distanceTo(QPointF point) const {
    if (corners.isEmpty()) {
        return lengthOf(point - bounds.centre) - bounds.radius;
    }
    double nearest = 2;
    bool inside = true;
    for (qsizetype i = 0; i < corners.size(); ++i) {
        const QPointF side = corners[(i + 1) % corners.size()] - corners[i];
        const QPointF offset = point - corners[i];
        const double along = std::clamp(QPointF::dotProduct(offset, side) / QPointF::dotProduct(side, side), 0.0, 1.0);
        nearest = std::min(nearest, lengthOf(offset - side * along));
        inside = inside && side.x() * offset.y() >= side.y() * offset.x();
    }
    return inside ? 0 : nearest;
}

void FreeSpace::take(const QPolygonF& convex) {
    const QRectF box = convex.boundingRect();
    obstacles_.push_back({{box.center(), std::hypot(box.width(), box.height()) / 2}, convex});
}

void FreeSpace::take(const Circle& circle) {
    obstacles_.push_back({circle, {}});
}

double FreeSpace::roomAt(QPointF point) const {
    double room = roomToRim(point);
    for (const Obstacle& obstacle : obstacles_) {
        if (lengthOf(point - obstacle.bounds.centre) - obstacle.bounds.radius - breathingRoom < room) {
            room = std::min(room, obstacle.distanceTo(point) - breathingRoom);
        }
    }
    return room;
}

bool FreeSpace::fits(const Circle& circle) const {
    const double needed = circle.radius + breathingRoom;
    return roomToRim(circle.centre) >= circle.radius &&
           std::all_of(obstacles_.rbegin(), obstacles_.rend(), [&](const Obstacle& obstacle) {
               return lengthOf(circle.centre - obstacle.bounds.centre) >= obstacle.bounds.radius + needed ||
                      obstacle.distanceTo(circle.centre) >= needed;
           });
}

bool FreeSpace::fits(const QRectF& box) const {
    if (std::ranges::any_of(cornersOf(box), [](QPointF corner) { return roomToRim(corner) < 0; })) {
        return false;
    }
    const QRectF needed = box.adjusted(-breathingRoom, -breathingRoom, breathingRoom, breathingRoom);
    return std::ranges::all_of(obstacles_, [&](const Obstacle& obstacle) {
        const QPointF centre = obstacle.bounds.centre;
        const QPointF nearest(std::clamp(centre.x(), needed.left(), needed.right()),
                              std::clamp(centre.y(), needed.top(), needed.bottom()));
        return lengthOf(nearest - centre) >= obstacle.bounds.radius ||
               (!obstacle.corners.isEmpty() && apart(obstacle.corners, needed));
    });
}

std::span<const QPointF> searchSteps() {
    static const std::vector<QPointF> steps = [] {
        constexpr double pitch = 0.03;
        constexpr int rings = 60;
        std::vector<QPointF> all{{0, 0}};
        for (int ring = 1; ring <= rings; ++ring) {
            for (int i = 0; i < sideCount * ring; ++i) {
                const double angle = 2 * std::numbers::pi * i / (sideCount * ring);
                all.push_back(QPointF(std::cos(angle), std::sin(angle)) * (ring * pitch));
            }
        }
        return all;
    }();
    return steps;
}

} // namespace hexwright
