#pragma once

#include "engine/game_io/game_record.h"

// An act is a short stretch of a game, in which every question is answered so that as much as possible happens.
namespace hexwright {

using Act = GameRecord;

Act battleAct(std::shared_ptr<const Rulebook> rules, const State& state);
// With no action, it is what happens before the state's first decision.
Act actOf(std::shared_ptr<const Rulebook> rules, const State& state, const std::optional<Action>& action);

// The legal actions, each in one facing, those that are easiest to follow first.
std::vector<Action> plainActions(const Rulebook& rules, const State& state);

std::vector<Event> eventsOf(const Act& act);
// Those that follow from abilities, without the rest of a battle.
std::vector<Event> doingsIn(const std::vector<Act>& acts);

// Whether the same units are hit, hurt and moved at the same times.
bool goAlike(const Act& one, const Act& other);

} // namespace hexwright
