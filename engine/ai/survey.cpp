#include "engine/ai/survey.h"

#include "engine/standing/auras.h"

namespace hexwright {
namespace {

constexpr int fastInitiative = 3;

template <std::size_t Size>
void addTo(std::array<std::int16_t, Size>& total, const std::array<std::int16_t, Size> more) {
    for (std::size_t i = 0; i < Size; ++i) {
        total[i] = static_cast<std::int16_t>(total[i] + more[i]);
    }
}

// Up to the first of `stops`, and with it.
CellSet lineUpTo(Cell from, Direction way, CellSet stops) {
    const CellSet line = lineFrom(from, way);
    return (line & stops).any() ? line - lineFrom((line & stops).firstAlong(way), way) : line;
}

// That the next draw brings one of so many tiles, or that one is held.
int chanceOfHolding(const PlayerState& player, int held, int inPile) {
    const int size = player.pile.size();
    std::int64_t none = held > 0 ? 0 : Surveyor::certain;
    std::int64_t all = 1;
    for (int i = std::min(3 - player.hand.size(), size) - 1; i >= 0; --i) {
        none *= std::max(size - inPile - i, 0);
        all *= size - i;
    }
    return Surveyor::certain - static_cast<int>(none / all);
}

} // namespace

// The cells that a side's units act on.
struct Surveyor::Reach {
    CellSet covered;
    CellSet coveredFast;
    CellSet nets;
    CellSet links;
    CellSet power;
    CellSet control;
    CellSet fed;
    CellSet hampered;
    int aimed = 0;
    int aimedFast = 0;
    int aimedSafely = 0;
};

Surveyor::Surveyor(const Rulebook& rules) : rules_(rules) {
    for (const TileRules& tile : rules.tiles) {
        profiles_.push_back(Profile::of(rules, tile));
    }
    for (const MarkerRules& marker : rules.markers) {
        harmful_.push_back(hurts(rules, marker.kit) ? 1 : 0);
    }
    for (const Seat seat : rules.seats) {
        constexpr int smallestArmy = 4;
        const auto attacks = [&](TileId tile) {
            return profiles_[indexOf(tile)][Factor::Blows] + profiles_[indexOf(tile)][Factor::Shots] > 0;
        };
        if (std::ranges::count_if(rules[seat].pile, attacks) < smallestArmy) {
            lone_ |= seat;
        }
    }
}

Surveyor::Reach Surveyor::reachOf(const State& state, CellSet side, CellSet foes, CellSet fighters) const {
    const Board& board = state.board;
    const Standing& standing = state.standing;
    const CellSet hqs = board.with(Feature::Hq);
    Reach reach;
    for (const Cell cell : side - standing.netted) {
        const Unit& unit = board.units[cell];
        const TileRules& tile = rules_[unit.tile];
        Stance reshaped;
        const Stance& stance = standing.rare.reshaped.has(cell)
                                   ? reshaped = Stance::of(faceAt(rules_, state, cell), unit.facing)
                                   : tile.stances[indexOf(unit.facing)];
        reach.nets |= around(cell, stance.net);
        if (!stance.link.empty()) {
            const Profile& profile = profiles_[indexOf(unit.tile)];
            const CellSet linked = linkedFrom(rules_, state, cell);
            reach.links |= profile.gives ? linked : CellSet();
            reach.power |= profile.powers ? linked : CellSet();
            reach.control |= profile.controls ? linked : CellSet();
        }
        if (!fighters.has(cell)) {
            continue;
        }
        const Values& bonus = standing.values[cell];
        if (std::bit_cast<std::uint64_t>(bonus) != 0) {
            const bool worse = std::min({bonus[Value::Initiative], bonus[Value::Melee], bonus[Value::Ranged]}) < 0 ||
                               bonus[Value::FixedInitiative] != 0;
            (worse ? reach.hampered : reach.fed) |= cell;
        }
        CellSet covered = around(cell, stance.striking);
        for (const Direction way : stance.shooting) {
            covered |= lineUpTo(cell, way, stance.attack[indexOf(way)].piercing > 0 ? CellSet() : foes);
        }
        const bool fast = static_cast<int>(std::bit_width(tile.initiative)) + bonus[Value::Initiative] > fastInitiative;
        reach.covered |= covered;
        reach.coveredFast |= fast ? covered : CellSet();
        for (const Cell hq : covered& foes& hqs) {
            const Face::Attack attack = stance.attack[indexOf(*towards(cell, hq).begin())];
            const int wounds = (attack.melee > 0 && around(cell).has(hq) ? attack.melee + bonus[Value::Melee] : 0) +
                               (attack.ranged > 0 ? attack.ranged + bonus[Value::Ranged] : 0) + attack.piercing;
            const int aimed = wounds * (bitCounts[tile.initiative % bitCounts.size()] + bonus[Value::ExtraAttacks]);
            reach.aimed += aimed;
            reach.aimedFast += fast ? aimed : 0;
            reach.aimedSafely += (around(cell) - board.occupied).empty() ? aimed : 0;
        }
    }
    return reach;
}

void Surveyor::readGround(const State& state, Seats seats, CellSet side, CellSet foes, Amounts<Factor>& factors) const {
    const Board& board = state.board;
    const CellSet hqs = board.with(Feature::Hq);
    const auto add = [&](Factor factor) { factors.set(factor, factors[factor] + 1); };
    for (const Cell cell : board.grounded) {
        if (const TileId tile = board.foundations[cell].tile; seats.has(rules_[tile].owner)) {
            const bool trap = profiles_[indexOf(tile)][Factor::Hurters] > 0;
            add(trap ? Factor::Traps : Factor::Grounds);
            if (trap && (around(cell) & side & hqs).any()) {
                add(Factor::TrapsByHq);
            }
        }
    }
    for (const Marker& marker : board.markers) {
        if (!seats.has(marker.seat)) {
            continue;
        }
        if (marker.place == Place::Player && !seats.has(marker.carrier)) {
            add(Factor::Bans);
            continue;
        }
        const bool harms = harmful_[indexOf(marker.kind)] != 0;
        add(marker.place == Place::Cell && harms                    ? Factor::Traps
            : marker.place != Place::Unit || !foes.has(marker.cell) ? Factor::MarksAtHome
            : !harms                                                ? Factor::MarksOnFoes
            : hqs.has(marker.cell)                                  ? Factor::HarmOnHq
                                                                    : Factor::HarmOnUnits);
    }
    factors.set(Factor::Controlled, (state.standing.rare.controlled & side).size());
    factors.set(Factor::Unpowered, (withTrait(rules_, state, Word::NeedsPower) & state.standing.netted & side).size());
}

void Surveyor::readLone(const State& state, CellSet side, CellSet foes, Amounts<Factor>& factors) const {
    using enum Factor;
    const CellSet allHqs = state.board.with(Feature::Hq);
    const CellSet hqs = side & allHqs;
    for (const auto& [usual, lone] : {std::pair(OpenSides, LoneOpenSides), std::pair(OpenLines, LoneOpenLines),
                                      std::pair(Besiegers, LoneBesiegers), std::pair(Guards, LoneGuards)}) {
        factors.set(lone, factors[usual]);
        factors.set(usual, 0);
    }
    factors.set(UnguardedSides, 0);
    const Reach reach = reachOf(state, hqs, foes, hqs);
    factors.set(LoneCovered, (reach.covered & state.board.vacant()).size());
    factors.set(LoneTargets, (reach.covered & foes).size());
    factors.set(LoneAimed, reach.aimed);
    int sides = 0;
    int bonuses = 0;
    int nearness = 0;
    for (const Cell hq : hqs) {
        const Values& bonus = state.standing.values[hq];
        sides += around(hq).size();
        bonuses += bonus[Value::Initiative] + bonus[Value::Melee] + bonus[Value::Ranged] + bonus[Value::ExtraAttacks];
        for (const Cell cell : around(hq)) {
            nearness += (around(cell) & foes & allHqs).any() ? 1 : 0;
        }
    }
    factors.set(LoneSides, sides);
    factors.set(LoneBonus, bonuses);
    factors.set(LoneNearness, nearness);
    factors.set(LoneUnits, factors[Units]);
    factors.set(LoneAbilities, factors[Movers] + factors[Hurters] + factors[Abilities]);
    factors.set(LoneFoes, foes.size());
}

[[gnu::flatten]] Amounts<Factor> Surveyor::board(const State& state, Seat seat, bool own) const {
    const Board& board = state.board;
    const Standing& standing = state.standing;
    const CellSet friends = standing.friends[seat] - board.with(Feature::Common);
    const CellSet enemies = enemiesOf(state, seat) - standing.rare.neutral;
    const CellSet side = own ? friends : enemies;
    const CellSet foes = own ? enemies : friends;
    const CellSet hqs = side & board.with(Feature::Hq);
    Amounts<Factor> factors;

    decltype(Profile::onBoard) total{};
    int worn = 0;
    for (const Cell cell : side - hqs) {
        const Profile& profile = profiles_[indexOf(board.units[cell].tile)];
        addTo(total, profile.onBoard);
        worn += std::min<int>(board.units[cell].wounds, profile[Factor::Toughness]);
    }
    constexpr std::int16_t most = 40;
    for (std::size_t i = 0; i < total.size(); ++i) {
        factors.values[i] = static_cast<std::int8_t>(std::min(total[i], most));
    }
    factors.set(Factor::Toughness, factors[Factor::Toughness] - worn);

    const auto count = [&](Factor factor, CellSet cells) {
        factors.values[static_cast<std::size_t>(factor)] = static_cast<std::int8_t>(cells.size());
    };
    const CellSet vacant = board.vacant();
    const Reach reach = reachOf(state, side, foes, (board.with(Feature::Fighter) | standing.rare.roused) - hqs);
    factors.set(Factor::Aimed, reach.aimed);
    factors.set(Factor::AimedFast, reach.aimedFast);
    factors.set(Factor::AimedSafely, reach.aimedSafely);
    count(Factor::Covered, reach.covered & vacant);
    count(Factor::CoveredFast, reach.coveredFast & vacant);
    count(Factor::OpenNets, reach.nets & vacant);
    count(Factor::OpenLinks, reach.links & vacant);
    CellSet sides;
    CellSet lines;
    for (const Cell hq : hqs) {
        sides |= around(hq);
        lines |= linesFrom(hq, Directions::all());
        for (const Cell shield : linesFrom(hq, Directions::all()) & side) {
            lines -= lineFrom(shield, *boardTables.towards[hq][shield].begin());
        }
    }
    count(Factor::OpenSides, sides & vacant);
    count(Factor::UnguardedSides, (sides & vacant) - reach.coveredFast - reach.nets - reach.control);
    count(Factor::OpenLines, (lines & vacant) - sides);
    count(Factor::Besiegers, sides & foes);
    count(Factor::Guards, sides & side);
    if (const CellSet held = disarmed(rules_, state) & side; held.any()) {
        count(Factor::Netted, held - hqs);
        count(Factor::HqNetted, held & hqs);
    }
    count(Factor::Fed, reach.fed | (standing.gifted & side));
    if ((standing.tended & side).any()) {
        count(Factor::Tended, standing.tended & (side - hqs));
        count(Factor::HqTended, standing.tended & hqs);
    }
    count(Factor::Hampered, reach.hampered | (standing.takenOver & side));
    const Seats seats = own ? rules_[seat].allies : rules_.seats - rules_[seat].allies;
    if ((seats - lone_).empty()) {
        readLone(state, side, foes, factors);
    }
    if (rules_.intricate) {
        count(Factor::OpenPower, reach.power & vacant);
        count(Factor::OpenControl, reach.control & vacant);
        readGround(state, seats, side, foes, factors);
    }
    return factors;
}

void Surveyor::readHqs(const State& state, CellSet side, Amounts<Fortune>& fortunes) const {
    const CellSet hqs = side & state.board.with(Feature::Hq);
    if (hqs.empty()) {
        return;
    }
    const Profile& profile = profiles_[indexOf(state.board.units[hqs.first()].tile)];
    fortunes.set(Fortune::Hqs, hqs.size());
    fortunes.set(Fortune::HqSides, around(hqs.first()).size());
    fortunes.set(Fortune::HqAbilities, profile[Factor::Hurters] + profile[Factor::Abilities]);
    fortunes.set(Fortune::HqMoves, profile[Factor::Movers]);
}

[[gnu::flatten]] void Surveyor::readTiles(const State& state, Seat seat, Amounts<Fortune>& fortunes) const {
    const PlayerState& player = state[seat];
    const auto sumOf = [&](const Tiles& tiles) {
        decltype(Profile::offBoard) total{};
        for (const TileId tile : tiles) {
            addTo(total, profiles_[indexOf(tile)].offBoard);
        }
        return [total](Asset asset) -> int { return total[static_cast<std::size_t>(asset)]; };
    };
    const auto held = sumOf(player.hand);
    const auto left = sumOf(player.pile);
    fortunes.set(Fortune::Lone, lone_.has(seat) ? 1 : 0);
    fortunes.set(Fortune::HeldUnits, held(Asset::Unit));
    fortunes.set(Fortune::HeldPunch, held(Asset::Punch));
    fortunes.set(Fortune::HeldBattles, held(Asset::Battle));
    fortunes.set(Fortune::HeldHurts, held(Asset::Hurt));
    fortunes.set(Fortune::HeldMoves, held(Asset::Move));
    fortunes.set(Fortune::HeldOthers, held(Asset::Other));
    fortunes.set(Fortune::HeldPair, player.hand.size() >= 2 ? 1 : 0);
    fortunes.set(Fortune::Spares,
                 std::min(player.reserve.size() + player.aside.size(), 2) + std::min(player.pool.size(), 4));

    int battles = held(Asset::Battle);
    for (const Cell cell : (state.board.with(Feature::Implant) & state.standing.units[seat]) - state.standing.netted) {
        battles += profiles_[indexOf(state.board.units[cell].tile)][Asset::Battle];
    }
    // R3.1: no Battle is played once a pile has run out, but then the Final Battle is near.
    battles += state.ending.stage != Ending::Stage::NotYet ? 1 : 0;
    fortunes.set(Fortune::BattleChance, chanceOfHolding(player, battles, left(Asset::Battle)));
    fortunes.set(Fortune::HurtChance, chanceOfHolding(player, held(Asset::Hurt), left(Asset::Hurt)));
    fortunes.set(Fortune::MoveChance, chanceOfHolding(player, held(Asset::Move), left(Asset::Move)));

    constexpr int usualPile = 34;
    const int size = player.pile.size();
    fortunes.set(Fortune::Pile, std::min(size, usualPile));
    fortunes.set(Fortune::PileLow, std::max(0, 7 - size));
    fortunes.set(Fortune::PileBattles, std::min(left(Asset::Battle), 8));
    fortunes.set(Fortune::PileUnits, certain * left(Asset::Unit) / (size + 2));
    fortunes.set(Fortune::PileShooters, certain * left(Asset::Shooter) / (size + 2));
    fortunes.set(Fortune::PilePunch, 8 * left(Asset::Punch) / (size + 2));
    fortunes.set(Fortune::PileTricks, certain * left(Asset::Trick) / (size + 2));
}

} // namespace hexwright
