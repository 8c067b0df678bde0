#pragma once

#include "engine/changes/table.h"

namespace hexwright {

void beginBattle(Table& table, BattleCause cause, Seat starter, Cell spared = Cell::None);

// Goes on by one step, when nothing else is waiting.
void stepBattle(Table& table);

// VE2.2: sets off `taking` for each unit that has a new holder.
void noticeTakings(Table& table);

} // namespace hexwright
