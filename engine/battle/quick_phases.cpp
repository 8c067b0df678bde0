#include "engine/battle/quick_phases.h"

#include "engine/battle/tempo.h"
#include "engine/changes/pieces.h"
#include "engine/changes/triggers.h"
#include "engine/standing/links.h"

namespace hexwright {
namespace {

// The hits of one phase, summed for each unit. Nothing has happened until they land.
class Blows {
public:
    Blows(const Rulebook& rules, State& state) : rules_(rules), state_(state) {}

    [[nodiscard]] CellSet struck() const { return struck_; }

    // R7.3, R7.5
    void fire(CellSet firing) {
        const CellSet hqs = state_.board.with(Feature::Hq);
        for (const Cell cell : firing - hqs) {
            fireFrom(cell, {});
        }
        for (const Cell cell : firing& hqs) {
            fireFrom(cell, hqs);
        }
    }

    // R8.2, R8.3. False if a player may have a choice, or a medic may pass its fate on.
    bool useMedics() {
        const Standing& standing = state_.standing;
        for (const Cell cell : struck_& standing.tended) {
            const CellSet medics = standing.medics[cell];
            if (struckAgain_.has(cell) || medics.several() || (medics & (standing.tended | spent_)).any()) {
                return false;
            }
            if (const Cell medic = medics.first(); !struck_.has(medic) || !falls(medic)) {
                spent_ |= medic;
                struck_ -= cell;
            }
        }
        return true;
    }

    // Gives those that fall.
    CellSet land() {
        CellSet falling = spent_;
        for (const Cell cell : struck_) {
            if (falls(cell)) {
                falling |= cell;
            } else {
                state_.board.units[cell].wounds += wounds_[cell];
            }
        }
        return falling;
    }

private:
    void fireFrom(Cell cell, CellSet spared) {
        const Stance& stance = stanceAt(rules_, state_, cell);
        const CellSet enemies = enemiesOf(state_, state_.standing.controller[cell]);
        const CellSet open = enemies - spared;
        const Values& bonus = state_.standing.values[cell];
        for (const Cell target : around(cell, stance.striking) & open) {
            add(target, stance.attack[indexOf(*boardTables.towards[cell][target].begin())].melee + bonus[Value::Melee]);
        }
        for (const Direction way : stance.shooting) {
            const CellSet line = lineFrom(cell, way) & enemies;
            if (line.empty()) {
                continue;
            }
            const Face::Attack attack = stance.attack[indexOf(way)];
            const Cell first = line.firstAlong(way);
            if (open.has(first)) {
                const bool strikes = attack.melee > 0 && first == neighbour(cell, way);
                const int shot = attack.ranged > 0 ? std::max(0, attack.ranged + bonus[Value::Ranged]) : 0;
                add(first, (strikes ? std::max(0, attack.melee + bonus[Value::Melee]) : 0) +
                               pastArmor(first, way, shot + attack.piercing));
            }
            for (const Cell target : attack.piercing > 0 ? (line & open) - first : CellSet()) {
                add(target, pastArmor(target, way, attack.piercing));
            }
        }
    }

    void add(Cell target, int wounds) {
        if (wounds > 0) {
            wounds_[target] += wounds;
            struckAgain_ |= struck_ & target;
            struck_ |= target;
        }
    }

    // R7.4
    [[nodiscard]] int pastArmor(Cell target, Direction way, int shot) const {
        const Directions armor = stanceAt(rules_, state_, target).armor;
        return !armor.empty() && armor.has(opposite(way)) && shot > 0 ? shot - 1 : shot;
    }

    // Only an intricate rulebook gives toughness.
    [[nodiscard]] bool falls(Cell cell) const {
        return state_.board.units[cell].wounds + wounds_[cell] > tileAt(rules_, state_, cell).endurance;
    }

    const Rulebook& rules_;
    State& state_;
    PerCell<std::uint16_t> wounds_;
    CellSet struck_;
    CellSet struckAgain_;
    CellSet spent_; // medics
};

// True if that may change when the others attack.
bool removeFallen(const Rulebook& rules, State& state, CellSet falling) {
    bool retimes = false;
    for (const Cell cell : falling& state.board.with(featureOf(Layer::Links))) {
        const TileRules& tile = tileAt(rules, state, cell);
        retimes = retimes || tile.toFriends.tempo || tile.toEnemies.tempo;
    }
    const bool withdrawn = withdraw(rules, state, falling);
    destroyUnheeded(rules, state, falling);
    if (!withdrawn) {
        refresh(rules, state);
    }
    return retimes || !withdrawn;
}

// False if it has come to the end or to a phase that needs more; true if the order of attacks must be worked out anew.
bool fightInOrder(Table& table) {
    const Rulebook& rules = table.rules;
    State& state = table.state;
    Board& board = state.board;
    const CellSet tracked = trackRetimed(rules, state, board.with(Feature::Fighter));
    std::array<Tempo, cellCount> tempos;
    std::array<std::uint32_t, cellCount> due;
    std::uint32_t retimedPhases = 0;
    for (const Cell cell : tracked) {
        const Tempo& tempo = tempos[indexOf(cell)] = tempoAt(rules, state, cell);
        retimedPhases |= due[indexOf(cell)] = tempo.phasesOf(tempo.chances & ~board.units[cell].spentChances);
    }
    const std::uint32_t printedPhases = (2U << rules.topInitiative) - 1;
    const CellSet heeded = heededCells(table, Word::WhenAttacking);
    bool retimed = false;
    std::uint32_t phases = (printedPhases | retimedPhases) & ((1U << state.battle.phase) - 1);
    while (phases != 0 && !retimed) {
        const int phase = static_cast<int>(std::bit_width(phases)) - 1;
        CellSet firing = phase <= rules.topInitiative ? board.with(featureOfInitiative(phase)) - tracked : CellSet();
        for (const Cell cell : ((retimedPhases >> phase) & 1U) != 0 ? tracked & board.occupied : CellSet()) {
            firing |= CellSet::fromBits(((due[indexOf(cell)] >> phase) & 1U) << indexOf(cell));
        }
        firing -= state.standing.netted;
        if (firing.any()) {
            if ((firing & heeded).any()) {
                break;
            }
            Blows blows(rules, state);
            blows.fire(firing);
            if (blows.struck().any()) {
                if (!blows.useMedics()) {
                    break;
                }
                state.battle.changed = true;
                const CellSet falling = blows.land();
                retimed = falling.any() && removeFallen(rules, state, falling);
            }
        }
        state.battle.phase = static_cast<std::int8_t>(phase);
        phases -= 1U << phase;
    }
    for (const Cell cell : phases != 0 ? tracked & board.occupied : CellSet()) {
        board.units[cell].spentChances |= tempos[indexOf(cell)].passedAt(state.battle.phase);
    }
    return retimed && phases != 0;
}

} // namespace

[[gnu::flatten]] void fightQuickPhases(Table& table) {
    while (fightInOrder(table)) {
    }
}

} // namespace hexwright
