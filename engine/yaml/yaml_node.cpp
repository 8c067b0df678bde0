#include "engine/yaml/yaml_node.h"

#include "engine/pack/spelling.h"

#include <yaml-cpp/emitter.h>

#include <array>
#include <charconv>

namespace hexwright {
namespace {

// yaml-cpp would write these as they are, and a parser refuses them or takes them for the end of a line.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> escapes{{{"\r", "\\r"},
                                                                                {"\x7F", "\\x7F"},
                                                                                {"\xC2\x85", "\\N"},
                                                                                {"\xE2\x80\xA8", "\\L"},
                                                                                {"\xE2\x80\xA9", "\\P"},
                                                                                {"\xEF\xBF\xBE", "\\uFFFD"},
                                                                                {"\xEF\xBF\xBF", "\\uFFFD"}}};

bool needsEscapes(const std::string& text) {
    return std::ranges::any_of(escapes,
                               [&](const auto& escape) { return text.find(escape.first) != std::string::npos; });
}

// yaml-cpp would write "no" and "010" bare, and other programs would read them as a flag and a number.
bool needsQuotes(const std::string& text) {
    constexpr std::array<std::string_view, 11> special{"",    "y",    "n",     "yes",  "no", "on",
                                                       "off", "true", "false", "null", "~"};
    const auto isPlain = [](char letter) {
        return static_cast<unsigned char>(letter) >= 0x80 || (letter >= 'a' && letter <= 'z') ||
               (letter >= 'A' && letter <= 'Z');
    };
    return text.empty() || !isPlain(text.front()) ||
           std::ranges::find(special, standardSpelling(text)) != special.end() ||
           text.find_first_of("?:#,[]{}") != std::string::npos;
}

void emitNode(YAML::Emitter& out, const YamlNode& node) {
    if (node.isNull()) {
        out << YAML::Null;
        return;
    }
    if (node.isScalar()) {
        const bool quoted = (node.quoted && needsQuotes(node.text)) || needsEscapes(node.text);
        out << (quoted ? YAML::DoubleQuoted : YAML::Auto) << node.text;
        return;
    }
    out << (node.flow || node.items.empty() ? YAML::Flow : YAML::Block)
        << (node.isMap() ? YAML::BeginMap : YAML::BeginSeq);
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        if (node.isMap()) {
            emitNode(out, node.keys[i]);
        }
        emitNode(out, node.items[i]);
    }
    out << (node.isMap() ? YAML::EndMap : YAML::EndSeq);
}

} // namespace

const YamlNode* YamlNode::find(std::string_view key) const {
    const std::size_t index = indexOfKey(key);
    return index < keys.size() ? &items[index] : nullptr;
}

std::size_t YamlNode::indexOfKey(std::string_view key) const {
    auto found = std::ranges::find(keys, key, &YamlNode::text);
    if (found == keys.end()) {
        found = std::ranges::find(keys, key, [](const YamlNode& written) { return standardSpelling(written.text); });
    }
    return found - keys.begin();
}

YamlNode YamlNode::string(std::string_view text) {
    return {.kind = Kind::Scalar, .quoted = true, .text = std::string(text)};
}

YamlNode YamlNode::number(long long value) {
    return {.kind = Kind::Scalar, .text = std::to_string(value)};
}

YamlNode YamlNode::decimal(double value) {
    std::array<char, 400> digits{};
    char* const last = std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed).ptr;
    return {.kind = Kind::Scalar, .text = std::string(digits.begin(), last)};
}

YamlNode YamlNode::flag(bool value) {
    return {.kind = Kind::Scalar, .text = value ? "true" : "false"};
}

YamlNode YamlNode::strings(const std::vector<std::string>& texts) {
    YamlNode list = flowList();
    for (const std::string& one : texts) {
        list.add(string(one));
    }
    return list;
}

YamlNode& YamlNode::add(YamlNode item) {
    items.push_back(std::move(item));
    return *this;
}

YamlNode& YamlNode::add(std::string_view key, YamlNode value) {
    keys.push_back(string(key));
    return add(std::move(value));
}

YamlNode& YamlNode::set(std::string_view key, YamlNode value) {
    const std::size_t index = indexOfKey(key);
    if (index == keys.size()) {
        return add(key, std::move(value));
    }
    items[index] = std::move(value);
    return *this;
}

void YamlNode::erase(std::string_view key) {
    if (const auto index = static_cast<std::ptrdiff_t>(indexOfKey(key)); index < std::ssize(keys)) {
        keys.erase(keys.begin() + index);
        items.erase(items.begin() + index);
    }
}

bool sameValue(const YamlNode& a, const YamlNode& b) {
    if (a.kind != b.kind || a.items.size() != b.items.size() || (a.isScalar() && a.text != b.text)) {
        return false;
    }
    for (std::size_t i = 0; i < a.items.size(); ++i) {
        const YamlNode* other = a.isList() || a.keys[i].text == b.keys[i].text ? &b.items[i] : b.find(a.keys[i].text);
        if (other == nullptr || !sameValue(a.items[i], *other)) {
            return false;
        }
    }
    return true;
}

std::string emitYaml(const YamlNode& node) {
    YAML::Emitter out;
    emitNode(out, node);
    std::string text = out.c_str();
    for (const auto& [letter, escape] : escapes) {
        for (std::size_t at = text.find(letter); at != std::string::npos; at = text.find(letter, at)) {
            text.replace(at, letter.size(), escape);
        }
    }
    return text;
}

} // namespace hexwright
