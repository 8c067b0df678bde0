#pragma once

#include "engine/state/state.h"

namespace hexwright {

// The comments name the fields that each kind fills in. `tile` is the tile at `cell`, and `fromTile` the one at `from`.
enum class EventKind : std::uint8_t {
    TurnBegan,   // seat, amount: its number
    Drew,        // seat, tile
    Discarded,   // seat, tile
    Redrew,      // seat
    Substituted, // seat, tile: taken, fromTile: given up
    Placed,      // seat, cell, tile, facing
    Played,      // seat, tile, rule
    Used,        // seat, rule; cell and tile, unless it is the player's; marker, if it is a marker's
    Paid,        // seat, cell, tile, amount: in wounds
    Moved,       // seat, from, cell, tile, facing, word: the verb. A turn on the spot has from == cell.
    Swapped,     // seat, cell, tile, from, fromTile: as they stand afterwards
    BattleBegan, // seat, amount: the BattleCause
    PhaseBegan,  // amount
    Held,        // cell, tile: its time to attack has come, and it cannot
    Converted,   // cell, tile, facing: the edge's direction, word: the conversion
    // seat; from and fromTile, if a tile deals it; cell, tile, kinds, strength (with `bonus` in it), armor, lethal,
    // amount: the wounds that it would give; rule, if an ability deals it
    Hit,
    Immune,     // as Hit: R7.5 or an immunity stops it
    BrokeFree,  // cell, tile, amount: nets
    Cancelled,  // from, fromTile, cell, tile, rule
    Adjusted,   // cell, tile, amount: the change, rule
    Saved,      // cell, tile, amount: the wounds spared, from and fromTile: the medic
    Wounded,    // cell, tile, amount
    Healed,     // cell, tile, amount
    Destroyed,  // cell, tile: told while it is still there; it may be a foundation
    Removed,    // cell, tile: to the discards, not destroyed; told while it is still there
    Returned,   // tile, word: the destination; cell, if it comes from the board
    Marked,     // seat, marker; cell and tile, or amount: the carrying seat
    Unmarked,   // the same
    Scored,     // seat, amount: the change
    PhaseEnded, // amount
    BattleEnded,
    LastTile,     // seat: R10.3 begins
    Tie,          // R10.4 begins
    PlayerOut,    // seat
    GameEnded,    // see State::result
    Reminder,     // as Used: a manual ability applies now
    ChainStopped, // tile, fromTile, rule, amount: the limit. Triggers fed each other too long.
    LeftOut,      // seat, cell, tile, rule: the action's budget of work is spent. amount: 1 if no chain had led to it.
    Lingers,      // cell, tile: its fall is put off
    Flipped,      // seat, cell, tile: its new face
    Covered,      // seat, cell: left out of the battle
};

struct Event {
    EventKind kind{};
    Seat seat = Seat::None;
    Cell cell = Cell::None;
    TileId tile = TileId::None;
    Cell from = Cell::None;
    TileId fromTile = TileId::None;
    Direction facing = Direction::North;
    int amount = 0;
    HitKinds kinds;
    int strength = 0;
    int bonus = 0;
    int armor = 0;
    bool lethal = false;
    Word word = Word::Item;
    RuleId rule = RuleId::None;
    MarkerId marker = MarkerId::None;
};

// The log, the playback and the statistics listen here. Search passes none, and pays one test an event.
class Observer {
public:
    virtual ~Observer() = default;
    // `state` is in the middle of a change: look at it or copy it, but do not play on from it.
    virtual void notice(const Event& event, const State& state) = 0;
};

} // namespace hexwright
