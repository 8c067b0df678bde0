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

std::size_t slipsBetween(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] =
                std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.size()][b.size()];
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
        if (const std::size_t slips = slipsBetween(word, candidate); slips < fewest) {
            fewest = slips;
            best = candidate;
        }
    }
    return best;
}

} // namespace hexwright
