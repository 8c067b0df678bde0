#pragma once

#include "engine/state/state.h"

namespace hexwright {

// A unit's tile as it would be printed now: with every bonus and penalty, and the marks that abilities add.
struct LiveTile {
    Tile tile;
    // Above 0 for what is better than printed, and below for what is worse.
    int initiative = 0;
    int toughness = 0;
    std::array<int, sideCount> attacks{}; // by edge
};

LiveTile liveTileAt(const Rulebook& rules, const State& state, Cell cell);

} // namespace hexwright
