#pragma once

#include "engine/pack/pack.h"
#include "engine/yaml/yaml_node.h"

namespace hexwright {

enum class Detail : std::uint8_t {
    Brief,         // as a person would write it: defaults are left out
    Full,          // all six edges, and every default filled in
    SelfContained, // brief, with the standard abilities written out, so that it means the same in any release
};

YamlNode packNode(const Pack& pack, Detail detail = Detail::Brief);
YamlNode tileNode(const Tile& tile, Detail detail = Detail::Brief);
YamlNode definitionNode(const Definition& definition);
YamlNode marksNode(const EdgeMarks& marks, Detail detail = Detail::Brief);
YamlNode effectsNode(const Effects& effects);
YamlNode pictureNode(const Picture& picture);
YamlNode styleNode(const TileStyle& style);
YamlNode textNode(const Text& text);

} // namespace hexwright
