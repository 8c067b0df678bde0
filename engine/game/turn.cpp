#include "engine/game/turn.h"

#include "engine/battle/battle.h"
#include "engine/changes/ending.h"
#include "engine/changes/markers.h"
#include "engine/changes/pieces.h"
#include "engine/changes/triggers.h"
#include "engine/game/setting_up.h"

#include <utility>

namespace hexwright {
namespace {

constexpr int usualHand = 3;
constexpr int reinforcedHand = 6;

void drawForTurn(Table& table, int count) {
    State& state = table.state;
    Turn& turn = state.turn;
    const int before = state[turn.seat].hand.size();
    drawTiles(table, turn.seat, count);
    turn.drawn = state[turn.seat].hand.size() - before;
    turn.fresh = true;
    turn.mustDiscard = state[turn.seat].hand.size() >= fullHand(table.rules); // R2.2
}

void startTurn(Table& table) {
    State& state = table.state;
    table.tell(EventKind::TurnBegan, state.turn.seat, state.turn.number);
    forgetUses(table.rules, state, Word::WhenTurnStart);
    if (table.rules.intricate) {
        expireMarkers(table, Word::WhenTurnStart);
    }
    if (table.rules.qualities.has(Word::IsInTurn) || table.rules.hasStrangers) {
        boardChanged(table);
    }
    raise(table, {.when = Word::WhenTurnStart, .player = state.turn.seat});
    // Abilities can keep a pile from ever running out, and a pack may have none.
    if (state.turn.number >= capacity::turns) {
        beginEnding(table, state.turn.seat);
    }
    state.turn.stage = TurnStage::Drawing;
}

void draw(Table& table) {
    Turn& turn = table.state.turn;
    const int shortfall = std::max(0, usualHand - turn.number); // R2.1, V7.3
    const PlayerState& player = table.state[turn.seat];
    const int count = fullHand(table.rules) - shortfall - player.hand.size();
    if (!player.aside.empty() && count > 0 && !turn.drawsAll) [[unlikely]] { // AD1.2
        Question& question = table.state.question;
        question = {
            .ask = Ask::Instead, .seat = turn.seat, .kind = PickKind::Tile, .mayDecline = true, .owner = turn.seat};
        for (const TileId tile : player.aside) {
            question.options |= std::uint64_t{1} << (indexOf(tile) - table.rules[turn.seat].firstTile);
        }
        return;
    }
    drawForTurn(table, count);
    turn.drawsAll = false;
    turn.tilesLeft = !table.rules.setup.reinforcement ? 255 : turn.number == 1 ? 1 : 2;
    turn.stage = TurnStage::Acting;
}

bool stepActing(Table& table) {
    State& state = table.state;
    Turn& turn = state.turn;
    if (turn.redrawing > 0) {
        drawForTurn(table, std::exchange(turn.redrawing, 0));
        return true;
    }
    const bool full = std::exchange(turn.filled, false) && state.board.vacant().empty(); // R10.1
    if (full || turn.wantsBattle || turn.wantsEnd || state.out.has(turn.seat)) {
        turn.wantsBattle = turn.wantsBattle && !full;
        turn.filled = full;
        turn.stage = TurnStage::Closing;
        return true;
    }
    // An ability may have emptied the hand since the draw.
    turn.mustDiscard = turn.mustDiscard && !state[turn.seat].hand.empty();
    noticeTakings(table);
    return !state.agenda.empty();
}

// The battle that ends a turn comes first, then the turn's own end.
void closeTurn(Table& table) {
    Turn& turn = table.state.turn;
    turn.walker = UnitId::None;
    if (std::exchange(turn.filled, false) && table.state.board.vacant().empty()) {
        beginBattle(table, BattleCause::FullBoard, turn.seat);
    } else if (std::exchange(turn.wantsBattle, false)) {
        beginBattle(table, BattleCause::Played, turn.seat, turn.sparedCell);
    } else if (turn.stage == TurnStage::Closing) {
        raise(table, {.when = Word::WhenTurnEnd, .player = turn.seat});
        turn.stage = TurnStage::Expiring;
    } else {
        if (table.rules.intricate) {
            expireMarkers(table, Word::WhenTurnEnd);
        }
        table.state.ending.owed = table.state.ending.owed - turn.seat;
        turn.stage = TurnStage::Passing;
    }
}

// False if it pauses.
bool passTurn(Table& table) {
    State& state = table.state;
    const Ending& ending = state.ending;
    if (ending.stage != Ending::Stage::NotYet && (ending.owed - state.out).empty()) {
        beginBattle(table, ending.stage == Ending::Stage::LastTurns ? BattleCause::Final : BattleCause::TieBreak,
                    ending.starter);
    } else if (table.pauses) {
        return false;
    } else {
        passTurnTo(table.rules, state.turn, state.turn.number + 1, nextPlace(table.rules, state, state.turn.place),
                   TurnStage::Starting);
    }
    return true;
}

bool stepStage(Table& table) {
    switch (table.state.turn.stage) {
    case TurnStage::Starting: startTurn(table); break;
    case TurnStage::Drawing: draw(table); break;
    case TurnStage::Acting: return stepActing(table);
    case TurnStage::Passing: return passTurn(table);
    default: closeTurn(table);
    }
    return true;
}

} // namespace

void passTurnTo(const Rulebook& rules, Turn& turn, int number, int place, TurnStage stage) {
    turn = {.number = static_cast<std::uint16_t>(number),
            .place = static_cast<std::uint8_t>(place),
            .seat = rules.turnOrder[place],
            .stage = stage};
}

int fullHand(const Rulebook& rules) {
    return rules.setup.reinforcement ? reinforcedHand : usualHand;
}

bool stepTurn(Table& table) {
    if (table.state.turn.stage == TurnStage::PlacingHqs) {
        return stepSettingUp(table);
    }
    // D6.1, V3.5: outside a battle a loss counts at once.
    if (const Seats out = table.state.out; table.state.fallen != out || table.rules.forPoints()) {
        judgeLosses(table);
        if (table.state.over() || table.state.out != out) {
            return true;
        }
    }
    if (table.state.turn.skirmishers.any()) [[unlikely]] {
        beginBattle(table, BattleCause::Skirmish, table.state.turn.seat);
        return true;
    }
    while (stepStage(table)) {
        if (!table.rules.quietTurns || table.state.battle.active() || table.state.asking()) {
            return true;
        }
    }
    return false;
}

bool startsABattle(const Rule& rule) {
    return std::ranges::count(rule.ops, Word::DoBattle, &Op::verb) > 0;
}

bool holdsOnlyInstants(const Rulebook& rules, const State& state) {
    const auto& hand = state[state.turn.seat].hand;
    return !hand.empty() &&
           std::ranges::all_of(hand, [&](TileId tile) { return rules[tile].type == TileType::Instant; });
}

bool mayRedraw(const Rulebook& rules, const State& state) {
    const Seat seat = state.turn.seat;
    return state.turn.fresh && holdsOnlyInstants(rules, state) && !state[seat].pile.empty() &&
           !hasTrait(state, seat, Word::NoUnluckyDraw);
}

bool maySubstitute(const Rulebook& rules, const State& state) {
    const PlayerState& player = state[state.turn.seat];
    const auto isSubstitute = [&](TileId tile) { return rules[tile].entry == Entry::Substitution; };
    if (!state.turn.fresh || std::ranges::none_of(player.reserve, isSubstitute) || !holdsOnlyInstants(rules, state)) {
        return false;
    }
    return rules.setup.reinforcement ? player.hand.size() >= reinforcedHand
                                     : rules.setup.faqSubstitution || state.turn.drawn == usualHand; // V7.7
}

int ordersLeft(const State& state) {
    return state.turn.orders + std::max(0, state.standing.rare.orders[state.turn.seat] - state.turn.ordersGiven);
}

bool isBesideTheBoard(const Rulebook& rules, const State& state, Seat seat, TileId tile) {
    const TileRules& kind = rules[tile];
    int placed = 0;
    for (const Cell cell : kind.entry == Entry::Beside ? state.board.occupied : CellSet()) {
        const TileRules& other = rules[tileAt(rules, state, cell).front];
        placed +=
            other.pack->id == kind.pack->id && other.tile->id == kind.tile->id && (kind.shared || other.owner == seat)
                ? 1
                : 0;
    }
    return kind.entry == Entry::Beside && placed < state[seat].reserve.count(tile);
}

void takeInsteadOfDrawing(Table& table, Pick pick) {
    Turn& turn = table.state.turn;
    turn.drawsAll = pick.kind == PickKind::None;
    if (!turn.drawsAll) {
        table.state[turn.seat].aside.remove(pick.tile());
        table.state[turn.seat].hand.push(pick.tile());
        zonesChanged(table);
        table.tell([&] {
            return Event{.kind = EventKind::Drew, .seat = turn.seat, .tile = pick.tile(), .word = Word::ToAside};
        });
    }
}

void redraw(Table& table) {
    State& state = table.state;
    const Seat seat = state.turn.seat;
    table.tell(EventKind::Redrew, seat);
    const int held = state[seat].hand.size();
    state.turn.redrawing = state.discardsOwed[seat] =
        table.rules.setup.reinforcement ? std::min(held, usualHand) : held; // V7.4
}

void substitute(Table& table, TileId given, TileId taken) {
    State& state = table.state;
    PlayerState& player = state[state.turn.seat];
    player.hand.remove(given);
    player.discards.push(given);
    player.reserve.remove(taken);
    player.hand.push(taken);
    table.tell([&] {
        return Event{.kind = EventKind::Substituted, .seat = state.turn.seat, .tile = taken, .fromTile = given};
    });
}

} // namespace hexwright
