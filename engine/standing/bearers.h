#pragma once

#include "engine/standing/selection.h"

// Who has which abilities just now.
namespace hexwright {

inline Bearer unitBearer(const State& state, Cell cell) {
    const Unit& unit = state.board.units[cell];
    return {.cell = cell,
            .seat = state.standing.controller[cell],
            .id = unit.id,
            .tile = unit.tile,
            .giver = cell,
            .giverId = unit.id};
}

inline Bearer foundationBearer(const Rulebook& rules, const State& state, Cell cell) {
    const Unit& unit = state.board.foundations[cell];
    return {.place = Place::Foundation,
            .cell = cell,
            .seat = rules[unit.tile].owner,
            .id = unit.id,
            .tile = unit.tile,
            .giver = cell,
            .giverId = unit.id};
}

inline Bearer receiverBearer(const State& state, Cell cell, Cell giver) {
    Bearer bearer = unitBearer(state, cell);
    bearer.giver = giver;
    bearer.giverId = state.board.units[giver].id;
    return bearer;
}

inline Bearer markerBearer(const State& state, const Marker& marker) {
    const Unit& carrier =
        (marker.place == Place::Foundation ? state.board.foundations
                                           : state.board.units)[marker.place == Place::Cell ? Cell::None : marker.cell];
    return {.place = marker.place,
            .cell = marker.cell,
            .seat = marker.seat,
            .id = carrier.id,
            .tile = carrier.tile,
            .giver = state.board.cellOf(marker.giver),
            .giverId = marker.giver,
            .marker = marker.kind,
            .carrier = marker.carrier};
}

inline Bearer playerBearer(Seat seat) {
    return {.place = Place::Player, .seat = seat};
}

// Calls visit(kit, bearer) once for each kind of tile that lies where it has something to do off the board.
template <typename Visit>
void forEachAbsentee(const Rulebook& rules, const State& state, const Visit& visit) {
    for (const Absentee& absentee : rules.absentees) {
        const Seat seat = rules[absentee.tile].owner;
        if (!state.out.has(seat) && (absentee.zone == Word::Item ? state[seat].reserve.has(absentee.tile)
                                                                 : state[seat].in(absentee.zone).has(absentee.tile))) {
            visit(absentee.kit, Bearer{.place = Place::Player, .seat = seat, .tile = absentee.tile});
        }
    }
}

// Whether the bearer's ability of that name is at work: not netted (R5.2), switched off or out of the battle.
inline bool works(const Rulebook& rules, const State& state, const Bearer& bearer, int name, bool evenNetted) {
    const Standing& standing = state.standing;
    if (bearer.place != Place::Unit) {
        return bearer.cell == Cell::None || bearer.cell != state.battle.spared;
    }
    if (!evenNetted && standing.netted.has(bearer.cell)) {
        return false;
    }
    if (!rules.intricate && state.battle.spared == Cell::None) {
        return true;
    }
    const auto switchesOff = [&](const Standing::SwitchedOff& off) {
        return off.receivers.has(bearer.cell) && name >= 0 && (*off.names)[name];
    };
    return bearer.cell != state.battle.spared &&
           (bearer.marker != MarkerId::None ||
            (!standing.rare.silenced.has(bearer.cell) && std::ranges::none_of(standing.rare.switchedOff, switchesOff)));
}

// The board directions of the edges that carry an ability, or that have the mark that it is applied to.
inline Directions sidesOf(const Rulebook& rules, const State& state, const Bearer& bearer, Edges edges, Word eachEdge) {
    const Direction facing =
        (bearer.place == Place::Foundation ? state.board.foundations : state.board.units)[bearer.cell].facing;
    const Directions carrying = edges.empty() ? Directions::all() : directionsOf(edges, facing);
    if (eachEdge == Word::Item) {
        return carrying;
    }
    return bearer.place == Place::Unit ? carrying & sidesWith(rules, state, bearer.cell, eachEdge) : Directions();
}

// Printed on it, or from an earlier grant than this one.
inline bool hasItAlready(const Rulebook& rules, const State& state, Cell cell, int name, const Standing::Grant& grant) {
    return tileAt(rules, state, cell).kit.names[name] ||
           std::any_of(state.standing.grants.begin(), &grant, [&](const Standing::Grant& other) {
               return other.receivers.has(cell) && rules[other.ability].names[name];
           });
}

// Calls visit(rule, bearer) for each working rule of those moments on those cells and on the players. Granted rules
// come first, in their givers' cell order. A rule of several edges comes once, with all of them as its sides.
template <typename Visit>
void forEachRule(const Rulebook& rules, const State& state, Moments moments, CellSet cells, const Visit& visit) {
    const auto visitKit = [&](const Kit& kit, Bearer bearer, const Standing::Grant* grant = nullptr) {
        for (const Attachment& attached : kit.rules) {
            const Rule& rule = rules[attached.rule];
            if (!moments.has(rule.when) ||
                (grant != nullptr && !rule.stacks && hasItAlready(rules, state, bearer.cell, rule.name, *grant)) ||
                !works(rules, state, bearer, rule.name, rule.evenNetted)) {
                continue;
            }
            const bool onEdges = !attached.edges.empty() || rule.eachEdge != Word::Item;
            bearer.sides = bearer.allSides =
                onEdges ? sidesOf(rules, state, bearer, attached.edges, rule.eachEdge) : Directions();
            if (!onEdges || !bearer.sides.empty()) {
                visit(attached.rule, bearer);
            }
        }
    };
    for (const Standing::Grant& grant : state.standing.grants) {
        const Kit& kit = rules[grant.ability];
        for (const Cell cell : kit.moments.meets(moments) ? grant.receivers& cells : CellSet()) {
            visitKit(kit, receiverBearer(state, cell, grant.giver), &grant);
        }
    }
    for (const Cell cell :
         cells& state.board.with(moments.meets(activatedMoments) ? Feature::Active : Feature::Reactive)) {
        if (const Kit& kit = tileAt(rules, state, cell).kit; kit.moments.meets(moments)) {
            visitKit(kit, unitBearer(state, cell));
        }
    }
    if (!rules.looseMoments.meets(moments)) {
        return;
    }
    for (const Cell cell : cells& state.board.grounded) {
        visitKit(rules[state.board.foundations[cell].tile].kit, foundationBearer(rules, state, cell));
    }
    for (const Marker& marker : state.board.markers) {
        if (rules[marker.kind].kit.moments.meets(moments) &&
            (marker.place == Place::Player || cells.has(marker.cell))) {
            Bearer bearer = markerBearer(state, marker);
            bearer.serial = static_cast<std::uint8_t>(&marker - state.board.markers.begin());
            visitKit(rules[marker.kind].kit, bearer);
        }
    }
    for (const Seat seat : rules.seats - state.out) {
        if (rules[seat].kit.moments.meets(moments)) {
            visitKit(rules[seat].kit, playerBearer(seat));
        }
    }
    forEachAbsentee(rules, state, visitKit);
}

} // namespace hexwright
