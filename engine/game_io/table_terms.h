#pragma once

#include "engine/game/level.h"
#include "engine/rulebook/ids.h"

#include <string>

namespace hexwright {

constexpr int longestPersonName = 40;
constexpr int mostGamesInSeries = 9;

struct Person {
    std::string name;     // may be empty
    std::string language; // "en", "pl"; empty for the window's
    bool operator==(const Person&) const = default;
};

struct ChessClock {
    static constexpr int mostSeconds = 10 * 60 * 60;

    int seconds = 0;   // that each person starts with; 0 for no clock
    int increment = 0; // seconds that each turn gives back
    PerSeat<int> left; // milliseconds

    static ChessClock set(int seconds, int increment) {
        ChessClock clock{seconds, increment};
        clock.left.values.fill(seconds * 1000);
        return clock;
    }
    bool operator==(const ChessClock&) const = default;
};

// A match of several games.
struct Series {
    int games = 1;
    int number = 1;    // of this one
    PerSeat<int> wins; // in the earlier ones, of whoever has that seat now
    bool operator==(const Series&) const = default;
};

// What a game that is not casual has only if everybody agrees.
enum class Aid : std::uint8_t { Hints, Referee };
inline constexpr std::array<std::string_view, 2> aidSpellings{"hints", "referee"};

// Who plays a game and what they have agreed on: all that the rules know nothing of.
struct TableTerms {
    PerSeat<std::optional<Level>> computers;
    PerSeat<Person> people;
    bool casual = true; // any action may be taken back, and every aid used
    std::array<bool, aidSpellings.size()> agreed{};
    bool drawn = false;    // the first player was drawn by lot
    bool practice = false; // it goes on from a moment of another game
    ChessClock clock;
    Series series;

    [[nodiscard]] bool allows(Aid aid) const { return casual || agreed[static_cast<std::size_t>(aid)]; }
    bool operator==(const TableTerms&) const = default;
};

} // namespace hexwright
