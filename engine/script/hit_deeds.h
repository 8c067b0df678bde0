#pragma once

#include "engine/battle/hits.h"
#include "engine/changes/pieces.h"
#include "engine/changes/triggers.h"
#include "engine/script/doing.h"

#include "engine/changes/budget.h"
#include <utility>

namespace hexwright {

inline HitKinds hitKindOf(Word strike) {
    switch (as<AttackKind>(strike)) {
    case AttackKind::AsMelee: return Word::ByMelee;
    case AttackKind::AsRanged: return Word::ByShot;
    case AttackKind::AsSpecial: break;
    }
    return {};
}

// Deeds that deal, change or heal wounds.
class HitDeeds : Doing {
public:
    using Doing::Doing;

    void hurt() {
        state_.work += units().size() * budget::deed;
        const bool lethal = op_.verb == Word::DoDestroy;
        const std::uint8_t wounds = lethal ? 0 : amount();
        for (const Cell cell : lethal || wounds > 0 ? targets_.foundations & state_.board.grounded : CellSet()) {
            destroyFoundation(table_, cell);
        }
        for (const Cell cell : lethal || wounds > 0 ? units() : CellSet()) {
            if (lethal && cell == source() && !(rules_.forPoints() && state_.board.with(Feature::Hq).has(cell))) {
                state_.resolution.doomed |= cell; // R8.2: nothing saves it from itself.
                // DM4.2: nor is a medic spent on what set it off.
                for (Hit& hit : rules_[frame_.rule].when == Word::WhenHit ? std::span<Hit>(state_.resolution.hits)
                                                                          : std::span<Hit>()) {
                    hit.unstoppable = hit.unstoppable || hit.target == cell;
                }
                continue;
            }
            addHit(table_,
                   {.kinds = (op_.verb == Word::DoBlast ? Word::ByBlast : ownKind()) |
                             (lethal ? Word::ByLethal : HitKinds()),
                    .target = cell,
                    .source = source(),
                    .seat = bearer_.seat,
                    .blow = wounds,
                    // DM4.3: an explosion next door arrives at an edge.
                    .way = op_.verb == Word::DoBlast && around(bearer_.cell).has(cell) ? towards(bearer_.cell, cell)
                                                                                       : Directions(),
                    .lethal = lethal,
                    .unstoppable = op_.unstoppable},
                   0, frame_.rule);
        }
    }

    [[nodiscard]] int printedStrength(Word kind) const {
        if (striker() == Cell::None || bearer_.sides.empty() || kind == Word::AsSpecial) {
            return 1;
        }
        const Face::Attack attack =
            faceAt(rules_, state_, striker())
                .attack[indexOf(edgeTowards(*bearer_.sides.begin(), state_.board.units[striker()].facing))];
        return std::max<int>(1, kind == Word::AsMelee ? attack.melee : attack.ranged);
    }

    // The way that a strike travels as it arrives, and how far it has come.
    [[nodiscard]] std::pair<Directions, int> flightTo(Cell from, Cell cell) const {
        const bool ranged = op_.strike.kind == Word::AsRanged;
        if (from == Cell::None) {
            return {frame_.direction ? *frame_.direction : Directions(), 0};
        }
        // MI3.1: a blow that leaves by no edge arrives at none.
        std::pair flight(frame_.direction                   ? Directions(*frame_.direction)
                         : ranged || !bearer_.sides.empty() ? towards(from, cell)
                                                            : Directions(),
                         distanceBetween(from, cell));
        if (op_.strike.thrown && flight.first.empty() && !bearer_.sides.empty()) {
            flight.first = Directions(*bearer_.sides.begin()) | turned(*bearer_.sides.begin(), 1);
        } else if (ranged && rules_.hasRelays && !frame_.direction && !op_.strike.bounces) {
            CellSet relays;
            for (const Direction side : bearer_.sides) {
                followShot(state_, Sight(rules_, state_, bearer_.seat, from), bearer_.seat, from, side, 0, relays,
                           [&](Cell passed, Direction way, int distance) {
                               flight = passed == cell ? std::pair(Directions(way), distance) : flight;
                               return passed != cell;
                           });
            }
        }
        return flight;
    }

