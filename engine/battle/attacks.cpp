#include "engine/battle/hits.h"
#include "engine/changes/budget.h"
#include "engine/changes/triggers.h"
#include "engine/standing/bearers.h"

namespace hexwright {
namespace {

// G11: a shot that runs round a loop hits again and again.
constexpr int endlessWounds = 99;

Face::Attack changed(Face::Attack attack, Word how) {
    switch (as<Held>(how)) {
    case Held::HoldAll: return {};
    case Held::HoldMelee: return {0, attack.ranged, attack.piercing};
    case Held::HoldRanged: return {attack.melee, 0, attack.piercing};
    }
    switch (as<Conversion>(how)) {
    case Conversion::MeleeToRanged:
        return {0, static_cast<std::uint8_t>(attack.melee + attack.ranged), attack.piercing}; // R6.6
    case Conversion::RangedToMelee:
        return {static_cast<std::uint8_t>(attack.melee + attack.ranged), 0, attack.piercing};
    case Conversion::RangedToPiercing:
        return {attack.melee, 0, static_cast<std::uint8_t>(attack.piercing + (attack.ranged > 0 ? 1 : 0))}; // UR3.3
    }
    return attack;
}

CellSet victimsOf(const Rulebook& rules, const State& state, Cell cell) {
    const CellSet units =
        hasTrait(rules, state, cell, Word::HitsFriends) ? state.board.occupied - cell : foesOf(state, cell);
    return units - state.battle.spared;
}

// BE2.1
CellSet meleeVictimsOf(const Rulebook& rules, const State& state, Cell cell) {
    return hasTrait(rules, state, cell, Word::MeleeHitsFriends) ? state.board.occupied - state.battle.spared
                                                                : victimsOf(rules, state, cell);
}

// One unit's attack. A plain one knows of nothing that changes an edge or a line.
template <bool Plain>
class Volley {
public:
    Volley(Table& table, Cell from)
        : table_(table), state_(table.state), from_(from), seat_(state_.standing.controller[from]),
          enemies_(Plain ? enemiesOf(state_, seat_) : victimsOf(table.rules, state_, from)) {
        if constexpr (!Plain) {
            sight_.emplace(table.rules, state_, seat_, from);
        }
    }

    void fire(const Face& face, Edges edges) {
        const Direction facing = state_.board.units[from_].facing;
        for (const Edge edge : edges) {
            const Direction way = directionOf(edge, facing);
            const Face::Attack* attack = &face.attack[indexOf(edge)];
            Face::Attack converted;
            for (const Resolution::Change& change :
                 Plain ? std::span<Resolution::Change>() : state_.resolution.changes) {
                if (change.cell == from_ && change.sides.has(way)) {
                    converted = changed(*attack, change.how);
                    attack = &converted;
                }
            }
            attackAlong(way, *attack);
        }
    }

private:
    // R6.2
    [[nodiscard]] int strengthened(int printed, Value kind) const {
        return printed > 0 ? std::max(0, printed + state_.standing.values[from_][kind]) : 0;
    }

    // R8.1: what one edge does to one unit is one hit.
    void hit(Cell target, Direction way, int blow, int shot, int bonus) {
        if (blow + shot > 0) {
            const HitKinds kinds = HitKinds(Word::ByAttack) | (blow > 0 ? Word::ByMelee : HitKinds()) |
                                   (shot > 0 ? Word::ByShot : HitKinds());
            addHit(table_,
                   {.kinds = kinds,
                    .target = target,
                    .source = from_,
                    .seat = seat_,
                    .blow = static_cast<std::uint8_t>(blow),
                    .shot = static_cast<std::uint8_t>(shot),
                    .way = way},
                   bonus);
        }
    }

    void attackAlong(Direction way, const Face::Attack& attack) {
        const Cell next = neighbour(from_, way);
        const int blow = (Plain ? enemies_ : meleeVictimsOf(table_.rules, state_, from_)).has(next)
                             ? strengthened(attack.melee, Value::Melee)
                             : 0;
        const int meleeBonus = blow > 0 ? blow - attack.melee : 0;
        if (attack.ranged == 0 && attack.piercing == 0) {
            hit(next, way, blow, 0, meleeBonus);
            return;
        }
        const int shot = strengthened(attack.ranged, Value::Ranged);
        const Cell relay = !Plain && table_.rules.hasRelays ? relayOn(from_, way, attack.piercing > 0) : Cell::None;
        CellSet line = lineUpTo(from_, way, relay) & enemies_;
        // A blow still lands on a unit that lines pass through.
        const bool apart = !Plain && blow > 0 && !line.has(next);
        hit(next, way, apart ? blow : 0, 0, meleeBonus);
        if (line.any()) {
            const Cell first = line.firstAlong(way);
            hit(first, way, apart ? 0 : blow, shot + attack.piercing, (apart ? 0 : meleeBonus) + shot - attack.ranged);
            line -= first;
        }
        for (const Cell target : attack.piercing > 0 ? line : CellSet()) {
            hit(target, way, 0, attack.piercing, 0);
        }
        if (relay != Cell::None) {
            const bool stopped = (lineUpTo(from_, way, relay) & enemies_).any();
            passOn(relay, stopped ? 0 : shot, attack.piercing, {});
        }
    }

