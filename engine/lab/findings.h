#pragma once

#include "engine/lab/study.h"

namespace hexwright {

// What a win rate's interval allows one to say. The figures are a duel's; they move with Estimate::even.
enum class Strength : std::uint8_t {
    FarWeaker,   // all of it under 40%
    Weaker,      // under 50%, and not Even
    Even,        // within 45% to 55%
    Unsettled,   // it covers 50%, and is not Even
    Stronger,    // over 50%, and not Even
    FarStronger, // over 60%
};
inline constexpr std::array<std::string_view, 6> strengthSpellings{
    "far-weaker", "weaker", "even", "no-measurable-difference", "stronger", "far-stronger"};

// How far from even a fair win rate may be.
constexpr double fairReach = 0.05;

Strength strengthOf(const Estimate& winRate);
inline bool isUneven(const Estimate& winRate) {
    return strengthOf(winRate) != Strength::Even && !winRate.covers(winRate.even);
}
// Weaker, Unsettled or Stronger.
Strength strengthOfChange(const Estimate& change);

enum class TileFlag : std::uint8_t {
    None,
    Idle,    // it wounded nothing, used no ability, and has no net, armor, toughness or standing effect
    Shunned, // played from fewer than one hand in five
    Weak,    // drawing it early loses games
    Strong,
};
inline constexpr std::array<std::string_view, 5> tileFlagSpellings{"none", "idle", "seldom-played", "weak", "strong"};

// A figure is missing where it does not apply, or nothing has happened to measure it by.
struct TileFinding {
    const TileRules* rules = nullptr;
    TileTally tally;
    std::optional<double> playedShare; // the rest was discarded
    std::optional<double> wounds;      // each time that it is played
    std::optional<double> hqWounds;
    std::optional<double> survival; // to the end of the game
    std::optional<Estimate> early;  // for each copy in the top third of the pile
    TileFlag flag = TileFlag::None;
};

struct AbilityFinding {
    Roster::Ability ability;
    AbilityTally tally;
    double perGame = 0; // for one that stands: once for each bearer that is free when a battle begins
    double shareOfGames = 0;
    double wounds = 0; // in a game
    double hqWounds = 0;
};

// A study's results, finished or not.
struct Findings {
    std::shared_ptr<const Study> study;
    Tallies tallies;

    [[nodiscard]] const StudyPlan& plan() const { return study->plan; }
    [[nodiscard]] std::int64_t gamesPlayed() const;
    // Over all pairings.
    [[nodiscard]] Tally total(int version = 0) const;
    // In a cross table: one army against another, and against all the others.
    [[nodiscard]] Tally cell(int row, int column) const;
    [[nodiscard]] Tally standing(int row) const;
    // Against the first version. The interval allows for the number of versions that are tried.
    [[nodiscard]] Estimate change(int version) const;
    // The one whose win rate is nearest to even, if the first is measurably uneven and measurably differs from it.
    // Otherwise the first: a version that only seems fairer is no reason to change a pack.
    [[nodiscard]] int advisedVersion() const;

    // Empty unless they were watched.
    [[nodiscard]] std::vector<TileFinding> tiles(int version = 0) const;
    [[nodiscard]] std::vector<AbilityFinding> abilities(int version = 0) const;
};

// Every pack of the armies, and their abilities that only people can carry out; each id once.
std::vector<const Pack*> packsIn(const std::vector<Army>& armies);
std::vector<const Definition*> manualAbilitiesOf(const std::vector<Army>& armies);

} // namespace hexwright
