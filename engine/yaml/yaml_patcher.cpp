#include "engine/yaml/yaml_patcher.h"

#include "engine/yaml/yaml_text.h"

#include <map>
#include <set>
#include <utility>

namespace hexwright {
namespace {

constexpr int mostPasses = 64; // one for each anchor that an edit takes away, and a few to settle

struct Splice {
    Span span;
    std::string text;
};

// An entry of a collection, as it is written.
struct Written {
    Span span;
    const YamlNode* key = nullptr;
    const YamlNode* value = nullptr; // null for `<<`
};

// An entry of the result: one that was written, perhaps with another value, or a new one.
struct Planned {
    int written = -1;
    const YamlNode* key = nullptr;
    const YamlNode* value = nullptr; // null to leave the text as it is
    bool removed = false;
};

bool isBlock(const YamlNode& node) {
    return !node.items.empty() && !node.flow;
}

// One pass over the text.
class Rewriter {
public:
    Rewriter(std::string_view text, const std::set<std::string>& lostAnchors, bool itemsByPlace)
        : text_(text), lineBreak_(text_.lineBreak()), lostAnchors_(lostAnchors), itemsByPlace_(itemsByPlace) {}

    // Nothing if the value has to be written afresh. Its parent's own text ends at `limit`.
    [[nodiscard]] std::optional<Splice> rewrite(const YamlNode& node, const YamlNode& wanted, std::size_t limit) const {
        const Span span = text_.spanOf(node);
        if (sameValue(node, wanted) && !namesLostAnchor(span)) {
            return Splice{{span.begin, span.begin}, ""};
        }
        if (node.aliased || node.kind != wanted.kind || node.items.empty() || wanted.items.empty()) {
            return std::nullopt;
        }
        const std::vector<Written> written = entriesOf(node);
        const std::vector<Planned> plan = node.isMap() ? planMap(node, wanted, written) : planList(node, wanted);
        return node.flow ? joinFlow(node, written, plan) : joinBlock(node, written, plan, limit);
    }

private:
    [[nodiscard]] bool namesLostAnchor(Span span) const {
        return std::ranges::any_of(lostAnchors_, [&](const std::string& name) {
            return text_.slice(span.begin, span.end).find("*" + name) != std::string::npos;
        });
    }

    [[nodiscard]] std::vector<Written> entriesOf(const YamlNode& node) const {
        std::vector<Written> entries;
        const std::vector<Span> dashed = node.isList() && !node.flow ? text_.itemsOf(node) : std::vector<Span>();
        const auto upTo = [&](std::size_t end) { return node.flow ? end : text_.lineEnd(end); };
        for (std::size_t i = 0; i < node.items.size(); ++i) {
            const YamlNode& value = node.items[i];
            if (node.isList()) {
                entries.push_back({node.flow ? text_.spanOf(value) : dashed[i], nullptr, &value});
            } else if (const YamlNode& key = node.keys[i]; !key.merged) {
                entries.push_back({{key.at.offset, upTo(std::max(key.end, text_.spanOf(value).end))}, &key, &value});
            }
        }
        if (node.mergeEnd > 0) {
            entries.push_back({{node.mergeAt, upTo(node.mergeEnd)}});
            std::ranges::sort(entries, {}, [](const Written& entry) { return entry.span.begin; });
        }
        return entries;
    }

    [[nodiscard]] std::vector<Planned> planMap(const YamlNode& node, const YamlNode& wanted,
                                               const std::vector<Written>& written) const {
        bool keepsMerge = !namesLostAnchor({node.mergeAt, node.mergeEnd});
        for (const YamlNode& key : node.keys) {
            keepsMerge = keepsMerge && !(key.merged && wanted.find(key.text) == nullptr);
        }
        std::vector<Planned> plan;
        for (const Written& entry : written) {
            const YamlNode* value = entry.key != nullptr ? wanted.find(entry.key->text) : nullptr;
            plan.push_back({static_cast<int>(plan.size()), entry.key, value,
                            entry.key != nullptr ? value == nullptr : !keepsMerge});
        }
        // A new key follows the one that it follows in `wanted`.
        std::ptrdiff_t next = 0;
        for (std::size_t i = 0; i < wanted.keys.size(); ++i) {
            const YamlNode& value = wanted.items[i];
            const YamlNode* inherited = keepsMerge ? node.find(wanted.keys[i].text) : nullptr;
            if (const auto own = std::ranges::find(plan, &value, &Planned::value); own != plan.end()) {
                next = own - plan.begin() + 1;
            } else if (inherited == nullptr || !sameValue(*inherited, value)) {
                plan.insert(plan.begin() + next++, {-1, &wanted.keys[i], &value});
            }
        }
        return plan;
    }

