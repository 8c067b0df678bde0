#include "engine/yaml/yaml_text.h"

namespace hexwright {
namespace {

bool isBlank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

bool scalarCovers(const YamlNode& node, std::size_t offset) {
    if (offset < node.at.offset || offset >= node.end) {
        return false;
    }
    const auto covers = [&](const YamlNode& child) { return scalarCovers(child, offset); };
    return node.isScalar() || std::ranges::any_of(node.keys, covers) || std::ranges::any_of(node.items, covers);
}

} // namespace

std::string YamlText::slice(std::size_t begin, std::size_t end) const {
    return begin < end && begin < text_.size() ? std::string(text_.substr(begin, end - begin)) : std::string();
}

std::string_view YamlText::lineBreak() const {
    const std::string_view rest = text_.substr(lineEnd(0));
    if (rest.starts_with('\r')) {
        return rest.starts_with("\r\n") ? "\r\n" : "\r";
    }
    return "\n";
}

std::size_t YamlText::lineBegin(std::size_t offset) const {
    return offset == 0 ? 0 : text_.find_last_of("\r\n", offset - 1) + 1;
}

std::size_t YamlText::lineEnd(std::size_t offset) const {
    return std::min(text_.find_first_of("\r\n", offset), text_.size());
}

Span YamlText::spanOf(const YamlNode& node) const {
    Span span{node.at.offset, std::min(node.end, text_.size())};
    while (span.end > span.begin && isBlank(text_[span.end - 1])) {
        --span.end;
    }
    return span;
}

std::vector<Span> YamlText::itemsOf(const YamlNode& list) const {
    std::vector<Span> spans;
    std::size_t at = list.at.offset;
    for (const YamlNode& item : list.items) {
        // Only blanks, comments and the list's own anchor or tag can come before a dash.
        while (at < item.at.offset && text_[at] != '-') {
            if (isBlank(text_[at])) {
                ++at;
            } else {
                at = text_[at] == '#' ? lineEnd(at) : std::min(text_.find_first_of(" \t\r\n", at), text_.size());
            }
        }
        spans.push_back({at, lineEnd(spanOf(item).end)});
        at = spans.back().end;
    }
    return spans;
}

std::size_t YamlText::commentsAbove(std::size_t offset, std::size_t limit) const {
    std::size_t first = offset;
    for (std::size_t line = lineBegin(offset); line > limit;) {
        line = lineBegin(line - (text_.substr(0, line).ends_with("\r\n") ? 2 : 1));
        const std::size_t ink = text_.find_first_not_of(" \t", line);
        if (line < limit || ink >= text_.size() || text_[ink] != '#') {
            break;
        }
        first = ink;
    }
    return first;
}

std::vector<std::string> YamlText::commentsIn(Span span, const YamlNode& node) const {
    std::vector<std::string> comments;
    const std::string_view within = text_.substr(0, span.end);
    for (std::size_t at = within.find('#', span.begin); at < span.end; at = within.find('#', at + 1)) {
        if (at > 0 && isBlank(text_[at - 1]) && !scalarCovers(node, at)) {
            comments.push_back(slice(at, lineEnd(at)));
            at = lineEnd(at);
        }
    }
    return comments;
}

std::string rejoinLines(std::string_view text, std::string_view separator) {
    std::string joined;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\n' && text[i] != '\r') {
            joined += text[i];
        } else if (!text.substr(i).starts_with("\r\n")) {
            joined += separator;
        }
    }
    return joined;
}

} // namespace hexwright
