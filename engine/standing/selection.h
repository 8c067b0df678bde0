#pragma once

#include "engine/standing/standing.h"

namespace hexwright {

// The point of view from which a selector is read.
struct Scope {
    const Rulebook& rules;
    const State& state;
    const Bearer& bearer;
    const Trigger* trigger = nullptr; // for `subject` and `other`
    const Frame* frame = nullptr;     // for `target` and `origin`
};

inline Scope scopeOf(const Rulebook& rules, const State& state, const Frame& frame) {
    return {rules, state, frame.bearer, &frame, &frame};
}

Selection selfOf(const Bearer& bearer);
Seats seatsOnSide(const Scope& scope, Word side);

inline bool liesOn(const Marker& marker, const Selection& carriers) {
    return marker.place == Place::Player
               ? carriers.seats.has(marker.carrier)
               : (marker.place == Place::Foundation ? carriers.foundations : carriers.cells).has(marker.cell);
}

// The bearer's cell stays its point of measure even when it has left the board.
inline Selection standpointOf(const Bearer& bearer) {
    return {.cells = bearer.cell};
}

Selection select(const Scope& scope, SelectorId id);
// With the selector's `from` already worked out.
Selection selectFrom(const Scope& scope, const Selector& selector, const Selection& origin);

// For a plain selector, in two halves: the cells that it reaches, and the units among some cells that fit it.
inline CellSet plainReach(const Selector& selector, Cell from) {
    return selector.reach.has(Word::ReachAnywhere) ? CellSet::all()
           : selector.reach.has(Word::ReachAdjacent)
               ? around(from)
               : within(from, std::max(selector.distance, 1)) - within(from, std::max(selector.minDistance - 1, 0));
}
CellSet unitsLike(const Scope& scope, const Selector& selector, CellSet cells);

// How many it finds. Of something named, such as `self`, that must carry a marker: how many such markers it carries.
int amountFound(const Scope& scope, SelectorId id);

bool holds(const Scope& scope, SelectorId condition);
bool holdsAll(const Scope& scope, const Conditions& conditions);

// The cells that the selector's reach covers, whatever stands on them.
CellSet reachedCells(const Scope& scope, const Selector& selector, CellSet origin);

// NY3.3: the cells that a path from the bearer's edge can enter within `steps`. It ends at an enemy.
CellSet pathCells(const Scope& scope, Cell from, int steps);

// DM3: the cells that those links of the unit reach, `range` cells each or as far as they are long.
CellSet alongLinks(const State& state, Cell cell, Directions links, int range);

// The edges of the unit that have a mark of Group::EdgeMark.
Directions sidesWith(const Rulebook& rules, const State& state, Cell cell, Word mark);

} // namespace hexwright
