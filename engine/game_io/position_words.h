#pragma once

#include "engine/state/state.h"

// What the reader and the writer of positions share.
namespace hexwright {

inline constexpr std::array<std::string_view, 3> endingSpellings{"not-yet", "last-turns", "tie-break"};
inline constexpr std::array<std::string_view, 5> verdictSpellings{"undecided", "hq-fell", "health", "points",
                                                                  "stalemate"};
inline constexpr std::string_view foundationSuffix = "/foundation";

// The rules of all abilities with that id, in order. A use is stored by its place among them.
inline std::vector<RuleId> rulesNamed(const Rulebook& rules, std::string_view ability) {
    std::vector<RuleId> found;
    for (std::size_t i = 0; i < rules.rules.size(); ++i) {
        if (rules.rules[i].definition != nullptr && rules.rules[i].definition->id == ability) {
            found.push_back(static_cast<RuleId>(i));
        }
    }
    return found;
}

} // namespace hexwright