    void strike() {
        state_.work += units().size() * budget::deed;
        const Strike& how = op_.strike;
        const bool ranged = how.kind == Word::AsRanged;
        const bool takesBonus = !how.noBonus && how.kind != Word::AsSpecial && striker() != Cell::None;
        const int bonus = takesBonus ? state_.standing.values[striker()][ranged ? Value::Ranged : Value::Melee] : 0;
        const int strength = how.lethal ? 0 : (how.strength >= 0 ? how.strength : printedStrength(how.kind)) * times();
        for (const Cell cell : units()) {
            const Cell from = how.bounces ? frame_[Register::StepOrigin].cells.first() : bearer_.cell;
            const auto [way, distance] = flightTo(from, cell);
            const int fading = how.fades ? std::max(0, distance - 1) : 0;
            const auto dealt =
                static_cast<std::uint8_t>(strength > 0 ? std::clamp(strength + bonus - fading, 0, 99) : 0);
            addHit(table_,
                   {.kinds = hitKindOf(how.kind) | Word::ByAttack | (how.lethal ? Word::ByLethal : HitKinds()),
                    .target = cell,
                    .source = striker(),
                    .seat = bearer_.seat,
                    .blow = ranged ? std::uint8_t{0} : dealt,
                    .shot = ranged ? dealt : std::uint8_t{0},
                    .way = way,
                    .marker = op_.marker,
                    .lethal = how.lethal,
                    .unstoppable = op_.unstoppable},
                   strength > 0 ? bonus : 0, frame_.rule);
        }
    }

    void change(Cell cell, Directions sides, Word how) { state_.resolution.changes.push({cell, sides, how}); }

    // D3
    void attack() {
        const Directions sides = frame_.direction ? *frame_.direction : Directions::all();
        state_.resolution.firing |= frame_.current;
        const bool harmless = disarmed(rules_, state_).has(frame_.current); // SH2.1
        change(frame_.current, Directions::all() - (harmless ? Directions() : sides), Word::HoldAll);
        raise(table_, {.when = Word::WhenAttacking, .subject = frame_.current, .sides = sides, .harmless = harmless});
        // Several attackers fire together.
        if (frame_.waiting.cells.empty() && state_.resolution.stage == Resolution::Stage::Idle) {
            state_.resolution.stage = Resolution::Stage::Fire;
        }
    }

    void changeAttack() {
        const Cell cell = frame_.subject;
        change(cell,
               frame_.direction                                ? *frame_.direction
               : bearer_.sides.empty() || bearer_.cell != cell ? Directions::all()
                                                               : bearer_.sides,
               op_.choice);
        if (op_.verb == Word::DoConvert) {
            table_.tell([&] {
                return Event{.kind = EventKind::Converted,
                             .seat = bearer_.seat,
                             .cell = cell,
                             .tile = table_.tileIdAt(cell),
                             .facing = *frame_.direction,
                             .word = op_.choice};
            });
        }
    }

    void mend() {
        for (const Cell cell : units()) {
            heal(table_, cell, amount());
        }
    }

    [[nodiscard]] Hit& currentHit() const { return state_.resolution.hits[state_.resolution.intercepted - 1]; }

    void adjustHit() {
        Hit& hit = currentHit();
        const int wounds = std::clamp(hit.wounds + op_.number * times(), 0, 255);
        if (hit.wounds > 0 && !hit.cancelled) { // UR4.2
            table_.tell([&] {
                return Event{.kind = EventKind::Adjusted,
                             .seat = bearer_.seat,
                             .cell = hit.target,
                             .tile = table_.tileIdAt(hit.target),
                             .amount = wounds - hit.wounds,
                             .rule = frame_.rule};
            });
            hit.wounds = wounds;
        }
    }

    // SP2
    void turnHitAside() {
        const Hit hit = currentHit();
        currentHit().cancelled = true;
        table_.tell([&] {
            return Event{.kind = EventKind::Cancelled,
                         .seat = bearer_.seat,
                         .cell = hit.target,
                         .tile = table_.tileIdAt(hit.target),
                         .from = hit.source,
                         .fromTile = table_.tileIdAt(hit.source),
                         .rule = frame_.rule};
        });
        Cell next = op_.verb == Word::DoRedirect ? units().first() : Cell::None;
        if (op_.verb == Word::DoReflect && !hit.way.empty()) {
            const Direction way = *hit.way.begin();
            for (Hit& further : state_.resolution.hits) {
                further.cancelled =
                    further.cancelled || (further.source == hit.source && further.way == hit.way &&
                                          !further.redirected && lineFrom(hit.target, way).has(further.target));
            }
            next = ((foesOf(state_, hit.target) | (state_.board.with(Feature::Common) & hit.source)) &
                    neighbour(hit.target, opposite(way)))
                       .first();
        }
        if (next != Cell::None && !hit.redirected) {
            const auto way = directionBetween(hit.target, next);
            Hit turned = hit;
            turned.target = next;
            turned.way = way && !hit.way.empty() ? *way : Directions();
            turned.redirected = true;
            turned.cancelled = false;
            addHit(table_, Hit(turned), 0, frame_.rule);
        }
    }
};

} // namespace hexwright
