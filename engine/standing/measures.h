#pragma once

#include "engine/standing/selection.h"

namespace hexwright {

// The sum of a Measure over what a selector has found. A player's tiles are also counted through their units.
int measureOf(const Scope& scope, Word measure, const Selection& found);

bool playsAnInstant(const Rulebook& rules, const Bearer& bearer);
// An instant that is being played counts as in none of its player's zones. It still lies in the hand while its action
// is being chosen, and in the discards once that runs.
bool holdsPlayedTile(const Rulebook& rules, const State& state, const Bearer& bearer, Seat seat, Word zone);

} // namespace hexwright
