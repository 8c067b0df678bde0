#pragma once

#include "engine/standing/standing.h"
#include "engine/state/event.h"

namespace hexwright {

// A game while it is being changed.
struct Table {
    const Rulebook& rules;
    State& state;
    Observer* observer;
    bool pauses = false;      // before the next player's turn
    std::bitset<256> named{}; // the tiles that have been told of as left out

    [[nodiscard]] const TileRules& tileAt(Cell cell) const { return rules[state.board.units[cell].tile]; }
    [[nodiscard]] TileId tileIdAt(Cell cell) const { return state.board.units[cell].tile; }

    // `make` gives the event, and is called only if somebody listens.
    template <typename Make>
    void tell(const Make& make) const {
        if (observer != nullptr) [[unlikely]] {
            observer->notice(make(), state);
        }
    }
    void tell(EventKind kind, Seat seat = Seat::None, int amount = 0) const {
        tell([&] { return Event{.kind = kind, .seat = seat, .amount = amount}; });
    }
    void tell(EventKind kind, Seat seat, TileId tile) const {
        tell([&] { return Event{.kind = kind, .seat = seat, .tile = tile}; });
    }
    void tell(EventKind kind, Cell cell, int amount = 0) const {
        tell([&] {
            return Event{.kind = kind,
                         .seat = state.standing.controller[cell],
                         .cell = cell,
                         .tile = tileIdAt(cell),
                         .amount = amount};
        });
    }
};

// R7.8: in a battle its starter declares last. Otherwise the player whose turn it is goes first.
int rankOf(const Rulebook& rules, const State& state, Seat seat);

// The next player in turn order who is an enemy and still in the game.
Seat nextEnemyOf(const Rulebook& rules, const State& state, Seat seat);

} // namespace hexwright
