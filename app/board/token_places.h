#pragma once

#include "editor/art/free_space.h"

namespace hexwright {

// Finds room round one tile's rim for what lies on it, so that nothing hides a disc or another token. In tile units.
class TokenPlaces {
public:
    TokenPlaces() = default;
    explicit TokenPlaces(const std::vector<Circle>& discs);

    // The centre for a token with round ends: `wanted` if that is free, or else a near corner. On a crowded tile, the
    // place where it hides least.
    QPointF take(QPointF wanted, QSizeF size);

private:
    struct Token {
        QPointF centre;
        QSizeF size;

        [[nodiscard]] double overlap(const Token& other) const;
    };

    std::vector<Token> taken_;
};

} // namespace hexwright
