#include "engine/review/chances.h"

#include <cmath>

namespace hexwright {

double logOddsOf(double chance) {
    constexpr double least = 1e-6;
    const double bounded = std::clamp(chance, least, 1 - least);
    return std::log(bounded / (1 - bounded));
}

double chanceOf(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

double Calibration::operator()(double expected, double lateness) const {
    return chanceOf(std::lerp(early, late, lateness) * logOddsOf(expected) + shift);
}

double latenessOf(const Rulebook& rules, const State& state) {
    double left = 1;
    for (const Seat seat : rules.seats - state.out) {
        left = std::min(left, state[seat].pile.size() / std::max<double>(1, std::ssize(rules[seat].pile)));
    }
    return 1 - left;
}

std::vector<Seat> sideLeaders(const Rulebook& rules) {
    std::vector<Seat> leaders;
    for (const Seat seat : rules.seats) {
        if (*rules[seat].allies.begin() == seat) {
            leaders.push_back(seat);
        }
    }
    return leaders;
}

} // namespace hexwright
