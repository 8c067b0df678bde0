#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"
#include "engine/yaml/yaml_node.h"

#include <yaml.h>

#include <map>
#include <utility>

namespace hexwright {
namespace {

struct Refused {
    Problem problem;
};

std::string textOf(const yaml_char_t* text) {
    return text == nullptr ? std::string() : reinterpret_cast<const char*>(text);
}

int nodesIn(const YamlNode& node) {
    // Long text weighs more, or aliases could multiply it without bound.
    int count = 1 + static_cast<int>(node.text.size() / 128);
    for (const auto* children : {&node.keys, &node.items}) {
        for (const YamlNode& child : *children) {
            count += nodesIn(child);
        }
    }
    return count;
}

int depthOf(const YamlNode& node) {
    int deepest = 0;
    for (const YamlNode& child : node.items) {
        deepest = std::max(deepest, 1 + depthOf(child));
    }
    return deepest;
}

// Builds the tree from libyaml's events.
class TreeBuilder {
public:
    TreeBuilder(std::string_view text, Problems& problems) : text_(text), problems_(problems) {
        yaml_parser_initialize(&parser_);
        yaml_parser_set_encoding(&parser_, YAML_UTF8_ENCODING);
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.empty() ? "" : text.data()),
                                     text.size());
    }
    TreeBuilder(const TreeBuilder&) = delete;
    TreeBuilder& operator=(const TreeBuilder&) = delete;
    ~TreeBuilder() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }

    YamlNode document() {
        YamlNode root;
        next();
        for (next(); event_.type == YAML_DOCUMENT_START_EVENT; next()) {
            const SourcePosition start = positionOf(event_.start_mark);
            next();
            YamlNode content = node(0);
            if (!content.isNull() && !root.isNull()) {
                throw Refused{{Fault::SecondDocument, {}, start}};
            }
            if (!content.isNull()) {
                root = std::move(content);
            }
            next();
        }
        return root;
    }

