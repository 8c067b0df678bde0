#pragma once

#include "engine/state/event.h"
#include "engine/yaml/fields.h"

// Events as a saved game holds them: by name, so that they outlive a change to the engine's numbering.
namespace hexwright {

YamlNode eventNode(const Rulebook& rules, const Event& event);
Event readEvent(const Rulebook& rules, const Field& field);

} // namespace hexwright
