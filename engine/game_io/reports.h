#pragma once

#include "engine/game/forecast.h"
#include "engine/yaml/yaml_node.h"

// What `run` and `battle` print, as trees that the command line turns into JSON.
namespace hexwright {

YamlNode stateReport(const Rulebook& rules, const State& state);
YamlNode outcomesReport(const Rulebook& rules, const std::vector<Outcome>& outcomes);

} // namespace hexwright
