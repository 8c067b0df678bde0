#include "engine/game/game.h"

#include "engine/battle/battle.h"
#include "engine/battle/hits.h"
#include "engine/changes/ending.h"
#include "engine/changes/markers.h"
#include "engine/changes/pieces.h"
#include "engine/changes/triggers.h"
#include "engine/game/offers.h"
#include "engine/game/referee.h"
#include "engine/game/setting_up.h"
#include "engine/game/turn.h"
#include "engine/script/script.h"
#include "engine/state/random.h"

#include "engine/changes/budget.h"
#include <utility>

namespace hexwright {
namespace {

void begin(Table& table, Frame& frame, const Trigger& trigger) {
    const State& state = table.state;
    const Rule& rule = table.rules[trigger.rule];
    const bool intercepts = wordIs(rule.when, Property::Intercepts);
    // What happened to a unit counts even if it has since left; a moment that comes later is no longer its own.
    const bool tooLate = (trigger.bearer.gone && trigger.subject == Cell::None) ||
                         (intercepts && state.resolution.hits[state.resolution.intercepted - 1].cancelled);
    if (tooLate || !canUse(table.rules, state, trigger.rule, trigger.bearer)) {
        return;
    }
    if (!budget::allows(state, trigger)) {
        leaveOut(table, trigger);
        return;
    }
    frame = {};
    static_cast<Trigger&>(frame) = trigger;
}

void collectDiscards(Table& table) {
    State& state = table.state;
    for (const Seat seat : table.rules.seats) {
        const auto& hand = state[seat].hand;
        for (std::uint8_t& owed = state.discardsOwed[seat]; owed > 0 && !hand.empty(); --owed) {
            const RuleId price = std::exchange(state.paidByInstant, RuleId::None);
            Question question{.ask = Ask::Discard, .seat = seat, .kind = PickKind::Tile, .owner = seat};
            for (const TileId tile : hand) {
                const bool fits = price == RuleId::None || paysFor(table.rules, tile, table.rules[price].cost);
                question.options |= fits ? std::uint64_t{1} << (indexOf(tile) - table.rules[seat].firstTile) : 0;
            }
            if (owed < hand.size() && std::popcount(question.options) > 1) {
                state.question = question;
                return;
            }
            discardTile(table, seat,
                        price == RuleId::None || question.options == 0
                            ? hand[0]
                            : pickOf(table.rules, question, std::countr_zero(question.options)).tile());
        }
        state.discardsOwed[seat] = 0;
    }
}

void handPoint(Table& table, Seat from, Seat to) {
    std::int8_t& owed = table.state.resolution.pointsOwed[from];
    const int point = owed > 0 ? 1 : -1;
    owed = static_cast<std::int8_t>(owed - point);
    addPoints(table, to, point);
}

// V3.3, V3.4
void collectPoints(Table& table) {
    State& state = table.state;
    for (const Seat seat : table.rules.seats) {
        while (state.resolution.pointsOwed[seat] != 0) {
            const Seats opponents = table.rules.seats - table.rules[seat].allies;
            if (opponents != table.rules[*opponents.begin()].allies) {
                state.question = {.ask = state.resolution.pointsOwed[seat] > 0 ? Ask::GivePoint : Ask::TakePoint,
                                  .seat = seat,
                                  .kind = PickKind::Seat,
                                  .options = opponents.bits()};
                return;
            }
            handPoint(table, seat, *opponents.begin());
        }
    }
}

void answerQuestion(Table& table, const Action& action) {
    State& state = table.state;
    const Question question = std::exchange(state.question, {});
    const Pick pick = action.kind == ActionKind::Accept ? Pick{PickKind::Option}
                      : action.picks.empty()            ? Pick()
                                                        : action.picks[0];
    switch (question.ask) {
    case Ask::Medic:
        if (action.kind == ActionKind::Save) {
            rescue(table, action.savedHit(), action.picks[1].cell());
        } else {
            state.resolution.declined |= question.seat;
            state.resolution.decider = Seat::None;
        }
        break;
    case Ask::Instead: takeInsteadOfDrawing(table, pick); break;
    case Ask::Decider: state.resolution.decider = pick.seat(); break;
    case Ask::Marker: chooseCarrier(table, pick.cell()); break;
    case Ask::GivePoint:
    case Ask::TakePoint: handPoint(table, question.seat, pick.seat()); break;
    case Ask::Discard:
        discardTile(table, question.seat, pick.tile());
        --state.discardsOwed[question.seat];
        break;
    default: answer(table.rules, state, state.urgentFrame.active() ? state.urgentFrame : state.frame, pick);
    }
}

// What running the rule would come to, under Rulebook::plainSteps.
void takeMereStep(Table& table, const Start& start, const Action& action) {
    State& state = table.state;
    const Rule& rule = table.rules[start.rule];
    const int picked = action.picks.size();
    const Cell from = picked == maxPicks ? action.picks[0].cell() : action.cell;
    const Cell to = action.picks[picked - 2].cell();
    recordUse(state, rule, start.bearer);
    moveUnit(table, from, to, action.picks[picked - 1].direction(), Word::DoMove);
    noteStep(table.rules, state, start.rule, to, 1);
}

// False if the rule has been carried out already.
bool startRule(Table& table, const Action& action) {
    const Start start = startOf(table.rules, table.state, action);
    if (table.rules.plainSteps && table.observer == nullptr && table.rules[start.rule].mereStep &&
        action.kind != ActionKind::Activate) {
        takeMereStep(table, start, action);
        return false;
    }
    Frame frame = frameOf(start.rule, start.bearer);
    replayPicks(table.rules, table.state, frame, action);
    table.state.frame = frame;
    return true;
}

// True if it was a mere step, which has been taken.
bool useAbility(Table& table, const Action& action) {
    State& state = table.state;
    Turn& turn = state.turn;
    const bool runs = startRule(table, action);
    if (action.kind == ActionKind::Play) {
        if (table.rules[action.tile].entry == Entry::Card) {
            state[turn.seat].reserve.remove(action.tile);
        } else {
            state[turn.seat].hand.remove(action.tile);
            state[turn.seat].discards.push(action.tile);
        }
        table.tell([&] {
            return Event{.kind = EventKind::Played, .seat = turn.seat, .tile = action.tile, .rule = action.rule};
        });
        return !runs;
    }
    ++turn.abilitiesUsed;
    if (action.kind == ActionKind::Activate) {
        state.uses.push({.unit = state.board.units[action.cell].id});
    } else if (runs && table.rules[state.frame.rule].when == Word::WhenOrdered) {
        turn.ordersGiven < state.standing.rare.orders[turn.seat] ? ++turn.ordersGiven : --turn.orders;
    }
    return !runs;
}

void place(Table& table, const Action& action) {
    State& state = table.state;
    const Seat seat = state.turn.seat;
    const TileRules& tile = table.rules[action.tile];
    if (tile.entry == Entry::Beside) {
        ++state.discardsOwed[seat]; // AD3.2
    } else {
        state[seat].hand.remove(tile.front);
    }
    // AD2.2: with the table's tiles down, the HQs follow in their own order.
    if (tile.shared && state.turn.stage == TurnStage::PlacingHqs) [[unlikely]] {
        state.turn.wantsEnd =
            std::ranges::none_of(state[seat].hand, [&](TileId other) { return table.rules[other].shared; });
    }
    placeTile(table, seat, action.tile, action.picks[0].cell(), action.picks[1].direction());
}

void act(Table& table, const Action& action) {
    State& state = table.state;
    Turn& turn = state.turn;
    bool stepped = false;
    switch (action.kind) {
    case ActionKind::Discard: discardTile(table, turn.seat, action.tile); break;
    case ActionKind::Redraw: redraw(table); break;
    case ActionKind::Substitute:
        (turn.stage == TurnStage::PlacingHqs ? swapIntoPile : substitute)(table, action.tile, action.picks[0].tile());
        break;
    case ActionKind::Place: place(table, action); break;
    case ActionKind::End: turn.wantsEnd = true; break;
    default: stepped = useAbility(table, action);
    }
    const bool forced = action.kind == ActionKind::Discard && std::exchange(turn.mustDiscard, false);
    const bool usesATile =
        action.kind == ActionKind::Discard || action.kind == ActionKind::Place || action.kind == ActionKind::Play;
    if (table.rules.setup.reinforcement && usesATile && !forced && turn.tilesLeft > 0 &&
        table.rules[action.tile].entry != Entry::Card) {
        --turn.tilesLeft;
    }
    zonesChanged(table);
    turn.fresh = false;
    // AD2.4
    const bool midway = action.kind == ActionKind::Use && table.rules[action.rule].betweenSteps &&
                        state.board.units[action.cell].id == turn.walker;
    turn.walker = midway || stepped ? turn.walker : UnitId::None;
}

void carryOut(Table table, const Action& action) {
    table.state.work = table.state.asking() ? table.state.work : 0;
    if (action.byReferee()) {
        actAsReferee(table, action);
    } else if (table.state.asking()) {
        answerQuestion(table, action);
    } else {
        act(table, action);
        // Most actions leave nothing for `advance` to see to but the turn.
        const State& state = table.state;
        if (table.rules.quietTurns && !state.frame.active() && state.agenda.empty() && !state.discardsOwed.any() &&
            !stepTurn(table)) {
            return;
        }
    }
    advance(table);
}

} // namespace

// What is most urgent goes first: a debt, an interceptor, the hits on their way, the running rule, the next trigger.
void advance(Table& table) {
    State& state = table.state;
    while (!state.asking() && !state.over()) {
        if (state.discardsOwed.any()) {
            collectDiscards(table);
        } else if (state.urgentFrame.active()) {
            run(table, state.urgentFrame);
        } else if (!state.urgent.empty()) {
            begin(table, state.urgentFrame, state.urgent.takeAt(0));
        } else if (state.resolution.stage != Resolution::Stage::Idle) {
            resolve(table);
        } else if (state.frame.active()) {
            run(table, state.frame);
        } else if (!state.agenda.empty()) {
            begin(table, state.frame, state.agenda.takeAt(0));
        } else if (needsResolving(state.resolution)) {
            state.resolution.stage = Resolution::Stage::Fire;
        } else if (state.resolution.pointsOwed.any()) {
            collectPoints(table);
        } else if (state.depth = 0; state.battle.active()) {
            const bool alone = state.battle.cause == BattleCause::Alone;
            stepBattle(table);
            if (alone && !state.battle.active()) {
                return;
            }
        } else if (!stepTurn(table)) {
            return;
        }
    }
}

State newGame(const Rulebook& rules, std::optional<std::uint64_t> seed) {
    State state;
    bool anyPile = false;
    for (const Seat seat : rules.seats) {
        PlayerState& player = state[seat];
        const auto fill = [](auto& zone, const std::vector<TileId>& tiles) {
            std::ranges::for_each(tiles, [&](TileId tile) { zone.push(tile); });
        };
        fill(player.hand, rules[seat].hqs);
        fill(player.hand, rules[seat].starters);
        fill(player.aside, rules[seat].aside);
        fill(player.pile, rules[seat].pile);
        fill(player.reserve, rules[seat].reserve);
        Random(seed.value_or(rules.setup.seed), rules.player(seat).stream.value_or(indexOf(seat))).shuffle(player.pile);
        anyPile = anyPile || !player.pile.empty();
        for (const Seat ally : rules[seat].allies) {
            state.points[ally] = std::clamp<int>(rules.player(seat).points, state.points[ally], winningScore - 1);
        }
    }
    state.turn.seat = rules.turnOrder.front();
    if (!anyPile) {
        state.ending = {Ending::Stage::LastTurns, state.turn.seat, rules.seats};
    }
    start(rules, state);
    return state;
}

void start(const Rulebook& rules, State& state, Observer* observer) {
    Table table{rules, state, observer};
    refresh(rules, state);
    advance(table);
}

void apply(const Rulebook& rules, State& state, const Action& action, Observer* observer) {
    carryOut({rules, state, observer}, action);
}

void applyWithinTurn(const Rulebook& rules, State& state, const Action& action) {
    carryOut({rules, state, nullptr, true}, action);
}

void resume(const Rulebook& rules, State& state) {
    Table table{rules, state, nullptr};
    advance(table);
}

} // namespace hexwright
