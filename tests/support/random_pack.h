#pragma once

#include "engine/pack/pack.h"
#include "engine/state/random.h"

#include <functional>

namespace hexwright::test {

// A part of the vocabulary. A pack that keeps to one has no foundations and implants, and earns no warning.
struct Dialect {
    std::string prefix; // of its ids
    std::function<bool(Word)> word;
    std::function<bool(const Term&)> rule;
};

// A valid faction whose abilities and markers are drawn from the whole vocabulary, or from a part, as YAML.
std::string randomPack(Random& random, const Dialect& dialect = {});

} // namespace hexwright::test
