#include "engine/script/script.h"

#include "engine/battle/hits.h"
#include "engine/changes/markers.h"
#include "engine/changes/pieces.h"
#include "engine/changes/triggers.h"
#include "engine/standing/bearers.h"

#include "engine/changes/budget.h"
#include <utility>

namespace hexwright {
namespace {

constexpr int mostLookedAhead = 400; // questions

Register originFor(Register into) {
    return static_cast<Register>(static_cast<int>(into) & ~1);
}

// False if the rule needs a target and has none.
bool runSelect(const Rulebook& rules, const State& state, Frame& frame, const Op& op) {
    const Selector& selector = rules[op.selector];
    Selection& origin = frame[originFor(op.into)];
    if (selector.from == SelectorId::None) {
        origin = standpointOf(frame.bearer);
    }
    const bool ofFallen = rules[frame.rule].when == Word::WhenDestroyed &&
                          selector.reach == Reaches(Word::ReachSubject) &&
                          (frame.subjectLeft || !state.board.occupied.has(frame.subject));
    frame[op.into] = ofFallen && selector.what == Word::WhatUnit
                         ? Selection{frame.subject}
                         : selectFrom(scopeOf(rules, state, frame), selector, origin);
    CellSet& cells = frame[op.into].cells;
    if (op.chooses && rules.traits.has(Word::NoBeingChosen)) {
        cells -= withTraitAgainst(rules, state, Word::NoBeingChosen, frame.bearer.seat, frame.bearer.cell);
    }
    // Several picks are not looked through, so only those are offered that it can be done to.
    if (op.verb == Word::DoExchange) {
        cells &= movable(rules, state, frame.rule, frame.bearer.seat, op.verb, frame.bearer.cell);
        cells = cells.several() ? cells : CellSet();
    }
    frame.chosen = {};
    return !op.required || !frame[op.into].empty();
}

// One tile of one player at a time. False when none is left.
bool takeNextTile(const Rulebook& rules, const State& state, Frame& frame, const Op& op) {
    while (frame.tilesToTake == 0 || tilesFor(rules, state, frame, op, frame.owner) == 0) {
        if (frame.waiting.seats.empty()) {
            frame.tilesToTake = 0;
            return false;
        }
        frame.owner = *frame.waiting.seats.begin();
        frame.waiting.seats = frame.waiting.seats - frame.owner;
        frame.tilesToTake = std::min(op.number * timesOf(rules, state, frame, op), capacity::tiles);
    }
    --frame.tilesToTake;
    return true;
}

// False when none is left.
bool takeNext(const State& state, Frame& frame, const Op& op) {
    Selection& waiting = frame.waiting;
    waiting.cells &= op.verb == Word::DoPlace ? CellSet::all() : state.board.occupied;
    waiting.foundations &= state.board.grounded;
    frame.currentIsFoundation = waiting.cells.empty();
    CellSet& cells = frame.currentIsFoundation ? waiting.foundations : waiting.cells;
    frame.current = frame.destination = cells.first();
    cells -= frame.current;
    frame.direction.reset();
    frame.freed = false;
    return frame.current != Cell::None;
}

// A target that has no answer, such as a unit with nowhere to go, leaves the step to the others.
bool othersWait(const Op& op, const Frame& frame) {
    return (op.code == OpCode::PickDestination || (op.code == OpCode::PickEdge && op.verb == Word::DoAttack)) &&
           !frame.waiting.empty();
}

// The options that may lead somewhere.
struct Prospects {
    std::uint64_t options = 0;
    bool certain = false; // all of them do
};

Prospects prospectsOf(const Rulebook& rules, const State& state, const Frame& frame, const Question& question) {
    const Op& op = opOf(rules, frame);
    if (op.outlook >= Outlook::Filtered && question.kind == PickKind::Cell) {
        return {admittedOptions(rules, state, frame).bits() & question.options,
                op.outlook == Outlook::ActsIfAdmitted || op.outlook == Outlook::PlacesIfAdmitted};
    }
    return {question.options,
            op.code == OpCode::PickLayer || op.code == OpCode::PickFacing || op.outlook == Outlook::Acts};
}

bool anyAnswerLeadsOn(const Rulebook& rules, const State& state, const Frame& frame, const Question& question,
                      int& budget);

bool leadsSomewhere(const Rulebook& rules, const State& state, Frame& frame, int& budget) {
    Halt halt = glide(rules, state, frame);
    for (; halt == Halt::Settles; halt = glide(rules, state, frame)) {
        ++frame.op;
    }
    if (halt != Halt::Asks) {
        return halt == Halt::Acts || (halt == Halt::Done && frame.committed);
    }
    return anyAnswerLeadsOn(rules, state, frame, pose(rules, state, frame), budget);
}

bool anyAnswerLeadsOn(const Rulebook& rules, const State& state, const Frame& frame, const Question& question,
                      int& budget) {
    const Op& op = opOf(rules, frame);
    if (question.options == 0 && !question.mayDecline) {
        if (!othersWait(op, frame)) {
            return false;
        }
        Frame next = frame;
        next.op = op.exit;
        return leadsSomewhere(rules, state, next, budget);
    }
    // Of several picks, not every set is tried: some set will do if all of them together would.
    if (op.code == OpCode::PickTarget && (op.number > 1 || op.upTo) && question.options != 0 && --budget >= 0 &&
        rules[frame.rule].ops[frame.op - 1].verb != Word::DoExchange) {
        Frame next = frame;
        next.chosen = {};
        ++next.op;
        return leadsSomewhere(rules, state, next, budget) || (op.upTo && frame.committed);
    }
    const auto [options, certain] = prospectsOf(rules, state, frame, question);
    // Too long a look is cut short: a rule that then finds no way on simply stops.
    if ((op.code == OpCode::PickTarget && (op.number > 1 || op.upTo)) || (certain && options != 0) || --budget < 0) {
        return true;
    }
    for (std::uint64_t rest = options; rest != 0; rest &= rest - 1) {
        Frame next = frame;
        answer(rules, state, next, pickOf(rules, question, std::countr_zero(rest)));
        if (leadsSomewhere(rules, state, next, budget)) {
            return true;
        }
    }
    return false;
}

void giveUp(const Rulebook& rules, Frame& frame) {
    const Rule& rule = rules[frame.rule];
    const Op& op = rule.ops[frame.op];
    frame.op = rule.strict && !frame.committed && !othersWait(op, frame) ? rule.ops.size() : op.exit;
}

// False if a player must answer.
bool ask(Table& table, Frame& frame) {
    const Rulebook& rules = table.rules;
    Question question = pose(rules, table.state, frame);
    const Op& op = opOf(rules, frame);
    const auto [options, certain] = prospectsOf(rules, table.state, frame, question);
    question.options = options;
    for (std::uint64_t rest = certain ? 0 : options; rest != 0; rest &= rest - 1) {
        Frame next = frame;
        answer(rules, table.state, next, pickOf(rules, question, std::countr_zero(rest)));
        // An optional step that would do nothing more is not asked about.
        next.committed = next.committed && op.code != OpCode::Confirm;
        question.options &= leadsSomewhere(rules, table.state, next) ? ~std::uint64_t{0} : ~(rest & -rest);
    }
    if (question.options == 0 && question.mayDecline) {
        answer(rules, table.state, frame, {});
    } else if (question.options == 0) {
        giveUp(rules, frame);
    } else if (std::has_single_bit(question.options) && !question.mayDecline) {
        answer(rules, table.state, frame, pickOf(rules, question, std::countr_zero(question.options)));
    } else {
        table.state.question = question;
        table.state.work += frame.chained() ? budget::chainedQuestion : 0;
        return false;
    }
    return true;
}

void pay(Table& table, RuleId rule, const Bearer& bearer) {
    State& state = table.state;
    const Cost& cost = table.rules[rule].cost;
    const Cell self = bearer.place == Place::Unit && !bearer.gone ? bearer.cell : Cell::None;
    const Cell hq = cost.health > 0 ? payingHq(table.rules, state, bearer.seat, cost.health) : Cell::None;
    for (const auto& [cell, wounds] : {std::pair(hq, cost.health), std::pair(self, cost.wounds)}) {
        if (wounds > 0 && cell != Cell::None) {
            addWounds(table, cell, wounds, bearer.seat);
            table.tell(EventKind::Paid, cell, wounds);
        }
    }
    for (const MarkerId kind : cost.markers) {
        bool paid = false;
        takeBackMarkers(table, [&](const Marker& marker) {
            return marker.kind == kind && marker.cell == bearer.cell && marker.place == bearer.place &&
                   !std::exchange(paid, true);
        });
    }
    constexpr int mostOfAHand = 3; // V7.5
    const int hand = table.rules.setup.reinforcement ? mostOfAHand : state[bearer.seat].hand.size();
    state.discardsOwed[bearer.seat] += cost.discards + (cost.hand ? hand : 0) + (cost.instants.empty() ? 0 : 1);
    state.paidByInstant = cost.instants.empty() ? RuleId::None : rule;
}

void commit(Table& table, Frame& frame) {
    const Rule& rule = table.rules[frame.rule];
    const Bearer& bearer = frame.bearer;
    frame.committed = true;
    table.state.lastActor = bearer.tile;
    recordUse(table.state, rule, bearer);
    if (rule.card) {
        table.state[bearer.seat].reserve.remove(bearer.tile);
        zonesChanged(table);
    }
    if (rule.definition != nullptr && (rule.manual || !rule.instant)) {
        table.tell([&] {
            const Cell cell = rule.implant ? bearer.giver : bearer.cell;
            return Event{.kind = rule.manual ? EventKind::Reminder : EventKind::Used,
                         .seat = bearer.seat,
                         .cell = cell,
                         .tile = bearer.tile,
                         .rule = frame.rule,
                         .marker = bearer.marker};
        });
    }
    if (rule.cost.any()) {
        pay(table, frame.rule, bearer);
    }
}

} // namespace

Halt glide(const Rulebook& rules, const State& state, Frame& frame) {
    const std::vector<Op>& ops = rules[frame.rule].ops;
    while (frame.op < ops.size()) {
        const Op& op = ops[frame.op];
        bool skips = false;
        switch (op.code) {
        case OpCode::Select:
            if (!runSelect(rules, state, frame, op)) {
                return Halt::Blocked;
            }
            break;
        case OpCode::AimAtSelf:
            frame[Register::StepOrigin] = standpointOf(frame.bearer);
            frame[Register::StepTarget] = selfOf(frame.bearer);
            break;
        case OpCode::AimAtTarget:
            frame[Register::StepOrigin] = frame[Register::Origin];
            frame[Register::StepTarget] = frame[Register::Target];
            break;
        case OpCode::Check: skips = !holds(scopeOf(rules, state, frame), op.selector); break;
        case OpCode::Admit:
            // A step with nobody to act on is passed over; one that cannot be done to those it has is blocked.
            skips = needsTarget(op) && frame[Register::StepTarget].empty();
            frame.waiting = skips ? Selection() : admitted(rules, state, frame, op);
            frame.chosen = {};
            frame.direction.reset();
            if (!skips && !op.required && frame.waiting.empty()) {
                return Halt::Blocked;
            }
            break;
        case OpCode::Next:
            skips = !(op.verb == Word::DoTake ? takeNextTile(rules, state, frame, op) : takeNext(state, frame, op));
            break;
        case OpCode::Jump: skips = true; break;
        case OpCode::Again:
            if (frame.committed) {
                return Halt::Acts;
            }
            break;
        case OpCode::Settle: return Halt::Settles;
        case OpCode::PickLayer:
            if (contestedCell(state, frame, op) != Cell::None) {
                return Halt::Asks;
            }
            break;
        case OpCode::PickFacing:
            if (!frame.currentIsFoundation || op.verb != Word::DoMove) {
                return Halt::Asks;
            }
            break;
        case OpCode::PickTarget:
            if (!op.ifAny || !frame[op.into].empty()) {
                return Halt::Asks;
            }
            break;
        case OpCode::Do: return Halt::Acts;
        default: return Halt::Asks;
        }
        frame.op = skips ? op.exit : frame.op + 1;
    }
    return Halt::Done;
}

int timesOf(const Rulebook& rules, const State& state, const Frame& frame, const Op& op) {
    return op.per == SelectorId::None ? 1 : amountFound(scopeOf(rules, state, frame), op.per);
}

bool leadsSomewhere(const Rulebook& rules, const State& state, Frame frame) {
    int budget = mostLookedAhead;
    return leadsSomewhere(rules, state, frame, budget);
}

bool leadsSomewhere(const Rulebook& rules, const State& state, const Frame& frame, const Question& question) {
    int budget = mostLookedAhead;
    return anyAnswerLeadsOn(rules, state, frame, question, budget);
}

void run(Table& table, Frame& frame) {
    State& state = table.state;
    const bool urgent = &frame == &state.urgentFrame;
    state.depth = frame.depth;
    while (true) {
        switch (glide(table.rules, state, frame)) {
        case Halt::Done: frame.rule = RuleId::None; return;
        case Halt::Blocked: giveUp(table.rules, frame); break;
        case Halt::Settles:
            ++frame.op;
            if (!urgent && needsResolving(state.resolution)) {
                state.resolution.stage = Resolution::Stage::Fire;
                return;
            }
            break;
        case Halt::Asks:
            if (!ask(table, frame)) {
                return;
            }
            break;
        case Halt::Acts:
            state.work += budget::deed;
            if (!frame.committed) {
                commit(table, frame);
            } else if (perform(table, frame, opOf(table.rules, frame))) {
                ++frame.op;
            }
            if (state.discardsOwed.any() || (!urgent && state.resolution.stage != Resolution::Stage::Idle)) {
                return;
            }
        }
    }
}

} // namespace hexwright
