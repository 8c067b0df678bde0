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

std::string withWordChanged(std::string text, std::uint64_t seed) {
    constexpr std::array numbers{"0", "1", "2", "3", "6", "9", "-1", "20", "64", "99", "255", "256", "2147483647"};
    Random random(seed);
    const int change = random.below(6);
    const auto belongs = change < 2 ? isOfAWord : change < 3 ? isOfANumber : isOfALine;
    const Stretch old = anyStretch(text, belongs, random);
    const Stretch other = anyStretch(text, belongs, random);
    switch (change) {
    case 2: return text.replace(old.begin, old.size, numbers.at(random.below(std::ssize(numbers))));
    case 3: return text.erase(old.begin, old.size + 1);
    case 4: return text.insert(old.begin, text.substr(other.begin, other.size) + '\n');
    default: return text.replace(old.begin, old.size, text.substr(other.begin, other.size));
    }
}

} // namespace hexwright::fuzz
