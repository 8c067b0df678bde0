#include "engine/ai/evaluation.h"

#include "engine/ai/look_ahead.h"
#include "engine/changes/ending.h"
#include "engine/game/forecast.h"
#include "engine/game/policy.h"

#include <limits>

namespace hexwright {
namespace {

constexpr std::size_t rememberedBoards = 2048;
constexpr int certain = 16; // a chance of 1

std::int16_t narrow(int amount) {
    return static_cast<std::int16_t>(amount);
}

std::array<std::int16_t, 8> attributesOf(const TileRules& tile) {
    if (tile.type == TileType::Hq) {
        return {};
    }
    int blows = 0;
    int shots = 0;
    for (const Face::Attack& attack : tile.face.attack) {
        blows += attack.melee;
        shots += attack.ranged + 2 * attack.piercing;
    }
    const int attacks = std::popcount(tile.initiative);
    const bool hasEffects = (tile.kit.layers & ~Layers().set(indexOf(Layer::Traits))).any();
    return {1,
            narrow(std::min(blows * attacks, 8)),
            narrow(std::min(shots * attacks, 6)),
            narrow(std::min(static_cast<int>(std::bit_width(tile.initiative)), 5)),
            narrow(std::min<int>(tile.endurance, 4)),
            narrow(std::min(tile.face.net.size(), 3)),
            narrow(hasEffects ? 1 : 0),
            narrow(!tile.kit.rules.empty() || !tile.actions.empty() ? 1 : 0)};
}

bool startsBattle(const Rulebook& rules, const TileRules& tile) {
    return std::ranges::any_of(tile.actions, [&](RuleId rule) {
        return std::ranges::find(rules[rule].ops, Word::DoBattle, &Op::verb) != rules[rule].ops.end();
    });
}

int frailtyAt(int health) {
    constexpr int safe = 10;
    const int lacking = std::clamp(safe - health, 0, safe);
    return lacking * lacking / 4;
}

int woundsOnHqs(const State& state, CellSet side) {
    int wounds = 0;
    for (const Cell cell : side& state.board.with(Feature::Hq)) {
        wounds += state.board.units[cell].wounds;
    }
    return wounds;
}

int lossOf(const Factors& side) {
    return 2 * side[Factor::Damage] + 2 * (side[Factor::Units] - side[Factor::LastingUnits]) +
           (side[Factor::Toughness] - side[Factor::LastingToughness]);
}

int dot(const Factors& a, const Factors& b) {
    int sum = 0;
    for (int i = 0; i < factorCount; ++i) {
        sum += a.amounts[i] * b.amounts[i];
    }
    return sum;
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

int weigh(const Reading& reading, const Weights& weights) {
    const std::int64_t early = dot(reading.own, weights.ownEarly) + dot(reading.enemy, weights.enemyEarly);
    const std::int64_t late = dot(reading.own, weights.ownLate) + dot(reading.enemy, weights.enemyLate);
    const std::int64_t mixed = early + (late - early) * reading.lateness / Reading::fullyLate;
    return static_cast<int>(std::clamp<std::int64_t>(mixed, -certainWin / 2, certainWin / 2));
}

Evaluator::Evaluator(const Rulebook& rules, const Weights& weights)
    : rules_(rules), weights_(weights), remembered_(rememberedBoards) {
    for (const TileRules& tile : rules.tiles) {
        attributes_.push_back(attributesOf(tile));
        startsBattle_.push_back(startsBattle(rules, tile) ? 1 : 0);
        const auto has = [&](Layer layer, Word verb) {
            return std::ranges::count(tile.kit.auras[indexOf(layer)], verb, &Aura::verb) > 0 ? 1 : 0;
        };
        givesPower_.push_back(has(Layer::Nets, Word::DoPower));
        takesControl_.push_back(has(Layer::Control, Word::DoControl));
    }
    for (const Seat seat : rules.seats) {
        tilesAtStart_ = std::max(tilesAtStart_, static_cast<int>(rules[seat].pile.size()));
    }
}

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

void Evaluator::readUnits(const State& state, Seat seat, Factor first, Reading& reading) const {
    const auto sum = [&](CellSet units, bool own, Factors& factors) {
        Attributes total{};
        const auto add = [&](const Unit& unit) {
            const Attributes& attributes = attributes_[indexOf(unit.tile)];
            for (std::size_t i = 0; i < total.size(); ++i) {
                total[i] = narrow(total[i] + attributes[i]);
            }
            constexpr auto toughness = static_cast<std::size_t>(Factor::Toughness);
            total[toughness] = narrow(total[toughness] - std::min<int>(unit.wounds, attributes[toughness]));
        };
        for (const Cell cell : units - state.board.with(Feature::Hq)) {
            add(state.board.units[cell]);
        }
        for (const Cell cell : state.board.grounded) {
            if (const Unit& unit = state.board.foundations[cell];
                rules_[seat].allies.has(rules_[unit.tile].owner) == own) {
                add(unit);
            }
        }
        std::ranges::copy(total, &factors[first]);
    };
    sum(state.standing.friends[seat] - state.board.with(Feature::Common), true, reading.own);
    sum(enemiesOf(state, seat) - state.standing.rare.neutral, false, reading.enemy);
}

void Evaluator::readSurroundings(const State& state, Seat seat, Reading& reading) const {
    const Board& board = state.board;
    const Standing& standing = state.standing;
    CellSet fed = standing.tended | standing.gifted;
    for (const Cell cell : board.with(Feature::Fighter)) {
        fed |= standing.values[cell] != Values() && standing.values[cell][Value::Initiative] >= 0 ? cell : CellSet();
    }
    for (const bool own : {true, false}) {
        Factors& factors = own ? reading.own : reading.enemy;
        const CellSet side = own ? standing.friends[seat] : enemiesOf(state, seat);
        CellSet sides;
        CellSet lines;
        for (const Cell hq : side& board.with(Feature::Hq)) {
            sides |= around(hq);
            for (const Direction way : allDirections) {
                const CellSet shields = lineFrom(hq, way) & side;
                lines |= lineFrom(hq, way) - (shields.any() ? lineFrom(shields.firstAlong(way), way) : CellSet());
            }
        }
        factors[Factor::OpenSides] = narrow((sides - board.occupied).size());
        factors[Factor::OpenLines] = narrow((lines - sides - board.occupied).size());
        factors[Factor::Netted] = narrow((disarmed(rules_, state) & side).size());
        const auto openLinks = [&](Layer layer, const auto& counts) {
            CellSet linked;
            for (const Cell cell : (side & board.with(featureOf(layer))) - standing.netted) {
                const Unit& unit = board.units[cell];
                if (counts[indexOf(unit.tile)] != 0) {
                    linked |= around(cell, directionsOf(rules_[unit.tile].face.link, unit.facing));
                }
            }
            return narrow((linked - board.occupied).size());
        };
        factors[Factor::OpenPower] = openLinks(Layer::Nets, givesPower_);
        factors[Factor::OpenControl] = openLinks(Layer::Control, takesControl_);
        factors[Factor::Controlled] = narrow((standing.rare.controlled & side).size());
        factors[Factor::Unpowered] =
            narrow((withTrait(rules_, state, Word::NeedsPower) & standing.netted & side).size());
        factors[Factor::Fed] = narrow(((fed & side) - standing.netted).size());
    }
    for (const Marker& marker : board.markers) {
        ++(rules_[seat].allies.has(marker.seat) ? reading.own : reading.enemy)[Factor::Marks];
    }
}

void Evaluator::readBoard(State& state, Seat seat, Reading& reading) {
    readUnits(state, seat, Factor::Units, reading);
    readSurroundings(state, seat, reading);
    const bool crowded = state.board.vacant().size() <= 2;
    const auto forEachSide = [&](const auto& visit) {
        visit(reading.own, healthOfSide(state, seat, true), state.standing.friends[seat]);
        visit(reading.enemy, healthOfSide(state, seat, false), enemiesOf(state, seat));
    };
    forEachSide([](Factors& side, int health, CellSet /*units*/) {
        side[Factor::Health] = narrow(health);
        side[Factor::Frailty] = narrow(frailtyAt(health));
    });
    const Seat starter = nextEnemyOf(rules_, state, seat);
    fightThrough(rules_, state, starter, work);
    readUnits(state, seat, Factor::LastingUnits, reading);
    forEachSide([&](Factors& side, int health, CellSet units) {
        const CellSet hqs = units & state.board.with(Feature::Hq);
        int worst = 0;
        for (const Cell hq : hqs.several() ? hqs : CellSet()) {
            worst = std::max<int>(worst, state.board.units[hq].wounds);
        }
        side[Factor::OtherDamage] = narrow(hqs.several() ? woundsOnHqs(state, units) - worst : 0);
        side[Factor::StillNetted] = narrow((state.standing.netted & units).size());
        side[Factor::StillControlled] = narrow((state.standing.rare.controlled & units).size());
        side[Factor::Damage] = narrow(side[Factor::Health] - health);
        side[Factor::FrailtyAfter] = narrow(frailtyAt(health));
        side[Factor::Doomed] = health <= 0 ? 1 : 0;
    });
    if (reading.own[Factor::Doomed] + reading.enemy[Factor::Doomed] == 0) {
        for (imagineBattle(rules_, state, seat), ++work; state.asking(); ++work) {
            apply(rules_, state, firstAnswer(rules_, state));
        }
        forEachSide([](Factors& side, int health, CellSet /*units*/) {
            side[Factor::NextDamage] = narrow(side[Factor::Health] - side[Factor::Damage] - health);
        });
    }
    const int gain = std::clamp(lossOf(reading.enemy) - lossOf(reading.own), -30, 30);
    Factors& gainer = gain > 0 ? reading.own : reading.enemy;
    gainer[Factor::Gain] = narrow(std::abs(gain));
    gainer[Factor::Crowded] = narrow(crowded ? std::abs(gain) : 0);
}

// Leaves the chance of a Battle in Factor::Chance. It counts what is in the pile, and never looks at its order.
void Evaluator::readHand(const State& state, Seat seat, Factors& factors) const {
    const PlayerState& player = state[seat];
    for (const TileId tile : player.hand) {
        ++factors[startsBattle_[indexOf(tile)] != 0        ? Factor::HeldBattles
                  : rules_[tile].type != TileType::Instant ? Factor::HeldUnits
                                                           : Factor::HeldOthers];
    }
    factors[Factor::HeldPair] = player.hand.size() >= 2 ? 1 : 0;
    factors[Factor::Spares] = narrow(player.reserve.size() + player.aside.size() + std::min(player.pool.size(), 4));
    bool ready = factors[Factor::HeldBattles] > 0;
    for (const Cell cell : (state.board.with(Feature::Implant) & state.standing.units[seat]) - state.standing.netted) {
        ready = ready || startsBattle_[indexOf(state.board.units[cell].tile)] != 0;
    }
    int others = 0;
    for (const TileId tile : player.pile) {
        others += 1 - startsBattle_[indexOf(tile)];
    }
    const int draws = std::clamp(3 - player.hand.size(), 0, player.pile.size());
    int none = ready ? 0 : certain * certain;
    for (int i = 0; i < draws; ++i) {
        none = none * std::max(others - i, 0) / (player.pile.size() - i);
    }
    // R3.1: no Battle is played once a pile has run out, but then the Final Battle is near.
    factors[Factor::Chance] = narrow(state.ending.stage != Ending::Stage::NotYet ? certain : certain - none / certain);
}

Reading Evaluator::read(State& state, Seat seat) {
    Reading hands;
    const Seat enemy = nextEnemyOf(rules_, state, seat);
    readHand(state, seat, hands.own);
    readHand(state, enemy, hands.enemy);
    const int left = std::min(state[seat].pile.size(), state[enemy].pile.size());

    const std::uint64_t key = boardKey(state) * 5 + indexOf(seat);
    Remembered& entry = remembered_[(key >> 20U) % rememberedBoards];
    if (entry.key != key) {
        entry = {key};
        readBoard(state, seat, entry.reading);
    }
    Reading reading = entry.reading;
    reading.lateness =
        Reading::fullyLate - Reading::fullyLate * std::min(left, tilesAtStart_) / std::max(tilesAtStart_, 1);
    const int lead = reading.own[Factor::Health] - reading.own[Factor::Damage] - reading.enemy[Factor::Health] +
                     reading.enemy[Factor::Damage];
    const auto join = [&](Factors& side, const Factors& hand, const Factors& other, int ownLead) {
        for (const Factor held :
             {Factor::Spares, Factor::HeldUnits, Factor::HeldBattles, Factor::HeldOthers, Factor::HeldPair}) {
            side[held] = narrow(hand[held]);
        }
        side[Factor::Chance] = narrow(hand[Factor::Chance] * side[Factor::Gain] / 4);
        side[Factor::Kill] = narrow(side[Factor::Doomed] == 0 ? hand[Factor::Chance] * other[Factor::Doomed] : 0);
        side[Factor::Closing] = narrow((ownLead > 0 ? 2 + std::min(ownLead, 4) : 0) * std::max(0, 4 - (left + 1) / 2));
    };
    join(reading.own, hands.own, reading.enemy, lead);
    join(reading.enemy, hands.enemy, reading.own, -lead);
    reading.enemy[Factor::Initiative] = 1;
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
    const Factors& own = reading.own;
    const Factors& enemy = reading.enemy;
    int value = weigh(reading, weights_);
    if (decidedNext) {
        const int lead = own[Factor::Health] - own[Factor::Damage] - enemy[Factor::Health] + enemy[Factor::Damage];
        value = lead == 0 ? value / 8 : (lead > 0 ? certainWin : -certainWin) / 2 + 100 * lead;
    }
    constexpr int worthOfGain = 25;
    const int bonus =
        mayBattle && own[Factor::HeldBattles] > 0
            ? worthOfGain * own[Factor::Gain] + (enemy[Factor::Doomed] > own[Factor::Doomed] ? certainWin / 2 : 0)
            : 0;
    return {sign * value, sign * (value + bonus)};
}

} // namespace hexwright
