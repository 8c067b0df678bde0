#include "tests/support/plain_resolver.h"

namespace hexwright::test {
namespace {

constexpr std::array<std::pair<int, int>, 6> steps{{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}};

bool names(const std::vector<Mention>& list, const char* id) {
    return std::ranges::count(list, id, &Mention::id) > 0;
}

struct Fighter : PlainUnit {
    bool alive = true;
    bool converted = false;
    std::set<std::size_t> spent; // its printed chances first, then its extra ones
};

struct Effect {
    bool netted = false;
    int worksFor = 0;
    int melee = 0;
    int ranged = 0;
    int initiative = 0;
    int extras = 0;
    bool mayConvert = false;
    std::vector<int> medics;
};

struct Wound {
    int target = 0;
    int amount = 0;
};

// What a unit has declared: to explode, or to turn one edge's attack into the other kind.
struct Plan {
    bool explodes = false;
    int edge = -1;
    bool toRanged = false;
};

struct Phase {
    std::vector<Fighter> units;
    int number = 0;
    std::vector<Effect> effects;
    std::vector<Wound> hits;
    std::set<int> gone; // exploded, or fell as a medic

    [[nodiscard]] int size() const { return static_cast<int>(units.size()); }

    // The living unit `distance` cells from `from` along its edge; -1 if there is none.
    [[nodiscard]] int along(int from, int edge, int distance = 1) const {
        const auto [q, r] = steps[(units[from].facing + edge) % 6];
        for (int i = 0; i < size(); ++i) {
            if (units[i].alive && units[i].q == units[from].q + q * distance &&
                units[i].r == units[from].r + r * distance) {
                return i;
            }
        }
        return -1;
    }

    [[nodiscard]] std::vector<int> reached(int from, bool EdgeMarks::*mark) const {
        std::vector<int> found;
        for (int edge = 0; edge < 6 && units[from].alive; ++edge) {
            if (units[from].tile->edges[edge].*mark && along(from, edge) >= 0) {
                found.push_back(along(from, edge));
            }
        }
        return found;
    }

