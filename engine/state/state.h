#pragma once

#include "engine/state/action.h"
#include <utility>

namespace hexwright {

using Tiles = FixedList<TileId, capacity::tiles>;

struct PlayerState {
    Tiles pile; // the top is last
    Tiles hand; // in turn 0, what is still to place
    FixedList<TileId, capacity::reserve> reserve;
    FixedList<TileId, capacity::reserve> aside; // AD1.2: may be taken in place of a draw
    Tiles discards;
    Tiles pool; // Z1

    [[nodiscard]] const Tiles& in(Word zone) const {
        switch (as<Zone>(zone)) {
        case Zone::InHand: return hand;
        case Zone::InPile: return pile;
        case Zone::InPool: return pool;
        case Zone::InDiscards: break;
        }
        return discards;
    }
    Tiles& in(Word zone) { return const_cast<Tiles&>(std::as_const(*this).in(zone)); }
    bool operator==(const PlayerState&) const = default;
};

// A use of an ability that has a limit. An implant's activation has no rule.
struct Use {
    RuleId rule = RuleId::None;
    UnitId unit = UnitId::None;
    UnitId giver = UnitId::None;
    Seat seat = Seat::None; // if the limit is the player's
    bool operator==(const Use&) const = default;
};

enum class TurnStage : std::uint8_t { PlacingHqs, Starting, Drawing, Acting, Closing, Expiring, Passing };

struct Turn {
    std::uint16_t number = 0; // from 1, across all players; 0 while the HQs are placed
    std::uint8_t place = 0;   // in Rulebook::turnOrder
    std::uint8_t opener = 0;  // the place that put the first HQ down
    Seat seat{};
    TurnStage stage = TurnStage::PlacingHqs;
    bool fresh = false; // straight after drawing
    bool mustDiscard = false;
    bool filled = false; // a unit has been placed, so the board may be full
    bool wantsBattle = false;
    bool wantsEnd = false;
    Cell sparedCell = Cell::None; // left out of the wanted battle
    std::uint8_t drawn = 0;       // by the last draw
    std::uint8_t tilesLeft = 0;   // V7.1: that may still leave the hand
    std::uint8_t redrawing = 0;   // V7.4: tiles to draw once the owed discards are made
    bool drawsAll = false;        // AD1.2: takes no more of the tiles set aside
    std::uint8_t orders = 0;
    std::uint8_t ordersGiven = 0; // of those that the player has in each turn
    std::uint8_t abilitiesUsed = 0;
    std::uint8_t takings = 0;     // VE2
    UnitId walker = UnitId::None; // R4.3: has just moved, and may go on
    std::uint8_t stepsTaken = 0;
    std::uint8_t stepsGiven = 0;
    bool walksByInstant = false; // D5.4
    CellSet skirmishers;         // who fight as soon as all else is quiet
    bool operator==(const Turn&) const = default;
};

// R10.3, R10.4
struct Ending {
    enum class Stage : std::uint8_t { NotYet, LastTurns, TieBreak };
    Stage stage = Stage::NotYet;
    Seat starter = Seat::None; // of the battle that closes this stage
    Seats owed;                // a turn before it
    bool operator==(const Ending&) const = default;
};

enum class BattleCause : std::uint8_t { Played, FullBoard, Final, TieBreak, Alone, Skirmish };

struct Battle {
    enum class Step : std::uint8_t { None, Covering, Phases, Closing, Verdict, Aftermath, Done };
    Step step = Step::None;
    BattleCause cause{};
    Seat starter{};
    std::int8_t phase = 0;
    bool phaseOpen = false;
    bool changed = false; // R10.1
    std::uint8_t inARow = 0;
    Seat filledBy = Seat::None; // who last placed a unit during it
    Cell spared = Cell::None;
    bool skirmish = false;
    bool imagined = false; // by a computer player, who looks at nothing after it
    CellSet idle;          // units that do not attack in it
    CellSet fought;        // have attacked in it, if anything asks
    CellSet tracked;       // units whose spent chances are kept, since their printed initiative does not tell them

    [[nodiscard]] bool active() const { return step != Step::None; }
    [[nodiscard]] bool raging() const { return step >= Step::Covering && step <= Step::Closing; }
};

enum class Verdict : std::uint8_t { Undecided, HqFell, Health, Points, Stalemate };

struct Result {
    Verdict verdict = Verdict::Undecided;
    Seats winners; // none in a draw
    bool operator==(const Result&) const = default;
};

struct Selection {
    CellSet cells; // or the units on them
    CellSet foundations;
    Seats seats;

