#pragma once

#include "engine/rulebook/rulebook.h"
#include "engine/state/list.h"

namespace hexwright {

// A unit, or a foundation.
struct Unit {
    TileId tile = TileId::None;
    UnitId id = UnitId::None;
    Direction facing = Direction::North;
    std::uint8_t wounds = 0;
    std::uint32_t spentChances : 20 = 0; // R7.2, in this battle
    std::uint32_t rescues : 4 = 0;       // that a medic with several uses has made
    UnitId holder : 8 = UnitId::None;    // VE2.2: who held it when control was last looked at

    bool operator==(const Unit&) const = default;
};

// What an ability or a marker is on.
enum class Place : std::uint8_t { Unit, Foundation, Cell, Player, Hand };

struct Marker {
    MarkerId kind{};
    Place place = Place::Unit;
    Cell cell = Cell::None;
    Seat carrier = Seat::None; // if it is on a player
    Seat seat{};               // who put it there
    UnitId giver = UnitId::None;
    std::uint8_t times = 1; // of a lasting effect
    bool due = false;       // its carrier's turn has begun, for `their-turn-end`

    bool operator==(const Marker&) const = default;
};

struct Board {
    PerCell<Unit> units;
    PerCell<Unit> foundations;
    CellSet occupied;
    CellSet grounded; // has a foundation
    PerSeat<CellSet> owned;
    PerCell<Seat> owner;
    std::array<CellSet, featureCount> featured;
    GrowingList<Marker, 24> markers;
    UnitId lastId = UnitId::None;
    bool idsReused = false;

    [[nodiscard]] CellSet with(Feature feature) const { return featured[static_cast<int>(feature)]; }
    [[nodiscard]] CellSet vacant() const { return CellSet::all() - occupied; }
    [[nodiscard]] CellSet wounded() const;
    // Cell::None if it has left.
    [[nodiscard]] Cell cellOf(UnitId id) const;

    // These keep the sets above in step, and nothing else: see `refresh`.
    void put(const Rulebook& rules, Cell cell, Unit unit);
    Unit take(const Rulebook& rules, Cell cell);
    void clear(CellSet cells);
    void add(const Rulebook& rules, Cell cell, TileId tile, Direction facing); // a unit or a foundation, with a new id
};

// What follows from the board: nets, control and effects. During a phase it stays as it was when the phase began.
struct Standing {
    struct Grant {
        AbilityId ability{};
        Cell giver{};
        CellSet receivers;
        bool operator==(const Grant&) const = default;
    };
    struct AddedFace {
        std::uint16_t face = 0;
        CellSet receivers;
        bool operator==(const AddedFace&) const = default;
    };
    struct SwitchedOff {
        const AbilityNames* names = nullptr;
        CellSet receivers;
    };
    // Traits that lie on cells, or that hold only against some.
    struct Exception {
        Traits traits;
        CellSet cells;
        Seats seats;                    // against whom
        std::optional<CellSet> sources; // and against which of their tiles, if that matters
        bool operator==(const Exception&) const = default;

        [[nodiscard]] bool holdsAgainst(Seat seat, Cell source) const {
            return seats.has(seat) && (!sources || sources->has(source));
        }
    };
    // What no tile of the base game needs; only an intricate rulebook touches it.
    struct Rare {
        CellSet controlled; // VE2
        CellSet neutral;    // AD3.1: and neither controlled nor joined to a side
        CellSet joined;     // AD3.4
        CellSet frozen;     // TR4
        CellSet silenced;
        CellSet loosely; // D5.4: held only by nets that an HQ can break
        CellSet optionalMedics;
        CellSet reshaped;
        CellSet traited;            // has been given a trait, a tag or a relay
        CellSet roused;             // has been given an initiative
        CellSet lingering;          // falls late
        PerCell<MarkerId> lateFall; // what it then carries
        PerCell<std::uint8_t> medicUses;
        PerCell<std::uint8_t> linkRange; // DM3
        PerCell<Directions> longLinks;
        PerCell<std::uint8_t> netCount;
        PerCell<Seat> netter; // whose net it is; of several, the last
        PerCell<Cell> holder;
        PerCell<Traits> traits;
        PerCell<Tags> tags;
        PerCell<std::uint16_t> addedInitiative;
        PerCell<Directions> relayIn;
        PerCell<Directions> relayOut;
        PerSeat<CellSet> sharing; // NJ1
        PerSeat<CellSet> sharingTaken;
        PerSeat<Traits> playerTraits;
        PerSeat<std::uint8_t> activations;
        PerSeat<std::uint8_t> orders;
        GrowingList<AddedFace, 8> faces;
        GrowingList<SwitchedOff, 4> switchedOff;
        GrowingList<Exception, 4> exceptions;
    };

    CellSet netting;        // has a net that points at an enemy
    CellSet netted;         // or without power, UR1.1
    CellSet takenOver;      // R6.5
    CellSet tended;         // has a medic
    CellSet retimed;        // may attack at another time than is printed
    CellSet gifted;         // has been granted an ability
    PerSeat<CellSet> units; // that the seat controls
    PerSeat<CellSet> friends;
    PerCell<Seat> controller;
    PerCell<Seat> worksFor; // if taken over; None for neither side (V1.6)
    PerCell<Values> values;
    PerCell<CellSet> medics; // if tended
    GrowingList<Grant, 16> grants;
    Rare rare;
};

} // namespace hexwright
