#include "engine/changes/triggers.h"

#include "engine/changes/budget.h"
#include "engine/standing/bearers.h"
#include "engine/standing/measures.h"

namespace hexwright {
namespace {

std::uint8_t asAmount(int amount) {
    return std::min(amount, 255);
}

inline Use useOf(const Rule& rule, const Bearer& bearer) {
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
        if (occasion.player != Seat::None) {
            return seatsOnSide({table.rules, table.state, bearer}, rule.whose).has(occasion.player);
        }
        const Battle& battle = table.state.battle;
        const bool takesPart = !battle.skirmish || (bearer.place == Place::Unit && !battle.idle.has(bearer.cell));
        return occasion.when != Word::WhenPhase || (rule.phase == battle.phase && takesPart);
    }
    if (occasion.ownOnly &&
        (bearer.cell != occasion.subject || (bearer.place == Place::Foundation) != occasion.ofFoundation)) {
        return false;
    }
    if (rule.who != SelectorId::None) {
        const Selection subjects = select({table.rules, table.state, bearer, &trigger}, rule.who);
        return (occasion.ofFoundation ? subjects.foundations : subjects.cells).has(occasion.subject);
    }
    if (bearer.place == Place::Player) {
        return !occasion.ofFoundation && selfOf(bearer).seats.has(table.state.standing.controller[occasion.subject]);
    }
    const bool aboutItself = bearer.place == Place::Foundation &&
                             (occasion.when == Word::WhenPlaced || occasion.when == Word::WhenDestroyed ||
                              occasion.when == Word::WhenTurned);
    return bearer.cell == occasion.subject && occasion.ofFoundation == aboutItself;
}

void enqueue(Table& table, const Trigger& trigger, bool urgent) {
    const Rulebook& rules = table.rules;
    State& state = table.state;
    auto& queue = urgent ? state.urgent : state.agenda;
    const Rule& rule = rules[trigger.rule];
    state.work += budget::deed + queue.size() / 64; // A long queue is slow to search.
    if (!budget::allows(state, trigger) || trigger.depth > capacity::chainDepth) {
        leaveOut(table, trigger);
        return;
    }
    for (Trigger& waiting : gatheringMoments.has(rule.when) ? std::span<Trigger>(queue) : std::span<Trigger>()) {
        if (waiting.rule == trigger.rule && waiting.subject == trigger.subject && waiting.bearer == trigger.bearer) {
            waiting.other |= trigger.other;
            waiting.otherLeft |= trigger.otherLeft;
            waiting.amount = asAmount(waiting.amount + trigger.amount);
            waiting.strength = asAmount(waiting.strength + trigger.strength);
            return;
        }
    }
    state.work += trigger.chained() ? budget::chainedTrigger : 0;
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

[[gnu::noinline]] bool canPay(const Rulebook& rules, const State& state, const Rule& rule, const Bearer& bearer) {
    const Cost& cost = rule.cost;
    const auto& hand = state[bearer.seat].hand;
    if ((rule.card && !state[bearer.seat].reserve.has(bearer.tile)) ||
        (!cost.instants.empty() && std::ranges::count_if(hand, [&](TileId tile) {
                                       return paysFor(rules, tile, cost);
                                   }) <= (bearer.place == Place::Hand && paysFor(rules, bearer.tile, cost) ? 1 : 0))) {
        return false;
    }
    const bool leavesHand =
        playsAnInstant(rules, bearer) || (bearer.place == Place::Hand && rules[bearer.tile].type != TileType::Instant);
    const int spareTiles = hand.size() - (leavesHand ? 1 : 0);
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
        if (rule.beforeTheFall != occasion.beforeTheFall || (!rule.by.empty() && !rule.by.meets(occasion.kinds)) ||
            (occasion.harmless && rule.hurts)) {
            return;
        }
        Trigger trigger{
            .rule = id,
            .bearer = bearer,
            .subject = occasion.subject,
            .subjectTile = (occasion.ofFoundation ? state.board.foundations : state.board.units)[occasion.subject].tile,
            .depth = static_cast<std::uint8_t>(state.depth + 1),
            .player = occasion.player,
            .amount = asAmount(occasion.amount),
            .strength = asAmount(occasion.strength),
            .other = occasion.other & state.board.occupied,
            .otherLeft = occasion.other - state.board.occupied};
        const auto queueIfMet = [&] {
            if (concerns(table, rule, trigger, occasion) &&
                holdsAll({rules, state, trigger.bearer, &trigger}, rule.conditions) &&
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
    trigger.repeated = true;
    table.state.work += budget::chainedTrigger;
    auto* const consequences =
        std::ranges::find_if(agenda, [&](const Trigger& waiting) { return waiting.depth > trigger.depth; });
    agenda.insert(static_cast<int>(std::rotate(agenda.begin(), consequences, agenda.end()) - agenda.begin()), trigger);
}

void leaveOut(Table& table, const Trigger& trigger) {
    table.state.cutShort = true;
    const std::size_t tile = indexOf(trigger.bearer.tile);
    if (table.named[tile]) {
        return;
    }
    table.named.set(tile);
    const bool tooDeep = trigger.depth > capacity::chainDepth;
    table.tell([&] {
        return Event{.kind = tooDeep ? EventKind::ChainStopped : EventKind::LeftOut,
                     .seat = trigger.bearer.seat,
                     .cell = trigger.bearer.cell,
                     .tile = trigger.bearer.tile,
                     .fromTile = tooDeep ? table.state.lastActor : TileId::None,
                     .amount = tooDeep             ? capacity::chainDepth
                               : trigger.chained() ? 0
                                                   : 1,
                     .rule = trigger.rule};
    });
}

Cell payingHq(const Rulebook& rules, const State& state, Seat seat, int health) {
    for (const Cell cell : state.board.with(Feature::Hq) & state.board.owned[seat]) {
        if (rules.forPoints() || state.board.units[cell].wounds + health <= enduranceAt(rules, state, cell)) {
            return cell;
        }
    }
    return Cell::None;
}

bool paysFor(const Rulebook& rules, TileId tile, const Cost& cost) {
    const TileRules& kind = rules[tile];
    return kind.type == TileType::Instant && !kind.actions.empty() &&
           std::ranges::count(cost.instants, rules[kind.actions.front()].name) > 0;
}

bool canUse(const Rulebook& rules, const State& state, RuleId id, const Bearer& bearer) {
    const Rule& rule = rules[id];
    return (rule.limit == Word::LimitNone || state.uses.count(useOf(rule, bearer)) < rule.times) &&
           (rule.free || canPay(rules, state, rule, bearer));
}

void recordUse(State& state, const Rule& rule, const Bearer& bearer) {
    if (rule.limit != Word::LimitNone) {
        state.uses.push(useOf(rule, bearer));
    }
}

void forgetUses(const Rulebook& rules, State& state, Word moment) {
    state.uses.removeIf([&](const Use& use) {
        switch (as<Limit>(use.rule == RuleId::None ? Word::LimitTurn : rules[use.rule].limit)) {
        case Limit::LimitPhase: return true;
        case Limit::LimitTurn: return moment == Word::WhenTurnStart;
        case Limit::LimitBattle: return moment == Word::WhenBattleEnd;
        case Limit::LimitGame:
        case Limit::LimitNone: break;
        }
        return false;
    });
}

} // namespace hexwright
