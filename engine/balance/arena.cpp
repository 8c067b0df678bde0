#include "engine/balance/arena.h"

#include "engine/lab/study_run.h"

#include <numeric>

namespace hexwright {
namespace {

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

DealResult Arena::playDeal(const Contest& contest, const Entrant& entrant, int deal) {
    const int games = request_.format.scoring().games;
    DealResult result;
    for (int game = deal * games; game < (deal + 1) * games; ++game) {
        State state = contest.opening(game);
        if (!entrant.leftOut.empty()) {
            const Seat seat = Contest::seatOf(0, game, request_.format);
            leaveOut(state[seat].pile, contest.rulesOf(game).tileNamed(seat, entrant.leftOut),
                     Random(~request_.seed, deal));
        }
        if (contest.play(game, state, nullptr, stop_)) {
            const GameFigures figures = contest.figuresOf(game, state);
            result.score += figures.score;
            result.lead += leadOf(figures) / games;
            ++games_;
        }
    }
    return result;
}

std::vector<DealResults> Arena::play(const std::vector<Heat>& heats) {
    struct Job {
        std::array<int, 3> table; // the heat, the opponent and the host
        int deal = 0;
        std::optional<DealResult> result;
    };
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
                job.result = contest ? std::optional(playDeal(*contest, entrant, job.deal)) : std::nullopt;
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
    for (const Job& job : jobs) {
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
