#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace hexwright {

// One stretch of a text, replaced by another.
struct TextPatch {
    std::size_t offset = 0;
    std::string removed;
    std::string inserted;

    static TextPatch between(std::string_view before, std::string_view after) {
        const std::size_t head = std::ranges::mismatch(before, after).in1 - before.begin();
        before.remove_prefix(head);
        after.remove_prefix(head);
        const std::size_t tail =
            std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
        before.remove_suffix(tail);
        after.remove_suffix(tail);
        return {head, std::string(before), std::string(after)};
    }

    [[nodiscard]] bool empty() const { return removed == inserted; }
    [[nodiscard]] std::string appliedTo(std::string text) const {
        text.replace(offset, removed.size(), inserted);
        return text;
    }
    [[nodiscard]] TextPatch reversed() const { return {offset, inserted, removed}; }
};

} // namespace hexwright
