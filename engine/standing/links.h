#pragma once

#include "engine/standing/standing.h"

// What modules and HQs give along their links.
namespace hexwright {

// A unit's effect, on its way to other units.
struct Spread {
    Cell giver{};
    Seat seat{}; // that it works for
    CellSet cells;
    bool alongLinks = false;
    CellSet offered; // where it would help a friend
};

// Whom it comes to, with the Motherland, Spies and units that take nothing from allies.
CellSet bent(const Rulebook& rules, const State& state, const Spread& spread);

void tend(Standing& standing, Cell medic, CellSet cells, bool optional);

// R6.1: Layer::Links, a tile at a time. Only if Rulebook::giftsAreSummed.
void settleLinks(const Rulebook& rules, State& state);

// Brings a unit that has just been placed into the standing, which is less work than a refresh. False, with nothing
// done, if more than gifts may change.
bool enlist(const Rulebook& rules, State& state, Cell cell);

// True if the standing depends only on who stands at whose links and nets: not on wounds, a battle or a condition.
bool followsFromLinks(const Rulebook& rules, const State& state);

// Under an intricate rulebook, `withdraw` is right only if this holds.
bool leaveOnlyGifts(const Rulebook& rules, const State& state, CellSet falling);

// Takes units out of the standing just before they fall in a battle, which is less work than a refresh. False, with
// nothing done, if they do more than give along links.
bool withdraw(const Rulebook& rules, State& state, CellSet falling);

} // namespace hexwright
