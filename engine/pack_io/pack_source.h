#pragma once

#include "engine/pack_io/pack_reader.h"
#include "engine/yaml/yaml_patcher.h"
#include "engine/yaml/yaml_text.h"

namespace hexwright {

// The part of a pack that a problem is about.
struct PackPlace {
    int tile = -1;
    std::string ability;
    std::string marker;
    std::string key; // of that tile or definition, or else of the pack; empty if there is none to blame
};

// A pack's text, with what it says. An edit gives another one, with as much of the text kept as can be.
class PackSource {
public:
    // `library` must outlive the source and all that come from it.
    PackSource(std::string utf8, const Definitions& library);

    [[nodiscard]] const std::string& text() const { return yaml_.text; }
    [[nodiscard]] const YamlNode& root() const { return yaml_.root; }
    [[nodiscard]] const PackReading& reading() const { return reading_; }
    [[nodiscard]] const Pack& pack() const { return reading_.pack; }
    // False if only the text itself can be changed safely.
    [[nodiscard]] bool editable() const;

    // `wanted` is a changed copy of `pack()`. A tile from elsewhere must have its `at` cleared.
    [[nodiscard]] std::optional<PackSource> edited(const Pack& wanted) const;

    // Some tiles as the text of a pack of their own, with the abilities and markers that they need.
    [[nodiscard]] std::string excerpt(const std::vector<int>& tiles) const;
    // Reads a pack, a list of tiles or a single tile. Nothing if the text is none of them.
    static std::optional<PackSource> fromExcerpt(std::string_view utf8, const Definitions& library);
    // Puts another source's tiles before the tile at `index`, as they are written there but under free ids.
    [[nodiscard]] std::optional<PackSource> withTilesOf(const PackSource& other, int index) const;

    // The whole lines that hold a tile. Nothing if it shares them.
    [[nodiscard]] std::optional<Span> linesOfTile(int index) const;
    [[nodiscard]] PackPlace placeOf(const Problem& problem) const;

private:
    PackSource(ParsedYaml yaml, const Definitions& library);
    void read();
    [[nodiscard]] std::optional<PackSource> patched(const YamlNode& wanted) const;

    ParsedYaml yaml_;
    PackReading reading_;
    const Definitions* library_;
};

// A new file's text, with a blank line between tiles.
std::string packText(const YamlNode& root);

} // namespace hexwright
