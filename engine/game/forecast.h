#pragma once

#include "engine/game/game.h"

#include <map>

// One battle by itself: no turn follows it, nobody wins, and a full board starts no other.
namespace hexwright {

// Starts it on a state with no open question, and runs to its first question or its end. Answer with `apply`.
void beginLoneBattle(const Rulebook& rules, State& state, Seat starter, Observer* observer = nullptr);

// Fights it to the end. Each question gets the answer that looks best for its player just after it: see policy.h.
void fightLoneBattle(const Rulebook& rules, State& state, Seat starter, Observer* observer = nullptr);

struct Outcome {
    CellSet destroyed;          // where the tiles that left the board stood before the battle
    std::map<Cell, int> wounds; // in all, on each survivor that has any, where it stands afterwards
    std::map<Cell, Cell> moved;
    std::vector<Action> answers; // one way to come to it
};

// Every distinct result that the players' choices can lead to. Nothing if that takes more than `mostAnswers` tries.
std::optional<std::vector<Outcome>> battleOutcomes(const Rulebook& rules, const State& state, Seat starter,
                                                   int mostAnswers = 200'000);

} // namespace hexwright
