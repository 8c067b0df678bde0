#include "engine/changes/ending.h"

#include "engine/changes/markers.h"
#include "engine/changes/pieces.h"

namespace hexwright {
namespace {

void finish(Table& table, Verdict verdict, Seats winners) {
    table.state.result = {verdict, winners};
    table.tell(EventKind::GameEnded);
}

Seats sidesOf(const Rulebook& rules, Seats seats) {
    Seats all;
    for (const Seat seat : seats) {
        all |= rules[seat].allies;
    }
    return all;
}

// Nobody, if they are of several sides.
Seats soleSide(const Rulebook& rules, Seats seats) {
    return !seats.empty() && (seats - rules[*seats.begin()].allies).empty() ? sidesOf(rules, seats) : Seats();
}

Seats leaders(const Rulebook& rules, const State& state) {
    Seats best;
    int most = -1;
    for (const Seat seat : rules.seats - state.out) {
        const int score = standingScore(rules, state, seat);
        best = score > most ? seat : score == most ? best | seat : best;
        most = std::max(most, score);
    }
    return best;
}

// MI1.2
Seats winnersWhenAllFall(const Rulebook& rules, const State& state) {
    Seats favoured;
    for (const Seat seat : state.fallen - state.out) {
        favoured |= hasTrait(state, seat, Word::WinsWhenBothFall) ? seat : Seats();
    }
    return soleSide(rules, favoured);
}

// V2.2. A marker that nothing ever takes back outlasts its player (NJ2.4).
void putOut(Table& table, Seat seat) {
    State& state = table.state;
    state.out |= seat;
    table.tell(EventKind::PlayerOut, seat);
    for (const Cell cell : CellSet(state.board.owned[seat])) {
        if (!table.tileAt(cell).shared) {
            removeUnit(table, cell);
        }
    }
    for (const Cell cell : CellSet(state.board.grounded)) {
        if (table.rules[state.board.foundations[cell].tile].owner == seat) {
            removeFoundation(table, cell);
        }
    }
    takeBackMarkers(table, [&](const Marker& marker) {
        const MarkerRules& kind = table.rules[marker.kind];
        const bool stays = marker.place == Place::Unit && kind.expires == Word::UntilNever && kind.staysWhile.empty() &&
                           kind.lastingStep == nullptr;
        return marker.seat == seat && !stays;
    });
    boardChanged(table);
}

// V1.4, V6.4, V6.6: the turns that come before the next deciding battle.
Seats owedTurns(const Rulebook& rules, const State& state, Seat except) {
    if (rules.setup.mode != Mode::Loner) {
        return rules.seats - state.out - except;
    }
    Seats owed;
    int place = state.turn.place;
    for (int turns = except == rules.turnOrder.front() ? 1 : 2; turns > 0; --turns) {
        place = nextPlace(rules, state, place);
        owed |= rules.turnOrder[place];
    }
    return owed;
}

} // namespace

int nextPlace(const Rulebook& rules, const State& state, int place) {
    const int places = static_cast<int>(rules.turnOrder.size());
    for (int tried = 0; tried < places; ++tried) {
        place = place + 1 == places ? 0 : place + 1;
        if (!state.out.has(rules.turnOrder[place])) {
            break;
        }
    }
    return place;
}

int standingScore(const Rulebook& rules, const State& state, Seat seat) {
    if (rules.forPoints()) {
        return state.points[seat];
    }
    int score = 0;
    for (const Seat ally : rules[seat].allies) {
        const int health = healthOf(rules, state, ally);
        score = rules.setup.mode == Mode::Loner ? std::max(score, health) : score + health; // V6.6, V5.4
    }
    return score;
}

void beginEnding(Table& table, Seat seat) {
    State& state = table.state;
    if (state.ending.stage == Ending::Stage::NotYet) {
        state.ending = {Ending::Stage::LastTurns, seat, owedTurns(table.rules, state, state.turn.seat)};
        table.tell(EventKind::LastTile, seat);
    }
}

void judgeLosses(Table& table) {
    const Rulebook& rules = table.rules;
    State& state = table.state;
    if (rules.forPoints()) {
        if (const Seats best = leaders(rules, state); state.points[*best.begin()] >= winningScore) {
            finish(table, Verdict::Points, soleSide(rules, best));
        }
        return;
    }
    if ((state.fallen - state.out).empty()) {
        return;
    }
    const Seats standing = rules.seats - sidesOf(rules, state.fallen);
    if (!standing.empty() && soleSide(rules, standing).empty()) {
        for (const Seat seat : state.fallen - state.out) {
            putOut(table, seat);
        }
    } else if (!standing.empty()) {
        finish(table, Verdict::HqFell, standing);
    } else if (rules.setup.mode == Mode::Loner) {
        finish(table, Verdict::HqFell, rules.seats - rules.turnOrder.front()); // V6.5
    } else {
        const Seats healthier = soleSide(rules, leaders(rules, state)); // V5.3
        finish(table, Verdict::HqFell, healthier.empty() ? winnersWhenAllFall(rules, state) : healthier);
    }
}

bool isLost(const Rulebook& rules, const State& state) {
    if (rules.forPoints()) {
        return std::ranges::max(state.points.values) >= winningScore;
    }
    const Seats standing = rules.seats - sidesOf(rules, state.fallen);
    return !(state.fallen - state.out).empty() && (standing.empty() || !soleSide(rules, standing).empty());
}

void judgeBattle(Table& table) {
    State& state = table.state;
    judgeLosses(table);
    if (state.over() || (state.battle.cause != BattleCause::Final && state.battle.cause != BattleCause::TieBreak)) {
        return;
    }
    const Seats winners = soleSide(table.rules, leaders(table.rules, state));
    if (!winners.empty() || state.battle.cause == BattleCause::TieBreak) {
        finish(table, table.rules.forPoints() ? Verdict::Points : Verdict::Health, winners);
        return;
    }
    // R10.4
    state.ending = {Ending::Stage::TieBreak, state.turn.seat, owedTurns(table.rules, state, Seat::None)};
    table.tell(EventKind::Tie);
}

void endInStalemate(Table& table) {
    finish(table, Verdict::Stalemate, soleSide(table.rules, leaders(table.rules, table.state)));
}

} // namespace hexwright
