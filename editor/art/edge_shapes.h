#pragma once

#include "editor/art/tile_shape.h"
#include "engine/pack/pack.h"

namespace hexwright {

// One mark on one edge.
struct EdgeShape {
    enum class Kind : std::uint8_t { Link, Armor, Net, Melee, Ranged, Piercing, Strength, Ability };

    Kind kind = Kind::Link;
    Edge edge = Edge::Front;
    QRectF box;          // in tile units, as if this edge were the front one
    int number = 0;      // a Strength stands beside one wedge for a row of them that would not fit
    std::string ability; // its id

    // Convex, and placed as `box` is.
    [[nodiscard]] QPolygonF outline() const;
};

// Each edge's marks keep to its own sixth of the tile. Links come first, since the rest may stand on them.
// With `sparingHome`, those beside the left corner draw back from it.
std::vector<EdgeShape> edgeShapes(const Tile& tile, bool sparingHome = false);

} // namespace hexwright
