#pragma once

#include "editor/text/rules_text.h"

namespace hexwright {

enum class Purpose : std::uint8_t { Attack, Defend, Move, Control, Markers, HandAndPile };
inline constexpr std::array allPurposes{Purpose::Attack,  Purpose::Defend,  Purpose::Move,
                                        Purpose::Control, Purpose::Markers, Purpose::HandAndPile};

QString purposeName(Purpose purpose);

// An ability to start one's own from. It never enters a pack under its own id, so it may change between releases.
struct Recipe {
    Purpose purpose{};
    const Definitions* source = nullptr; // with its markers
    const Definition* ability = nullptr;
    std::vector<AbilityHost> hosts; // that may carry it, the likeliest first
    QString words;                  // further ones to find it by
};

// By purpose.
const std::vector<Recipe>& recipes();

} // namespace hexwright
