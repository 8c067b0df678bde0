#pragma once

#include "engine/rules/bearers.h"

// The inside of `refresh`: one layer of standing effects after another.
namespace hexwright {

struct Settling {
    const Rulebook& rules;
    State& state;
    std::vector<Influence>* influences;
    // Of the round before. An ability that is granted can itself net or grant, which takes one more round.
    std::span<const Standing::Grant> earlierGrants;
    PerCell<std::uint8_t> slowingNets{}; // M1.3

    void note(const Aura& aura, const Bearer& bearer, CellSet cells, int amount = 0) const {
        for (const Cell cell : influences != nullptr ? cells : CellSet()) {
            influences->push_back({cell, bearer.marker != MarkerId::None ? bearer.giver : bearer.cell, bearer.marker,
                                   aura.verb, amount, aura.definition});
        }
    }
};

// The linked cells of the unit or foundation.
inline CellSet linkedCells(const Rulebook& rules, const State& state, const Bearer& bearer) {
    const Unit& unit = (bearer.place == Place::Foundation ? state.board.foundations : state.board.units)[bearer.cell];
    const bool reshaped =
        rules.intricate && bearer.place == Place::Unit && state.standing.rare.reshaped.has(bearer.cell);
    return around(
        bearer.cell,
        directionsOf(reshaped ? faceAt(rules, state, bearer.cell).link : rules[unit.tile].face.link, unit.facing));
}

// With the Motherland, Spies and units that take nothing from allies.
Selection intricateTargets(const Rulebook& rules, const State& state, const Aura& aura, const Bearer& bearer);

inline Selection targetsOf(const Rulebook& rules, const State& state, const Aura& aura, const Bearer& bearer) {
    if (rules.intricate || !aura.plain) {
        return intricateTargets(rules, state, aura, bearer);
    }
    const CellSet friends = state.standing.friends[bearer.seat];
    return {.cells = linkedCells(rules, state, bearer) &
                     (aura.span == Aura::Span::LinkedFriends ? friends : state.board.occupied - friends)};
}

// Calls visit(aura, bearer, times) for each aura of the layer that is at work. The bearer's seat is the one it works
// for.
template <typename Visit>
void forEachAura(const Settling& settling, Layer layer, const Visit& visit) {
    const Rulebook& rules = settling.rules;
    const State& state = settling.state;
    const auto visitKit = [&](const Kit& kit, Bearer bearer, int times) {
        if (bearer.marker == MarkerId::None && bearer.place == Place::Unit &&
            state.standing.takenOver.has(bearer.cell)) {
            bearer.seat = state.standing.worksFor[bearer.cell];
        }
        for (const Aura& aura : kit.auras[static_cast<int>(layer)]) {
            if (bearer.seat == Seat::None || !works(rules, state, bearer, aura.name, aura.evenNetted)) {
                continue;
            }
            if (aura.plain) {
                bearer.sides = bearer.allSides = {};
                visit(aura, bearer, times);
                continue;
            }
            const bool onEdges = !aura.edges.empty() || aura.eachEdge != Word::Item;
            bearer.sides = bearer.allSides =
                onEdges ? sidesOf(rules, state, bearer, aura.edges, aura.eachEdge) : Directions();
            const Scope scope{rules, state, bearer};
            if ((!onEdges || !bearer.sides.empty()) && (aura.conditions.empty() || holdsAll(scope, aura.conditions))) {
                visit(aura, bearer, aura.per == SelectorId::None ? times : times * select(scope, aura.per).size());
            }
        }
    };
    for (const Cell cell : state.board.with(featureOf(layer))) {
        visitKit(tileAt(rules, state, cell).kit, unitBearer(state, cell), 1);
    }
    if (!rules.intricate) {
        return;
    }
    const auto hasLayer = [&](const Kit& kit) { return !kit.auras[static_cast<int>(layer)].empty(); };
    for (const Standing::Grant& grant : settling.earlierGrants) {
        for (const Cell cell : hasLayer(rules[grant.ability]) ? grant.receivers : CellSet()) {
            visitKit(rules[grant.ability], receiverBearer(state, cell, grant.giver), 1);
        }
    }
    for (const Cell cell : state.board.grounded) {
        visitKit(rules[state.board.foundations[cell].tile].kit, foundationBearer(rules, state, cell), 1);
    }
    for (const Marker& marker : state.board.markers) {
        if (hasLayer(rules[marker.kind].kit)) {
            visitKit(rules[marker.kind].kit, markerBearer(state, marker), marker.times);
        }
    }
    for (const Seat seat : rules.seats - state.out) {
        if (hasLayer(rules[seat].kit)) {
            visitKit(rules[seat].kit, playerBearer(seat), 1);
        }
    }
}

// R5, UR1: sets Standing::netted.
void settleNets(Settling& settling);

// Gives every unit to its owner.
void resetSides(const Rulebook& rules, State& state);

// R6.5, VE2
void settleControl(const Settling& settling);

} // namespace hexwright
