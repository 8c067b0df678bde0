#include "engine/pack/spelling.h"

#include "engine/pack/limits.h"

#include <algorithm>
#include <array>

namespace hexwright {
namespace {

using Respelling = std::pair<std::string_view, std::string_view>;

bool isIdLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
}

// Not std::tolower, which follows the locale.
char lowered(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// `a` is no longer than an id. Only three rows of the table of costs are needed at a time.
std::size_t slipsBetween(std::string_view a, std::string_view b) {
    std::array<std::array<std::size_t, limits::idLength + 1>, 3> rows{};
    for (std::size_t j = 0; j <= b.size(); ++j) {
        auto& row = rows[j % 3];
        const auto& last = rows[(j + 2) % 3];
        const auto& lastButOne = rows[(j + 1) % 3];
        for (std::size_t i = 0; i <= a.size(); ++i) {
            if (i == 0 || j == 0) {
                row[i] = i + j;
                continue;
            }
            row[i] = std::min(std::min(row[i - 1], last[i]) + 1, last[i - 1] + (a[i - 1] == b[j - 1] ? 0 : 1));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[i] = std::min(row[i], lastButOne[i - 2] + 1);
            }
        }
    }
    return rows[b.size() % 3][a.size()];
}

} // namespace

std::string standardSpelling(std::string_view written) {
    std::string word;
    bool gap = false;
    for (const char letter : written) {
        if (letter == ' ' || letter == '_' || letter == '\t') {
            gap = !word.empty();
            continue;
        }
        if (gap) {
            word += '-';
        }
        gap = false;
        word += lowered(letter);
    }
    constexpr std::array<Respelling, 12> variants{{{"armour", "armor"},
                                                   {"colour", "color"},
                                                   {"ground-colour", "ground-color"},
                                                   {"frame-colour", "frame-color"},
                                                   {"licence", "license"},
                                                   {"addon", "add-on"},
                                                   {"addons", "add-ons"},
                                                   {"northeast", "north-east"},
                                                   {"southeast", "south-east"},
                                                   {"southwest", "south-west"},
                                                   {"northwest", "north-west"},
                                                   {"airstrike", "air-strike"}}};
    const auto* variant = std::ranges::find(variants, word, &Respelling::first);
    return variant == variants.end() ? word : std::string(variant->second);
}

bool isId(std::string_view text) {
    return !text.empty() && text.size() <= limits::idLength &&
           std::ranges::all_of(text, [](char letter) { return isIdLetter(letter) || letter == '-'; });
}

std::string idFrom(std::string_view words) {
    constexpr std::string_view polish = "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ";
    constexpr std::string_view plain = "acelnoszzacelnoszz";
    std::string id;
    for (std::size_t i = 0; i < words.size() && id.size() < limits::idLength; ++i) {
        const std::size_t accented = i + 1 < words.size() ? polish.find(words.substr(i, 2)) : std::string_view::npos;
        if (accented != std::string_view::npos && accented % 2 == 0) {
            id += plain[accented / 2];
            ++i;
        } else if (isIdLetter(lowered(words[i]))) {
            id += lowered(words[i]);
        } else if (!id.empty() && id.back() != '-') {
            id += '-';
        }
    }
    if (id.ends_with('-')) {
        id.pop_back();
    }
    return id;
}

std::string nearest(std::string_view written, const std::vector<std::string>& candidates) {
    const std::string word = standardSpelling(written.substr(0, limits::idLength));
    std::string best;
    std::size_t fewest = std::string::npos;
    for (const std::string& candidate : candidates) {
        // Each letter that one has more than the other is a slip.
        if (std::max(word.size(), candidate.size()) - std::min(word.size(), candidate.size()) >= fewest) {
            continue;
        }
        if (const std::size_t slips = slipsBetween(word, candidate); slips < fewest) {
            fewest = slips;
            best = candidate;
        }
    }
    return best;
}

} // namespace hexwright
