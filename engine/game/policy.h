#pragma once

#include "engine/game/game.h"

namespace hexwright {

// A rough worth of the board to the seat's side: HQ health or points first, then its units less the enemy's.
int boardWorth(const Rulebook& rules, const State& state, Seat seat);

// How a forecast and a search answer a question in a battle: each answer is tried, the battle is fought on with first
// answers to what follows, and the one that leaves the best board for the asked player is taken.
// Each battle that this takes is added to `work`.
Action answerByPolicy(const Rulebook& rules, const State& state, std::int64_t* work = nullptr);

// Answers all the questions of an imagined battle so, and with first answers once `work` has come to `mostWork`. No
// part of the battle is fought twice.
void fightByPolicy(const Rulebook& rules, State& state, std::int64_t& work, std::int64_t mostWork);

// For where a guess is enough.
Action firstAnswer(const Rulebook& rules, const State& state);

} // namespace hexwright
