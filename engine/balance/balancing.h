#pragma once

#include "engine/lab/contest.h"
#include "engine/lab/dial.h"

// What the balancer is asked, and what it answers. docs/balancing.md tells how it works.
namespace hexwright {

constexpr int usualConfirmingGames = 1200;
constexpr int mostConfirmingGames = 1'000'000;
constexpr int mostProposals = 3;
constexpr int mostAim = 50; // in points, either way

// The most that each stage may play, for each game that confirms a proposal. Budgets count games and thought, never
// time, so a seed gives the same answer on any machine.
constexpr double verdictShare = 2;
constexpr double causesShare = 5;
constexpr double searchShare = 13;
// And the most that the players may have thought, likewise in usual games: when the causes are known, and at the end.
constexpr double thoughtForCauses = 8;
constexpr double thoughtInAll = 38;

struct BalanceRequest {
    std::shared_ptr<const Pack> pack; // a faction or an add-on
    std::vector<Army> hosts;          // that play it, in turn
    std::vector<Army> opponents;
    std::array<Playstyle, 2> players; // of the hosts, and of the opponents
    LabFormat format;
    int games = usualConfirmingGames;
    std::uint64_t seed = 0;
    std::vector<std::string> locks; // ids of tiles, abilities and markers
    int aim = 0;                    // for an add-on: the points of win rate that it should add
    bool causesOnly = false;

    [[nodiscard]] bool ofAddOn() const { return pack->kind == PackKind::AddOn; }
    // What Rating::figure should be, from its least to its most.
    [[nodiscard]] Estimate target() const;
    // In deals, and at least one.
    [[nodiscard]] int dealsIn(double share) const;
    [[nodiscard]] std::int64_t mostGames() const;
    // False, with problems, if any host cannot meet any opponent. The packs must have no errors.
    bool canBePlayed(Problems& problems) const;
};

// How one version of the pack fared.
struct Rating {
    std::int64_t games = 0;
    Estimate winRate;
    std::optional<Estimate> change; // that an add-on makes, on the same draws
    std::vector<Estimate> matchups; // win rates, by opponent

    [[nodiscard]] const Estimate& figure() const { return change ? *change : winRate; }
    // How far the matchups are from the win rate, as a root mean square.
    [[nodiscard]] double unevenness() const;
};

struct Cause {
    PackPart part;
    Estimate effect; // the win rate with it, less that without it. The interval allows for all the parts tried.
    std::int64_t games = 0;
};

struct BalanceProposal {
    std::vector<DialChange> edits;
    Rating rating; // on draws that the search never saw
};

enum class BalanceStage : std::uint8_t { Measuring, Causes, Searching, Confirming, Done, Stopped };

// So far.
struct Balancing {
    std::shared_ptr<const BalanceRequest> request;
    BalanceStage stage = BalanceStage::Measuring;
    std::int64_t games = 0;
    std::int64_t mostGames = 0;             // it falls as stages end early
    std::optional<Rating> now;              // the pack as it is
    std::vector<Cause> causes;              // the largest effect first
    std::vector<BalanceProposal> proposals; // the best first

    // 1 if the pack is too strong, -1 if it is too weak, and 0 if it is fair or has not been measured.
    [[nodiscard]] int excess() const;
    // The cause measurably pulls the way that the pack is out.
    [[nodiscard]] bool blames(const Cause& cause) const {
        return cause.effect.value * excess() > 0 && !cause.effect.covers(0);
    }
    [[nodiscard]] double winRateWithout(const Cause& cause) const;
};

} // namespace hexwright
