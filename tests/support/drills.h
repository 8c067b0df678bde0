#pragma once

#include "engine/game_io/game_record.h"

namespace hexwright::test {

// A position of two like armies of gunners, walls, Battles and Push Backs, with its actions taken. `red` and `blue` are
// more keys of those players, and `rest` of the position. Red's turn is under way, with no draw unless `draws`.
GameRecord drill(const std::string& red, const std::string& blue, const std::string& rest, bool draws = false);

// Built-in factions, played to the end by that level.
GameRecord gameBetween(const std::vector<std::string>& factions, Level level, std::uint64_t seed,
                       Mode mode = Mode::Deathmatch);

std::vector<std::string> textsOf(const Rulebook& rules, State state, const std::vector<Action>& actions);

} // namespace hexwright::test
