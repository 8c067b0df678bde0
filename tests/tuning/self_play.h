#pragma once

#include "engine/ai/factors.h"
#include "engine/ai/playstyle.h"
#include "engine/rulebook/rulebook.h"

namespace hexwright::test {

// The end of a turn, or of the game.
struct Milestone {
    Reading reading;
    bool byFirst = false; // the reading is the first seat's
    float outcome = -1;   // for the first seat, if the game is over
};

// A way to play a turn, and what the opponent makes of it.
struct Attempt {
    Milestone turn;
    Milestone reply;
};

// The attempts of one turn meet the same draw, so that luck does not tell them apart. The game goes on from the first.
using TriedTurn = std::vector<Attempt>;

struct PlayedGame {
    std::vector<TriedTurn> turns;
    float outcome = 0; // for the first seat
};

// Each turn is tried in the best way, in two other good ones, and with one random action.
PlayedGame selfPlay(const Rulebook& rules, const Weights& weights, std::uint64_t seed);

} // namespace hexwright::test
