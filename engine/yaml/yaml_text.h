#pragma once

#include "engine/yaml/yaml_node.h"

namespace hexwright {

// Bytes of a text.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] bool empty() const { return begin == end; }
};

// What the parser's tree does not say about its text: lines, dashes and comments.
class YamlText {
public:
    explicit YamlText(std::string_view text) : text_(text) {}

    [[nodiscard]] std::string slice(std::size_t begin, std::size_t end) const;
    [[nodiscard]] std::string_view lineBreak() const;
    [[nodiscard]] std::size_t lineBegin(std::size_t offset) const;
    [[nodiscard]] std::size_t lineEnd(std::size_t offset) const; // before its line break
    [[nodiscard]] std::size_t columnOf(std::size_t offset) const { return offset - lineBegin(offset); }

    // Without the line breaks that a block scalar counts as its own.
    [[nodiscard]] Span spanOf(const YamlNode& node) const;
    // Each item of a block list, from its dash to the end of its last line.
    [[nodiscard]] std::vector<Span> itemsOf(const YamlNode& list) const;
    // Where the comment lines directly above an offset begin, looking no further back than `limit`.
    [[nodiscard]] std::size_t commentsAbove(std::size_t offset, std::size_t limit) const;
    // The comments within a span that holds `node`.
    [[nodiscard]] std::vector<std::string> commentsIn(Span span, const YamlNode& node) const;

private:
    std::string_view text_;
};

// Puts `separator` in the place of each line break.
std::string rejoinLines(std::string_view text, std::string_view separator);

} // namespace hexwright
