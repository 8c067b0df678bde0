#pragma once

#include "engine/game/game.h"

namespace hexwright {

// How a game went, so that another version of one player's pack can play alike until the difference is drawn. That
// saves the thought, and takes the luck of those turns out of a comparison.
class Trail {
public:
    Trail(const Rulebook& rules, const State& opening, Seat seat);

    // Before each action is applied.
    void note(const Rulebook& rules, const State& state, const Action& action);

    // Takes the same actions, from the same opening, until one of those tiles would have left the pile.
    void follow(const Rulebook& rules, State& state, std::span<const std::string> tiles) const;

private:
    // Versions number their rules differently, so an action is known by its place among the legal ones.
    struct Step {
        int choices = 0;
        int chosen = 0;
    };
    struct Copies {
        TileId tile{};
        int count = 0;
        int stepsInPile = 0; // that began with all of them there
    };

    Seat seat_;
    std::vector<Step> steps_;
    std::vector<Copies> copies_;
};

} // namespace hexwright
