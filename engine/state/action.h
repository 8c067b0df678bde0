#pragma once

#include "engine/state/board.h"

namespace hexwright {

enum class PickKind : std::uint8_t {
    None,
    Cell,
    Facing,
    Side,   // a direction: the edge to attack with, or the side that a rocket comes from
    Option, // an index: of a `one-of`, or under Ask::Layer 0 for the unit and 1 for the foundation
    Tile,
    Area, // an index into allAreas()
    Seat,
    Number,
};

struct Pick {
    PickKind kind = PickKind::None;
    std::uint8_t value = 0;

    static Pick of(Cell cell) { return {PickKind::Cell, static_cast<std::uint8_t>(cell)}; }
    static Pick of(Direction facing) { return {PickKind::Facing, static_cast<std::uint8_t>(facing)}; }
    static Pick of(TileId tile) { return {PickKind::Tile, static_cast<std::uint8_t>(tile)}; }
    [[nodiscard]] Cell cell() const { return static_cast<Cell>(value); }
    [[nodiscard]] Direction direction() const { return static_cast<Direction>(value); }
    [[nodiscard]] TileId tile() const { return static_cast<TileId>(value); }
    [[nodiscard]] Seat seat() const { return static_cast<Seat>(value); }
    bool operator==(const Pick&) const = default;
};

enum class ActionKind : std::uint8_t {
    Discard, // tile
    Redraw,
    Substitute, // tile, from the hand or in turn 0 from the pile; picks: the tile from the reserve
    Place,      // tile; picks: cell, facing
    Play,       // tile, rule; picks: whatever the rule asks for first
    Move,       // cell; picks: cell, facing
    Use,        // cell (None for a player's ability), rule; picks
    Activate,   // an implant's cell, rule; picks
    End,
    // Answers to a Question
    Choose, // one pick
    Accept,
    Decline, // also "no more", where up to some number may be picked
    Save,    // cell that is hit; picks: the hit's index (see savedHit), the cell of the medic that goes
    // The referee's tools. They are never listed as legal, and can be used whenever no question is open.
    RefereeWound,  // cell
    RefereeHeal,   // cell
    RefereeMove,   // cell; picks: cell, facing
    RefereeRemove, // cell
    RefereeMark,   // cell; picks: the marker's id as a Number
    RefereeUnmark, // the same
    RefereeDraw,   // tile, from its owner's pile
};

constexpr int maxPicks = 3;

struct Action {
    ActionKind kind = ActionKind::End;
    TileId tile = TileId::None;
    Cell cell = Cell::None;
    FixedList<Pick, maxPicks> picks;
    RuleId rule = RuleId::None;

    [[nodiscard]] bool byReferee() const { return kind >= ActionKind::RefereeWound; }
    // In Resolution::hits. A third pick holds what the first has no room for.
    [[nodiscard]] int savedHit() const { return picks[0].value + (picks.size() > 2 ? picks[2].value << 8U : 0); }
    bool operator==(const Action&) const = default;
};

// Legal actions that differ only in their last pick, a facing.
struct Offer {
    Action action;       // without that pick
    Directions facings;  // empty if it has none
    Directions distinct; // of those, one of each group that plays alike; empty if none changes anything

    [[nodiscard]] Action facing(Direction direction) const {
        Action whole = action;
        whole.picks.push(Pick::of(direction));
        return whole;
    }
};

// Offers that differ only in one more pick, the one before the facing.
struct Fan {
    Action action;             // without that pick
    std::uint64_t options = 0; // a bit for each of its values; 0 if there is no such pick
    Pick first;                // the value of bit 0
    Directions facings;
    Directions distinct;

    [[nodiscard]] Offer offer(int option) const {
        Offer one{action, facings, distinct};
        if (options != 0) {
            one.action.picks.push({first.kind, static_cast<std::uint8_t>(first.value + option)});
        }
        return one;
    }
};

// What a pick is for.
enum class Ask : std::uint8_t {
    Nothing, // no question: the player takes a turn's action
    Confirm, // use this optional ability?
    Actor,   // the unit that carries out an instant
    Origin,  // what the target is measured from
    Target,
    Layer, // F3.4
    Option,
    Destination,
    Retreat, // R3.3
    Dancer,  // D4.2: who goes to `cell`
    Facing,
    Edge,
    Arrival,
    Tile,   // to place
    Taking, // a tile to move between a hand, a pile, discards and a pool
    Discard,
    Instead,   // AD1.2: a tile set aside, in place of a draw
    Medic,     // R8.2
    Decider,   // V4.4: which ally decides
    Marker,    // too few are left: who gets one
    GivePoint, // V3.3
    TakePoint, // V3.4
};

struct Question {
    Ask ask = Ask::Nothing;
    Seat seat = Seat::None;
    PickKind kind = PickKind::None;
    bool mayDecline = false;
    Cell cell = Cell::None;     // what it is about: the unit to move or turn, or the bearer of the ability
    TileId tile = TileId::None; // the tile that a facing is for; else the one with the ability
    MarkerId marker = MarkerId::None;
    Cell to = Cell::None;    // where the tile will stand when it has that facing
    Seat owner = Seat::None; // of the tiles to choose from
    RuleId rule = RuleId::None;
    std::uint16_t op = 0;      // in that rule
    std::uint64_t options = 0; // a bit for each value of the pick; for tiles, counted from their owner's first
};

} // namespace hexwright
