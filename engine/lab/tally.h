#pragma once

#include "engine/lab/estimate.h"

#include <array>
#include <vector>

// What is kept of the games: sums and a few numbers of games, whatever their count.
namespace hexwright {

// Enough to play a game of a study again.
struct GameRef {
    int pairing = 0;
    int version = 0;
    int game = 0;
    bool operator==(const GameRef&) const = default;
};

// The game that shows something best; of equals, the earliest.
struct Example {
    int weight = 0; // 0 while there is none
    GameRef game;

    [[nodiscard]] bool found() const { return weight > 0; }
    Example& operator+=(const Example& other);
    bool operator==(const Example&) const = default;
};

struct TileTally {
    std::int64_t played = 0;
    std::int64_t discarded = 0;
    std::int64_t lost = 0;   // from the board
    std::int64_t wounds = 0; // to enemies, HQs included
    std::int64_t hqWounds = 0;
    std::int64_t uses = 0;       // of its abilities
    Sample early;                // by deal: its copies in the top third of the pile
    std::int64_t earlyScore = 0; // the sum of those times the deal's score
    Example busiest;

    TileTally& operator+=(const TileTally& other);
    bool operator==(const TileTally&) const = default;
};

struct AbilityTally {
    std::int64_t times = 0;
    std::int64_t games = 0;  // with at least one
    std::int64_t wounds = 0; // to enemies, HQs included
    std::int64_t hqWounds = 0;
    Example busiest;

    AbilityTally& operator+=(const AbilityTally& other);
    bool operator==(const AbilityTally&) const = default;
};

// Seen from the first army's side.
struct Tally {
    Scoring scoring;
    std::array<std::int64_t, 2> wins{};
    std::int64_t draws = 0;
    std::int64_t cutShort = 0; // games in which some trigger was left out
    // Only where the armies take turns to start: one that always does would pass its strength off as the seat's.
    std::int64_t starterGames = 0;
    std::int64_t starterScore = 0;
    // By deal, each the sum of its games.
    Sample scores;
    Sample starterScores;
    Sample margins;
    Sample lengths;
    Sample gains; // its score less that of the study's first version
    std::array<Example, 2> clearestWin;
    Example firstDraw;
    Example starterWin;
    Example longest;
    std::vector<TileTally> tiles;        // in the order of Roster::tiles, if they are watched
    std::vector<AbilityTally> abilities; // likewise

    [[nodiscard]] std::int64_t games() const { return wins[0] + wins[1] + draws; }
    // A draw is shared among the sides.
    [[nodiscard]] Estimate winRate(int looks = 1) const;
    [[nodiscard]] Estimate starterWinRate() const;
    // Against the study's first version.
    [[nodiscard]] Estimate change(int looks = 1) const { return changeOf(gains, looks, scoring); }
    // From the other side of a duel, without the tiles and abilities.
    [[nodiscard]] Tally reversed() const;
    Tally& operator+=(const Tally& other);
    bool operator==(const Tally&) const = default;
};

} // namespace hexwright
