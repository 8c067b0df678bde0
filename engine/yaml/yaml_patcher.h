#pragma once

#include "engine/yaml/yaml_node.h"

namespace hexwright {

struct ParsedYaml {
    std::string text;
    YamlNode root;
    Problems problems; // those that do not stop the parser
};

// Changes as little of the text as will make it say `wanted`, and parses the result to check that it does.
// `wanted` is a changed copy of `root`: an item of a list that still has its `at` keeps its text wherever it has moved.
// An alias is written out where it would come to mean something else. Nothing if the text cannot be made to fit.
std::optional<ParsedYaml> patchYaml(std::string_view text, const YamlNode& root, const YamlNode& wanted);

// A copy that belongs to no text, for use in `wanted`.
YamlNode detached(YamlNode node);

} // namespace hexwright
