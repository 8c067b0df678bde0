#pragma once

#include "engine/balance/arena.h"

#include <functional>

namespace hexwright {

// Plays without each tile, ability and marker on the baseline's deals, and gives more games to those that seem to
// matter most. `excess` is Balancing::excess. `tell` gets the ranking after each round, the largest effect first.
void findCauses(Arena& arena, const EntrantRecord& baseline, int excess,
                const std::function<void(std::vector<Cause>)>& tell);

} // namespace hexwright
