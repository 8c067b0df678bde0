#pragma once

#include "engine/standing/bearers.h"

// The inside of `refresh`: one layer of standing effects after another.
namespace hexwright {

struct Settling {
    const Rulebook& rules;
    State& state;
    std::vector<Influence>* influences;
    // Of the round before. An ability that is granted can itself net or grant, which takes one more round.
    std::span<const Standing::Grant> earlierGrants;
    Layers looseLayers;                  // of what is no unit: the markers, foundations, players and granted abilities
    PerCell<std::uint8_t> slowingNets{}; // M1.3
    bool firstRound = false;
    bool guessed = false; // the nets counted on a control that has yet to be settled

    void note(const Aura& aura, const Bearer& bearer, CellSet cells, int amount = 0) const {
        for (const Cell cell : influences != nullptr ? cells : CellSet()) {
            influences->push_back({cell, bearer.marker != MarkerId::None ? bearer.giver : bearer.cell, bearer.marker,
                                   aura.verb, amount, aura.definition});
        }
    }
};

// False if nothing on the board has an aura of that layer.
inline bool mayHave(const Settling& settling, Layer layer) {
    return settling.state.board.with(featureOf(layer)).any() || settling.looseLayers[indexOf(layer)];
}

inline CellSet linkedFrom(const Rulebook& rules, const State& state, Cell cell) {
    const Edges links =
        state.standing.rare.reshaped.has(cell) ? faceAt(rules, state, cell).link : tileAt(rules, state, cell).face.link;
    return around(cell, directionsOf(links, state.board.units[cell].facing));
}

// The linked cells of the unit or foundation.
inline CellSet linkedCells(const Rulebook& rules, const State& state, const Bearer& bearer) {
    const Unit& foundation = state.board.foundations[bearer.cell];
    return bearer.place == Place::Foundation
               ? around(bearer.cell, directionsOf(rules[foundation.tile].face.link, foundation.facing))
               : linkedFrom(rules, state, bearer.cell);
}

// With the Motherland, Spies and units that take nothing from allies.
Selection bentTargets(const Rulebook& rules, const State& state, const Aura& aura, const Bearer& bearer);

inline Selection targetsOf(const Rulebook& rules, const State& state, const Aura& aura, const Bearer& bearer) {
    if (aura.span == Aura::Span::Self) {
        return selfOf(bearer);
    }
    if (!aura.plain && rules[aura.target].ownPlayer) {
        return {.seats = Seats(bearer.seat) - state.out};
    }
    if (rules.bendsLinks) {
        return bentTargets(rules, state, aura, bearer);
    }
    if (!aura.plain) {
        return select({rules, state, bearer}, aura.target);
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
            const bool onEdges = !aura.edges.empty() || aura.eachEdge != Word::Item;
            bearer.sides = bearer.allSides =
                onEdges ? sidesOf(rules, state, bearer, aura.edges, aura.eachEdge) : Directions();
            const Scope scope{rules, state, bearer};
            if ((!onEdges || !bearer.sides.empty()) && (aura.conditions.empty() || holdsAll(scope, aura.conditions))) {
                visit(aura, bearer, aura.per == SelectorId::None ? times : times * amountFound(scope, aura.per));
            }
        }
    };
    for (const Cell cell : state.board.with(featureOf(layer))) {
        visitKit(tileAt(rules, state, cell).kit, unitBearer(state, cell), 1);
    }
    if (!settling.looseLayers[indexOf(layer)]) {
        return;
    }
    const auto hasLayer = [&](const Kit& kit) { return kit.layers[indexOf(layer)]; };
    for (const Standing::Grant& grant : settling.earlierGrants) {
        for (const Cell cell : hasLayer(rules[grant.ability]) ? grant.receivers : CellSet()) {
            visitKit(rules[grant.ability], receiverBearer(state, cell, grant.giver), 1);
        }
    }
    for (const Cell cell : state.board.grounded) {
        if (const Kit& kit = rules[state.board.foundations[cell].tile].kit; hasLayer(kit)) {
            visitKit(kit, foundationBearer(rules, state, cell), 1);
        }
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
    forEachAbsentee(rules, state, [&](const Kit& kit, const Bearer& bearer) { visitKit(kit, bearer, 1); });
}

// R5, UR1: sets Standing::netted.
void settleNets(Settling& settling);

// Gives every unit to its owner.
void resetSides(const Rulebook& rules, State& state);

// R6.5, VE2
void settleControl(const Settling& settling);

} // namespace hexwright
