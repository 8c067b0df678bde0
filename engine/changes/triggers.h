#pragma once

#include "engine/changes/table.h"

namespace hexwright {

// Something that has happened, or a moment that has come.
struct Occasion {
    Word when{};
    Cell subject = Cell::None; // none for a moment of the turn or the battle
    bool ofFoundation = false;
    CellSet other;
    HitKinds kinds;
    Directions sides; // of the subject, that it concerns; empty if it concerns no edge
    bool beforeTheFall = false;
    bool ownOnly = false;  // only the subject's own rules hear of it
    bool harmless = false; // only rules that hurt nobody do
    Seat player = Seat::None;
    int amount = 0;
    int strength = 0;
};

void queueTriggers(Table& table, const Occasion& occasion);

// The cells whose occasions of that kind some rule may be waiting for.
inline CellSet heededCells(const Table& table, Word when) {
    return !table.rules.moments.has(when) ? CellSet()
           : (table.rules.watched | table.rules.looseMoments).has(when)
               ? CellSet::all()
               : table.state.board.with(Feature::Reactive) | table.state.standing.gifted;
}

// Queues the rules that wait for it.
inline void raise(Table& table, const Occasion& occasion) {
    if (const CellSet heeded = heededCells(table, occasion.when);
        occasion.subject == Cell::None ? heeded.any() : heeded.has(occasion.subject)) {
        queueTriggers(table, occasion);
    }
}

// Queues the rule once more: after what it has set off, and before anything else that waits.
void repeatLater(Table& table, Trigger trigger);

// Says that the trigger will not run, for the budget or the depth of its chain.
void leaveOut(Table& table, const Trigger& trigger);

// Whether the tile is one of the instants that the cost names.
bool paysFor(const Rulebook& rules, TileId tile, const Cost& cost);

// Whether the rule is within its limit, and can be paid for.
bool canUse(const Rulebook& rules, const State& state, RuleId rule, const Bearer& bearer);
void recordUse(State& state, const Rule& rule, const Bearer& bearer);
void forgetUses(const Rulebook& rules, State& state, Word moment);

// SP1.4: the HQ that would pay; None if none can.
Cell payingHq(const Rulebook& rules, const State& state, Seat seat, int health);

} // namespace hexwright
