#pragma once

#include "engine/pack/pack.h"

// Which abilities and markers a definition leads to.
namespace hexwright {

// Null unless `key` takes names of definitions, and there is one of that name.
const Definition* definitionNamed(const Definitions& definitions, const Term& key, const Term& item);

// These, and every ability and marker that they lead to, each once and in the order of first mention.
std::vector<const Definition*> withAllNamed(const Definitions& definitions, std::vector<const Definition*> roots);
std::vector<const Definition*> withAllNamed(const Definitions& definitions, const std::vector<Mention>& abilities);

} // namespace hexwright
