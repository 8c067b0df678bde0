#pragma once

#include "engine/pack/pack.h"
#include "engine/yaml/yaml_node.h"

namespace hexwright {

// The tree of a file that reads as `before`, changed so that it reads as `after`. What the two have in common stays
// as its author wrote it, and so does all that the reader ignored or did not understand.
// A tile of `after` comes from the tile of `before` that has the same `at`, if there is one.
YamlNode mergePack(const YamlNode& written, const Pack& before, const Pack& after);

} // namespace hexwright
