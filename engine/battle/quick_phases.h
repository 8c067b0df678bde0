#pragma once

#include "engine/changes/table.h"

namespace hexwright {

// Fights on for as long as phases have only printed attacks, gifts, and medics that leave no choice. It keeps no list
// of hits and tells of nothing, so it is for a battle that nobody watches, under Rulebook::quickPhases. It stops before
// a phase that needs more, or with Battle::phase at 0.
void fightQuickPhases(Table& table);

} // namespace hexwright
