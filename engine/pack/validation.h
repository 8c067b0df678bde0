#pragma once

#include "engine/pack/pack.h"

namespace hexwright {

// Adds what cannot work (errors) and what is probably unfinished (warnings). `library` only serves suggestions.
void validate(const Pack& pack, const Definitions& library, Problems& problems);

// The part of it that concerns the pack's own abilities and markers.
void validateDefinitions(const Definitions& definitions, const Definitions& library, Problems& problems);

// Can be an instant's or an implant's `action`.
bool canBeAction(const Definition& ability);

// Whether a ban or a trait means anything for that sort of thing.
bool exceptionSuits(Word value, Word what);

} // namespace hexwright
