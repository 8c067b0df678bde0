#include "engine/balance/trail.h"

namespace hexwright {

Trail::Trail(const Rulebook& rules, const State& opening, Seat seat) : seat_(seat) {
    for (const TileId tile : rules.tilesOf(seat)) {
        if (rules[tile].front == tile) {
            copies_.push_back({tile, opening[seat].pile.count(tile)});
        }
    }
}

void Trail::note(const Rulebook& rules, const State& state, const Action& action) {
    const int step = static_cast<int>(steps_.size());
    for (Copies& copies : copies_) {
        const bool allInPile = copies.count > 0 && state[seat_].pile.count(copies.tile) == copies.count;
        copies.stepsInPile += copies.stepsInPile == step && allInPile ? 1 : 0;
    }
    const std::vector<Action> actions = legalActions(rules, state);
    steps_.push_back(
        {static_cast<int>(actions.size()), static_cast<int>(std::ranges::find(actions, action) - actions.begin())});
}

void Trail::follow(const Rulebook& rules, State& state, std::span<const std::string> tiles) const {
    int alike = static_cast<int>(steps_.size());
    for (const Copies& copies : copies_) {
        if (std::ranges::count(tiles, rules[copies.tile].tile->id) > 0) {
            alike = std::min(alike, copies.stepsInPile);
        }
    }
    for (const auto [choices, chosen] : std::span(steps_).first(alike)) {
        // A tile can have a say from the pile too, as when one is picked from there.
        const std::vector<Action> actions = legalActions(rules, state);
        if (std::ssize(actions) != choices || chosen == choices) {
            return;
        }
        apply(rules, state, actions[chosen]);
    }
}

} // namespace hexwright
