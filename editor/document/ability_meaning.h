#pragma once

#include "engine/pack/pack.h"

// What abilities do, whatever their ids.
namespace hexwright {

// These, and every ability and marker that they lead to, each once and in the order of first mention.
std::vector<const Definition*> withAllNamed(const Definitions& definitions, std::vector<const Definition*> roots);
std::vector<const Definition*> withAllNamed(const Definitions& definitions, const std::vector<Mention>& abilities);

// The same for two definitions, of any packs, if they and all that they name have the same rules and notes.
std::string meaningOf(const Definitions& definitions, const Definition& definition);

} // namespace hexwright
