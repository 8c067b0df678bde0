#include "app/session/forecast.h"

#include "engine/game/forecast.h"
#include "engine/standing/bearers.h"

#include <limits>

namespace hexwright {
namespace {

// The forecast follows the pointer, so a battle with more choices than this gets its one likeliest result.
constexpr int mostAnswersTried = 400;

Outcome likeliestOutcome(const Rulebook& rules, const State& before) {
    State after = before;
    fightLoneBattle(rules, after, before.turn.seat);
    Outcome outcome;
    for (const Cell cell : before.board.occupied) {
        const Cell now = after.board.cellOf(before.board.units[cell].id);
        if (now == Cell::None) {
            outcome.destroyed |= cell;
        } else {
            outcome.wounds[cell] = after.board.units[now].wounds;
        }
    }
    return outcome;
}

// No choice can save these. Wounds are not as certain, since they may yet be healed.
CellSet fallenBeforeAnyChoice(const Rulebook& rules, const State& before) {
    State asked = before;
    beginLoneBattle(rules, asked, before.turn.seat);
    CellSet fallen;
    for (const Cell cell : before.board.occupied) {
        fallen |= asked.board.cellOf(before.board.units[cell].id) == Cell::None ? cell : CellSet();
    }
    return fallen;
}

} // namespace

State quieted(const Rulebook& rules, const State& state) {
    State quiet;
    quiet.board = state.board;
    quiet.turn = state.turn;
    quiet.out = state.out;
    quiet.points = state.points;
    quiet.uses = state.uses;
    quiet.players = state.players;
    refresh(rules, quiet);
    return quiet;
}

Forecast forecastOf(const Rulebook& rules, const State& state) {
    const State quiet = quieted(rules, state);
    auto outcomes = battleOutcomes(rules, quiet, quiet.turn.seat, mostAnswersTried);
    const bool complete = outcomes.has_value();
    if (!complete) {
        outcomes = {likeliestOutcome(rules, quiet)};
    }
    Forecast forecast{.falls = complete ? quiet.board.occupied : fallenBeforeAnyChoice(rules, quiet),
                      .proven = complete};
    forecast.least.values.fill(std::numeric_limits<int>::max());
    for (const Outcome& outcome : *outcomes) {
        forecast.falls &= outcome.destroyed;
        forecast.mayFall |= outcome.destroyed & quiet.board.occupied;
        for (const Cell cell : quiet.board.occupied) {
            const auto wounds = outcome.wounds.find(outcome.moved.contains(cell) ? outcome.moved.at(cell) : cell);
            const int total = outcome.destroyed.has(cell)      ? enduranceAt(rules, quiet, cell) + 1
                              : wounds == outcome.wounds.end() ? 0
                                                               : wounds->second;
            const int taken = std::max(0, total - quiet.board.units[cell].wounds);
            forecast.least[cell] = std::min(forecast.least[cell], taken);
            forecast.most[cell] = std::max(forecast.most[cell], taken);
        }
    }
    forecast.mayFall -= forecast.falls;
    return forecast;
}

Aim aimOf(const Rulebook& rules, const State& state, Cell cell) {
    Aim aim;
    forEachRule(rules, state, Word::WhenAttacking, cell, [&](RuleId id, const Bearer& bearer) {
        const Rule& rule = rules[id];
        const bool optional = std::ranges::count(rule.ops, OpCode::Confirm, &Op::code) > 0;
        if (bearer.cell != cell || rule.who != SelectorId::None || !rule.hurts || optional) {
            return;
        }
        const Scope scope{rules, state, bearer};
        for (const Op& op : rule.ops) {
            aim.replacesShots |= op.verb == Word::DoHoldFire && op.choice != Word::HoldMelee;
            if (op.code == OpCode::Select && op.selector != SelectorId::None &&
                rules[op.selector].from == SelectorId::None) {
                const CellSet reach = reachedCells(scope, rules[op.selector], cell);
                aim.reach |= reach == CellSet::all() ? CellSet() : reach - cell;
                aim.victims |= (select(scope, op.selector).cells & state.board.occupied) - cell;
            }
        }
    });
    return aim;
}

std::optional<Event> hitAtIssue(const Rulebook& rules, const State& state) {
    const Resolution& resolution = state.resolution;
    if (!state.asking() || !state.urgentFrame.active() || resolution.intercepted < 1 ||
        resolution.intercepted > resolution.hits.size() ||
        !wordIs(rules[state.urgentFrame.rule].when, Property::Intercepts)) {
        return std::nullopt;
    }
    const Hit& hit = resolution.hits[resolution.intercepted - 1];
    const auto tileOn = [&](Cell cell) {
        return state.board.occupied.has(cell) ? state.board.units[cell].tile : TileId::None;
    };
    return Event{.kind = EventKind::Hit,
                 .cell = hit.target,
                 .tile = tileOn(hit.target),
                 .from = hit.source,
                 .fromTile = tileOn(hit.source),
                 .amount = hit.wounds,
                 .kinds = hit.kinds,
                 .lethal = hit.lethal};
}

State withTileAt(const Rulebook& rules, State state, TileId tile, Cell from, Cell to, Direction facing) {
    Board& board = state.board;
    const bool moves = isUnit(rules[tile].type) && board.occupied.has(from);
    Unit unit = moves ? board.take(rules, from) : Unit();
    if (isUnit(rules[tile].type) && board.occupied.has(to)) {
        board.take(rules, to);
    }
    if (moves) {
        unit.facing = facing;
        board.put(rules, to, unit);
        for (Marker& marker : board.markers) {
            marker.cell = marker.place == Place::Unit && marker.cell == from ? to : marker.cell;
        }
    } else {
        board.add(rules, to, tile, facing);
    }
    refresh(rules, state);
    return state;
}

} // namespace hexwright
