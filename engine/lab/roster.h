#pragma once

#include "engine/rulebook/rulebook.h"

namespace hexwright {

// An army's tiles, abilities and markers, numbered. The numbers are the same in either seat and against any opponent.
struct Roster {
    enum class Working : std::uint8_t { Fires, Stands, Manual, Marker };
    struct Ability {
        const Definition* definition = nullptr;
        Working working = Working::Stands;
    };
    struct Member {
        const TileRules* rules = nullptr;
        std::vector<int> standing; // abilities that are in force while it is on the board
        int medic = -1;            // the ability by which it saves others
    };

    std::vector<Member> tiles;
    std::vector<Ability> abilities;
    std::vector<int> playerStanding;
    std::vector<int> abilityOfRule;   // by RuleId; -1 for none of these
    std::vector<int> abilityOfMarker; // by MarkerId

    // It points into the rulebook.
    static Roster of(const Rulebook& rules, Seat seat);
};

} // namespace hexwright
