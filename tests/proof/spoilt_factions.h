#pragma once

#include "engine/lab/dial.h"

namespace hexwright::test {

// A built-in faction that has been made unfair in a known way.
struct SpoiltFaction {
    std::shared_ptr<const Pack> pack;
    std::string how;
    PackPart cause;
};

// Five that are too strong, and five that are too weak.
std::vector<SpoiltFaction> spoiltFactions();

} // namespace hexwright::test
