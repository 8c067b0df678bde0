#pragma once

#include "engine/changes/table.h"

// How a game ends: R10, V1 to V6.
namespace hexwright {

constexpr int winningScore = 20; // V3.5

// R10.3: `seat` has drawn a last tile. Only the first time counts.
void beginEnding(Table& table, Seat seat);

// Fallen HQs and a full score. It may end the game, or put players out of it.
void judgeLosses(Table& table);
// Whether that would end the game.
bool isLost(const Rulebook& rules, const State& state);

// The same after a battle, and then the comparison that follows the Final Battle or the tie-break.
void judgeBattle(Table& table);

void endInStalemate(Table& table);

// What the end of the game compares, for the seat's side.
int standingScore(const Rulebook& rules, const State& state, Seat seat);

// The place in the turn order of whoever plays next.
int nextPlace(const Rulebook& rules, const State& state, int place);

} // namespace hexwright
