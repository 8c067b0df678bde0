#include "engine/balance/balance_run.h"

#include "engine/balance/causes.h"
#include "engine/balance/proposals.h"

#include <cmath>

namespace hexwright {

BalanceRun::BalanceRun(BalanceRequest request, int threads)
    : balancing_{std::make_shared<const BalanceRequest>(std::move(request))},
      arena_(*balancing_.request, threads, stop_) {
    balancing_.mostGames = balancing_.request->mostGames();
    work_ = std::async(std::launch::async, [this] {
        try {
            work();
            begin(BalanceStage::Done, 0);
        } catch (const Arena::Stopped&) {
            begin(BalanceStage::Stopped, 0);
        }
    });
}

BalanceRun::~BalanceRun() {
    cancel();
}

Balancing BalanceRun::balancing() const {
    const std::scoped_lock lock(mutex_);
    Balancing soFar = balancing_;
    soFar.games = arena_.gamesPlayed();
    soFar.mostGames = std::max(soFar.mostGames, soFar.games);
    return soFar;
}

void BalanceRun::publish(const std::function<void(Balancing&)>& change) {
    const std::scoped_lock lock(mutex_);
    change(balancing_);
}

void BalanceRun::begin(BalanceStage stage, std::int64_t gamesLeft) {
    publish([&](Balancing& balancing) {
        balancing.stage = stage;
        balancing.mostGames = arena_.gamesPlayed() + gamesLeft;
    });
}

// It plays on only while it is in doubt whether the pack is within its target.
EntrantRecord BalanceRun::measure() {
    constexpr int looks = 3;
    constexpr double pilotShare = 0.1;
    constexpr double verdictsPart = 0.45; // of the thought for the causes
    const BalanceRequest& request = arena_.request();
    const Estimate target = request.target();
    EntrantRecord baseline{{request.pack}, arena_.freshDeals(request.dealsIn(verdictShare))};
    // The first few games tell how many can be afforded.
    baseline.extend(arena_, request.dealsIn(pilotShare));
    const auto affordable = static_cast<double>(arena_.gamesPlayed() + arena_.gamesWithin(thoughtForCauses));
    const double share =
        std::min(verdictShare, verdictsPart * affordable / request.games / (request.ofAddOn() ? 2 : 1));
    for (int look = 1; look <= looks; ++look) {
        baseline.extend(arena_, request.dealsIn(share * look / looks));
        const Estimate figure = baseline.rating(arena_, looks).figure();
        if (!figure.covers(target.low) && !figure.covers(target.high)) {
            break;
        }
    }
    publish([&](Balancing& balancing) { balancing.now = baseline.rating(arena_); });
    return baseline;
}

void BalanceRun::work() {
    const EntrantRecord baseline = measure();
    const int excess = balancing().excess();
    const bool searches = excess != 0 && !arena_.request().causesOnly;
    const auto mostFor = [&](double share, std::int64_t affordable) {
        return std::min<std::int64_t>(std::llround(share * arena_.request().games), affordable);
    };
    // A game without a part follows the pack's own for a while, and costs about half as much.
    begin(BalanceStage::Causes, mostFor(causesShare, 2 * arena_.gamesWithin(thoughtForCauses)) +
                                    (searches ? mostFor(searchShare, arena_.gamesWithin(thoughtInAll)) : 0));
    findCauses(arena_, baseline, excess, [this](std::vector<Cause> causes) {
        publish([&](Balancing& balancing) { balancing.causes = std::move(causes); });
    });
    if (!searches) {
        return;
    }
    begin(BalanceStage::Searching, mostFor(searchShare, arena_.gamesWithin(thoughtInAll)));
    findProposals(arena_, balancing(), baseline, [this](BalanceStage stage, std::vector<BalanceProposal> proposals) {
        publish([&](Balancing& balancing) {
            balancing.stage = stage;
            balancing.proposals = std::move(proposals);
        });
    });
}

} // namespace hexwright
