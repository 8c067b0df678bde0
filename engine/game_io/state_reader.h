#pragma once

#include "engine/state/state.h"
#include "engine/yaml/fields.h"

namespace hexwright {

// Reads everything of a position but its setup. `players` are the entries of its list of players.
State readStateFields(const Rulebook& rules, Record& root, std::vector<Record>& players);

} // namespace hexwright
