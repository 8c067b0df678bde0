#include "engine/balance/arena.h"

#include "engine/lab/study_run.h"

#include <cmath>
#include <numeric>

namespace hexwright {
namespace {

// A game's effort is its players' work, which takes twice as long under an intricate rulebook. This is that of a duel
// of base factions at `easy`.
constexpr double usualEffort = 20'000;
// In usual games. A slower pack takes longer, since fewer games would tell nothing.
constexpr double dearestGame = 6;
constexpr int mostTrails = 20'000; // deals

// A margin of one is worth about a twelfth of a win, and a rout says no more than a clear win.
double leadOf(const GameFigures& game) {
    constexpr int clearWin = 8;
    constexpr double marginPerWin = 12;
    const int margin = game.score == 1  ? 0
                       : game.score > 0 ? std::clamp(game.margin, 1, clearWin)
                                        : std::clamp(game.margin, -clearWin, -1);
    return 0.5 + margin / marginPerWin;
}

// Every other tile is drawn when it would have been, and the pile lasts as long.
void leaveOut(Tiles& pile, TileId tile, Random random) {
    std::vector<TileId> others;
    std::ranges::remove_copy(pile, std::back_inserter(others), tile);
    for (TileId& one : pile) {
        one = one == tile && !others.empty() ? others[random.below(static_cast<int>(others.size()))] : one;
    }
}

} // namespace

struct Arena::Job {
    std::array<int, 3> table; // the heat, the opponent and the host
    int deal = 0;
    std::optional<DealResult> result;
    std::int64_t effort = 0;
    std::vector<Trail> trails;
};

Arena::Arena(const BalanceRequest& request, int threads, const std::atomic<bool>& stop)
    : request_(request), threads_(threads), stop_(stop) {}

int Arena::hostOf(int deal) const {
    return static_cast<int>((deal / request_.opponents.size() + opponentOf(deal)) % request_.hosts.size());
}

std::optional<Contest> Arena::contestOf(const Entrant& entrant, int deal) const {
    Problems ignored;
    const Army army = request_.hosts[hostOf(deal)].with(request_.pack, entrant.pack);
    return Contest::between(request_.format.tableOf(army, request_.opponents, opponentOf(deal)), request_.players,
                            request_.seed, ignored, request_.format);
}

std::int64_t Arena::gamesWithin(double share) const {
    const auto thinksAhead = [](const Playstyle& player) { return player.budget.replies > 0; };
    if (ownEffort_ == 0 || std::ranges::any_of(request_.players, thinksAhead)) {
        return std::numeric_limits<int>::max();
    }
    const double each = static_cast<double>(ownEffort_) / static_cast<double>(ownGames_);
    const double allowed = share * request_.games * std::max(usualEffort, each / dearestGame);
    return std::llround(std::max(allowed - static_cast<double>(effort_), 0.0) / each);
}

bool Arena::playOut(const Contest& contest, int game, State& state, Trail* trail, Job& job) const {
    const Rulebook& rules = contest.rulesOf(game);
    std::vector<ComputerPlayer> players = contest.playersOf(game);
    while (!state.over() && !stop_.load(std::memory_order_relaxed)) {
        const Action action = players[indexOf(state.toMove())].choose(state, &stop_);
        if (trail != nullptr) {
            trail->note(rules, state, action);
        }
        apply(rules, state, action);
    }
    for (const ComputerPlayer& player : players) {
        job.effort += player.work() * (rules.intricate ? 2 : 1);
    }
    return !stop_;
}

void Arena::playDeal(const Contest& contest, const Entrant& entrant, Job& job) {
    const int games = request_.format.scoring().games;
    // Other players choose faster than a trail is followed.
    const bool keepsTrails =
        isThePack(entrant) && request_.players.front().search == Search::Turn && job.deal < mostTrails;
    const auto known = entrant.differsBy.empty() ? trails_.end() : trails_.find(job.deal);
    DealResult& result = job.result.emplace();
    for (int game = job.deal * games; game < (job.deal + 1) * games; ++game) {
        const Rulebook& rules = contest.rulesOf(game);
        const Seat seat = Contest::seatOf(0, game, request_.format);
        State state = contest.opening(game);
        if (!entrant.leftOut.empty()) {
            leaveOut(state[seat].pile, rules.tileNamed(seat, entrant.leftOut), Random(~request_.seed, job.deal));
        }
        if (known != trails_.end()) {
            known->second[game % games].follow(rules, state, entrant.differsBy);
        }
        if (playOut(contest, game, state, keepsTrails ? &job.trails.emplace_back(rules, state, seat) : nullptr, job)) {
            const GameFigures figures = contest.figuresOf(game, state);
            result.score += figures.score;
            result.lead += leadOf(figures) / games;
            ++games_;
        }
    }
}

std::vector<DealResults> Arena::play(const std::vector<Heat>& heats) {
    std::vector<Job> jobs;
    std::vector<DealResults> results;
    for (int heat = 0; heat < std::ssize(heats); ++heat) {
        results.emplace_back(heats[heat].deals);
        for (int deal = heats[heat].firstDeal; deal < heats[heat].firstDeal + heats[heat].deals; ++deal) {
            jobs.push_back({{heat, opponentOf(deal), hostOf(deal)}, deal});
        }
    }
    // So that a thread compiles each table once.
    std::ranges::sort(jobs, {}, &Job::table);
    const std::size_t batch = dealsPerBatch(request_.players);
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        std::optional<std::array<int, 3>> table;
        std::optional<Contest> contest;
        for (std::size_t first = next.fetch_add(batch); first < jobs.size() && !stop_; first = next.fetch_add(batch)) {
            for (Job& job : std::span(jobs).subspan(first, std::min(batch, jobs.size() - first))) {
                const Entrant& entrant = heats[job.table.front()].entrant;
                if (std::exchange(table, job.table) != job.table) {
                    contest = contestOf(entrant, job.deal);
                }
                if (contest) {
                    playDeal(*contest, entrant, job);
                }
            }
        }
    };
    {
        std::vector<std::jthread> helpers(threads_ - 1);
        std::ranges::generate(helpers, [&] { return std::jthread(work); });
        work();
    }
    if (stop_) {
        throw Stopped();
    }
    for (Job& job : jobs) {
        effort_ += job.effort;
        if (job.result && isThePack(heats[job.table.front()].entrant)) {
            ownEffort_ += job.effort;
            ownGames_ += request_.format.scoring().games;
        }
        if (!job.trails.empty()) {
            trails_[job.deal] = std::move(job.trails);
        }
        DealResults& ofHeat = results[job.table.front()];
        if (!job.result) {
            ofHeat.clear();
        } else if (!ofHeat.empty()) {
            ofHeat[job.deal - heats[job.table.front()].firstDeal] = *job.result;
        }
    }
    return results;
}