    [[nodiscard]] std::vector<Planned> planList(const YamlNode& node, const YamlNode& wanted) const {
        std::map<std::size_t, int> indexAt;
        for (const YamlNode& item : node.items) {
            indexAt.emplace(item.at.offset, static_cast<int>(indexAt.size()));
        }
        std::vector<Planned> plan;
        std::vector<bool> kept(node.items.size());
        for (const YamlNode& item : wanted.items) {
            int origin = plan.size() < node.items.size() ? static_cast<int>(plan.size()) : -1;
            if (itemsByPlace_) {
                const auto found = item.at.line > 0 ? indexAt.find(item.at.offset) : indexAt.end();
                origin = found != indexAt.end() ? found->second : -1;
            }
            plan.push_back({origin, nullptr, &item});
            if (origin >= 0) {
                kept[origin] = true;
            }
        }
        std::vector<Planned> withRemoved;
        int passed = 0;
        const auto removeUpTo = [&](int index) {
            for (; passed < index; ++passed) {
                if (!kept[passed]) {
                    withRemoved.push_back({.written = passed, .removed = true});
                }
            }
        };
        for (const Planned& entry : plan) {
            removeUpTo(entry.written);
            withRemoved.push_back(entry);
        }
        removeUpTo(static_cast<int>(kept.size()));
        return withRemoved;
    }

    // `indent` comes before each line but the first.
    [[nodiscard]] std::string emitted(const Planned& entry, bool flow, const std::string& indent) const {
        YamlNode holder = entry.key != nullptr ? YamlNode::blockMap() : YamlNode::blockList();
        if (entry.key != nullptr) {
            holder.keys.push_back(*entry.key);
        }
        holder.items.push_back(*entry.value);
        holder.flow = flow;
        const std::string text = emitYaml(holder);
        return flow ? text.substr(1, text.size() - 2) : rejoinLines(text, lineBreak_ + indent);
    }

    [[nodiscard]] std::string rescuedComments(const Written& entry, const std::string& indent) const {
        std::string lines;
        for (const std::string& comment : text_.commentsIn(entry.span, entry.value ? *entry.value : YamlNode())) {
            lines.append(lines.empty() ? "" : lineBreak_ + indent).append(comment);
        }
        return lines;
    }

    [[nodiscard]] std::string entryText(const Written& old, const Planned& entry, bool flow,
                                        const std::string& indent) const {
        if (entry.value == nullptr) {
            return text_.slice(old.span.begin, old.span.end);
        }
        auto splice = rewrite(*old.value, *entry.value, old.span.begin + 1);
        const Span value = text_.spanOf(*old.value);
        const bool oneLine = text_.lineEnd(old.span.begin) >= value.end && (old.value->aliased || !isBlock(*old.value));
        if (!splice && !value.empty() && (flow || (oneLine && !isBlock(*entry.value)))) {
            splice = {value, emitted({.value = entry.value}, true, indent)};
        }
        if (splice) {
            return text_.slice(old.span.begin, std::min(splice->span.begin, old.span.end)) + splice->text +
                   text_.slice(splice->span.end, old.span.end);
        }
        const std::string comments = flow ? "" : rescuedComments(old, indent);
        return comments + (comments.empty() ? "" : lineBreak_ + indent) + emitted(entry, flow, indent);
    }

    [[nodiscard]] std::optional<Splice> joinFlow(const YamlNode& node, const std::vector<Written>& written,
                                                 const std::vector<Planned>& plan) const {
        if (written.back().span.end >= node.end) {
            return std::nullopt; // the pair of `[a: 1]` has no braces to add to
        }
        const auto gapBefore = [&](int i) { return text_.slice(written[i - 1].span.end, written[i].span.begin); };
        const std::string last = written.size() > 1 ? gapBefore(static_cast<int>(written.size()) - 1) : ", ";
        const std::string usual = last.find_first_not_of(", \r\n") == std::string::npos ? last : ", ";
        Splice splice{{written.front().span.begin, written.back().span.end}};
        bool first = true;
        for (const Planned& entry : plan) {
            if (entry.removed) {
                continue;
            }
            if (!std::exchange(first, false)) {
                splice.text += entry.written > 0 ? gapBefore(entry.written) : usual;
            }
            splice.text +=
                entry.written < 0 ? emitted(entry, true, "") : entryText(written[entry.written], entry, true, "");
        }
        return splice;
    }

