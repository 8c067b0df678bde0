#pragma once

#include "engine/changes/table.h"

// Carrying a rule out. Everything here up to `perform` changes only the frame, so a copy of it can look ahead.
namespace hexwright {

enum class Halt : std::uint8_t {
    Done,
    Blocked, // the op cannot be done
    Settles,
    Asks,
    Acts,
};

inline Frame frameOf(RuleId rule, const Bearer& bearer) {
    Frame frame;
    frame.rule = rule;
    frame.bearer = bearer;
    return frame;
}

// Runs the ops that need nobody and change nothing.
Halt glide(const Rulebook& rules, const State& state, Frame& frame);

// The question of the op that asks, with every option, also those that lead nowhere.
Question pose(const Rulebook& rules, const State& state, const Frame& frame);

// PickKind::None declines.
void answer(const Rulebook& rules, const State& state, Frame& frame, Pick pick);

// Whether it comes to do something, for some answers.
bool leadsSomewhere(const Rulebook& rules, const State& state, Frame frame);
// The same, when its question has been posed already.
bool leadsSomewhere(const Rulebook& rules, const State& state, const Frame& frame, const Question& question);

// The units that may carry out an instant or an implant's action.
CellSet actors(const Rulebook& rules, const State& state, RuleId rule, const Bearer& bearer);

Pick pickOf(const Rulebook& rules, const Question& question, int option);

// F3.4: a cell where the player has still to pick between the unit and the foundation.
Cell contestedCell(const State& state, const Frame& frame, const Op& op);

// What a verb can be done to, of the step's targets.
Selection admitted(const Rulebook& rules, const State& state, const Frame& frame, const Op& op);
bool needsTarget(const Op& op);
// Of the targets of a pick whose outlook is filtered, those that its step admits.
CellSet admittedOptions(const Rulebook& rules, const State& state, Frame frame);

// The tiles of that player which the op may place or take, a bit each from their first.
std::uint64_t tilesFor(const Rulebook& rules, const State& state, const Frame& frame, const Op& op, Seat seat);
// Without the instant that is being played, which could otherwise pay for itself or take itself back without end.
Tiles tilesAtHand(const Rulebook& rules, const State& state, const Frame& frame, Word zone, Seat seat);

// What the op's `per` finds, or else 1.
int timesOf(const Rulebook& rules, const State& state, const Frame& frame, const Op& op);

// R4.3: the steps of such a move are actions of their own.
inline bool walks(const State& state, const Frame& frame, const Op& op) {
    return op.verb == Word::DoMove && op.selector == SelectorId::None && op.mayTurn &&
           frame.bearer.seat == state.turn.seat && !state.battle.active() && state.turn.stage == TurnStage::Acting &&
           frame.depth == 0;
}

// R4.3: an ordinary move in the player's own turn may go on.
inline void noteStep(const Rulebook& rules, State& state, RuleId rule, Cell to, int stepsGiven) {
    Turn& turn = state.turn;
    const bool goesOn = rule == rules.furtherStep;
    turn.walker = state.board.units[to].id;
    turn.stepsTaken = goesOn ? turn.stepsTaken + 1 : 1;
    turn.stepsGiven = goesOn ? turn.stepsGiven : std::min(stepsGiven, cellCount);
    turn.walksByInstant = goesOn ? turn.walksByInstant : rules[rule].instant;
}

// R5.2: the units that the seat's rule can move or turn.
CellSet movable(const Rulebook& rules, const State& state, RuleId rule, Seat seat, Word verb, Cell mover = Cell::None);

// R3.3, M4.4: where the unit at `cell` can go when the one at `from` pushes or pulls it.
inline CellSet retreats(CellSet open, Word verb, Cell from, Cell cell) {
    const int distance = distanceBetween(from, cell);
    return around(cell) & (verb == Word::DoPush ? open - within(from, distance) : open & within(from, distance - 1));
}

// The cell that many sixths of a turn clockwise round `centre`; None off the board.
inline Cell circled(Cell cell, Cell centre, int steps) {
    const Axial middle = axialOf(centre);
    Axial at{axialOf(cell).q - middle.q, axialOf(cell).r - middle.r};
    for (int step = 0; step < steps % sideCount; ++step) {
        at = {-at.r, at.q + at.r};
    }
    return cellAt({at.q + middle.q, at.r + middle.r});
}

// D5: the seat's netted or held units that this rule may move all the same.
CellSet escapers(const Rulebook& rules, const State& state, RuleId rule, Seat seat, Word verb);

// Whether the question is answered within the action that starts the rule.
bool isOpeningPick(const Op& op, const Question& question, Seat actor);

// Does what the op says. False if it must come back to it once the queued things have happened.
bool perform(Table& table, Frame& frame, const Op& op);

// Runs the frame until it is done, asks, or has set something more urgent going.
void run(Table& table, Frame& frame);

inline const Op& opOf(const Rulebook& rules, const Frame& frame) {
    return rules[frame.rule].ops[frame.op];
}

} // namespace hexwright
