#pragma once

#include "engine/io/yaml_node.h"
#include "engine/rules/forecast.h"

// What `run` and `battle` print, as trees that the command line turns into JSON.
namespace hexwright {

YamlNode stateReport(const Rulebook& rules, const State& state);
YamlNode outcomesReport(const std::vector<Outcome>& outcomes);

} // namespace hexwright
