#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hexwright {

// How strong a computer player is, as users choose it and files name it.
enum class Level : std::uint8_t { Random, Greedy, Easy, Normal, Hard };
inline constexpr std::array<std::string_view, 5> levelSpellings{"random", "greedy", "easy", "normal", "hard"};

} // namespace hexwright
