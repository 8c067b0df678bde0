#pragma once

#include "engine/rules/table.h"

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
};

void queueTriggers(Table& table, const Occasion& occasion);

// Queues the rules that wait for it.
inline void raise(Table& table, const Occasion& occasion) {
    if (table.rules.moments.has(occasion.when)) {
        queueTriggers(table, occasion);
    }
}

// Queues the rule once more: after what it has set off, and before anything else that waits.
void repeatLater(Table& table, Trigger trigger);

// Whether the rule is within its limit, and can be paid for.
bool canUse(const Rulebook& rules, const State& state, RuleId rule, const Bearer& bearer);
void recordUse(State& state, const Rule& rule, const Bearer& bearer);
void forgetUses(const Rulebook& rules, State& state, Word limit);

// SP1.4: the HQ that would pay; None if none can.
Cell payingHq(const Rulebook& rules, const State& state, Seat seat, int health);

} // namespace hexwright
