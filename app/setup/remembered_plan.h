#pragma once

#include "app/session/game_plan.h"

// The choices with which the last game was set up, in the settings.
namespace hexwright {

// `format` is a place in `gameFormats`.
void rememberPlan(const GamePlan& plan, int format);
int rememberedFormat();
// With a fresh seed, and only the packs that are still on offer. Its mode and number of players are yet to be set.
GamePlan rememberedPlan(const std::vector<PackFile>& factions, const std::vector<PackFile>& addOns);

} // namespace hexwright
