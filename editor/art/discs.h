#pragma once

#include "editor/art/free_space.h"
#include "engine/pack/pack.h"

namespace hexwright {

// A round part of a face, which turns with the tile while what it shows stays upright.
struct Disc {
    enum class Kind : std::uint8_t { Initiative, Toughness, Health, Ability, More, Provisional };

    Kind kind = Kind::Initiative;
    std::string key; // in Tile::layout, and an Ability's id
    int number = 0;  // a Toughness disc has one only where it stands for many; More counts the abilities left out
    Circle place;
};

// The discs that a tile needs, not yet placed. `abilities` are those to be shown as badges.
std::vector<Disc> discsOf(const Tile& tile, std::span<const Mention> abilities, bool provisional);

// Puts each disc in a corner, or as near as it can be to where the designer dragged it; all shrink until all fit.
// None enters `core`, unless it was dragged and `coreYields`.
void placeDiscs(std::vector<Disc>& discs, const Tile& tile, const FreeSpace& space, double core, bool coreYields);

// The radius of the first initiative if that is in the left corner of the upright tile, or else 0.
double initiativeAtHome(const std::vector<Disc>& discs);

// Where the designer dragged that part, brought onto the tile.
std::optional<QPointF> draggedPlace(const Tile& tile, const std::string& key);

} // namespace hexwright
