#pragma once

#include "engine/pack/naming.h"

// What abilities do, whatever their ids.
namespace hexwright {

// The same for two definitions, of any packs, if they and all that they name have the same rules and notes.
std::string meaningOf(const Definitions& definitions, const Definition& definition);

} // namespace hexwright
