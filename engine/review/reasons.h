#pragma once

#include "engine/review/scales.h"

namespace hexwright {

// Something that a turn does or leaves, for or against its player.
struct Consequence {
    enum class Kind : std::uint8_t {
        Wins,
        HitsHq, // tile and cell: the attacker, if there is one; amount: wounds
        Destroys,
        Nets,
        Fields,
        Keeps, // in the hand
        // The rest are against the player.
        Loses,
        Risks, // amount: the per cent of draws with which the next player wins
        HqIsHit,
        LosesUnit,
        IsNetted,
    };

    Kind kind{};
    TileId tile = TileId::None;
    Cell cell = Cell::None;
    int amount = 1;
    bool now = true; // or else in a battle on the board that the turn leaves

    [[nodiscard]] bool harmful() const { return kind >= Kind::Loses; }
};
using Consequences = std::vector<Consequence>;

// Of a course from `start`, for whoever decides there.
Consequences consequencesOf(const Rulebook& rules, const State& start, const Course& course, double risk = 0);

// Why one course is better than another: up to two things, the weightier first. The harmful ones are the other's,
// which this one is free of.
Consequences reasonFor(const Consequences& better, const Consequences& other);

} // namespace hexwright
