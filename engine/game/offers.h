#pragma once

#include "engine/game/game.h"

namespace hexwright {

// The rule that a Play, Use, Activate or Move starts, and whose it is. The rule is None if there is no such.
struct Start {
    RuleId rule = RuleId::None;
    Bearer bearer;
};
Start startOf(const Rulebook& rules, const State& state, const Action& action);

// The rule that a Play, Use, Activate or Move sets going, before any pick. Not active if it has none that may be used.
Frame frameFor(const Rulebook& rules, const State& state, const Action& action);

// Feeds the action's picks to its frame. False if one of them is not an option.
bool replayPicks(const Rulebook& rules, const State& state, Frame& frame, const Action& action);

// V7.1, F1, SM4: where the player may put a tile from the hand.
CellSet cellsToPlace(const Rulebook& rules, const State& state, TileId tile);

} // namespace hexwright
