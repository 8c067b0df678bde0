#pragma once

#include "engine/state/state.h"

namespace hexwright {

// Of winning, with a draw as half a win. Allies have the same, and the sides add up to 1.
using Chances = PerSeat<double>;

// Turns what the evaluation expects into how often such games are won. It acts on the log-odds of the player who has
// just moved.
struct Calibration {
    double early = 1; // the slope with full piles
    double late = 1;  // and with an empty one
    double shift = 0;

    [[nodiscard]] double operator()(double expected, double lateness) const;
};

// Printed by `./dev calibrate`.
inline constexpr Calibration fittedCalibration{0.84, 1.61, 0.02};

double logOddsOf(double chance);
double chanceOf(double logOdds);
// How much of the piles is gone, from 0 to 1.
double latenessOf(const Rulebook& rules, const State& state);
// The first seat of each side.
std::vector<Seat> sideLeaders(const Rulebook& rules);

} // namespace hexwright