    // The comments above an entry move with it, and stay behind when it is removed.
    [[nodiscard]] Splice joinBlock(const YamlNode& node, const std::vector<Written>& written,
                                   const std::vector<Planned>& plan, std::size_t limit) const {
        const std::string indent(text_.columnOf(written.front().span.begin), ' ');
        std::vector<std::size_t> heads;
        std::vector<std::string> gaps; // before each head, ending in its indentation
        for (std::size_t i = 0; i < written.size(); ++i) {
            const std::size_t begin = written[i].span.begin;
            const std::size_t before = i > 0 ? written[i - 1].span.end : std::max(limit, node.isList() ? 0 : begin);
            const bool afterAnchor = i == 0 && node.at.offset < begin;
            heads.push_back(text_.commentsAbove(begin, afterAnchor ? std::max(before, node.at.offset) : before));
            gaps.push_back(i > 0 ? text_.slice(before, heads.back()) : "");
        }
        const bool spaced = node.isList() && (written.size() > 1 ? rejoinLines(gaps.back(), "\n").starts_with("\n\n")
                                                                 : isBlock(node.items.front()));
        const std::string usualGap = (spaced ? lineBreak_ : "") + lineBreak_ + indent;

        Splice splice{{heads.front(), written.back().span.end}};
        std::vector<bool> placed(written.size());
        const auto append = [&](const std::string& gap, const std::string& text) {
            const std::size_t ink = gap.find_first_not_of(" \t\r\n");
            if (!splice.text.empty() && (!text.empty() || ink != std::string::npos)) {
                splice.text += gap.empty() ? usualGap : gap;
            } else if (ink != std::string::npos) {
                splice.text += gap.substr(ink);
            }
            splice.text += text;
        };
        for (const Planned& entry : plan) {
            if (entry.written < 0) {
                append("", emitted(entry, false, indent));
                continue;
            }
            const Written& old = written[entry.written];
            const bool isCopy = placed[entry.written];
            placed[entry.written] = true;
            std::string text = isCopy ? "" : text_.slice(heads[entry.written], old.span.begin);
            if (!entry.removed) {
                text += entryText(old, entry, false, indent);
            } else if (node.isMap()) {
                text += rescuedComments(old, indent);
            }
            text.erase(entry.removed ? text.find_last_not_of(" \r\n") + 1 : text.size());
            append(isCopy ? "" : gaps[entry.written], text);
        }
        return splice;
    }

    YamlText text_;
    std::string lineBreak_;
    const std::set<std::string>& lostAnchors_;
    bool itemsByPlace_;
};

} // namespace

std::optional<ParsedYaml> patchYaml(std::string_view text, const YamlNode& root, const YamlNode& wanted) {
    std::optional<ParsedYaml> result;
    std::set<std::string> lostAnchors;
    for (int pass = 0; pass < mostPasses; ++pass) {
        const std::string_view from = result ? result->text : text;
        const auto splice = Rewriter(from, lostAnchors, !result).rewrite(result ? result->root : root, wanted, 0);
        if (!splice) {
            break;
        }
        ParsedYaml next{
            std::string(from).replace(splice->span.begin, splice->span.end - splice->span.begin, splice->text)};
        auto parsed = parseYaml(next.text, next.problems);
        if (!parsed) {
            const Problem& cause = next.problems.back();
            if (cause.fault != Fault::UnknownAlias || !lostAnchors.insert(cause.arguments.front()).second) {
                break;
            }
            continue;
        }
        next.root = std::move(*parsed);
        if (sameValue(next.root, wanted)) {
            return next;
        }
        if (next.text == from) {
            break;
        }
        // An anchor's value has changed, and its aliases with it. The next pass writes those out as they were.
        result = std::move(next);
    }
    return std::nullopt;
}

YamlNode detached(YamlNode node) {
    node.at = {};
    node.end = node.mergeAt = node.mergeEnd = 0;
    node.aliased = node.merged = false;
    for (auto* children : {&node.keys, &node.items}) {
        for (YamlNode& child : *children) {
            child = detached(std::move(child));
        }
    }
    return node;
}

} // namespace hexwright
