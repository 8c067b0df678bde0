#pragma once

#include "engine/pack/pack.h"

namespace hexwright {

// Whether the rule needs a unit of its own. As an instant's or an implant's action, its player then picks one.
bool speaksOfSelf(const Definitions& definitions, const Term& written);

} // namespace hexwright
