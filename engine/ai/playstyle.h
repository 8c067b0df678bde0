#pragma once

#include "engine/game/level.h"

namespace hexwright {

struct Weights; // of the evaluation
const Weights* tunedWeights();

enum class Search : std::uint8_t {
    Random, // any distinct legal action
    Greedy, // action by action
    Turn,   // a beam over the whole turn, and then the opponent's replies
};

// What a search of whole turns may spend. A unit of work is a battle fought or an action tried, under a microsecond.
struct SearchBudget {
    int width = 4;               // of the beam over the player's own turn
    std::int64_t search = 8'000; // the most work for that
    int candidates = 1;          // turns that are played on from, to find the best
    int horizon = 0;             // for so many turns, of which the first is the opponent's reply
    std::int64_t replies = 0;    // the most work for that

    bool operator==(const SearchBudget&) const = default;
};

// All that decides how a computer plays. Any two can meet in a study.
struct Playstyle {
    Level level = Level::Easy; // only its name, in reports and saved games
    Search search = Search::Turn;
    SearchBudget budget;
    const Weights* weights = tunedWeights(); // must outlive the players

    static Playstyle of(Level level);

    bool operator==(const Playstyle&) const = default;
};

} // namespace hexwright
