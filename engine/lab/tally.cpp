#include "engine/lab/tally.h"

#include <algorithm>
#include <tuple>

namespace hexwright {
namespace {

template <typename Part>
void addEach(std::vector<Part>& sums, const std::vector<Part>& parts) {
    sums.resize(std::max(sums.size(), parts.size()));
    for (std::size_t i = 0; i < parts.size(); ++i) {
        sums[i] += parts[i];
    }
}

// Each value taken from `whole`.
Sample restOf(const Sample& sample, std::int64_t whole) {
    return {sample.count, whole * sample.count - sample.sum,
            whole * whole * sample.count - 2 * whole * sample.sum + sample.squares};
}

} // namespace

Example& Example::operator+=(const Example& other) {
    const auto rank = [](const Example& one) { return std::tuple(-one.weight, one.game.game, one.game.pairing); };
    if (other.found() && rank(other) < rank(*this)) {
        *this = other;
    }
    return *this;
}

TileTally& TileTally::operator+=(const TileTally& other) {
    played += other.played;
    discarded += other.discarded;
    lost += other.lost;
    wounds += other.wounds;
    hqWounds += other.hqWounds;
    uses += other.uses;
    early += other.early;
    earlyScore += other.earlyScore;
    busiest += other.busiest;
    return *this;
}

AbilityTally& AbilityTally::operator+=(const AbilityTally& other) {
    times += other.times;
    games += other.games;
    wounds += other.wounds;
    hqWounds += other.hqWounds;
    busiest += other.busiest;
    return *this;
}

Estimate Tally::winRate(int looks) const {
    return winRateOf(scoring.sides * wins[0] + draws, games(), scores, looks, scoring);
}

Estimate Tally::starterWinRate() const {
    return winRateOf(starterScore, starterGames, starterScores, 1, scoring);
}

Tally Tally::reversed() const {
    Tally other = *this;
    std::swap(other.wins[0], other.wins[1]);
    std::swap(other.clearestWin[0], other.clearestWin[1]);
    other.scores = restOf(scores, scoring.best());
    other.margins = restOf(margins, 0);
    other.gains = restOf(gains, 0);
    other.tiles.clear();
    other.abilities.clear();
    return other;
}

Tally& Tally::operator+=(const Tally& other) {
    scoring = other.scoring != Scoring() ? other.scoring : scoring;
    for (const int side : {0, 1}) {
        wins[side] += other.wins[side];
        clearestWin[side] += other.clearestWin[side];
    }
    draws += other.draws;
    cutShort += other.cutShort;
    starterGames += other.starterGames;
    starterScore += other.starterScore;
    scores += other.scores;
    starterScores += other.starterScores;
    margins += other.margins;
    lengths += other.lengths;
    gains += other.gains;
    firstDraw += other.firstDraw;
    starterWin += other.starterWin;
    longest += other.longest;
    addEach(tiles, other.tiles);
    addEach(abilities, other.abilities);
    return *this;
}

} // namespace hexwright
