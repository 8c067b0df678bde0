#pragma once

#include "engine/state/state.h"

// Nets, control and effects as they stand, and what can be read from them.
namespace hexwright {

// Why a unit is as it is: `from` gives `to` this.
struct Influence {
    Cell to{};
    Cell from = Cell::None; // None for a player's ability
    MarkerId marker = MarkerId::None;
    Word verb{}; // a lasting verb. DoNet with `from` == `to` and no marker: it has no power.
    int amount = 0;
    const Definition* definition = nullptr; // the ability that is given or that gives it; none for a plain value
};

// Works State::standing out from the bare board. The engine does so itself after every change that it makes.
void refresh(const Rulebook& rules, State& state, std::vector<Influence>* influences = nullptr);

std::vector<Influence> influencesIn(const Rulebook& rules, State state);

inline const TileRules& tileAt(const Rulebook& rules, const State& state, Cell cell) {
    return rules[state.board.units[cell].tile];
}

// Without the marks that abilities add.
inline const Stance& stanceAt(const Rulebook& rules, const State& state, Cell cell) {
    return tileAt(rules, state, cell).stances[indexOf(state.board.units[cell].facing)];
}

inline CellSet enemiesOf(const State& state, Seat seat) {
    return state.board.occupied - state.standing.friends[seat];
}

// The enemies of one unit. A common unit's are the neutral ones, and a neutral unit spares the common (AD2.1, AD3.1).
inline CellSet foesOf(const State& state, Cell cell) {
    const CellSet common = state.board.with(Feature::Common);
    const CellSet neutral = state.standing.rare.neutral;
    return (common - state.standing.rare.joined).has(cell) ? neutral
           : neutral.has(cell)                             ? state.board.occupied - common - cell
                                                           : enemiesOf(state, state.standing.controller[cell]);
}

// It has no side of its own just now.
inline bool isStranger(const State& state, Cell cell) {
    return ((state.board.with(Feature::Common) - state.standing.rare.joined) | state.standing.rare.neutral).has(cell);
}

inline bool hasTrait(const Rulebook& rules, const State& state, Cell cell, Word trait) {
    return rules.traits.has(trait) && (tileAt(rules, state, cell).traits | state.standing.rare.traits[cell]).has(trait);
}

inline bool hasTrait(const State& state, Seat seat, Word trait) {
    return state.standing.rare.playerTraits[seat].has(trait);
}

inline CellSet withTrait(const Rulebook& rules, const State& state, Word trait) {
    CellSet cells;
    for (const Cell cell : rules.traits.has(trait) ? state.board.with(Feature::Traited) |
                                                         (state.standing.rare.traited & state.board.occupied)
                                                   : CellSet()) {
        cells |= hasTrait(rules, state, cell, trait) ? cell : CellSet();
    }
    return cells;
}

// With those that have it only against some: here, against that seat's tile at `source`. It may give empty cells.
inline CellSet withTraitAgainst(const Rulebook& rules, const State& state, Word trait, Seat seat,
                                Cell source = Cell::None) {
    if (!rules.traits.has(trait)) {
        return {};
    }
    CellSet cells = withTrait(rules, state, trait);
    for (const Standing::Exception& exception : state.standing.rare.exceptions) {
        cells |= exception.traits.has(trait) && exception.holdsAgainst(seat, source) ? exception.cells : CellSet();
    }
    return cells;
}

// The cells that no ban keeps the seat's tiles from.
CellSet unbarredCells(const Rulebook& rules, const State& state, Seat seat);

// How the lines from one unit run.
struct Sight {
    CellSet ends;   // a line reaches such a cell, and goes no further
    CellSet passed; // a line goes through, and does not touch it

    Sight(const Rulebook& rules, const State& state, Seat seat, Cell from) : ends(state.battle.spared) {
        if (rules.bendsLines) {
            ends |= withTraitAgainst(rules, state, Word::BlocksLines, seat, from);
            passed = withTraitAgainst(rules, state, Word::LetsLinesPass, seat, from) - ends;
        }
    }

    [[nodiscard]] CellSet line(Cell from, Direction way) const {
        const CellSet whole = lineFrom(from, way);
        return ((whole & ends).any() ? whole - lineFrom((whole & ends).firstAlong(way), way) : whole) - passed;
    }
};

// DM2: calls visit(cell, way, distance) along a shot's line, which the seat's relays bend, until it returns false.
template <typename Visit>
void followShot(const State& state, const Sight& sight, Seat seat, Cell from, Direction way, int flown, CellSet& relays,
                const Visit& visit) {
    for (CellSet rest = sight.line(from, way); rest.any();) {
        const Cell cell = rest.firstAlong(way);
        const int distance = flown + distanceBetween(from, cell);
        rest -= cell;
        if (state.standing.friends[seat].has(cell) && state.standing.rare.relayIn[cell].has(opposite(way))) {
            const Directions outs = relays.has(cell) ? Directions() : state.standing.rare.relayOut[cell];
            relays |= cell;
            for (const Direction out : outs) {
                followShot(state, sight, seat, cell, out, distance, relays, visit);
            }
            return;
        }
        if (!visit(cell, way, distance)) {
            return;
        }
    }
}

// Netted, or forbidden to attack.
inline CellSet disarmed(const Rulebook& rules, const State& state) {
    return rules.intricate ? state.standing.netted | withTrait(rules, state, Word::NoAttacking) : state.standing.netted;
}

// With the marks that abilities add.
Face faceAt(const Rulebook& rules, const State& state, Cell cell);

// The wounds that the unit survives. For an HQ that is its health less one: bonuses give it none.
inline int enduranceAt(const Rulebook& rules, const State& state, Cell cell) {
    const TileRules& tile = tileAt(rules, state, cell);
    return tile.type == TileType::Hq ? tile.endurance
                                     : std::max(0, tile.endurance + state.standing.values[cell][Value::Toughness]);
}

// The phases in which the unit would attack as things stand, a bit each (R6.3, R6.4).
std::uint32_t phasesAt(const Rulebook& rules, const State& state, Cell cell);

// The enemies that the unit's printed attacks would hit.
CellSet attackedBy(const Rulebook& rules, const State& state, Cell cell);

// Of the seat's weakest HQ; 0 if it has none, or has lost one (D6).
int healthOf(const Rulebook& rules, const State& state, Seat seat);

} // namespace hexwright
