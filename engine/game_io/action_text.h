#pragma once

#include "engine/game/game.h"

namespace hexwright {

// The action as files write it, such as "place mutant c3 south". `state` is the one that it is taken in.
std::string actionText(const Rulebook& rules, const State& state, const Action& action);

// Nothing, with a problem, if the text is no action at all. It may still be illegal: see `whyNot`.
std::optional<Action> readAction(const Rulebook& rules, const State& state, std::string_view text, Problems& problems,
                                 SourcePosition at = {});

} // namespace hexwright