Rating Arena::ratingOf(int firstDeal, const DealResults& results, const DealResults& without, int looks) const {
    const Scoring scoring = request_.format.scoring();
    const auto rateOf = [&](const Sample& deals, int itsLooks) {
        return winRateOf(deals.sum, deals.count * scoring.games, deals, itsLooks, scoring);
    };
    Sample scores;
    Sample gains;
    std::vector<Sample> byOpponent(request_.opponents.size());
    for (int i = 0; i < std::ssize(results); ++i) {
        scores.add(results[i].score);
        byOpponent[opponentOf(firstDeal + i)].add(results[i].score);
        if (i < std::ssize(without)) {
            gains.add(results[i].score - without[i].score);
        }
    }
    Rating rating{scores.count * scoring.games, rateOf(scores, looks)};
    if (request_.ofAddOn()) {
        rating.change = changeOf(gains, looks, scoring);
    }
    for (const Sample& matchup : byOpponent) {
        rating.matchups.push_back(rateOf(matchup, 1));
    }
    return rating;
}

bool EntrantRecord::extend(Arena& arena, int deals) {
    const int done = static_cast<int>(results.size());
    if (deals <= done) {
        return true;
    }
    const int count = deals - done;
    const auto more =
        arena.play({{entrant, firstDeal + done, count}, {{}, firstDeal + done, arena.request().ofAddOn() ? count : 0}});
    std::ranges::copy(more.front(), std::back_inserter(results));
    std::ranges::copy(more.back(), std::back_inserter(without));
    return !more.front().empty();
}

double meanLead(std::span<const DealResult> results) {
    const auto add = [](double sum, const DealResult& result) { return sum + result.lead; };
    return std::accumulate(results.begin(), results.end(), 0.0, add) / static_cast<double>(results.size());
}

} // namespace hexwright
