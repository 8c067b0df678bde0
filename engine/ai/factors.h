#pragma once

#include <array>
#include <cstdint>

// What the evaluation looks at. None of it names a tile: it comes from definitions, from the standing, and from battles
// that are fought out. After a change here, `./dev tune` must write the weights anew.
namespace hexwright {

// Of one side's place on a board.
enum class Factor : std::uint8_t {
    // Summed over its units, from their definitions.
    Units,
    Blows,
    Shots,
    Speed,
    Toughness, // that is left
    Armor,
    Nets,
    Effects,
    Movers,
    Hurters, // have an ability that wounds or destroys
    Abilities,
    // With all that abilities and bonuses add.
    Aimed,       // wounds that point at an enemy HQ, whoever lives to deal them
    AimedFast,   // of those, at initiative 3 or more
    AimedSafely, // of those, by units with no vacant cell beside them
    Covered,     // vacant cells that its units attack
    CoveredFast,
    OpenNets,    // vacant cells that its nets point at
    OpenLinks,   // that its links would give something to
    OpenPower,   // that they would power
    OpenControl, // on which they would take a unit
    OpenSides,   // vacant cells next to its HQs
    UnguardedSides,
    OpenLines, // further vacant cells from which an HQ can be shot
    Besiegers, // enemies next to its HQs
    Guards,
    Netted,
    HqNetted,
    Unpowered,
    Fed, // units that get a bonus or an ability
    Tended,
    HqTended,
    Hampered,
    Controlled, // units that it holds from the enemy, which are lost again with their holder
    Traps,      // its foundations that hurt whoever comes
    TrapsByHq,
    Grounds,     // its other foundations
    HarmOnHq,    // its markers that hurt, on an enemy HQ
    HarmOnUnits, // on other enemies
    MarksOnFoes, // its other markers on enemies
    Bans,        // its markers on enemy players
    MarksAtHome, // and anywhere else
    // Of a side that has no army, so that its HQs fight. They take the place of those from OpenSides to Guards.
    LoneSides,
    LoneOpenSides,
    LoneOpenLines,
    LoneBesiegers,
    LoneGuards,
    LoneCovered,
    LoneTargets, // enemies that its HQs attack
    LoneAimed,
    LoneBonus,
    LoneNearness, // to an enemy HQ
    LoneUnits,
    LoneAbilities,
    LoneFoes,
    Count,
};

// Of one side, and no board.
enum class Fortune : std::uint8_t {
    Health,  // of the weakest HQ; in the points game, what the enemy still needs
    Frailty, // grows as that nears 0
    Damage,  // that a battle would deal it
    FrailtyAfter,
    Doomed,     // it would fall in that battle
    NextDamage, // in a second battle on what is left
    NextDoomed,
    NextLosses,
    OtherDamage, // to its other HQs, so far and in the battle
    Hqs,
    HqSides,
    HqAbilities,
    HqMoves,
    Gain,    // what it would win by a battle, if anything
    Crowded, // that gain, when the board is almost full
    // The rest depends on the tiles off the board.
    LikelyGain,   // that gain, times its chance of holding a Battle on its next turn
    LikelyKill,   // that chance, if the battle would destroy an enemy HQ
    Closing,      // how far it would lead after a battle, when the piles are almost gone
    LikelyDamage, // the damage, times the enemy's chance of holding a Battle
    LateLead,
    LateDamage,
    EarlyNextDamage, // these four count for more, the more turns are left
    EarlyUnits,
    EarlyPunch,
    EarlyOpenSides,
    SidesAtRisk, // unguarded sides, times the enemy's share of units that do not shoot
    LinesAtRisk, // open lines, times its share of those that do
    LoneDamage,
    LoneDamageDealt,
    LoneHeld,
    LoneHeldBattles,
    Lone,
    Spares, // tiles in its reserve and its pool
    HeldUnits,
    HeldPunch,
    HeldBattles,
    HeldHurts,
    HeldMoves,
    HeldOthers,
    HeldPair,
    BattleChance,
    HurtChance,
    MoveChance,
    Pile,
    PileLow,
    PileBattles,
    PileUnits, // these four are shares of the pile
    PileShooters,
    PilePunch,
    PileTricks,
    Count,
};

// Of the whole table.
enum class Situation : std::uint8_t {
    Vacant,
    OneVacant,
    TwoVacant,
    ThreeVacant,
    VacantAfter,
    Opening,
    LastTurns,
    Count
};

template <typename Name>
struct Amounts {
    std::array<std::int8_t, static_cast<std::size_t>(Name::Count)> values{};

    // Whatever a pack makes of it, an amount stays where the weights cannot overflow.
    void set(Name name, int amount) {
        constexpr int most = 120;
        values[static_cast<std::size_t>(name)] = static_cast<std::int8_t>(amount > most    ? most
                                                                          : amount < -most ? -most
                                                                                           : amount);
    }
    int operator[](Name name) const { return values[static_cast<std::size_t>(name)]; }
};

struct SideReading {
    Amounts<Factor> now;
    Amounts<Factor> after; // a battle
    Amounts<Fortune> fortunes;
};

// A position as the player sees it who has just finished a turn.
struct alignas(8) Reading {
    SideReading own;
    SideReading enemy;
    Amounts<Situation> table;
    std::array<std::int8_t, 5> padding{};
};

constexpr int inputCount = 2 * sizeof(SideReading) + sizeof(Amounts<Situation>) + sizeof(Reading::padding);
static_assert(inputCount == sizeof(Reading), "the padding must fill it");
using ReadingBytes = std::array<std::int8_t, inputCount>;

} // namespace hexwright
