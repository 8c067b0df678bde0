#pragma once

#include "engine/pack/pack.h"

namespace hexwright {

// Warns of words that are accepted and can never do anything where the pack has put them.
void warnOfIdleWords(const Pack& pack, Problems& problems);

} // namespace hexwright
