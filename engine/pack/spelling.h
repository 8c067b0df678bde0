#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hexwright {

// A key or keyword in its standard spelling: "Front Left" and "front_left" give "front-left", "Armour" gives "armor".
std::string standardSpelling(std::string_view written);

// Lower-case letters, digits and hyphens.
bool isId(std::string_view text);

// An id made from any words, Polish letters included; empty if nothing is left.
std::string idFrom(std::string_view words);

// The candidate that takes the fewest slips of the finger to reach; empty if there are none.
std::string nearest(std::string_view written, const std::vector<std::string>& candidates);

} // namespace hexwright
