#include "engine/changes/markers.h"
#include "engine/changes/triggers.h"
#include "engine/script/script.h"
#include "engine/standing/bearers.h"

namespace hexwright {
namespace {

// R3.2, R3.3, M4.4
CellSet destinations(const Rulebook& rules, const State& state, const Frame& frame, const Op& op) {
    const Board& board = state.board;
    const Cell cell = frame.current;
    const CellSet open =
        board.vacant() - state.battle.spared - (frame.currentIsFoundation ? board.grounded : CellSet());
    if (op.verb != Word::DoMove) {
        const Selection& origin = frame[Register::StepOrigin];
        return retreats(open, op.verb, (origin.cells | origin.foundations).first(), cell);
    }
    const CellSet staying = op.mayTurn && !op.unasked && !frame.currentIsFoundation ? cell : CellSet();
    if (op.selector != SelectorId::None) {
        const Selection found = select(scopeOf(rules, state, frame), op.selector);
        return (open | staying) & (found.cells | found.foundations);
    }
    if (op.number == 1 && op.per == SelectorId::None) {
        return staying | (open & around(cell));
    }
    const int steps = std::min(op.number * timesOf(rules, state, frame, op), walks(state, frame, op) ? 1 : cellCount);
    CellSet reached = cell;
    for (int step = 0; step < steps; ++step) {
        for (const Cell from : reached) {
            reached |= open & around(from);
        }
    }
    return (reached - cell) | (steps > 0 ? staying : CellSet());
}

// D3.2: an edge that has an enemy to hit, or an ability that has something to do.
Directions usableEdges(const Rulebook& rules, const State& state, Cell cell) {
    const bool harmless = disarmed(rules, state).has(cell); // SH2.1
    const CellSet hit = harmless ? CellSet() : attackedBy(rules, state, cell);
    Directions sides;
    for (const Direction side : directionsOf(faceAt(rules, state, cell).attacking, state.board.units[cell].facing)) {
        sides |= (hit & lineFrom(cell, side)).any() ? side : Directions();
    }
    forEachRule(rules, state, Word::WhenAttacking, cell, [&](RuleId rule, const Bearer& bearer) {
        for (const Direction side : harmless&& rules[rule].hurts ? Directions() : bearer.sides) {
            Frame trial;
            static_cast<Trigger&>(trial) = {rule, bearer, cell};
            trial.bearer.sides = side;
            sides |=
                holdsAll(scopeOf(rules, state, trial), rules[rule].conditions) && leadsSomewhere(rules, state, trial)
                    ? side
                    : Directions();
        }
    });
    return sides;
}

// R6.6: without an enemy in the line there is nothing to gain or to avoid.
Directions convertibleEdges(const Rulebook& rules, const State& state, const Frame& frame, Word how) {
    const Cell cell = frame.subject;
    Directions sides;
    for (const Direction side :
         sidesWith(rules, state, cell, how == Word::MeleeToRanged ? Word::EachMelee : Word::EachRanged)) {
        sides |= (lineFrom(cell, side) & enemiesOf(state, state.standing.controller[cell])).any() ? side : Directions();
    }
    return frame.bearer.sides.empty() || frame.bearer.cell != cell ? sides : sides & frame.bearer.sides;
}

// NY3.3: the directions in which a rocket can fly into its target. They differ only if the target's edges do.
Directions arrivals(const Rulebook& rules, const State& state, const Frame& frame, const Op& op) {
    const Cell target = frame.waiting.cells.first();
    const Cell start = frame[Register::StepOrigin].cells.first();
    if (target == Cell::None || start == Cell::None) {
        return Direction::North;
    }
    const Scope scope = scopeOf(rules, state, frame);
    const CellSet before = (pathCells(scope, start, op.number - 1) - enemiesOf(state, frame.bearer.seat)) |
                           (pathCells(scope, start, 1).has(target) ? start : CellSet());
    Directions ways;
    for (const Direction way : allDirections) {
        ways |= before.has(neighbour(target, opposite(way))) ? way : Directions();
    }
    const bool alike = faceAt(rules, state, target).armor.empty() && tileAt(rules, state, target).kit.edgeMarks.empty();
    return ways.empty() ? Direction::North : alike ? *ways.begin() : ways;
}

std::uint64_t areasFor(const Selector& selector) {
    const std::uint64_t triangles = (std::uint64_t{1} << triangleCount) - 1;
    const std::uint64_t all = (std::uint64_t{1} << allAreas().size()) - 1;
    return (selector.reach.has(Word::ReachTriangle) ? triangles : 0) |
           (selector.reach.has(Word::ReachRow) ? all & ~triangles : 0);
}

Seat chooserOf(const Rulebook& rules, const State& state, const Frame& frame, const Op& op) {
    const Seat own = frame.bearer.seat;
    switch (as<Chooser>(op.chooser)) {
    case Chooser::ChooserYou: return own;
    case Chooser::ChooserOpponent: return nextEnemyOf(rules, state, own);
    case Chooser::ChooserOwner: break;
    }
    if (op.verb == Word::DoTake) {
        return frame.owner;
    }
    const Cell cell = op.code == OpCode::PickTarget   ? frame[op.into].cells.first()
                      : op.code == OpCode::PickOption ? frame[Register::StepTarget].cells.first()
                                                      : frame.current;
    return state.board.occupied.has(cell) ? state.standing.controller[cell] : own;
}

void poseFacing(const Rulebook& rules, const State& state, const Frame& frame, const Op& op, Question& question) {
    const Cell cell = op.verb == Word::DoRearrange ? frame.destination : frame.current;
    const Unit& unit = (frame.currentIsFoundation ? state.board.foundations : state.board.units)[cell];
    question.cell = op.verb == Word::DoPlace ? Cell::None : cell;
    question.to = op.verb == Word::DoRearrange ? frame.current : frame.destination;
    question.tile = op.verb != Word::DoPlace      ? unit.tile
                    : op.choice == Word::FromThis ? frame.bearer.tile
                                                  : frame.picked;
    // A move or a turn that changes nothing is none, unless it is only one part of something else.
    const bool sheds =
        op.verb == Word::DoMove && state.standing.netted.has(cell) && carriesNet(rules, state, cell); // D5.3
    const bool mustChange = (op.verb == Word::DoMove || op.verb == Word::DoTurn) &&
                            frame.destination == frame.current && !frame.committed && !sheds;
    question.options = (Directions::all() - (mustChange ? unit.facing : Directions())).bits();
}

void answerTarget(Frame& frame, const Op& op, Pick pick) {
    Selection& candidates = frame[op.into];
    Selection& chosen = frame.chosen;
    if (pick.kind == PickKind::Seat) {
        chosen.seats |= pick.seat();
    } else if (pick.kind == PickKind::Cell) {
        chosen.cells |= candidates.cells & pick.cell();
        chosen.foundations |= candidates.foundations & pick.cell();
    }
    const auto count = [](const Selection& some) { return (some.cells | some.foundations).size() + some.seats.size(); };
    const bool allAreNeeded = !op.upTo && op.number > 1 && count(candidates) <= op.number;
    if (pick.kind == PickKind::None || op.number == 1 || allAreNeeded ||
        count(chosen) == std::min(op.number, count(candidates))) {
        candidates = allAreNeeded ? candidates : chosen;
        chosen = {};
        ++frame.op;
    }
}

} // namespace

[[gnu::noinline]] CellSet actors(const Rulebook& rules, const State& state, RuleId id, const Bearer& bearer) {
    const Rule& rule = rules[id];
    CellSet cells = state.standing.units[bearer.seat] - (rule.evenNetted ? CellSet() : state.standing.netted);
    if (rules.traits.meets({Word::BreaksFree, Word::LooseNets})) {
        const auto first = std::ranges::find(rule.ops, OpCode::Admit, &Op::code);
        cells |= first != rule.ops.end() ? escapers(rules, state, id, bearer.seat, first->verb) : CellSet();
    }
    cells -= withTraitAgainst(rules, state, Word::NoBeingChosen, bearer.seat);
    for (const Cell cell : !rule.conditions.empty() || rule.cost.any() ? cells : CellSet()) {
        Frame trial = frameOf(id, bearer);
        answer(rules, state, trial, Pick::of(cell));
        cells -= holdsAll(scopeOf(rules, state, trial), rule.conditions) && canUse(rules, state, id, trial.bearer)
                     ? CellSet()
                     : cell;
    }
    return cells;
}

Cell contestedCell(const State& state, const Frame& frame, const Op& op) {
    const Selection& picked = frame[op.into];
    return ((picked.foundations & (op.number > 0 ? picked.cells : state.board.occupied)) - frame.chosen.cells).first();
}

Question pose(const Rulebook& rules, const State& state, const Frame& frame) {
    const Op& op = opOf(rules, frame);
    Question question{.seat = chooserOf(rules, state, frame, op),
                      .kind = PickKind::Cell,
                      .cell = frame.bearer.cell,
                      .tile = frame.bearer.tile,
                      .marker = frame.bearer.marker,
                      .rule = frame.rule,
                      .op = frame.op};
    const auto fill = [&](Ask ask, PickKind kind, std::uint64_t options) {
        question.ask = ask;
        question.kind = kind;
        question.options = options;
    };
    switch (op.code) {
    case OpCode::Confirm:
        fill(Ask::Confirm, PickKind::Option, 1);
        question.mayDecline = true;
        break;
    case OpCode::PickActor:
        fill(Ask::Actor, PickKind::Cell, actors(rules, state, frame.rule, frame.bearer).bits());
        break;
    case OpCode::PickTarget: {
        const Selection& all = frame[op.into];
        const CellSet cells = (all.cells | all.foundations) - frame.chosen.cells - frame.chosen.foundations;
        const bool isOrigin = op.into == Register::Origin || op.into == Register::StepOrigin;
        fill(isOrigin ? Ask::Origin : Ask::Target, all.seats.empty() ? PickKind::Cell : PickKind::Seat,
             cells.bits() | (all.seats - frame.chosen.seats).bits());
        question.mayDecline = op.upTo && (frame.committed || !frame.chosen.empty() || !rules[frame.rule].strict);
        // Where all of them will be needed, their order is no choice.
        question.options &=
            !op.upTo && op.number > 1 && frame.chosen.empty() && std::popcount(question.options) <= op.number
                ? -question.options
                : question.options;
        break;
    }
    case OpCode::PickArea: fill(Ask::Target, PickKind::Area, areasFor(rules[op.selector])); break;
    case OpCode::PickLayer:
        fill(Ask::Layer, PickKind::Option, 0b11);
        question.cell = contestedCell(state, frame, op);
        break;
    case OpCode::PickOption: fill(Ask::Option, PickKind::Option, (std::uint64_t{1} << op.branches.size()) - 1); break;
    case OpCode::PickDestination:
        fill(op.verb == Word::DoPush ? Ask::Retreat : Ask::Destination, PickKind::Cell,
             destinations(rules, state, frame, op).bits());
        question.cell = frame.current;
        break;
    case OpCode::PickDancer:
        fill(Ask::Dancer, PickKind::Cell, (frame.waiting.cells | frame.current).bits());
        question.cell = frame.current;
        break;
    case OpCode::PickFacing:
        fill(Ask::Facing, PickKind::Facing, 0);
        poseFacing(rules, state, frame, op, question);
        break;
    case OpCode::PickEdge:
        question.cell = op.verb == Word::DoAttack ? frame.current : frame.subject;
        fill(Ask::Edge, PickKind::Side,
             (op.verb == Word::DoAttack ? usableEdges(rules, state, frame.current)
                                        : convertibleEdges(rules, state, frame, op.choice))
                 .bits());
        break;
    case OpCode::PickArrival:
        question.cell = frame.waiting.cells.first();
        fill(Ask::Arrival, PickKind::Side, arrivals(rules, state, frame, op).bits());
        break;
    default:
        const bool takes = op.verb == Word::DoTake;
        question.owner = takes ? frame.owner : frame.bearer.seat;
        question.seat = takes ? question.seat : question.owner;
        question.to = takes ? Cell::None : frame.current;
        fill(takes ? Ask::Taking : Ask::Tile, PickKind::Tile, tilesFor(rules, state, frame, op, question.owner));
    }
    return question;
}

void answer(const Rulebook& rules, const State& state, Frame& frame, Pick pick) {
    const Op& op = opOf(rules, frame);
    switch (op.code) {
    case OpCode::Confirm: frame.op = pick.kind == PickKind::None ? op.exit : frame.op + 1; return;
    case OpCode::PickTarget: answerTarget(frame, op, pick); return;
    case OpCode::PickOption: frame.op = op.branches[pick.value]; return;
    case OpCode::PickLayer: {
        const Cell cell = contestedCell(state, frame, op);
        (pick.value == 0 ? frame[op.into].foundations : frame[op.into].cells) -= cell;
        frame.chosen.cells |= cell;
        return;
    }
    case OpCode::PickActor:
        frame.bearer.place = Place::Unit;
        frame.bearer.cell = pick.cell();
        frame.bearer.id = state.board.units[pick.cell()].id;
        break;
    case OpCode::PickArea:
        frame[op.into].cells &= allAreas()[pick.value];
        frame[op.into].foundations &= allAreas()[pick.value];
        break;
    case OpCode::PickDestination:
    case OpCode::PickDancer: frame.destination = pick.cell(); break;
    case OpCode::PickTile: frame.picked = pick.tile(); break;
    default: frame.direction = pick.direction();
    }
    ++frame.op;
}

Pick pickOf(const Rulebook& rules, const Question& question, int option) {
    return {question.kind, static_cast<std::uint8_t>(
                               option + (question.kind == PickKind::Tile ? rules[question.owner].firstTile : 0))};
}

bool isOpeningPick(const Op& op, const Question& question, Seat actor) {
    const bool single = op.code != OpCode::PickLayer && op.code != OpCode::Confirm && op.code != OpCode::PickArrival &&
                        !(op.code == OpCode::PickTarget && (op.number > 1 || op.upTo));
    return single && question.seat == actor && op.chooser == Word::ChooserYou;
}

} // namespace hexwright
