#pragma once

#include "engine/pack/limits.h"
#include "engine/pack/pack.h"

namespace hexwright {

// What a pack's pile is made of, counting every copy.
struct MakeUp {
    int warriors = 0;
    int modules = 0;
    int instants = 0;
    int battles = 0; // instants that can start a battle
    int others = 0;  // foundations and implants
    // How many warriors attack in each phase.
    std::array<int, limits::initiative + 1> initiative{};
    // That three tiles drawn from the whole pile are all instants, in percent.
    double allInstantDraw = 0;
};

MakeUp makeUpOf(const Pack& pack);

} // namespace hexwright
