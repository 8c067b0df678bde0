#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <vector>

// The board as axial coordinates. Cells are numbered a1 to e3, and directions clockwise from north.
namespace hexwright::test::plain {

constexpr int cells = 19;
constexpr int nowhere = -1;

struct Axial {
    int q = 0;
    int r = 0;
    bool operator==(const Axial&) const = default;
};

inline const std::vector<Axial>& axials() {
    static const std::vector<Axial> all = [] {
        std::vector<Axial> made;
        for (int q = -2; q <= 2; ++q) {
            for (int r = std::max(-2, -2 - q); r <= std::min(2, 2 - q); ++r) {
                made.push_back({q, r});
            }
        }
        return made;
    }();
    return all;
}

inline std::string nameOf(int cell) {
    const Axial at = axials()[cell];
    return {static_cast<char>('c' + at.q), static_cast<char>('1' + at.r - std::max(-2, -2 - at.q))};
}

inline int next(int cell, int direction) {
    constexpr std::array<Axial, 6> steps{{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}};
    const Axial to{axials()[cell].q + steps[direction].q, axials()[cell].r + steps[direction].r};
    const auto found = std::ranges::find(axials(), to);
    return found == axials().end() ? nowhere : static_cast<int>(found - axials().begin());
}

inline int apart(int a, int b) {
    const int q = axials()[a].q - axials()[b].q;
    const int r = axials()[a].r - axials()[b].r;
    return (std::abs(q) + std::abs(r) + std::abs(q + r)) / 2;
}

inline int reverse(int direction) {
    return (direction + 3) % 6;
}

inline std::vector<int> lineFrom(int cell, int direction) {
    std::vector<int> line;
    while ((cell = next(cell, direction)) != nowhere) {
        line.push_back(cell);
    }
    return line;
}

// `nowhere` unless the two lie on one line.
inline int wayFrom(int from, int to) {
    for (int direction = 0; direction < 6; ++direction) {
        if (std::ranges::count(lineFrom(from, direction), to) > 0) {
            return direction;
        }
    }
    return nowhere;
}

} // namespace hexwright::test::plain