    [[nodiscard]] bool dies(int unit) const {
        int wounds = units[unit].wounds;
        for (const Wound& hit : hits) {
            wounds += hit.target == unit ? hit.amount : 0;
        }
        const Tile& tile = *units[unit].tile;
        return gone.contains(unit) || (tile.type == TileType::Hq ? wounds >= tile.health : wounds > tile.toughness);
    }
};

using Nets = std::set<std::pair<int, int>>;

// R5.1, R5.3
Nets netsOf(const Phase& phase) {
    Nets all;
    for (int i = 0; i < phase.size(); ++i) {
        for (const int target : phase.reached(i, &EdgeMarks::net)) {
            if (phase.units[target].side != phase.units[i].side) {
                all.emplace(i, target);
            }
        }
    }
    Nets left = all;
    std::erase_if(left, [&](const auto& net) { return all.contains({net.second, net.first}); });
    return left;
}

std::set<int> upstreamOf(int unit, const Nets& nets) {
    std::set<int> found;
    for (std::size_t round = 0; round < nets.size(); ++round) {
        for (const auto& net : nets) {
            if (net.second == unit || found.contains(net.second)) {
                found.insert(net.first);
            }
        }
    }
    return found;
}

// R5.4: a unit is free if whoever could hold it is in a loop with it, which is so if nobody could.
void findNetted(Phase& phase) {
    for (Nets nets = netsOf(phase); !nets.empty();) {
        std::set<int> free;
        for (const auto& net : nets) {
            if (std::ranges::all_of(upstreamOf(net.first, nets),
                                    [&](int other) { return upstreamOf(other, nets).contains(net.first); })) {
                free.insert(net.first);
            }
        }
        for (const auto& net : nets) {
            phase.effects[net.second].netted =
                phase.effects[net.second].netted || (free.contains(net.first) && !free.contains(net.second));
        }
        std::erase_if(nets, [&](const auto& net) {
            return free.contains(net.first) || phase.effects[net.first].netted || phase.effects[net.second].netted;
        });
    }
}

// R6
void findEffects(Phase& phase) {
    phase.effects.assign(phase.units.size(), {});
    findNetted(phase);
    const auto isScoper = [&](int unit) { return names(phase.units[unit].tile->inflicts.abilities, "takeover"); };
    for (int i = 0; i < phase.size(); ++i) {
        phase.effects[i].worksFor = phase.units[i].side;
    }
    for (int i = 0; i < phase.size(); ++i) {
        for (const int target :
             isScoper(i) && !phase.effects[i].netted ? phase.reached(i, &EdgeMarks::link) : std::vector<int>()) {
            if (phase.units[target].tile->type == TileType::Module && !isScoper(target) &&
                phase.units[target].side != phase.units[i].side) {
                phase.effects[target].worksFor = phase.units[i].side;
            }
        }
    }
    for (int i = 0; i < phase.size(); ++i) {
        for (const int target : phase.effects[i].netted ? std::vector<int>() : phase.reached(i, &EdgeMarks::link)) {
            const Effects& given = phase.units[target].side == phase.effects[i].worksFor
                                       ? phase.units[i].tile->grants
                                       : phase.units[i].tile->inflicts;
            Effect& effect = phase.effects[target];
            effect.melee += given.melee;
            effect.ranged += given.ranged;
            effect.initiative += given.initiative;
            effect.extras += names(given.abilities, "extra-action") ? 1 : 0;
            effect.mayConvert = effect.mayConvert || names(given.abilities, "convert-attack");
            if (names(given.abilities, "medic")) {
                effect.medics.push_back(i);
            }
        }
    }
}

// R6.3, R6.4, R7.2
bool spendChances(Fighter& unit, const Effect& effect, int phase) {
    std::vector<int> values = unit.tile->initiative;
    for (int extra = 0, next = values.empty() ? 0 : values.front(); extra < effect.extras && !values.empty(); ++extra) {
        while (std::ranges::count(values, next) > 0) {
            --next;
        }
        values.push_back(next);
    }
    bool attacks = false;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const int value = std::max(0, values[i] + effect.initiative);
        attacks = (value >= phase && unit.spent.insert(i).second && value == phase) || attacks;
    }
    return attacks && !effect.netted;
}

// R7.3 to R7.5, R8.1
void attackAlong(Phase& phase, int from, int edge, const Plan& plan) {
    const Fighter& attacker = phase.units[from];
    EdgeMarks marks = attacker.tile->edges[edge];
    if (plan.edge == edge) {
        const int both = marks.melee + marks.ranged;
        marks.melee = plan.toRanged ? 0 : both;
        marks.ranged = plan.toRanged ? both : 0;
    }
    bool first = true;
    for (int distance = 1; distance <= 4; ++distance) {
        const int target = phase.along(from, edge, distance);
        if (target < 0 || phase.units[target].side == attacker.side) {
            continue;
        }
        const Fighter& victim = phase.units[target];
        const bool armored = victim.tile->edges[(attacker.facing + edge + 3 - victim.facing + 6) % 6].armor;
        const int blow = distance == 1 && marks.melee > 0 ? marks.melee + phase.effects[from].melee : 0;
        const int shot = marks.piercing + (first && marks.ranged > 0 ? marks.ranged + phase.effects[from].ranged : 0);
        const int wounds = blow + std::max(0, shot - (armored ? 1 : 0));
        if (wounds > 0 && !(attacker.tile->type == TileType::Hq && victim.tile->type == TileType::Hq)) {
            phase.hits.push_back({target, wounds});
        }
        first = false;
    }
}

std::vector<Plan> plansOf(const Phase& phase, int unit) {
    const Fighter& fighter = phase.units[unit];
    std::vector<Plan> plans{{}};
    if (names(fighter.tile->abilities, "explosive")) {
        plans.push_back({.explodes = true});
    }
    for (int edge = 0; edge < 6 && phase.effects[unit].mayConvert && !fighter.converted; ++edge) {
        for (const bool toRanged : {true, false}) {
            if ((toRanged ? fighter.tile->edges[edge].melee : fighter.tile->edges[edge].ranged) > 0) {
                plans.push_back({false, edge, toRanged});
            }
        }
    }
    return plans;
}

// R8.4
std::set<int> fateOf(const Phase& phase, int medic, std::set<int> passed) {
    passed.insert(medic);
    std::set<int> ends;
    bool must = false;
    for (const int next : phase.effects[medic].medics) {
        if (!passed.contains(next) && !phase.dies(next)) {
            must = must || std::ranges::count(phase.effects[next].medics, medic) == 0;
            ends.merge(fateOf(phase, next, passed));
        }
    }
    if (!must) {
        ends.insert(medic);
    }
    return ends;
}

struct PlainBattle {
    std::vector<int> order;
    bool firstOnly = false;
    std::set<PlainOutcome> outcomes;

