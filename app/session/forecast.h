#pragma once

#include "engine/state/event.h"

namespace hexwright {

// What a battle would do if it began now.
struct Forecast {
    CellSet falls;      // whatever the players choose
    CellSet mayFall;    // after some choices only
    PerCell<int> least; // new wounds, on a unit that survives or on an HQ
    PerCell<int> most;
    bool proven = true; // every choice has been tried; otherwise all but `falls` is only one likely result
};

// Any question that is open is set aside. The player whose turn it is starts the battle.
Forecast forecastOf(const Rulebook& rules, const State& state);

// The board as it would stand, with a tile put on `to` or brought there from `from`. Nothing is triggered.
State withTileAt(const Rulebook& rules, State state, TileId tile, Cell from, Cell to, Direction facing);

// Where a unit's abilities attack, beside what its edges show.
struct Aim {
    CellSet reach;
    CellSet victims;
    bool replacesShots = false;
};
Aim aimOf(const Rulebook& rules, const State& state, Cell cell);

// The same game with no question open and nothing under way.
State quieted(const Rulebook& rules, const State& state);

// The hit that an ability may cancel or change, while its player is asked about that.
std::optional<Event> hitAtIssue(const Rulebook& rules, const State& state);

} // namespace hexwright
