#pragma once

#include "engine/pack/pack.h"

#include <set>

// A battle of base-game tiles, resolved as literally as the rules are written and with no thought for speed.
// It shares no code with the engine: it is the engine's cross-check and the benchmark's baseline.
namespace hexwright::test {

struct PlainUnit {
    int q = 0;
    int r = 0;
    int side = 0;
    const Tile* tile = nullptr;
    int facing = 0;
    int wounds = 0;
};

// For each unit, in the order given: its wounds, or -1 if it is destroyed.
using PlainOutcome = std::vector<int>;

// Sides declare in the order of their numbers, the starter last. With `firstOnly`, each choice takes its first option.
std::set<PlainOutcome> resolvePlainly(const std::vector<PlainUnit>& units, int starter, bool firstOnly = false);

} // namespace hexwright::test
