#pragma once

#include "engine/pack/problem.h"

#include <optional>
#include <string_view>

namespace hexwright {

inline constexpr std::string_view hardSpace = "\xC2\xA0";

// A YAML value: read from a file with its place there, or built to be written.
struct YamlNode {
    enum class Kind : std::uint8_t { Null, Scalar, List, Map };

    Kind kind = Kind::Null;
    bool quoted = false;  // certainly a string, whatever it looks like
    bool flow = false;    // in brackets or braces
    bool aliased = false; // stands for an anchor's value: its own span is the alias's, its children's are the anchor's
    bool merged = false;  // a key that came through `<<`
    std::string text;
    std::vector<YamlNode> keys;  // of a map
    std::vector<YamlNode> items; // a list's elements, or a map's values
    SourcePosition at;
    std::size_t end = 0;     // the byte after its last
    std::size_t mergeAt = 0; // the bytes of a map's `<<: …`, if it has one
    std::size_t mergeEnd = 0;

    [[nodiscard]] bool isNull() const { return kind == Kind::Null; }
    [[nodiscard]] bool isScalar() const { return kind == Kind::Scalar; }
    [[nodiscard]] bool isList() const { return kind == Kind::List; }
    [[nodiscard]] bool isMap() const { return kind == Kind::Map; }

    // A map's value, by the key's standard spelling.
    [[nodiscard]] const YamlNode* find(std::string_view key) const;
    // The index of that key, or the number of keys.
    [[nodiscard]] std::size_t indexOfKey(std::string_view key) const;

    static YamlNode string(std::string_view text);
    static YamlNode number(long long value);
    static YamlNode decimal(double value);
    static YamlNode flag(bool value);
    static YamlNode blockList() { return {.kind = Kind::List}; }
    static YamlNode flowList() { return {.kind = Kind::List, .flow = true}; }
    static YamlNode blockMap() { return {.kind = Kind::Map}; }
    static YamlNode flowMap() { return {.kind = Kind::Map, .flow = true}; }
    static YamlNode strings(const std::vector<std::string>& texts);
    YamlNode& add(YamlNode item);
    YamlNode& add(std::string_view key, YamlNode value);
    // Replaces the key's value, or adds it.
    YamlNode& set(std::string_view key, YamlNode value);
    void erase(std::string_view key);
};

// Whether they say the same, however they are written and in whatever order their keys come.
bool sameValue(const YamlNode& a, const YamlNode& b);

// Reads one document of UTF-8, with aliases and merges expanded. Nothing if its syntax is wrong or past the limits.
std::optional<YamlNode> parseYaml(std::string_view utf8, Problems& problems);

// Without a final line break. A string that could be taken for anything else is quoted.
std::string emitYaml(const YamlNode& node);

} // namespace hexwright
