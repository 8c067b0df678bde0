#pragma once

#include "engine/rulebook/rulebook.h"

// Who plays with whom, in what order and with which tiles.
namespace hexwright {

// An add-on that belongs to the table is every player's, whoever brings it.
void shareTableAddOns(Setup& setup);

// How many of the add-on's tiles one player may take. Players may agree to share out all of the table's (AD1.1).
int mostPicks(const Pack& addOn, int players);

// The number of players, the kinds of their packs, and the bans (R9.2).
bool checkSetup(const Setup& setup, Problems& problems);

// V6.1, V9
int startingHealth(const Setup& setup, Seat seat, const Tile& hq);

// Fills in the allies, the order of turns, and each player's HQs, pile and reserve.
bool seatPlayers(Rulebook& rules, Problems& problems);

} // namespace hexwright
