#pragma once

#include "engine/changes/table.h"

// Hits are collected, not dealt: an interceptor or a medic may yet cancel one (R8.2).
namespace hexwright {

// Applies armor (R7.4), R7.5 and immunities, and keeps what is left of it. `bonus` and `rule` are for the event.
void addHit(Table& table, Hit&& hit, int bonus = 0, RuleId rule = RuleId::None);

// Whether anything waits to be dealt, put down or looked over.
inline bool needsResolving(const Resolution& resolution) {
    return resolution.unsettled || !resolution.hits.empty() || !resolution.markers.empty() ||
           (resolution.firing | resolution.doomed | resolution.hurt).any();
}

// Takes the resolution as far as it can go without a trigger or an answer.
void resolve(Table& table);

// R7.3: the hits of every unit in Resolution::firing.
void fire(Table& table);

// False while a side must choose (R8).
bool useMedics(Table& table);
void listRescues(const Rulebook& rules, const State& state, std::vector<Fan>& fans);
void rescue(Table& table, int hit, Cell medic);

} // namespace hexwright
