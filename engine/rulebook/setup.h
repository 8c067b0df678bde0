#pragma once

#include "engine/pack/pack.h"

#include <memory>

namespace hexwright {

// In a team game seats 0 and 2 play against 1 and 3; in a Loner game seat 0 plays against the other two.
enum class Mode : std::uint8_t {
    Deathmatch, // with two players, the usual duel
    Points,
    Teams,
    TeamPoints,
    Loner,
};
inline constexpr std::array<std::string_view, 5> modeSpellings{"deathmatch", "points", "teams", "team-points", "loner"};

struct PlayerSetup {
    std::string id; // "red"
    std::shared_ptr<const Pack> faction;
    std::vector<std::shared_ptr<const Pack>> addOns;
    // The add-ons' tiles that the player takes, one entry a copy, as "add-on-id/tile-id". Default: all that are
    // allowed.
    std::optional<std::vector<std::string>> picks;
    int health = 0;            // V9: of each HQ; 0 for the usual
    int points = 0;            // V9: to start with
    std::optional<int> stream; // of the seed, that shuffles the pile; default: the seat
};

struct Setup {
    std::vector<PlayerSetup> players;
    Mode mode = Mode::Deathmatch;
    bool faqSubstitution = false; // R9.3
    bool reinforcement = false;   // V7
    std::uint64_t seed = 0;
};

} // namespace hexwright
