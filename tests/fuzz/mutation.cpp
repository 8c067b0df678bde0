#include "engine/state/random.h"
#include "tests/fuzz/targets.h"

#include <array>

namespace hexwright::fuzz {
namespace {

struct Stretch {
    std::size_t begin = 0;
    std::size_t size = 0;
};

bool isOfAWord(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '-';
}

// With its key, if it has one.
bool isOfAValue(char letter) {
    return std::string_view(",[]{}<>\n").find(letter) == std::string_view::npos;
}

bool isNoQuote(char letter) {
    return letter != '"' && letter != '\'' && letter != '\n';
}

bool isOfANumber(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isOfALine(char letter) {
    return letter != '\n';
}

// The first run of such letters at or after a random place.
Stretch anyStretch(const std::string& text, bool (*belongs)(char), Random& random) {
    auto begin = std::find_if(text.begin() + random.below(static_cast<int>(text.size())), text.end(), belongs);
    const auto end = std::find_if_not(begin, text.end(), belongs);
    while (begin != text.begin() && belongs(begin[-1])) {
        --begin;
    }
    return {static_cast<std::size_t>(begin - text.begin()), static_cast<std::size_t>(end - begin)};
}

} // namespace

std::string withWordChanged(std::string text, const std::string& donor, std::uint64_t seed) {
    constexpr std::array numbers{
        "0",   "1",    "2",   "3",   "6",          "9",           "-1",         "20",
        "64",  "99",   "255", "256", "2147483647", "-2147483648", "1000000000", "9223372036854775807",
        "0.5", "1e308"};
    constexpr std::array kinds{isOfAWord, isOfAValue, isOfANumber, isOfALine,
                               isOfALine, isOfALine,  isNoQuote,   isOfAWord};
    Random random(seed);
    const int change = random.below(std::ssize(kinds));
    const std::string& source = random.below(3) == 0 ? text : donor;
    const Stretch old = anyStretch(text, kinds.at(change), random);
    const Stretch other = anyStretch(source, kinds.at(change), random);
    switch (change) {
    case 2: return text.replace(old.begin, old.size, numbers.at(random.below(std::ssize(numbers))));
    case 3: return text.erase(old.begin, old.size + 1);
    case 4: return text.insert(old.begin, source.substr(other.begin, other.size) + '\n');
    default: return text.replace(old.begin, old.size, source.substr(other.begin, other.size));
    }
}

} // namespace hexwright::fuzz