    [[nodiscard]] CellSet lineUpTo(Cell from, Direction way, Cell end) const {
        return sight_ ? sight_->line(from, way) - lineFrom(end, way) : lineFrom(from, way);
    }

    // The first friend in the line that takes the shot in, unless an enemy stops it before.
    [[nodiscard]] Cell relayOn(Cell from, Direction way, bool piercing) const {
        for (CellSet rest = lineUpTo(from, way, Cell::None) - state_.battle.spared; rest.any();) {
            const Cell cell = rest.firstAlong(way);
            rest -= cell;
            if (enemies_.has(cell) && !piercing) {
                break;
            }
            if (state_.standing.friends[seat_].has(cell) && state_.standing.rare.relayIn[cell].has(opposite(way))) {
                return cell;
            }
        }
        return Cell::None;
    }

    [[gnu::noinline]] void passOn(Cell relay, int shot, int piercing, CellSet passed) {
        if (passed.has(relay)) {
            looped_ = true;
            return;
        }
        auto& hits = state_.resolution.hits;
        const int firstHit = hits.size();
        // Relays can send one shot round in more ways than can be followed.
        constexpr int freeRelays = 120;
        state_.work += ++relayed_ > freeRelays ? budget::chainedTrigger : 0;
        if (relayed_ > freeRelays && state_.work >= budget::forChains) {
            leaveOut(table_, {.bearer = unitBearer(state_, relay), .repeated = true});
            return;
        }
        for (const Direction way : state_.standing.rare.relayOut[relay]) {
            const Cell next = relayOn(relay, way, piercing > 0);
            const CellSet line = lineUpTo(relay, way, next) & enemies_;
            for (const Cell target : line) {
                hit(target, way, 0, piercing + (target == line.firstAlong(way) ? shot : 0), 0);
            }
            if (next != Cell::None) {
                passOn(next, line.any() ? 0 : shot, piercing, passed | relay);
            }
        }
        for (int i = firstHit; looped_ && i < hits.size(); ++i) {
            hits[i].wounds = endlessWounds;
            hits[i].unstoppable = true;
            spendMedicsOf(hits[i].target);
        }
    }

    // DM2.5: each takes one of the hits, in vain.
    void spendMedicsOf(Cell cell) {
        const Standing& standing = state_.standing;
        CellSet& doomed = table_.state.resolution.doomed;
        for (const Cell medic :
             standing.tended.has(cell) ? standing.medics[cell] - standing.rare.optionalMedics - doomed : CellSet()) {
            doomed |= medic;
            spendMedicsOf(medic);
        }
    }

    Table& table_;
    State& state_;
    Cell from_;
    Seat seat_;
    CellSet enemies_;
    std::optional<Sight> sight_;
    int relayed_ = 0;
    bool looped_ = false;
};

[[gnu::noinline]] void fireEveryEdge(Table& table, Cell cell) {
    const Face face = faceAt(table.rules, table.state, cell);
    Volley<false>(table, cell).fire(face, face.attacking);
}

} // namespace

[[gnu::flatten]] void fire(Table& table) {
    const State& state = table.state;
    const bool unusual =
        table.rules.bendsLines || !state.resolution.changes.empty() || state.battle.spared != Cell::None;
    const CellSet firing = state.resolution.firing & state.board.occupied;
    const CellSet plain = unusual ? CellSet() : firing - state.standing.rare.reshaped;
    for (const Cell cell : firing) {
        if (!plain.has(cell)) [[unlikely]] {
            fireEveryEdge(table, cell);
            continue;
        }
        // Most edges point at nobody.
        const Face& face = table.tileAt(cell).face;
        const Direction facing = state.board.units[cell].facing;
        const CellSet exposed =
            enemiesOf(state, state.standing.controller[cell]) &
            (around(cell, directionsOf(face.attacking, facing)) | linesFrom(cell, directionsOf(face.shooting, facing)));
        if (exposed.any()) {
            Volley<true>(table, cell).fire(face, edgesTowards(towards(cell, exposed), facing));
        }
    }
    if (table.rules.notesAttacks) [[unlikely]] {
        table.state.resolution.fired |= firing;
        table.state.battle.fought |= state.battle.raging() ? firing : CellSet();
    }
    table.state.resolution.firing = {};
    table.state.resolution.changes.clear();
}

CellSet attackedBy(const Rulebook& rules, const State& state, Cell cell) {
    const Face face = faceAt(rules, state, cell);
    const CellSet enemies = victimsOf(rules, state, cell);
    const Sight sight(rules, state, state.standing.controller[cell], cell);
    CellSet cells;
    for (const Edge edge : face.attacking) {
        const Face::Attack& attack = face.attack[indexOf(edge)];
        const Direction way = directionOf(edge, state.board.units[cell].facing);
        const CellSet line = sight.line(cell, way) & enemies;
        cells |= attack.piercing > 0 ? line : attack.ranged > 0 && line.any() ? line.firstAlong(way) : CellSet();
        cells |= attack.melee > 0 ? meleeVictimsOf(rules, state, cell) & neighbour(cell, way) : CellSet();
    }
    return cells;
}

} // namespace hexwright
