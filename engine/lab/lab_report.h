#pragma once

#include "engine/lab/findings.h"
#include "engine/yaml/yaml_node.h"

// Findings for other programs. docs/lab.md describes both forms.
namespace hexwright {

YamlNode labReport(const Findings& findings);

// The same figures, one a line.
std::string labCsv(const Findings& findings);

} // namespace hexwright
