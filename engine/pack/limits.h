#pragma once

#include <cstddef>

// What a file may hold. docs/formats.md states the same figures.
namespace hexwright::limits {

constexpr int format = 1;
constexpr std::size_t fileBytes = std::size_t{8} << 20U;
constexpr int nesting = 40;
constexpr int nodes = 400'000; // after aliases are expanded
constexpr int tiles = 5000;
constexpr int definitions = 1000;
constexpr int players = 4;
constexpr int copies = 99;
constexpr int textLength = 4000;
constexpr int idLength = 64;
constexpr int strength = 9;
constexpr int initiative = 9;
constexpr int initiativeValues = 6;
constexpr int toughness = 20;
constexpr int health = 99;
constexpr int useDepth = 4; // abilities that `use` others
constexpr int havingDepth = 2;
constexpr int problems = 200;

} // namespace hexwright::limits
