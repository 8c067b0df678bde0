#include "engine/lab/study.h"

#include "engine/lab/tile_watcher.h"
#include "engine/pack/validation.h"

namespace hexwright {
namespace {

void addGame(Tally& tally, const GameFigures& figures, GameRef game, bool alternates) {
    const Example byMargin{1 + std::abs(figures.margin), game};
    if (figures.score == 1) {
        ++tally.draws;
        tally.firstDraw += {1, game};
    } else {
        const int winner = figures.score > 0 ? 0 : 1;
        ++tally.wins[winner];
        tally.clearestWin[winner] += byMargin;
    }
    if (alternates) {
        ++tally.starterGames;
        tally.starterScore += figures.starterScore;
        tally.starterWin += figures.starterScore > 1 ? byMargin : Example();
    }
    tally.longest += {figures.length, game};
}

// Returns the deal's score; nothing if it was stopped, or if the games run out before it is whole.
std::optional<int> playVersion(const Study& study, GameRef game, Tally& tally, const std::atomic<bool>& stop) {
    const Pairing::Version& version = study.pairings[game.pairing].versions[game.version];
    tally.scoring = study.plan.format.scoring();
    GameFigures sum;
    std::optional<TileWatcher> watcher;
    for (int seating = 0; seating < tally.scoring.games; ++seating) {
        if (game.game == study.plan.games) {
            return std::nullopt;
        }
        const Rulebook& rules = version.contest.rulesOf(game.game);
        State state = version.contest.opening(game.game);
        if (study.plan.watchTiles) {
            watcher.emplace(rules, Contest::seatOf(0, game.game, study.plan.format), version.rosters[seating], state);
        }
        if (!version.contest.play(game.game, state, watcher ? &*watcher : nullptr, stop)) {
            return std::nullopt;
        }
        const GameFigures one = version.contest.figuresOf(game.game, state);
        sum = {sum.score + one.score, sum.starterScore + one.starterScore, sum.margin + one.margin,
               sum.length + one.length};
        addGame(tally, one, game, version.contest.alternates());
        tally.cutShort += state.cutShort ? 1 : 0;
        if (watcher) {
            watcher->addGame(tally, game);
        }
        ++game.game;
    }
    tally.scores.add(sum.score);
    if (version.contest.alternates()) {
        tally.starterScores.add(sum.starterScore);
    }
    tally.margins.add(sum.margin);
    tally.lengths.add(sum.length);
    if (watcher) {
        watcher->addDeal(tally, sum.score);
    }
    return sum.score;
}

// A number that is swept may come to one that its ability cannot have.
bool sweepIsSound(const StudyPlan& plan, Problems& problems) {
    for (const Army& version : plan.versions) {
        Problems found;
        validateDefinitions(packWithPart(version, plan.sweep.dial.part)->definitions, {}, found);
        if (hasErrors(found)) {
            std::ranges::copy(found, std::back_inserter(problems));
            return false;
        }
    }
    return true;
}

} // namespace

std::shared_ptr<const Study> Study::of(const StudyRequest& request, Problems& problems) {
    auto study = std::make_shared<Study>();
    study->plan = StudyPlan::of(request);
    if (request.kind == StudyKind::Sweep && !sweepIsSound(study->plan, problems)) {
        return nullptr;
    }
    const LabFormat format = request.format;
    Random seeds(request.seed);
    for (const auto& [row, opponent] : request.meetings()) {
        Pairing& pairing = study->pairings.emplace_back(Pairing{row, opponent});
        const std::uint64_t seed = seeds.next();
        for (int version = 0; version < study->versionCount(); ++version) {
            std::optional<Contest> contest =
                Contest::between(format.tableOf(study->firstArmy(pairing, version), request.opponents, opponent),
                                 request.players, seed, problems, format);
            if (!contest) {
                return nullptr;
            }
            std::vector<Roster> rosters(format.scoring().games);
            for (int game = 0; game < std::ssize(rosters); ++game) {
                rosters[game] = Roster::of(contest->rulesOf(game), Contest::seatOf(0, game, format));
            }
            pairing.versions.push_back({*contest, rosters});
        }
    }
    return study;
}

const Army& Study::firstArmy(const Pairing& pairing, int version) const {
    return plan.kind == StudyKind::CrossTable ? plan.opponents[pairing.row] : plan.versions[version];
}

Tallies Study::emptyTallies() const {
    return {pairings.size(), std::vector(versionCount(), Tally{plan.format.scoring()})};
}

void Study::playDeal(int pairing, int deal, std::vector<Tally>& tallies, const std::atomic<bool>& stop) const {
    std::optional<int> baseline;
    for (int version = 0; version < versionCount(); ++version) {
        const std::optional<int> score =
            playVersion(*this, {pairing, version, plan.format.scoring().games * deal}, tallies[version], stop);
        if (version == 0) {
            baseline = score;
        } else if (score && baseline) {
            tallies[version].gains.add(*score - *baseline);
        }
    }
}

std::optional<GameRecord> Study::replay(GameRef game, const std::atomic<bool>& stop) const {
    if (game.pairing < 0 || game.pairing >= std::ssize(pairings) || game.version < 0 ||
        game.version >= versionCount() || game.game < 0) {
        return std::nullopt;
    }
    return pairings[game.pairing].versions[game.version].contest.replay(game.game, stop);
}

} // namespace hexwright
