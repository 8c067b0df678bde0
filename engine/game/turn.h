#pragma once

#include "engine/changes/table.h"

namespace hexwright {

// Goes on by one step, when nothing else is waiting. False if the player must now act.
bool stepTurn(Table& table);

void passTurnTo(const Rulebook& rules, Turn& turn, int number, int place, TurnStage stage);

// R2.1, V7: the size of a full hand.
int fullHand(const Rulebook& rules);

// One of its steps may.
bool startsABattle(const Rule& rule);

bool holdsOnlyInstants(const Rulebook& rules, const State& state);
bool mayRedraw(const Rulebook& rules, const State& state);     // R2.5
bool maySubstitute(const Rulebook& rules, const State& state); // R9.3

int ordersLeft(const State& state); // IG1
// AD3.2: it waits there, and is not on the board.
bool isBesideTheBoard(const Rulebook& rules, const State& state, Seat seat, TileId tile);

void takeInsteadOfDrawing(Table& table, Pick pick); // AD1.2
void redraw(Table& table);
void substitute(Table& table, TileId given, TileId taken);

// Runs to the next decision.
void advance(Table& table);

} // namespace hexwright
