#pragma once

#include <array>
#include <cstdint>

// What the evaluation looks at. None of it names a tile: it comes from definitions and from battles that are fought
// out.
namespace hexwright {

// Of one side.
enum class Factor : std::uint8_t {
#define FACTOR(name, ...) name,
#include "engine/ai/factors.def"
#undef FACTOR
    Count,
};
constexpr int factorCount = 48; // padded for vector instructions
static_assert(static_cast<int>(Factor::Count) <= factorCount);

struct Factors {
    std::array<std::int16_t, factorCount> amounts{};

    constexpr std::int16_t& operator[](Factor factor) { return amounts[static_cast<int>(factor)]; }
    int operator[](Factor factor) const { return amounts[static_cast<int>(factor)]; }
    bool operator==(const Factors&) const = default;
};

// A position as the player sees it who has just finished a turn.
struct Reading {
    static constexpr int fullyLate = 64;

    Factors own;
    Factors enemy;
    int lateness = 0; // how much of the piles is gone
};

// In thousandths of the log-odds of winning, for each unit of a factor. Whole numbers keep a game the same everywhere.
struct Weights {
    Factors ownEarly;
    Factors ownLate;
    Factors enemyEarly;
    Factors enemyLate;

    bool operator==(const Weights&) const = default;
};

inline constexpr Weights tunedWeights = [] {
    Weights weights;
#define FACTOR(name, a, b, c, d)                                                                                       \
    weights.ownEarly[Factor::name] = (a);                                                                              \
    weights.ownLate[Factor::name] = (b);                                                                               \
    weights.enemyEarly[Factor::name] = (c);                                                                            \
    weights.enemyLate[Factor::name] = (d);
#include "engine/ai/factors.def"
#undef FACTOR
    return weights;
}();

} // namespace hexwright
