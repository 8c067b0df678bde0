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

inline CellSet enemiesOf(const State& state, Seat seat) {
    return state.board.occupied - state.standing.friends[seat];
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
