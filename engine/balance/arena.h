#pragma once

#include "engine/balance/balancing.h"

#include <utility>

namespace hexwright {

// A version of the pack that is being balanced.
struct Entrant {
    std::shared_ptr<const Pack> pack; // null for going without the add-on
    std::string leftOut;              // a tile whose places in the pile go to the pile's other tiles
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
    [[nodiscard]] int opponentOf(int deal) const { return deal % static_cast<int>(request_.opponents.size()); }

    // The first of that many deals that nobody has played.
    int freshDeals(int count) { return std::exchange(nextDeal_, nextDeal_ + count); }
    // For each heat, deal by deal. One whose entrant cannot be played has no results.
    std::vector<DealResults> play(const std::vector<Heat>& heats);

    // `without` has the same deals without the add-on, and is empty for a faction.
    [[nodiscard]] Rating ratingOf(int firstDeal, const DealResults& results, const DealResults& without,
                                  int looks = 1) const;

private:
    [[nodiscard]] int hostOf(int deal) const;
    [[nodiscard]] std::optional<Contest> contestOf(const Entrant& entrant, int deal) const;
    [[nodiscard]] DealResult playDeal(const Contest& contest, const Entrant& entrant, int deal);

    const BalanceRequest& request_;
    int threads_;
    const std::atomic<bool>& stop_;
    int nextDeal_ = 0;
    std::atomic<std::int64_t> games_ = 0;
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
