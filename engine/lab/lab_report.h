#pragma once

#include "engine/lab/findings.h"
#include "engine/yaml/yaml_node.h"

// Findings for other programs. docs/lab.md describes both forms.
namespace hexwright {

// What all of the lab's reports are made of.
template <typename Enum, std::size_t Size>
YamlNode spelt(const std::array<std::string_view, Size>& spellings, Enum value) {
    return YamlNode::string(spellings[static_cast<std::size_t>(value)]);
}
YamlNode figureNode(std::optional<double> value);
YamlNode estimateNode(const Estimate& estimate);
void addConditions(YamlNode& report, std::uint64_t seed, const std::array<Playstyle, 2>& players, LabFormat format);

YamlNode labReport(const Findings& findings);

// The same figures, one a line.
std::string labCsv(const Findings& findings);

} // namespace hexwright
