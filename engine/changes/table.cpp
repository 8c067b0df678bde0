#include "engine/changes/table.h"

#include "engine/changes/ending.h"

namespace hexwright {

int rankOf(const Rulebook& rules, const State& state, Seat seat) {
    const auto placeOf = [&](Seat one) {
        return static_cast<int>(std::ranges::find(rules.turnOrder, one) - rules.turnOrder.begin());
    };
    const int first = state.battle.active() ? placeOf(state.battle.starter) + 1 : placeOf(state.turn.seat);
    return (placeOf(seat) - first + maxSeats) % maxSeats;
}

Seat nextEnemyOf(const Rulebook& rules, const State& state, Seat seat) {
    int place = static_cast<int>(std::ranges::find(rules.turnOrder, seat) - rules.turnOrder.begin());
    for (int tried = 0; tried < maxSeats; ++tried) {
        place = nextPlace(rules, state, place);
        if (!rules[seat].allies.has(rules.turnOrder[place])) {
            return rules.turnOrder[place];
        }
    }
    return seat;
}

} // namespace hexwright
