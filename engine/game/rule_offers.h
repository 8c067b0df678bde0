#pragma once

#include "engine/game/game.h"
#include "engine/script/script.h"

namespace hexwright {

// Runs on to the next question that is asked aloud.
Halt glideToPick(const Rulebook& rules, const State& state, Frame& frame, Question& question);

// Adds every way to make the picks that belong to the action that starts the rule.
void offerRule(const Rulebook& rules, const State& state, RuleId rule, const Bearer& bearer, const Action& action,
               std::vector<Fan>& fans);

// Of a tile's facings, one of each group that plays alike, leaving out the group of the one that is missing.
inline Directions distinctAmong(const TileRules& tile, Directions facings) {
    const Directions distinct = tile.distinctFacings;
    if (facings == Directions::all() || distinct == Directions::all()) {
        return distinct & facings;
    }
    return distinct - static_cast<Direction>(indexOf(*(Directions::all() - facings).begin()) % distinct.size());
}

} // namespace hexwright
