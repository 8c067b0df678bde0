#pragma once

#include "engine/state/state.h"

namespace hexwright {

// The cells that a definition's rules reach from that bearer: the empty ones, and those whose unit will do.
CellSet cellsReached(const Rulebook& rules, const State& state, const Definition& definition, const Bearer& bearer);

} // namespace hexwright
