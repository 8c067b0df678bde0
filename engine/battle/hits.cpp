#include "engine/battle/hits.h"

#include "engine/changes/markers.h"
#include "engine/changes/pieces.h"
#include "engine/changes/triggers.h"
#include "engine/standing/links.h"

#include <utility>

namespace hexwright {
namespace {

using Stage = Resolution::Stage;

// R7.5
bool hqSparesHq(const Table& table, const Hit& hit) {
    const CellSet hqs = table.state.board.with(Feature::Hq);
    return hqs.has(hit.target) && hqs.has(hit.source) && (hit.source != hit.target || hit.kinds.has(Word::ByAttack)) &&
           !hasTrait(table.rules, table.state, hit.source, Word::WoundsHqs) &&
           !hasTrait(table.rules, table.state, hit.target, Word::OpenToHqs);
}

// False if nothing is left of it.
[[gnu::noinline]] bool weakenByTraits(const Table& table, Hit& hit) {
    const Standing::Rare& rare = table.state.standing.rare;
    Traits traits = table.tileAt(hit.target).traits | rare.traits[hit.target];
    for (const Standing::Exception& exception : rare.exceptions) {
        traits |= exception.cells.has(hit.target) && exception.holdsAgainst(hit.seat, hit.source)
                      ? exception.traits & Traits::thatAre(Property::Directed)
                      : Traits();
        if (exception.traits.has(Word::NoAttacking) && exception.cells.has(hit.source) &&
            hit.kinds.has(Word::ByAttack) &&
            exception.holdsAgainst(table.state.standing.controller[hit.target], hit.target)) {
            return false;
        }
    }
    if (hit.kinds.has(Word::ByInstant) && traits.has(Word::OpenToInstants)) {
        hit.blow = 1; // D2.3
        hit.shot = 0;
        hit.lethal = false;
    }
    if (hit.unstoppable) {
        return true;
    }
    bool stopped = false;
    const auto against = [&](Word kind, std::uint8_t& part) {
        if (hit.kinds.has(kind)) {
            part = 0;
            stopped = stopped || hit.blow + hit.shot == 0;
        }
    };
    traits.forEach([&](Word trait) {
        switch (as<Immunity>(trait)) {
        case Immunity::ImmuneMelee: against(Word::ByMelee, hit.blow); break;
        case Immunity::ImmuneShots: against(Word::ByShot, hit.shot); break;
        case Immunity::ImmuneBlasts: stopped = stopped || hit.kinds.has(Word::ByBlast); break;
        case Immunity::ImmuneWounds: stopped = true; break;
        case Immunity::ImmuneInstantEffects:
        case Immunity::ImmuneInstants: stopped = stopped || hit.kinds.has(Word::ByInstant); break;
        case Immunity::ImmuneAbilities: stopped = stopped || hit.kinds.has(Word::ByAbility); break;
        case Immunity::ImmuneNets: // these are asked for where nets, moves and control are settled
        case Immunity::ImmunePushing:
        case Immunity::ImmuneControl: break;
        }
    });
    return !stopped;
}

int armorAgainst(const Table& table, const Hit& hit) {
    if (hit.shot == 0 || hit.way.empty()) {
        return 0;
    }
    const State& state = table.state;
    const Edges armor = state.standing.rare.reshaped.has(hit.target) ? faceAt(table.rules, state, hit.target).armor
                                                                     : table.tileAt(hit.target).face.armor;
    return armor.has(edgeTowards(opposite(*hit.way.begin()), state.board.units[hit.target].facing)) ? 1 : 0;
}

Directions arrivalSide(const Hit& hit) {
    Directions sides;
    for (const Direction way : hit.way) {
        sides |= opposite(way);
    }
    return sides;
}

// Those that have not been dealt yet.
std::span<const Hit> freshHits(const Resolution& resolution) {
    return std::span<const Hit>(resolution.hits).subspan(resolution.landed);
}

bool landed(const Hit& hit) {
    return !hit.cancelled && (hit.wounds > 0 || hit.lethal);
}

// Shows one hit to the interceptors. False when all have been shown.
bool intercept(Table& table) {
    Resolution& resolution = table.state.resolution;
    if (!table.rules.moments.meets(Moments::thatAre(Property::Intercepts)) ||
        resolution.intercepted == resolution.hits.size()) {
        return false;
    }
    const Hit hit = resolution.hits[resolution.intercepted++];
    table.state.depth = hit.depth;
    if (hit.unstoppable || hit.cancelled) {
        return true;
    }
    if (table.state.board.occupied.has(hit.source)) {
        raise(table, {.when = Word::WhenHitting,
                      .subject = hit.source,
                      .other = hit.target,
                      .kinds = hit.kinds,
                      .sides = hit.way,
                      .amount = hit.wounds,
                      .strength = hit.blow + hit.shot});
    }
    raise(table, {.when = Word::WhenHit,
                  .subject = hit.target,
                  .other = hit.source,
                  .kinds = hit.kinds,
                  .sides = arrivalSide(hit),
                  .amount = hit.wounds,
                  .strength = hit.blow + hit.shot});
    return true;
}

// R7.6
[[gnu::always_inline]] inline CellSet overwounded(const Table& table, CellSet cells) {
    CellSet found;
    for (const Cell cell : cells) {
        found |= table.state.board.units[cell].wounds > enduranceAt(table.rules, table.state, cell) ? cell : CellSet();
    }
    return found;
}

// Z2.1: a unit that falls by its own choice, or as a medic, is not killed.
[[gnu::noinline]] void raiseKills(Table& table, CellSet killed, bool beforeTheFall) {
    const State& state = table.state;
    for (const Hit& hit : state.resolution.hits) {
        killed |= landed(hit) && hit.lethal && state.resolution.doomed.has(hit.target) ? hit.target : CellSet();
    }
    for (const Hit& hit : beforeTheFall ? freshHits(state.resolution) : state.resolution.hits) {
        const bool reflected = hit.redirected && hit.kinds.has(Word::ByAttack); // G133
        if (landed(hit) && killed.has(hit.target) && (reflected || enemiesOf(state, hit.seat).has(hit.target)) &&
            state.board.occupied.has(hit.source)) {
            raise(table, {.when = Word::WhenKilling,
                          .subject = hit.source,
                          .other = hit.target,
                          .kinds = hit.kinds,
                          .sides = hit.way,
                          .beforeTheFall = beforeTheFall,
                          .amount = hit.wounds,
                          .strength = hit.blow + hit.shot});
        }
    }
}

[[gnu::flatten]] void land(Table& table) {
    State& state = table.state;
    Resolution& resolution = state.resolution;
    for (const Hit& hit : freshHits(resolution)) {
        if (hit.cancelled) {
            continue;
        }
        state.depth = std::max(state.depth, hit.depth);
        if (hit.marker != MarkerId::None) {
            promiseMarker(
                table,
                {.kind = hit.marker, .cell = hit.target, .seat = hit.seat, .giver = state.board.units[hit.source].id});
        }
        if (hit.lethal && !(table.rules.forPoints() && state.board.with(Feature::Hq).has(hit.target))) {
            resolution.doomed |= hit.target;
        } else if (hit.wounds > 0) {
            addWounds(table, hit.target, hit.wounds, hit.seat);
            table.tell(EventKind::Wounded, hit.target, hit.wounds);
        }
    }
}

[[gnu::noinline]] void raiseWounds(Table& table) {
    const State& state = table.state;
    const Resolution& resolution = state.resolution;
    for (const Hit& hit : freshHits(resolution)) {
        if (landed(hit) && state.board.occupied.has(hit.source)) {
            raise(table, {.when = Word::WhenWounding,
                          .subject = hit.source,
                          .other = hit.target,
                          .kinds = hit.kinds,
                          .sides = hit.way,
                          .amount = hit.wounds,
                          .strength = hit.blow + hit.shot});
        }
        if (landed(hit)) {
            raise(table, {.when = Word::WhenWounded,
                          .subject = hit.target,
                          .other = hit.source,
                          .kinds = hit.kinds,
                          .sides = arrivalSide(hit),
                          .amount = hit.wounds,
                          .strength = hit.blow + hit.shot});
        }
    }
    if (table.rules.moments.has(Word::WhenKilling)) {
        raiseKills(table, overwounded(table, resolution.hurt), true);
    }
}

void raiseDeaths(Table& table, CellSet falling) {
    for (const Cell cell : table.rules.moments.has(Word::WhenDestroyed) ? falling : CellSet()) {
        Occasion occasion{.when = Word::WhenDestroyed, .subject = cell};
        for (const Hit& hit : table.state.resolution.hits) {
            if (landed(hit) && hit.target == cell) {
                occasion.other |= hit.source;
                occasion.kinds |= hit.kinds;
                occasion.amount += hit.wounds;
                occasion.strength += hit.blow + hit.shot;
            }
        }
        raise(table, occasion);
    }
}

[[gnu::flatten]] void destroyUnits(Table& table, CellSet cells) {
    for (const Cell cell : cells) {
        destroyUnit(table, cell);
    }
}

[[gnu::always_inline]] inline void removeTheFallen(Table& table, CellSet falling, bool stale) {
    // Whoever is told of a fall sees the unit as it stood.
    const bool withdrawn = table.observer == nullptr && table.state.battle.active() &&
                           (!table.rules.intricate || (!stale && leaveOnlyGifts(table.rules, table.state, falling))) &&
                           withdraw(table.rules, table.state, falling);
    destroyUnits(table, falling);
    if (!withdrawn) {
        refresh(table.rules, table.state);
    }
}

// Gives those that stay for now.
[[gnu::noinline]] CellSet putOffFalls(Table& table, CellSet killed) {
    State& state = table.state;
    Resolution& resolution = state.resolution;
    const CellSet falling = (killed | resolution.doomed) - resolution.overdue;
    const CellSet already = lingerers(table.rules, state);
    for (const Cell cell : (falling & state.standing.rare.lingering) - already) {
        putMarker(table,
                  {.kind = state.standing.rare.lateFall[cell], .cell = cell, .seat = state.standing.controller[cell]});
    }
    const CellSet staying = falling & (state.standing.rare.lingering | already);
    resolution.doomed -= staying;
    return staying;
}

// BE3.4. True if one of them has something to do before it leaves.
[[gnu::noinline]] bool warnTheFalling(Table& table, CellSet falling) {
    Resolution& resolution = table.state.resolution;
    for (const Cell cell : falling - resolution.warned) {
        raise(table, {.when = Word::WhenFalling, .subject = cell});
    }
    resolution.warned |= falling;
    resolution.landed = resolution.hits.size();
    return !table.state.urgent.empty();
}

// R7.1, M2.5: the destroyed leave together, and then whoever lived by them. False if they must act first.
bool fall(Table& table) {
    State& state = table.state;
    Resolution& resolution = state.resolution;
    CellSet killed = overwounded(table, resolution.hurt);
    bool stale = resolution.stale || (resolution.hurt.any() && table.rules.qualities.has(Word::IsWounded));
    do {
        if (table.rules.putsOffFalls) [[unlikely]] {
            killed -= putOffFalls(table, killed);
        }
        if (const CellSet falling = killed | resolution.doomed; falling.any()) {
            if (table.rules.notesAttacks && warnTheFalling(table, falling)) [[unlikely]] {
                resolution.hurt = killed;
                resolution.stale = stale;
                return false;
            }
            if (table.rules.moments.has(Word::WhenKilling)) [[unlikely]] {
                raiseKills(table, killed, false);
            }
            raiseDeaths(table, falling);
            removeTheFallen(table, falling, stale);
        } else if (stale) {
            refresh(table.rules, state);
        }
        if (!table.rules.intricate) {
            break;
        }
        stale = takeBackLooseMarkers(table);
        // SR3.2
        const CellSet exempt =
            (table.rules.putsOffFalls ? lingerers(table.rules, state) : CellSet()) | state.battle.spared;
        killed = stale ? CellSet() : overwounded(table, state.board.wounded() - exempt);
        resolution.doomed |= stale ? CellSet() : withTrait(table.rules, state, Word::Perishes) - exempt;
    } while (stale || (killed | resolution.doomed).any());
    resolution.hits.clear();
    resolution.hurt = resolution.fired = resolution.warned = {};
    resolution.landed = 0;
    resolution.unsettled = resolution.stale = false;
    return true;
}

} // namespace

void addHit(Table& table, Hit&& hit, int bonus, RuleId rule) {
    State& state = table.state;
    const int strength = hit.blow + hit.shot;
    const bool stopped = hqSparesHq(table, hit) || (table.rules.intricate && !weakenByTraits(table, hit));
    const int armor = stopped ? 0 : armorAgainst(table, hit);
    hit.wounds = stopped ? 0 : std::min(hit.blow + hit.shot - armor, 255);
    hit.depth = state.depth;
    table.tell([&] {
        return Event{.kind = stopped ? EventKind::Immune : EventKind::Hit,
                     .seat = hit.seat,
                     .cell = hit.target,
                     .tile = table.tileIdAt(hit.target),
                     .from = hit.source,
                     .fromTile = table.tileIdAt(hit.source),
                     .amount = hit.wounds,
                     .kinds = hit.kinds,
                     .strength = strength,
                     .bonus = bonus,
                     .armor = armor,
                     .lethal = hit.lethal,
                     .rule = rule,
                     .marker = hit.marker};
    });
    const bool doesSomething = hit.wounds > 0 || hit.lethal || (hit.marker != MarkerId::None && strength == 0);
    if (!stopped && doesSomething) {
        state.resolution.hits.push(hit);
    }
}

void resolve(Table& table) {
    State& state = table.state;
    Resolution& resolution = state.resolution;
    while (state.urgent.empty()) {
        switch (resolution.stage) {
        case Stage::Idle: return;
        case Stage::Fire:
            fire(table);
            if (!needsResolving(resolution)) {
                resolution.stage = Stage::Idle;
                resolution.fired = resolution.warned = {};
                return;
            }
            resolution.intercepted = resolution.landed;
            resolution.declined = {};
            // TR2.4: with nothing to deal, a marker that takes another's place is down before toughness is judged.
            if (!resolution.markers.empty() && resolution.hits.empty() &&
                (resolution.doomed | resolution.hurt).empty()) {
                resolution.stage = Stage::Markers;
                break;
            }
            resolution.stage = Stage::Intercept;
            [[fallthrough]];
        case Stage::Intercept:
            if (intercept(table)) {
                break;
            }
            resolution.stage = Stage::Medics;
            [[fallthrough]];
        case Stage::Medics:
            if (state.standing.tended.any() && !useMedics(table)) {
                return;
            }
            [[fallthrough]];
        case Stage::Land:
            land(table);
            if (table.rules.moments.meets({Word::WhenWounding, Word::WhenWounded, Word::WhenKilling})) {
                raiseWounds(table);
            }
            resolution.stage = Stage::Fall;
            if (!state.urgent.empty()) {
                return;
            }
            [[fallthrough]];
        case Stage::Fall:
            if (std::exchange(resolution.stopsAtFall, false)) {
                resolution.hits.clear();
                resolution.stage = Stage::Idle;
                return;
            }
            if (!fall(table)) {
                resolution.stage = Stage::Fire;
                return;
            }
            [[fallthrough]];
        case Stage::Markers:
            resolution.stage = Stage::Markers;
            if (!resolution.markers.empty() && !placeMarkers(table)) {
                return;
            }
            if (!resolution.unsettled) {
                resolution.stage = Stage::Idle;
                return;
            }
            resolution.stage = Stage::Fall;
            break;
        }
    }
}

} // namespace hexwright
