#pragma once

#include "engine/standing/selection.h"

namespace hexwright {

// The sum of a Measure over what a selector has found. A player's tiles are also counted through their units.
int measureOf(const Scope& scope, Word measure, const Selection& found);

} // namespace hexwright
