#include "engine/lab/study.h"

#include "engine/changes/ending.h"
#include "engine/lab/tile_watcher.h"

namespace hexwright {
namespace {

// Of one game, or of a deal's two.
struct GameFigures {
    int score = 0;
    int starterScore = 0;
    int margin = 0;
    int length = 0;
};

int scoreOf(const State& state, Seat seat) {
    return state.result.winners.empty() ? winScore / 2 : state.result.winners.has(seat) ? winScore : 0;
}

GameFigures figuresOf(const Rulebook& rules, const State& state, int game) {
    const Seat seat = Duel::seatOf(0, game);
    return {scoreOf(state, seat), scoreOf(state, rules.turnOrder.front()),
            standingScore(rules, state, seat) - standingScore(rules, state, Duel::seatOf(1, game)), state.turn.number};
}

void addGame(Tally& tally, const GameFigures& figures, GameRef game, bool alternates) {
    const Example byMargin{1 + std::abs(figures.margin), game};
    if (figures.score == winScore / 2) {
        ++tally.draws;
        tally.firstDraw += {1, game};
    } else {
        const int winner = figures.score == winScore ? 0 : 1;
        ++tally.wins[winner];
        tally.clearestWin[winner] += byMargin;
    }
    if (alternates) {
        ++tally.starterGames;
        tally.starterScore += figures.starterScore;
        tally.starterWin += figures.starterScore == winScore ? byMargin : Example();
    }
    tally.longest += {figures.length, game};
}

// Returns the deal's score; nothing if it was stopped, or is the half that an odd number of games leaves.
std::optional<int> playVersion(const Study& study, GameRef game, Tally& tally, const std::atomic<bool>& stop) {
    const Pairing::Version& version = study.pairings[game.pairing].versions[game.version];
    std::array<GameFigures, 2> figures;
    std::optional<TileWatcher> watcher;
    for (GameFigures& one : figures) {
        if (game.game == study.plan.games) {
            return std::nullopt;
        }
        const Rulebook& rules = version.duel.rulesOf(game.game);
        State state = version.duel.opening(game.game);
        if (study.plan.watchTiles) {
            watcher.emplace(rules, Duel::seatOf(0, game.game), version.rosters[game.game % 2], state);
        }
        if (!version.duel.play(game.game, state, watcher ? &*watcher : nullptr, stop)) {
            return std::nullopt;
        }
        one = figuresOf(rules, state, game.game);
        addGame(tally, one, game, version.duel.alternates());
        tally.cutShort += state.cutShort ? 1 : 0;
        if (watcher) {
            watcher->addGame(tally, game);
        }
        ++game.game;
    }
    const int score = figures[0].score + figures[1].score;
    tally.scores.add(score);
    if (version.duel.alternates()) {
        tally.starterScores.add(figures[0].starterScore + figures[1].starterScore);
    }
    tally.margins.add(figures[0].margin + figures[1].margin);
    tally.lengths.add(figures[0].length + figures[1].length);
    if (watcher) {
        watcher->addDeal(tally, score);
    }
    return score;
}

} // namespace

std::shared_ptr<const Study> Study::of(const StudyRequest& request, Problems& problems) {
    auto study = std::make_shared<Study>();
    study->plan = StudyPlan::of(request);
    Random seeds(request.seed);
    for (const auto& [row, opponent] : request.meetings()) {
        Pairing& pairing = study->pairings.emplace_back(Pairing{row, opponent});
        const std::uint64_t seed = seeds.next();
        for (int version = 0; version < study->versionCount(); ++version) {
            std::optional<Duel> duel = Duel::between({study->firstArmy(pairing, version), request.opponents[opponent]},
                                                     request.players, seed, problems);
            if (!duel) {
                return nullptr;
            }
            const auto rosterIn = [&](int game) { return Roster::of(duel->rulesOf(game), Duel::seatOf(0, game)); };
            pairing.versions.push_back({*duel, {rosterIn(0), rosterIn(1)}});
        }
    }
    return study;
}

const Army& Study::firstArmy(const Pairing& pairing, int version) const {
    return plan.kind == StudyKind::CrossTable ? plan.opponents[pairing.row] : plan.versions[version];
}

void Study::playDeal(int pairing, int deal, std::vector<Tally>& tallies, const std::atomic<bool>& stop) const {
    std::optional<int> baseline;
    for (int version = 0; version < versionCount(); ++version) {
        const std::optional<int> score = playVersion(*this, {pairing, version, 2 * deal}, tallies[version], stop);
        if (version == 0) {
            baseline = score;
        } else if (score && baseline) {
            tallies[version].gains.add(*score - *baseline);
        }
    }
}

std::optional<GameRecord> Study::replay(GameRef game, const std::atomic<bool>& stop) const {
    return pairings[game.pairing].versions[game.version].duel.replay(game.game, stop);
}

} // namespace hexwright
