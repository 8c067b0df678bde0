#pragma once

#include "engine/ai/factors.h"
#include "engine/rulebook/rulebook.h"

namespace hexwright {

// What a tile is good for off the board.
enum class Asset : std::uint8_t { Unit, Punch, Battle, Hurt, Move, Other, Trick, Shooter };

// What the evaluation makes of a tile's definition.
struct Profile {
    std::array<std::int16_t, 16> onBoard{}; // the first factors, in their order
    std::array<std::int16_t, 8> offBoard{}; // by Asset
    bool gives = false;                     // along its links
    bool powers = false;
    bool controls = false;

    static Profile of(const Rulebook& rules, const TileRules& tile);

    [[nodiscard]] int operator[](Factor factor) const { return onBoard[static_cast<std::size_t>(factor)]; }
    [[nodiscard]] int operator[](Asset asset) const { return offBoard[static_cast<std::size_t>(asset)]; }
};

// Whether one of its rules wounds or destroys.
bool hurts(const Rulebook& rules, const Kit& kit);

} // namespace hexwright
