#pragma once

#include "engine/pack/pack.h"
#include "engine/state/random.h"

namespace hexwright::test {

// A valid faction whose abilities and markers are drawn from the whole vocabulary, as YAML.
std::string randomPack(Random& random);

} // namespace hexwright::test
