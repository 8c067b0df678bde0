#include "engine/ai/evaluation.h"

#include "engine/ai/look_ahead.h"
#include "engine/changes/ending.h"
#include "engine/game/forecast.h"
#include "engine/game/policy.h"

#include <limits>

namespace hexwright {
namespace {

constexpr std::size_t rememberedBoards = 512;

int frailtyAt(int health) {
    constexpr int safe = 10;
    const int lacking = std::clamp(safe - health, 0, safe);
    return lacking * lacking / 4;
}

// On all but the worst hit, if there are several.
int woundsOnOtherHqs(const State& state, CellSet side) {
    int wounds = 0;
    int worst = 0;
    for (const Cell cell : side& state.board.with(Feature::Hq)) {
        wounds += state.board.units[cell].wounds;
        worst = std::max<int>(worst, state.board.units[cell].wounds);
    }
    return wounds - worst;
}

int lossOf(const SideReading& side) {
    return 2 * side.fortunes[Fortune::Damage] + 2 * (side.now[Factor::Units] - side.after[Factor::Units]) +
           (side.now[Factor::Toughness] - side.after[Factor::Toughness]);
}

int leadAfterBattle(const SideReading& side, const SideReading& other) {
    return side.fortunes[Fortune::Health] - side.fortunes[Fortune::Damage] - other.fortunes[Fortune::Health] +
           other.fortunes[Fortune::Damage];
}

// So small a network does not find these by itself. `left` is the size of the smaller pile.
void readProducts(SideReading& side, const SideReading& other, int left) {
    using enum Fortune;
    Amounts<Fortune>& own = side.fortunes;
    const Amounts<Fortune>& enemy = other.fortunes;
    constexpr int stages = 8;
    const int early = std::min(left / 4, stages);
    const int late = stages - early;
    const int lead = leadAfterBattle(side, other);
    own.set(LikelyGain, own[BattleChance] * own[Gain] / 8);
    own.set(LikelyKill, own[Doomed] == 0 ? own[BattleChance] * enemy[Doomed] : 0);
    own.set(Closing, (lead > 0 ? 2 + std::min(lead, 4) : 0) * std::max(0, 4 - (left + 1) / 2));
    own.set(LikelyDamage, enemy[BattleChance] * own[Damage] / 4);
    own.set(LateLead, std::max(lead, 0) * late);
    own.set(LateDamage, own[Damage] * late);
    own.set(EarlyNextDamage, own[NextDamage] * early);
    own.set(EarlyUnits, side.after[Factor::Units] * early);
    own.set(EarlyPunch, (side.after[Factor::Blows] + 2 * side.after[Factor::Shots]) * early / 4);
    own.set(EarlyOpenSides, side.after[Factor::OpenSides] * early);
    own.set(SidesAtRisk, side.now[Factor::UnguardedSides] * (enemy[PileUnits] - enemy[PileShooters]));
    own.set(LinesAtRisk, side.now[Factor::OpenLines] * enemy[PileShooters]);
    if (own[Lone] != 0) {
        own.set(LoneDamage, own[Damage]);
        own.set(LoneDamageDealt, enemy[Damage]);
        own.set(LoneHeld, own[HeldMoves] + own[HeldHurts] + own[HeldOthers]);
        own.set(LoneHeldBattles, own[HeldBattles]);
    }
}

CellSet unitsOfSide(const State& state, Seat seat, bool own) {
    return own ? state.standing.friends[seat] : enemiesOf(state, seat);
}

// Calls visit(own, side).
template <typename Visit>
void forEachSide(Reading& reading, const Visit& visit) {
    visit(true, reading.own);
    visit(false, reading.enemy);
}

} // namespace

std::uint64_t boardKey(const State& state) {
    std::uint64_t key = state.board.occupied.bits() | std::uint64_t{state.board.grounded.bits()} << 32U;
    const auto mix = [&](std::uint64_t bits) {
        key = (key ^ bits) * 0x9E3779B97F4A7C15U;
        key ^= key >> 32U;
    };
    const auto mixUnit = [&](const Unit& unit) {
        mix(indexOf(unit.tile) | indexOf(unit.facing) << 8U | unit.wounds << 16U | unit.rescues << 24U);
    };
    mix(0);
    for (const Cell cell : state.board.occupied) {
        mixUnit(state.board.units[cell]);
    }
    for (const Cell cell : state.board.grounded) {
        mixUnit(state.board.foundations[cell]);
    }
    for (const Marker& marker : state.board.markers) {
        mix(indexOf(marker.kind) | indexOf(marker.cell) << 8U | marker.times << 16U | indexOf(marker.carrier) << 24U);
    }
    for (const std::uint8_t points : state.points.values) {
        key = key * 31 + points;
    }
    return key;
}

Evaluator::Evaluator(const Rulebook& rules, const Weights* weights)
    : rules_(rules), surveyor_(rules), network_(*weights), remembered_(rememberedBoards) {}

// A side is as healthy as the HQ whose fall would end its game; of several enemies, the best counts.
int Evaluator::healthOfSide(const State& state, Seat seat, bool own) const {
    const Seats allies = rules_[seat].allies;
    const bool oneSide = rules_.setup.mode >= Mode::Teams || own;
    int health = oneSide || rules_.forPoints() ? std::numeric_limits<int>::max() : 0;
    for (const Seat other : (own != rules_.forPoints() ? allies : rules_.seats - allies) - state.out) {
        if (rules_.forPoints()) {
            health = std::min(health, winningScore - state.points[other]);
        } else {
            // Before an HQ is placed it has all its health.
            const int one = state.turn.stage == TurnStage::PlacingHqs ? winningScore : healthOf(rules_, state, other);
            health = oneSide ? std::min(health, one) : std::max(health, one);
        }
    }
    return std::min(health, limits::health);
}

void Evaluator::readNextBattle(State& state, Seat seat, std::array<int, 2> health, Reading& reading) {
    const std::array units{unitsOfSide(state, seat, false), unitsOfSide(state, seat, true)};
    for (imagineBattle(rules_, state, seat), ++work; state.asking(); ++work) {
        apply(rules_, state, firstAnswer(rules_, state));
    }
    forEachSide(reading, [&](bool own, SideReading& side) {
        const int left = healthOfSide(state, seat, own);
        side.fortunes.set(Fortune::NextDamage, health[own ? 1 : 0] - left);
        side.fortunes.set(Fortune::NextDoomed, left <= 0 ? 1 : 0);
        side.fortunes.set(Fortune::NextLosses, (units[own ? 1 : 0] - state.board.occupied).size());
    });
}

void Evaluator::readBoard(State& state, Seat seat, Reading& reading) {
    const std::array before{healthOfSide(state, seat, false), healthOfSide(state, seat, true)};
    // Between very healthy HQs only the difference counts.
    const int surplus =
        std::max({0, std::ranges::min(before) - usualHealth, std::ranges::max(before) - 2 * usualHealth});
    const int vacant = state.board.vacant().size();
    const CellSet occupied = state.board.occupied;
    forEachSide(reading, [&](bool own, SideReading& side) {
        side.now = surveyor_.board(state, seat, own);
        surveyor_.readHqs(state, unitsOfSide(state, seat, own), side.fortunes);
        side.fortunes.set(Fortune::Health, before[own ? 1 : 0] - surplus);
        side.fortunes.set(Fortune::Frailty, frailtyAt(before[own ? 1 : 0]));
    });
    fightThrough(rules_, state, nextEnemyOf(rules_, state, seat), work);
    const std::array after{healthOfSide(state, seat, false), healthOfSide(state, seat, true)};
    forEachSide(reading, [&](bool own, SideReading& side) {
        const int health = after[own ? 1 : 0];
        side.after = surveyor_.board(state, seat, own);
        side.fortunes.set(Fortune::OtherDamage, woundsOnOtherHqs(state, unitsOfSide(state, seat, own)));
        side.fortunes.set(Fortune::Damage, before[own ? 1 : 0] - health);
        side.fortunes.set(Fortune::FrailtyAfter, frailtyAt(health));
        side.fortunes.set(Fortune::Doomed, health <= 0 ? 1 : 0);
    });
    reading.table.set(Situation::Vacant, vacant);
    reading.table.set(Situation::OneVacant, vacant <= 1 ? 1 : 0);
    reading.table.set(Situation::TwoVacant, vacant == 2 ? 1 : 0);
    reading.table.set(Situation::ThreeVacant, vacant == 3 ? 1 : 0);
    reading.table.set(Situation::VacantAfter, state.board.vacant().size());
    const bool repeats = !rules_.intricate && state.board.occupied == occupied &&
                         reading.own.now[Factor::Toughness] + reading.enemy.now[Factor::Toughness] ==
                             reading.own.after[Factor::Toughness] + reading.enemy.after[Factor::Toughness];
    if (repeats) {
        forEachSide(reading, [&](bool own, SideReading& side) {
            side.fortunes.set(Fortune::NextDamage, std::min(side.fortunes[Fortune::Damage], after[own ? 1 : 0]));
            side.fortunes.set(Fortune::NextDoomed, side.fortunes[Fortune::Damage] >= after[own ? 1 : 0] ? 1 : 0);
        });
    } else if (std::ranges::min(after) > 0) {
        readNextBattle(state, seat, after, reading);
    }
    const int gain = std::clamp(lossOf(reading.enemy) - lossOf(reading.own), -30, 30);
    Amounts<Fortune>& gainer = (gain > 0 ? reading.own : reading.enemy).fortunes;
    gainer.set(Fortune::Gain, std::abs(gain));
    gainer.set(Fortune::Crowded, vacant <= 2 ? std::abs(gain) : 0);
}

Reading Evaluator::read(State& state, Seat seat) {
    const Seat enemy = nextEnemyOf(rules_, state, seat);
    // Before the battle, which may change hands and piles.
    Amounts<Fortune> ownTiles;
    Amounts<Fortune> enemyTiles;
    surveyor_.readTiles(state, seat, ownTiles);
    surveyor_.readTiles(state, enemy, enemyTiles);
    const int left = std::min(state[seat].pile.size(), state[enemy].pile.size());
    const bool opening = state.turn.number == 0;
    const bool lastTurns = state.ending.stage != Ending::Stage::NotYet;

    const std::uint64_t key = boardKey(state) * 5 + indexOf(seat);
    Remembered& entry = remembered_[(key >> 20U) % rememberedBoards];
    if (entry.key != key) {
        entry = {key};
        readBoard(state, seat, entry.reading);
    }
    Reading reading = entry.reading;
    reading.table.set(Situation::Opening, opening ? 1 : 0);
    reading.table.set(Situation::LastTurns, lastTurns ? 1 : 0);
    for (const auto& [side, tiles] : {std::pair(&reading.own, &ownTiles), std::pair(&reading.enemy, &enemyTiles)}) {
        constexpr auto first = static_cast<std::ptrdiff_t>(Fortune::Lone);
        std::copy(tiles->values.begin() + first, tiles->values.end(), side->fortunes.values.begin() + first);
    }
    readProducts(reading.own, reading.enemy, left);
    readProducts(reading.enemy, reading.own, left);
    return reading;
}

Evaluator::Judgement Evaluator::judge(State& state, Seat seat) {
    ++work;
    if (state.over()) {
        const int value = state.result.winners.empty() ? 0 : state.result.winners.has(seat) ? certainWin : -certainWin;
        return {value, value};
    }
    if (state.out.has(seat)) {
        return {-certainWin, -certainWin};
    }
    // The weights are those of the player whose turn it is. With more than two sides nobody's loss is all our gain.
    const bool twoSides = rules_.seats.size() == 2 || rules_.setup.mode >= Mode::Teams;
    const Seat mover = twoSides ? state.turn.seat : seat;
    const int sign = rules_[seat].allies.has(mover) ? 1 : -1;
    const Ending ending = state.ending;
    const bool decidedNext = ending.stage != Ending::Stage::NotYet && (ending.owed - state.out - mover).empty();
    const bool mayBattle = state.turn.stage == TurnStage::Acting && ending.stage == Ending::Stage::NotYet;
    const Reading reading = read(state, mover);
    const Amounts<Fortune>& own = reading.own.fortunes;
    const Amounts<Fortune>& enemy = reading.enemy.fortunes;
    int value = std::clamp(network_.weigh(reading), 1 - certainWin / 2, certainWin / 2 - 1);
    if (decidedNext) {
        const int lead = leadAfterBattle(reading.own, reading.enemy);
        value = lead == 0 ? value / 8 : (lead > 0 ? certainWin : -certainWin) / 2 + 100 * lead;
    }
    constexpr int worthOfGain = 25;
    const int bonus =
        mayBattle && own[Fortune::HeldBattles] > 0
            ? worthOfGain * own[Fortune::Gain] + (enemy[Fortune::Doomed] > own[Fortune::Doomed] ? certainWin / 2 : 0)
            : 0;
    return {sign * value, sign * (value + bonus)};
}

} // namespace hexwright
