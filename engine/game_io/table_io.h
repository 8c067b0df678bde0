#pragma once

#include "engine/game_io/table_terms.h"
#include "engine/rulebook/rulebook.h"
#include "engine/yaml/fields.h"

// The `table` of a saved game. What a game does not use is not written.
namespace hexwright {

YamlNode tableNode(const Rulebook& rules, const TableTerms& terms);
TableTerms readTable(const Rulebook& rules, const Field& field);

} // namespace hexwright