private:
    void next() {
        yaml_event_delete(&event_);
        if (yaml_parser_parse(&parser_, &event_) == 0) {
            throw Refused{syntaxProblem()};
        }
    }

    // libyaml counts letters; the editor patches bytes.
    SourcePosition positionOf(const yaml_mark_t& mark) {
        const auto continues = [&](std::size_t byte) {
            return (static_cast<unsigned char>(text_[byte]) & 0xC0U) == 0x80;
        };
        for (; letter_ > mark.index; --letter_) {
            while (continues(--byte_)) {
            }
        }
        for (; letter_ < mark.index && byte_ < text_.size(); ++letter_) {
            while (++byte_ < text_.size() && continues(byte_)) {
            }
        }
        return {static_cast<int>(mark.line) + 1, static_cast<int>(mark.column) + 1, byte_};
    }

    [[nodiscard]] std::string_view lineAround(std::size_t offset) const {
        const std::size_t start = offset == 0 ? 0 : text_.rfind('\n', offset - 1) + 1;
        return text_.substr(start, text_.find('\n', offset) - start);
    }

    // One that stands for an indent, or for the space after a colon or a dash. The parser trips there or a line later.
    [[nodiscard]] std::optional<SourcePosition> hardSpaceBefore(SourcePosition at) const {
        std::size_t offset = at.offset;
        for (int line = at.line; line >= std::max(at.line - 1, 1); --line) {
            const std::string_view text = lineAround(offset);
            offset = text.data() - text_.data();
            const std::size_t space = text.find(hardSpace);
            if (space != std::string_view::npos && (text.find_first_not_of(" -") == space || text[space - 1] == ':')) {
                return SourcePosition{line, static_cast<int>(space) + 1, offset + space};
            }
            offset -= offset > 0 ? 1 : 0;
        }
        return std::nullopt;
    }

    Problem syntaxProblem() {
        if (parser_.error == YAML_READER_ERROR) {
            const std::string_view before = text_.substr(0, parser_.problem_offset);
            return {Fault::NotText, {}, {static_cast<int>(std::ranges::count(before, '\n')) + 1, 1, before.size()}};
        }
        const std::string_view cause = parser_.problem == nullptr ? "" : parser_.problem;
        const std::string_view context = parser_.context == nullptr ? "" : parser_.context;
        const auto says = [](std::string_view text, std::string_view part) {
            return text.find(part) != std::string_view::npos;
        };
        const SourcePosition at = positionOf(parser_.problem_mark);
        const std::string_view line = lineAround(at.offset);
        if (says(line.substr(0, line.find_first_not_of(" \t-")), "\t")) {
            return {Fault::TabIndent, {}, at};
        }
        if (const auto space = hardSpaceBefore(at)) {
            return {Fault::HardSpace, {}, *space};
        }
        if (says(context, "quoted scalar") && says(cause, "unexpected")) {
            return {Fault::UnclosedQuote, {}, positionOf(parser_.context_mark)};
        }
        // An unclosed quote ends at the next one, lines later, and the parser trips over what follows.
        if (longQuote_.line > 0 && longQuoteEndLine_ == at.line) {
            return {Fault::UnclosedQuote, {}, longQuote_};
        }
        if (says(cause, "expected ',' or")) {
            return {Fault::UnclosedBracket, {}, positionOf(parser_.context_mark)};
        }
        if (says(cause, "mapping values are not allowed") && std::ranges::count(line, ':') > 1) {
            return {Fault::StrayColon, {}, at};
        }
        if (says(cause, "could not find expected ':'")) {
            return {Fault::BadIndent, {}, positionOf(parser_.context_mark)};
        }
        if (says(cause, "did not find expected") || says(cause, "not allowed in this context")) {
            return {Fault::BadIndent, {}, at};
        }
        return {Fault::Syntax, {std::string(cause)}, at};
    }

    void count(int nodes, int depth, SourcePosition at) {
        nodes_ += nodes;
        if (nodes_ > limits::nodes) {
            throw Refused{{Fault::TooManyNodes, {std::to_string(limits::nodes)}, at}};
        }
        if (depth > limits::nesting) {
            throw Refused{{Fault::TooDeep, {std::to_string(limits::nesting)}, at}};
        }
    }

    YamlNode node(int depth) {
        YamlNode made{.at = positionOf(event_.start_mark)};
        made.end = positionOf(event_.end_mark).offset;
        count(1, depth, made.at);
        std::string anchor;
        if (event_.type == YAML_ALIAS_EVENT) {
            expandAlias(made, depth);
        } else if (event_.type == YAML_SCALAR_EVENT) {
            anchor = textOf(event_.data.scalar.anchor);
            readScalar(made);
        } else if (event_.type == YAML_SEQUENCE_START_EVENT) {
            anchor = textOf(event_.data.sequence_start.anchor);
            made.kind = YamlNode::Kind::List;
            made.flow = event_.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
            readChildren(made, depth);
        } else {
            anchor = textOf(event_.data.mapping_start.anchor);
            made.kind = YamlNode::Kind::Map;
            made.flow = event_.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
            readChildren(made, depth);
            settleKeys(made);
        }
        if (!anchor.empty()) {
            count(nodesIn(made), depth, made.at);
            anchors_[anchor] = made;
        }
        return made;
    }

    void expandAlias(YamlNode& made, int depth) {
        const std::string name = textOf(event_.data.alias.anchor);
        const auto anchor = anchors_.find(name);
        if (anchor == anchors_.end()) {
            throw Refused{{Fault::UnknownAlias, {name}, made.at}};
        }
        count(nodesIn(anchor->second), depth + depthOf(anchor->second), made.at);
        YamlNode copy = anchor->second;
        copy.at = made.at;
        copy.end = made.end;
        copy.aliased = true;
        made = std::move(copy);
    }

    void readScalar(YamlNode& made) {
        const auto& scalar = event_.data.scalar;
        made.text.assign(reinterpret_cast<const char*>(scalar.value), scalar.length);
        made.quoted = scalar.style != YAML_PLAIN_SCALAR_STYLE;
        const bool null =
            made.text.empty() || made.text == "~" || made.text == "null" || made.text == "Null" || made.text == "NULL";
        made.kind = null && !made.quoted ? YamlNode::Kind::Null : YamlNode::Kind::Scalar;
        if (event_.end_mark.line > event_.start_mark.line &&
            (scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE || scalar.style == YAML_SINGLE_QUOTED_SCALAR_STYLE)) {
            longQuote_ = made.at;
            longQuoteEndLine_ = static_cast<int>(event_.end_mark.line) + 1;
            // It ran on to the opening quote of a colour, whose `#` then passes for a comment.
            if (text_.substr(made.end).starts_with('#')) {
                throw Refused{{Fault::UnclosedQuote, {}, made.at}};
            }
        }
    }

    void readChildren(YamlNode& made, int depth) {
        for (next(); event_.type != YAML_SEQUENCE_END_EVENT && event_.type != YAML_MAPPING_END_EVENT; next()) {
            if (made.isMap()) {
                made.keys.push_back(node(depth + 1));
                if (made.keys.back().isMap() || made.keys.back().isList()) {
                    throw Refused{{Fault::ComplexKey, {}, made.keys.back().at}};
                }
                next();
            }
            made.items.push_back(node(depth + 1));
            made.end = made.items.back().end;
        }
        // A block's end mark lies at the next token, past comments that are not its own.
        if (made.flow) {
            made.end = positionOf(event_.end_mark).offset;
        }
    }

    // Reports duplicates and expands `<<`, whose keys yield to the map's own.
    void settleKeys(YamlNode& map) {
        std::map<std::string, int> lines;
        std::vector<YamlNode> keys = std::exchange(map.keys, {});
        std::vector<YamlNode> values = std::exchange(map.items, {});
        std::vector<YamlNode> sources;
        for (std::size_t i = 0; i < keys.size(); ++i) {
            if (keys[i].text == "<<" && !keys[i].quoted) {
                map.mergeAt = keys[i].at.offset;
                map.mergeEnd = values[i].end;
                std::vector<YamlNode> more = values[i].isList() ? std::move(values[i].items) : std::vector{values[i]};
                std::ranges::move(more, std::back_inserter(sources));
            } else if (const auto [first, isNew] = lines.emplace(standardSpelling(keys[i].text), keys[i].at.line);
                       isNew) {
                map.keys.push_back(std::move(keys[i]));
                map.items.push_back(std::move(values[i]));
            } else if (problems_.size() < limits::problems) {
                problems_.push_back({Fault::DuplicateKey, {keys[i].text, std::to_string(first->second)}, keys[i].at});
            }
        }
        for (YamlNode& source : sources) {
            if (!source.isMap()) {
                throw Refused{{Fault::ExpectedMap, {"<<"}, source.at}};
            }
            for (std::size_t i = 0; i < source.keys.size(); ++i) {
                if (lines.emplace(standardSpelling(source.keys[i].text), 0).second) {
                    source.keys[i].merged = true;
                    map.keys.push_back(std::move(source.keys[i]));
                    map.items.push_back(std::move(source.items[i]));
                }
            }
        }
    }

    std::string_view text_;
    Problems& problems_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    std::map<std::string, YamlNode> anchors_;
    int nodes_ = 0;
    std::size_t letter_ = 0;
    std::size_t byte_ = 0;
    SourcePosition longQuote_;
    int longQuoteEndLine_ = 0;
};

} // namespace

std::optional<YamlNode> parseYaml(std::string_view utf8, Problems& problems) {
    if (utf8.size() > limits::fileBytes) {
        problems.push_back({Fault::TooLarge, {std::to_string(limits::fileBytes / 1024)}, {1, 1}});
        return std::nullopt;
    }
    try {
        return TreeBuilder(utf8, problems).document();
    } catch (const Refused& refused) {
        problems.push_back(refused.problem);
        return std::nullopt;
    }
}

} // namespace hexwright
