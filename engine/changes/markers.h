#pragma once

#include "engine/changes/table.h"

namespace hexwright {

// How many more of them that player can put down. A side that has none of its own has none (MI2.4).
int markersLeft(const Rulebook& rules, const State& state, MarkerId kind, Seat seat);

// False if the carrier has one already, and may have only one.
bool canCarry(const Rulebook& rules, const State& state, const Marker& marker);

// It is put down when the hits that are on their way have landed.
void promiseMarker(Table& table, const Marker& marker);

// Puts the promised markers down. False if their owner must first say who gets the last ones.
bool placeMarkers(Table& table);
void chooseCarrier(Table& table, Cell cell);
void putMarker(Table& table, Marker marker);

void takeBackMarker(Table& table, int index);

template <typename Predicate>
bool takeBackMarkers(Table& table, const Predicate& unwanted) {
    const int before = table.state.board.markers.size();
    for (int i = before - 1; i >= 0; --i) {
        if (unwanted(table.state.board.markers[i])) {
            takeBackMarker(table, i);
        }
    }
    return table.state.board.markers.size() < before;
}

// Those whose `stays-while` no longer holds. True if there were any.
bool takeBackLooseMarkers(Table& table);

// `moment` is WhenTurnStart, WhenTurnEnd or WhenBattleEnd.
void expireMarkers(Table& table, Word moment);

// The units whose fall has been put off.
CellSet lingerers(const Rulebook& rules, const State& state);

bool netsItsCarrier(const MarkerRules& marker);
bool carriesNet(const Rulebook& rules, const State& state, Cell cell);

} // namespace hexwright
