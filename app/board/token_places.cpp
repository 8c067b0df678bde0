#include "app/board/token_places.h"

#include "editor/art/tile_shape.h"

#include <cmath>

namespace hexwright {

TokenPlaces::TokenPlaces(const std::vector<Circle>& discs) {
    for (const Circle& disc : discs) {
        taken_.push_back({disc.centre, disc.box().size()});
    }
}

// Rims that only touch hide nothing.
double TokenPlaces::Token::overlap(const Token& other) const {
    constexpr double rims = 0.04;
    const double straight = (size.width() - size.height() + other.size.width() - other.size.height()) / 2;
    const double across = std::max(0.0, std::abs(centre.x() - other.centre.x()) - straight);
    const double apart = std::hypot(across, centre.y() - other.centre.y());
    return std::max(0.0, (size.height() + other.size.height()) / 2 - rims - apart);
}

QPointF TokenPlaces::take(QPointF wanted, QSizeF size) {
    Token best{wanted, size};
    double leastCost = std::numeric_limits<double>::max();
    const auto consider = [&](QPointF centre, double cost) {
        const double widest = 1.05 - size.width() / 2;
        const Token token{{std::max(-widest, std::min(widest, centre.x())), centre.y()}, size};
        for (const Token& other : taken_) {
            cost += 100 * token.overlap(other);
        }
        if (cost < leastCost) {
            best = token;
            leastCost = cost;
        }
    };
    for (int degrees = -120; degrees <= 180; degrees += 60) {
        const QPointF corner = QTransform().rotate(degrees).map(wanted);
        const double detour = std::abs(degrees) / 180.0;
        consider(corner, detour);
        consider(corner * 0.85, detour + 0.1);
        consider(QTransform().rotate(30).map(corner) * apothem, detour + 1); // mid-edge, where the attacks are
    }
    taken_.push_back(best);
    return best.centre;
}

} // namespace hexwright
