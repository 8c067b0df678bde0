#pragma once

#include "engine/game/game.h"
#include "tests/fuzz/targets.h"

namespace hexwright::fuzz {

inline void playOn(const Rulebook& rules, State state, int actions) {
    Random random(1);
    std::vector<Fan> fans;
    for (; actions > 0 && !state.over() && state.toMove() != Seat::None; --actions) {
        listFans(rules, state, fans);
        require(!fans.empty(), "somebody can act until the game is over");
        apply(rules, state, randomAction(fans, random));
    }
}

} // namespace hexwright::fuzz
