#pragma once

#include "engine/balance/balancing.h"
#include "engine/yaml/yaml_node.h"

namespace hexwright {

// For other programs. docs/balancing.md describes it.
YamlNode balanceReport(const Balancing& balancing);

} // namespace hexwright
