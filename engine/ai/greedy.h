#pragma once

#include "engine/game/game.h"

namespace hexwright {

// The action after which the board and the battle on it score best. The piles must be imagined already.
Action greedyAction(const Rulebook& rules, const State& state, Random& random);

} // namespace hexwright
