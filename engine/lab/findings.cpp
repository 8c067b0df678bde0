#include "engine/lab/findings.h"

#include <cmath>

namespace hexwright {
namespace {

// Fewer deals, or fewer times in a hand, are too few to say anything of a tile.
constexpr int leastEvidence = 30;
constexpr double seldom = 0.2;

std::optional<double> ratioOf(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? std::optional(static_cast<double>(part) / static_cast<double>(whole)) : std::nullopt;
}

// Whether it can matter in ways that no event tells of.
bool worksUnseen(const Roster& roster, const Roster::Member& member) {
    const TileRules& tile = *member.rules;
    const auto isManual = [&](const Mention& mention) {
        return std::ranges::any_of(roster.abilities, [&](const Roster::Ability& ability) {
            return ability.working == Roster::Working::Manual && ability.definition->id == mention.id;
        });
    };
    return tile.type == TileType::Hq || tile.endurance > 0 || !tile.face.armor.empty() || !tile.face.net.empty() ||
           !member.standing.empty() || !tile.tile->grants.empty() || !tile.tile->inflicts.empty() ||
           tile.kit.layers.any() || std::ranges::any_of(tile.tile->mentions(), isManual);
}

TileFlag flagOf(const TileFinding& tile, bool unseen, const Tally& sum, int looks) {
    const Sample& deals = sum.scores;
    const TileTally& tally = tile.tally;
    const std::int64_t held = tally.played + tally.discarded;
    if (held < leastEvidence || deals.count < leastEvidence) {
        return TileFlag::None;
    }
    if (tally.wounds == 0 && tally.uses == 0 && !unseen) {
        return TileFlag::Idle;
    }
    const Strength early = strengthOfChange(slopeOf(tally.early, deals, tally.earlyScore, looks, sum.scoring));
    if (early != Strength::Unsettled) {
        return early == Strength::Weaker ? TileFlag::Weak : TileFlag::Strong;
    }
    // What happens to a tile within one deal hangs together, so a deal counts as one trial at most.
    const auto trials = static_cast<double>(std::min(held / sum.scoring.games, deals.count));
    return shareOf(tile.playedShare.value_or(1), trials, looks).high < seldom ? TileFlag::Shunned : TileFlag::None;
}

template <typename Thing>
void addOnce(std::vector<const Thing*>& things, const Thing& thing) {
    if (std::ranges::find(things, thing.id, &Thing::id) == things.end()) {
        things.push_back(&thing);
    }
}

template <typename Visit>
void forEachPack(const std::vector<Army>& armies, const Visit& visit) {
    for (const Army& army : armies) {
        for (const auto& pack : army.packs()) {
            visit(*pack);
        }
    }
}

} // namespace

Strength strengthOf(const Estimate& winRate) {
    const double even = winRate.even;
    if (winRate.low >= even - fairReach && winRate.high <= even + fairReach) {
        return Strength::Even;
    }
    if (winRate.covers(even)) {
        return Strength::Unsettled;
    }
    if (winRate.low > even) {
        return winRate.low > even + 2 * fairReach ? Strength::FarStronger : Strength::Stronger;
    }
    return winRate.high < even - 2 * fairReach ? Strength::FarWeaker : Strength::Weaker;
}

Strength strengthOfChange(const Estimate& change) {
    return change.covers(0) ? Strength::Unsettled : change.low > 0 ? Strength::Stronger : Strength::Weaker;
}

std::int64_t Findings::gamesPlayed() const {
    std::int64_t games = 0;
    for (const auto& versions : tallies) {
        for (const Tally& tally : versions) {
            games += tally.games();
        }
    }
    return games;
}

Tally Findings::total(int version) const {
    Tally sum;
    for (const auto& versions : tallies) {
        sum += versions[version];
    }
    return sum;
}

Tally Findings::cell(int row, int column) const {
    Tally seenFromColumn;
    for (std::size_t i = 0; i < tallies.size(); ++i) {
        const Pairing& pairing = study->pairings[i];
        if (pairing.row == row && pairing.opponent == column) {
            return tallies[i].front();
        }
        if (pairing.row == column && pairing.opponent == row) {
            seenFromColumn = tallies[i].front();
        }
    }
    return seenFromColumn.reversed();
}

Tally Findings::standing(int row) const {
    Tally sum;
    for (int column = 0; column < std::ssize(plan().opponents); ++column) {
        sum += cell(row, column);
    }
    return sum;
}

Estimate Findings::change(int version) const {
    return version == 0 ? Estimate() : total(version).change(study->versionCount() - 1);
}

int Findings::advisedVersion() const {
    const auto distance = [&](int version) {
        return std::abs(total(version).winRate().value - plan().format.scoring().even());
    };
    int best = 0;
    for (int version = 1; version < study->versionCount(); ++version) {
        best = distance(version) < distance(best) ? version : best;
    }
    return change(best).covers(0) || !isUneven(total().winRate()) ? 0 : best;
}

std::vector<TileFinding> Findings::tiles(int version) const {
    const Tally sum = total(version);
    std::vector<TileFinding> found;
    for (std::size_t i = 0; i < sum.tiles.size(); ++i) {
        const Roster& roster = study->roster(version);
        const TileTally& tally = sum.tiles[i];
        TileFinding tile{roster.tiles[i].rules, tally};
        if (tile.rules->front == tile.rules->otherFace) {
            continue; // an other face, which is counted with its front
        }
        if (tile.rules->type != TileType::Hq) {
            tile.playedShare = ratioOf(tally.played, tally.played + tally.discarded);
        }
        tile.wounds = ratioOf(tally.wounds, tally.played);
        tile.hqWounds = ratioOf(tally.hqWounds, tally.played);
        if (tile.rules->type != TileType::Instant) {
            tile.survival = ratioOf(std::max<std::int64_t>(tally.played - tally.lost, 0), tally.played);
        }
        if (tally.early.scatter() > 0) {
            tile.early = slopeOf(tally.early, sum.scores, tally.earlyScore, 1, sum.scoring);
        }
        tile.flag = flagOf(tile, worksUnseen(roster, roster.tiles[i]), sum, static_cast<int>(sum.tiles.size()));
        found.push_back(tile);
    }
    return found;
}

std::vector<AbilityFinding> Findings::abilities(int version) const {
    const Tally sum = total(version);
    std::vector<AbilityFinding> found;
    for (std::size_t i = 0; i < sum.abilities.size(); ++i) {
        const AbilityTally& tally = sum.abilities[i];
        const auto perGame = [&](std::int64_t count) { return ratioOf(count, sum.games()).value_or(0); };
        found.push_back({study->roster(version).abilities[i], tally, perGame(tally.times), perGame(tally.games),
                         perGame(tally.wounds), perGame(tally.hqWounds)});
    }
    return found;
}

std::vector<const Pack*> packsIn(const std::vector<Army>& armies) {
    std::vector<const Pack*> all;
    forEachPack(armies, [&](const Pack& pack) { addOnce(all, pack); });
    return all;
}

std::vector<const Definition*> manualAbilitiesOf(const std::vector<Army>& armies) {
    std::vector<const Definition*> manual;
    forEachPack(armies, [&](const Pack& pack) {
        for (const Definition& ability : pack.definitions.abilities) {
            if (ability.manual()) {
                addOnce(manual, ability);
            }
        }
    });
    return manual;
}

} // namespace hexwright
