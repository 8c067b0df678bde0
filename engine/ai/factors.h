#pragma once

#include <array>
#include <cstdint>

// What the evaluation looks at. None of it names a tile: it comes from definitions and from battles that are fought
// out.
namespace hexwright {

// Of one side. The first eight are summed over its units, and the next eight over those that would outlive a battle.
enum class Factor : std::uint8_t {
    Units,
    Blows,
    Shots,
    Speed,
    Toughness,
    Nets,
    Effects,
    Abilities,
    LastingUnits,
    LastingBlows,
    LastingShots,
    LastingSpeed,
    LastingToughness,
    LastingNets,
    LastingEffects,
    LastingAbilities,
    Health,       // of the weakest HQ; in the points game, what the enemy still needs
    Frailty,      // grows as that nears 0
    Damage,       // that a battle would deal it
    FrailtyAfter, // that battle
    Doomed,       // it would fall in it
    NextDamage,   // in a second battle on what is left
    OtherDamage,  // to its other HQs, so far and in the battle
    OpenSides,    // vacant cells next to its HQs
    OpenLines,    // further vacant cells from which an HQ can be shot
    Netted,
    Fed,     // units that get a bonus or a medic
    Marks,   // its markers that are in play
    Spares,  // tiles in its reserve and its pool
    Gain,    // what it would win by a battle, if anything
    Crowded, // that gain, when the board is almost full
    Chance,  // that gain, times its chance of holding a Battle on its next turn
    Kill,    // that chance, if the battle would destroy an enemy HQ
    HeldUnits,
    HeldBattles,
    HeldOthers,
    HeldPair,   // it holds two tiles or more
    Closing,    // how far it would lead after a battle, up to a few points, when the piles are almost gone
    Initiative, // 1 for the side whose turn comes next
    OpenPower,  // vacant cells that its links would give power to
    Unpowered,
    StillNetted,     // after a battle
    Controlled,      // units that it holds from the enemy, which are lost again with their holder
    StillControlled, // after a battle
    OpenControl,     // vacant cells on which its links would take a unit
    Count,
};
constexpr int factorCount = 48; // padded for vector instructions
static_assert(static_cast<int>(Factor::Count) <= factorCount);

struct Factors {
    std::array<std::int16_t, factorCount> amounts{};

    std::int16_t& operator[](Factor factor) { return amounts[static_cast<int>(factor)]; }
    int operator[](Factor factor) const { return amounts[static_cast<int>(factor)]; }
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
};
extern const Weights tunedWeights;

} // namespace hexwright
