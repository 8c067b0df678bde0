#pragma once

#include "engine/changes/table.h"

namespace hexwright {

// Goes on by one step, when nothing else is waiting. False if the player must now act.
bool stepTurn(Table& table);

// R2.1, V7: the size of a full hand.
int fullHand(const Rulebook& rules);

bool holdsOnlyInstants(const Rulebook& rules, const State& state);
bool mayRedraw(const Rulebook& rules, const State& state);     // R2.5
bool maySubstitute(const Rulebook& rules, const State& state); // R9.3

void redraw(Table& table);
void substitute(Table& table, TileId given, TileId taken);

// Runs to the next decision.
void advance(Table& table);

} // namespace hexwright
