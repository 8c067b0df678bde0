#pragma once

#include "engine/balance/balancing.h"
#include "engine/balance/trail.h"

#include <map>
#include <utility>

namespace hexwright {

// A version of the pack that is being balanced.
struct Entrant {
    std::shared_ptr<const Pack> pack; // null for going without the add-on
    std::string leftOut;              // a tile whose places in the pile go to the pile's other tiles
    // The only tiles by which it differs, if that is known. Until one is drawn, it plays as the pack itself did.
    std::vector<std::string> differsBy;
};

struct DealResult {
    int score = 0;
    // The final margins, on the scale of a win rate. They tell more than who won, so a search steers by them.
    double lead = 0;
};
using DealResults = std::vector<DealResult>;

struct Heat {
    Entrant entrant;
    int firstDeal = 0;
    int deals = 0;
};

// Plays the deals of an endless series, which goes round the opponents and the hosts. A deal has the same draws for
// every entrant.
class Arena {
public:
    struct Stopped {}; // thrown by `play`

    Arena(const BalanceRequest& request, int threads, const std::atomic<bool>& stop);

    [[nodiscard]] const BalanceRequest& request() const { return request_; }
    // Any thread may ask.
    [[nodiscard]] std::int64_t gamesPlayed() const { return games_; }
    // How many more whole games there is thought for, if all that are played may cost as much as that share of usual
    // ones. `normal` and `hard` think about as long whatever the pack, and have no such limit.
    [[nodiscard]] std::int64_t gamesWithin(double share) const;
    // The same, up to that count of `gamesPlayed`.
    [[nodiscard]] std::int64_t gamesLeft(std::int64_t lastGame, double share) const {
        return std::min(lastGame - gamesPlayed(), gamesWithin(share));
    }
    [[nodiscard]] int opponentOf(int deal) const { return deal % static_cast<int>(request_.opponents.size()); }

    // The first of that many deals that nobody has played.
    int freshDeals(int count) { return std::exchange(nextDeal_, nextDeal_ + count); }
    // For each heat, deal by deal. One whose entrant cannot be played has no results.
    std::vector<DealResults> play(const std::vector<Heat>& heats);

    // `without` has the same deals without the add-on, and is empty for a faction.
    [[nodiscard]] Rating ratingOf(int firstDeal, const DealResults& results, const DealResults& without,
                                  int looks = 1) const;

private:
    struct Job;

    [[nodiscard]] int hostOf(int deal) const;
    [[nodiscard]] std::optional<Contest> contestOf(const Entrant& entrant, int deal) const;
    [[nodiscard]] bool isThePack(const Entrant& entrant) const {
        return entrant.pack == request_.pack && entrant.leftOut.empty();
    }
    void playDeal(const Contest& contest, const Entrant& entrant, Job& job);
    // False if it was stopped.
    bool playOut(const Contest& contest, int game, State& state, Trail* trail, Job& job) const;

    const BalanceRequest& request_;
    int threads_;
    const std::atomic<bool>& stop_;
    int nextDeal_ = 0;
    std::atomic<std::int64_t> games_ = 0;
    std::int64_t effort_ = 0;
    // Of the games of the pack as it is.
    std::int64_t ownEffort_ = 0;
    std::int64_t ownGames_ = 0;
    std::map<int, std::vector<Trail>> trails_; // by deal
};

// A version's results on a run of deals, which grows.
struct EntrantRecord {
    Entrant entrant;
    int firstDeal = 0;
    DealResults results;
    DealResults without; // an add-on's: the same deals without it

    // Plays on until it has that many deals. False if it cannot be played.
    bool extend(Arena& arena, int deals);
    [[nodiscard]] Rating rating(const Arena& arena, int looks = 1) const {
        return arena.ratingOf(firstDeal, results, without, looks);
    }
};

double meanLead(std::span<const DealResult> results);

} // namespace hexwright
