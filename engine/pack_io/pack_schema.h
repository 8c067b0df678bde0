#pragma once

#include "engine/pack/pack.h"
#include "engine/yaml/yaml_node.h"

#include <functional>

namespace hexwright {

// A JSON Schema of packs in their standard spelling, for text editors. `help` explains a word of the vocabulary.
YamlNode packSchema(const Definitions& library, const std::function<std::string(Word)>& help);

} // namespace hexwright