    [[nodiscard]] bool empty() const { return cells.empty() && foundations.empty() && seats.empty(); }
    [[nodiscard]] int size() const { return cells.size() + foundations.size() + seats.size(); }
};

// Whose ability it is.
struct Bearer {
    Place place = Place::Unit;
    Cell cell = Cell::None;
    Seat seat{};
    UnitId id = UnitId::None;
    TileId tile = TileId::None;
    Cell giver = Cell::None;
    UnitId giverId = UnitId::None;
    MarkerId marker = MarkerId::None; // if the ability is a marker's
    Seat carrier = Seat::None;        // of a marker that lies on a player
    Directions sides;                 // the edge that it works through, if any
    Directions allSides;              // every edge that has it
    bool gone = false;
    Directions front; // as they were, once it is gone
    Directions links;
    std::uint8_t serial = 0; // tells like markers on one carrier apart
    bool operator==(const Bearer&) const = default;
};

// A rule that waits for its turn, and the event that set it off.
struct Trigger {
    RuleId rule = RuleId::None;
    Bearer bearer;
    Cell subject = Cell::None;
    TileId subjectTile = TileId::None;
    std::uint8_t depth = 0;
    bool repeated = false;
    bool subjectLeft = false;
    Seat player = Seat::None; // whose turn or draw it is
    std::uint8_t amount = 0;  // the wounds of its hits, or the tiles drawn
    std::uint8_t strength = 0;
    CellSet other;
    CellSet otherLeft; // where those stood that have left the board

    // Another trigger set it off, or it runs again.
    [[nodiscard]] bool chained() const { return depth > 1 || repeated; }
};

// A rule that is being carried out.
struct Frame : Trigger {
    bool committed = false; // it has been paid for and has done something
    bool freed = false;     // D5: the wounds for this move are dealt
    std::uint16_t op = 0;

    Cell current = Cell::None;
    bool currentIsFoundation = false;
    Cell destination = Cell::None;
    std::optional<Direction> direction;
    TileId picked = TileId::None;
    Seat owner = Seat::None; // of the tiles that are being taken
    std::uint8_t tilesToTake = 0;
    std::array<Selection, 4> registers;
    CellSet turned;    // so far, of those that are rearranged
    Selection chosen;  // so far, of several
    Selection waiting; // targets that a loop has not come to

    [[nodiscard]] bool active() const { return rule != RuleId::None; }
    Selection& operator[](Register which) { return registers[static_cast<int>(which)]; }
    const Selection& operator[](Register which) const { return registers[static_cast<int>(which)]; }
};

// R8.1
struct Hit {
    HitKinds kinds;
    Cell target{};
    Cell source = Cell::None;
    Seat seat{};
    std::uint8_t blow = 0; // the strength that armor does not touch
    std::uint8_t shot = 0;
    std::uint8_t wounds = 0;
    Directions way; // the direction in which it travels, if it has one
    MarkerId marker = MarkerId::None;
    std::uint8_t depth = 0;
    bool lethal = false;
    bool unstoppable = false;
    bool redirected = false;
    bool cancelled = false;
};

// Hits that land together, on their way from attack to fall.
struct Resolution {
    enum class Stage : std::uint8_t { Idle, Fire, Intercept, Medics, Land, Fall, Markers };
    struct Change {
        Cell cell{};
        Directions sides;
        Word how{}; // a value of Group::Held or Group::Conversion
    };

    Stage stage = Stage::Idle;
    bool unsettled = false;   // the board has changed, so a unit may have lost its toughness or a marker its hold
    bool stale = false;       // and the standing has not been worked out since
    bool stopsAtFall = false; // D5.5
    int intercepted = 0;      // hits that have been shown to interceptors
    int landed = 0;           // hits that were dealt before the falling had their say (BE3.4)
    Seat decider = Seat::None;
    Seats declined; // to use their optional medics
    CellSet firing;
    CellSet fired;   // if anything asks
    CellSet warned;  // have had their `falling`
    CellSet doomed;  // whatever their wounds
    CellSet overdue; // of those, whose fall cannot be put off again
    CellSet hurt;
    PerSeat<std::int8_t> pointsOwed; // V3.3, V3.4
    GrowingList<Change, 12> changes;
    GrowingList<Marker, 8> markers;
    GrowingList<Hit, 32> hits;
};

// A whole game at one moment. It is a plain value: copy it to look ahead or to undo.
struct State {
    Board board;
    Standing standing;
    Turn turn;
    Battle battle;
    Ending ending;
    Result result;
    Question question;
    Seats fallen;                    // have lost an HQ
    Seats out;                       // V2
    std::uint8_t depth = 0;          // of the chain of triggers
    TileId lastActor = TileId::None; // in that chain
    bool cutShort = false;           // some trigger of this game has been left out
    int work = 0;                    // since the last action of a turn: see budget.h
    PerSeat<std::uint8_t> points;    // the same for allies
    PerSeat<std::uint8_t> discardsOwed;
    RuleId paidByInstant = RuleId::None; // the next discard must be one that its cost names
    GrowingList<Use, 16> uses;
    std::array<PlayerState, maxSeats> players;
    Resolution resolution;
    Frame frame;
    Frame urgentFrame; // runs while an attack is declared or a hit dealt
    GrowingList<Trigger, 12> agenda;
    GrowingList<Trigger, 12> urgent;

    PlayerState& operator[](Seat seat) { return players[indexOf(seat)]; }
    const PlayerState& operator[](Seat seat) const { return players[indexOf(seat)]; }
    [[nodiscard]] bool over() const { return result.verdict != Verdict::Undecided; }
    [[nodiscard]] bool asking() const { return question.ask != Ask::Nothing; }
    // Who must decide; None after the end.
    [[nodiscard]] Seat toMove() const { return over() ? Seat::None : asking() ? question.seat : turn.seat; }
};

} // namespace hexwright
