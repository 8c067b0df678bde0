#include "engine/changes/triggers.h"

#include "engine/standing/bearers.h"

namespace hexwright {
namespace {

Use useOf(const Rule& rule, const Bearer& bearer) {
    const UnitId unit = rule.shared || rule.instant || bearer.marker != MarkerId::None ? UnitId::None : bearer.id;
    if (bearer.marker != MarkerId::None && !rule.shared) {
        return {rule.ledger, bearer.id, bearer.giverId, bearer.seat};
    }
    return {rule.ledger, unit, rule.stacks && unit != UnitId::None ? bearer.giverId : UnitId::None,
            unit == UnitId::None ? bearer.seat : Seat::None};
}

bool concerns(const Table& table, const Rule& rule, const Trigger& trigger, const Occasion& occasion) {
    const Bearer& bearer = trigger.bearer;
    if (occasion.subject == Cell::None) {
        const bool ownTurnOnly = wordIs(occasion.when, Property::OwnTurnOnly);
        return (!ownTurnOnly || bearer.seat == table.state.turn.seat) &&
               (occasion.when != Word::WhenPhase || rule.phase == table.state.battle.phase);
    }
    if (rule.who != SelectorId::None) {
        const Selection subjects = select({table.rules, table.state, bearer, &trigger}, rule.who);
        return (occasion.ofFoundation ? subjects.foundations : subjects.cells).has(occasion.subject);
    }
    if (bearer.place == Place::Player) {
        return !occasion.ofFoundation && selfOf(bearer).seats.has(table.state.standing.controller[occasion.subject]);
    }
    const bool aboutItself = bearer.place == Place::Foundation &&
                             (occasion.when == Word::WhenPlaced || occasion.when == Word::WhenDestroyed);
    return bearer.cell == occasion.subject && occasion.ofFoundation == aboutItself;
}

void enqueue(Table& table, const Trigger& trigger, bool urgent) {
    const Rulebook& rules = table.rules;
    State& state = table.state;
    auto& queue = urgent ? state.urgent : state.agenda;
    const Rule& rule = rules[trigger.rule];
    for (Trigger& waiting : queue) {
        if (gatheringMoments.has(rule.when) && waiting.rule == trigger.rule && waiting.subject == trigger.subject &&
            waiting.bearer == trigger.bearer) {
            waiting.other |= trigger.other;
            return;
        }
    }
    if (trigger.depth > capacity::chainDepth || queue.full()) {
        table.tell([&] {
            return Event{.kind = EventKind::ChainStopped,
                         .seat = trigger.bearer.seat,
                         .cell = trigger.bearer.cell,
                         .tile = trigger.bearer.tile,
                         .fromTile = state.lastActor,
                         .amount = queue.full() ? queue.capacity : capacity::chainDepth,
                         .rule = trigger.rule};
        });
        return;
    }
    const auto order = [&](const Trigger& one) {
        return std::tuple(one.depth, rules[one.rule].when == Word::WhenHit, rankOf(rules, state, one.bearer.seat),
                          one.bearer.cell);
    };
    int place = queue.size();
    while (place > 0 && order(trigger) < order(queue[place - 1])) {
        --place;
    }
    queue.insert(place, trigger);
}

} // namespace

void queueTriggers(Table& table, const Occasion& occasion) {
    const Rulebook& rules = table.rules;
    const State& state = table.state;
    if (state.turn.stage == TurnStage::PlacingHqs && !state.battle.active()) {
        return; // R1.2
    }
    const CellSet cells =
        occasion.subject == Cell::None || rules.watched.has(occasion.when) ? CellSet::all() : occasion.subject;
    forEachRule(rules, state, occasion.when, cells, [&](RuleId id, const Bearer& bearer) {
        const Rule& rule = rules[id];
        Trigger trigger{id,
                        bearer,
                        occasion.subject,
                        (occasion.ofFoundation ? state.board.foundations : state.board.units)[occasion.subject].tile,
                        static_cast<std::uint8_t>(state.depth + 1),
                        0,
                        occasion.other};
        if (rule.beforeTheFall != occasion.beforeTheFall || (!rule.by.empty() && !rule.by.meets(occasion.kinds)) ||
            !concerns(table, rule, trigger, occasion)) {
            return;
        }
        const auto queueIfMet = [&] {
            if (holdsAll({rules, state, trigger.bearer, &trigger}, rule.conditions) &&
                canUse(rules, state, id, trigger.bearer)) {
                enqueue(table, trigger, wordIs(rule.when, Property::StillBoard) || rule.beforeTheFall);
            }
        };
        if (bearer.sides.empty()) {
            queueIfMet();
        }
        const bool byEdge = bearer.cell == occasion.subject && wordIs(occasion.when, Property::ByEdge);
        for (const Direction side : byEdge ? bearer.sides& occasion.sides : bearer.sides) {
            trigger.bearer.sides = side;
            queueIfMet();
        }
    });
}

void repeatLater(Table& table, Trigger trigger) {
    auto& agenda = table.state.agenda;
    if (++trigger.rounds < cellCount && !agenda.full()) {
        auto* const consequences =
            std::ranges::find_if(agenda, [&](const Trigger& waiting) { return waiting.depth > trigger.depth; });
        agenda.insert(static_cast<int>(std::rotate(agenda.begin(), consequences, agenda.end()) - agenda.begin()),
                      trigger);
    }
}

Cell payingHq(const Rulebook& rules, const State& state, Seat seat, int health) {
    for (const Cell cell : state.board.with(Feature::Hq) & state.board.owned[seat]) {
        if (rules.forPoints() || state.board.units[cell].wounds + health <= enduranceAt(rules, state, cell)) {
            return cell;
        }
    }
    return Cell::None;
}

bool canUse(const Rulebook& rules, const State& state, RuleId id, const Bearer& bearer) {
    const Rule& rule = rules[id];
    if (rule.limit != Word::LimitNone && (state.uses.full() || state.uses.count(useOf(rule, bearer)) >= rule.times)) {
        return false;
    }
    const Cost& cost = rule.cost;
    const int spareTiles = state[bearer.seat].hand.size() - (bearer.place == Place::Hand ? 1 : 0);
    if ((cost.health > 0 && payingHq(rules, state, bearer.seat, cost.health) == Cell::None) ||
        (cost.discards > 0 && spareTiles < cost.discards)) {
        return false;
    }
    if (bearer.place == Place::Hand) {
        return true; // The unit that pays the rest has not been picked yet.
    }
    const bool onBoard = bearer.place == Place::Unit && !bearer.gone;
    const auto carries = [&](MarkerId kind) {
        return std::ranges::count(cost.markers, kind) <=
               std::ranges::count_if(state.board.markers, [&](const Marker& marker) {
                   return marker.kind == kind && marker.cell == bearer.cell && marker.place == bearer.place;
               });
    };
    return (cost.wounds == 0 || (onBoard && state.board.units[bearer.cell].wounds + cost.wounds <=
                                                enduranceAt(rules, state, bearer.cell))) &&
           std::ranges::all_of(cost.markers, carries);
}

void recordUse(State& state, const Rule& rule, const Bearer& bearer) {
    if (rule.limit != Word::LimitNone && !state.uses.full()) {
        state.uses.push(useOf(rule, bearer));
    }
}

void forgetUses(const Rulebook& rules, State& state, Word moment) {
    state.uses.removeIf([&](const Use& use) {
        switch (as<Limit>(use.rule == RuleId::None ? Word::LimitTurn : rules[use.rule].limit)) {
        case Limit::LimitTurn: return moment == Word::WhenTurnStart;
        case Limit::LimitBattle: return moment == Word::WhenBattleEnd;
        case Limit::LimitGame:
        case Limit::LimitNone: break;
        }
        return false;
    });
}

} // namespace hexwright
