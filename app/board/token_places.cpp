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
    for (int degrees = -150; degrees <= 180; degrees += 30) {
        const bool midEdge = degrees % 60 != 0; // where the attacks are
        Token token{QTransform().rotate(degrees).map(wanted) * (midEdge ? apothem : 1), size};
        const double widest = 1.05 - size.width() / 2;
        token.centre.setX(std::max(-widest, std::min(widest, token.centre.x())));
        double cost = std::abs(degrees) / 180.0 + (midEdge ? 1 : 0);
        for (const Token& other : taken_) {
            cost += 100 * token.overlap(other);
        }
        if (cost < leastCost) {
            best = token;
            leastCost = cost;
        }
    }
    taken_.push_back(best);
    return best.centre;
}

} // namespace hexwright
