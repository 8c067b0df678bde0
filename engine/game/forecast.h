#pragma once

#include "engine/game/game.h"

#include <map>

// One battle by itself: no turn follows it, nobody wins, and a full board starts no other. Its triggers are those of
// a game, those after it too.
namespace hexwright {

// Starts it on a state with no open question, and runs to its first question or its end. Answer with `apply`.
void beginLoneBattle(const Rulebook& rules, State& state, Seat starter, Observer* observer = nullptr);

// The same for looking ahead: it ends with its last phase and what that sets off.
void imagineBattle(const Rulebook& rules, State& state, Seat starter);

// Fights it to the end. Each question gets the answer that looks best for its player just after it: see policy.h.
void fightLoneBattle(const Rulebook& rules, State& state, Seat starter, Observer* observer = nullptr);

struct Arrival {
    Cell cell{};
    TileId tile{};
    bool operator==(const Arrival&) const = default;
};

struct Outcome {
    CellSet destroyed;          // where the tiles that left the board stood before the battle
    std::map<Cell, int> wounds; // in all, on each survivor that has any, where it stands afterwards
    std::map<Cell, Cell> moved;
    std::vector<Arrival> placed; // each that some way to this outcome brings
    std::vector<Action> answers; // one way to come to it
};

// Every distinct result that the players' choices can lead to. Nothing if that takes more than `mostAnswers` tries.
std::optional<std::vector<Outcome>> battleOutcomes(const Rulebook& rules, const State& state, Seat starter,
                                                   int mostAnswers = 200'000);

} // namespace hexwright
