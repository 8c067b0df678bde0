#pragma once

#include "engine/game/game.h"

// Playing on a copy of the game, where every question needs some answer. Each battle and answer is added to `work`.
namespace hexwright {

// Plays the action within the turn, and gives the answers that other players would give to what it asks of them.
void playOn(const Rulebook& rules, State& state, const Action& action, Seat seat, std::int64_t& work);

// Answers whatever is still asked, without much thought.
void answerTheRest(const Rulebook& rules, State& state, std::int64_t& work);

// The state with its piles in an order of the player's own imagining, whatever their real order is.
State imagined(const Rulebook& rules, State state, Random& random);

void fightThrough(const Rulebook& rules, State& state, Seat starter, std::int64_t& work);

// The board's worth now and after a battle on it, added up. It fights that battle on the state.
int battleScore(const Rulebook& rules, State& state, Seat seat, std::int64_t& work);

} // namespace hexwright