    void beginPhase(std::vector<Fighter> units, int number) {
        if (number < 0) {
            PlainOutcome outcome;
            std::ranges::transform(units, std::back_inserter(outcome),
                                   [](const Fighter& unit) { return unit.alive ? unit.wounds : -1; });
            outcomes.insert(outcome);
            return;
        }
        Phase phase{std::move(units), number};
        findEffects(phase);
        std::vector<int> attackers;
        for (int i = 0; i < phase.size(); ++i) {
            if (phase.units[i].alive && spendChances(phase.units[i], phase.effects[i], number)) {
                attackers.push_back(i);
            }
        }
        declare(phase, attackers);
    }

    void declare(const Phase& phase, std::vector<int> attackers) {
        if (attackers.empty()) {
            useMedics(phase);
            return;
        }
        const int unit = attackers.back();
        attackers.pop_back();
        for (const Plan& plan : plansOf(phase, unit)) {
            Phase next = phase;
            next.units[unit].converted = next.units[unit].converted || plan.edge >= 0;
            for (int edge = 0; edge < 6; ++edge) {
                if (!plan.explodes) {
                    attackAlong(next, unit, edge, plan);
                } else if (next.gone.insert(unit); next.along(unit, edge) >= 0) {
                    next.hits.push_back({next.along(unit, edge), 1}); // R7.7
                }
            }
            declare(next, attackers);
            if (firstOnly) {
                return;
            }
        }
    }

    // R8.2, R8.3
    bool useMedicOf(const Phase& phase, int side) {
        bool any = false;
        for (std::size_t hit = 0; hit < phase.hits.size(); ++hit) {
            for (const int medic : phase.effects[phase.hits[hit].target].medics) {
                for (const int goes : phase.effects[medic].worksFor == side && !phase.dies(medic)
                                          ? fateOf(phase, medic, {})
                                          : std::set<int>()) {
                    if (any && firstOnly) {
                        return true;
                    }
                    any = true;
                    Phase next = phase;
                    next.hits.erase(next.hits.begin() + static_cast<int>(hit));
                    next.gone.insert(goes);
                    useMedics(next);
                }
            }
        }
        return any;
    }

    void useMedics(const Phase& phase) {
        if (std::ranges::any_of(order, [&](int side) { return useMedicOf(phase, side); })) {
            return;
        }
        std::vector<Fighter> units = phase.units;
        for (const Wound& hit : phase.hits) {
            units[hit.target].wounds += hit.amount;
        }
        for (int i = 0; i < phase.size(); ++i) {
            units[i].alive = units[i].alive && !phase.dies(i);
        }
        beginPhase(std::move(units), phase.number - 1);
    }
};

} // namespace

std::set<PlainOutcome> resolvePlainly(const std::vector<PlainUnit>& units, int starter, bool firstOnly) {
    Phase opening;
    int sides = 0;
    for (const PlainUnit& unit : units) {
        opening.units.push_back({unit});
        sides = std::max(sides, unit.side + 1);
    }
    findEffects(opening);
    int highest = 0;
    for (int i = 0; i < opening.size(); ++i) {
        highest = std::max(highest, units[i].tile->initiative.empty()
                                        ? 0
                                        : units[i].tile->initiative.front() + opening.effects[i].initiative);
    }
    PlainBattle battle{.firstOnly = firstOnly};
    for (int i = 1; i <= sides; ++i) {
        battle.order.push_back((starter + i) % sides);
    }
    battle.beginPhase(opening.units, highest);
    return battle.outcomes;
}

} // namespace hexwright::test
