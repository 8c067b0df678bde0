#pragma once

#include "engine/changes/table.h"

// What happens before the first turn (R1.2).
namespace hexwright {

// Where the player whose turn it is may now put that tile of their hand.
CellSet cellsToStartOn(const Rulebook& rules, const State& state, TileId tile);

// Whether that player has more to put down before the next one does.
bool isSettingUp(const Rulebook& rules, const State& state);

// Goes on by one step. False if the player must now act.
bool stepSettingUp(Table& table);

// AD6.1: the tiles of the pile that the player may still swap for one of the reserve, each kind once.
std::vector<Action> swapsOf(const Rulebook& rules, const State& state);
void swapIntoPile(Table& table, TileId given, TileId taken);

} // namespace hexwright
