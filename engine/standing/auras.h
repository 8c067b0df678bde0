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
    return state.standing.rare.reshaped.has(cell)
               ? alongLinks(state, cell, sidesWith(rules, state, cell, Word::EachLink), 1)
               : around(cell, stanceAt(rules, state, cell).link);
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

inline Selection reachedBy(const Rulebook& rules, const State& state, const Aura& aura, const Bearer& bearer) {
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

inline Selection targetsOf(const Rulebook& rules, const State& state, const Aura& aura, const Bearer& bearer) {
    Selection targets = reachedBy(rules, state, aura, bearer);
    if (aura.given >= 0) [[unlikely]] {
        for (const Standing::SwitchedOff& off : state.standing.rare.switchedOff) {
            targets.cells -= (*off.names)[aura.given] ? off.receivers : CellSet();
        }
    }
    return targets;
}

// R6.5, SR2.1, TR4: what a Scoper takes over and a Frost stops. Of a warrior that is only what its links give,
// power aside (UR1.4).
inline bool isModulesEffect(const State& state, const Aura& aura, Cell cell) {
    return (aura.plain && aura.verb != Word::DoPower) || !state.board.with(Feature::Warrior).has(cell);
}

inline bool isFrozen(const State& state, const Aura& aura, Cell cell) {
    const bool module = state.board.with(Feature::Module).has(cell);
    return module ? aura.span != Aura::Span::Self || aura.verb == Word::DoAddTag : isModulesEffect(state, aura, cell);
}

// Calls visit(aura, bearer, times) for each aura of the layer that is at work. The bearer's seat is the one it works
// for.
template <typename Visit>
void forEachAura(const Settling& settling, Layer layer, const Visit& visit) {
    const Rulebook& rules = settling.rules;
    const State& state = settling.state;
    const auto visitKit = [&](const Kit& kit, Bearer bearer, int times) {
        const Seat own = bearer.seat;
        const bool meddled = (state.standing.takenOver | state.standing.rare.frozen).has(bearer.cell) &&
                             bearer.marker == MarkerId::None && bearer.place == Place::Unit;
        for (const Aura& aura : kit.auras[static_cast<int>(layer)]) {
            if (meddled) [[unlikely]] {
                const bool taken =
                    state.standing.takenOver.has(bearer.cell) && isModulesEffect(state, aura, bearer.cell);
                const bool frozen = state.standing.rare.frozen.has(bearer.cell) && isFrozen(state, aura, bearer.cell);
                bearer.seat = frozen ? Seat::None : taken ? state.standing.worksFor[bearer.cell] : own;
            }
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

// Of a verb whose number replaces: only a `per` multiplies it, and a second helping does not.
inline int settingOf(const Aura& aura, int times) {
    return std::min(aura.scales ? aura.number * times : aura.number, limits::initiative);
}

// Layer::Traits. It reads the state's own standing, which `rare` may be.
void settleTraits(const Settling& settling, Standing::Rare& rare);
// All that the layers from Traits on have found.
void forgetTraits(Standing::Rare& rare);

// R5, UR1: sets Standing::netted.
void settleNets(Settling& settling);

// Gives every unit to its owner.
void resetSides(const Rulebook& rules, State& state);

// R6.5, VE2
void settleControl(const Settling& settling);

} // namespace hexwright
