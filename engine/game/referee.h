#pragma once

#include "engine/changes/table.h"
#include "engine/game/game.h"

// The referee's tools, with which people carry out a manual ability. They ignore nets, medics and limits.
namespace hexwright {

std::optional<Refusal> whyRefereeCannot(const Rulebook& rules, const State& state, const Action& action);
void actAsReferee(Table& table, const Action& action);

} // namespace hexwright
