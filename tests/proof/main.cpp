// prove [FACTION...]: balances built-in factions that were spoilt in known ways, and tells how well that went.
#include "engine/balance/balance_run.h"
#include "tests/proof/spoilt_factions.h"
#include "tests/support/games.h"

#include <QCoreApplication>
#include <QThread>

#include <ctime>
#include <iomanip>
#include <iostream>

namespace {

using namespace hexwright;
using namespace hexwright::test;

struct Totals {
    int cases = 0;
    int named = 0;
    int fair = 0;
};

// The best proposal is played once more with another seed, so that the balancer is not its own judge.
Estimate recheck(BalanceRequest request, const BalanceProposal& proposal) {
    constexpr double share = 1.5;
    ++request.seed;
    const std::atomic<bool> never = false;
    Arena arena(request, QThread::idealThreadCount(), never);
    EntrantRecord record{{withChanges(*request.pack, proposal.edits)}};
    record.extend(arena, request.dealsIn(share));
    return record.rating(arena).winRate;
}

void prove(const SpoiltFaction& spoilt, Totals& totals) {
    BalanceRequest request{spoilt.pack, {{spoilt.pack}}};
    for (const std::string& faction : baseFactions()) {
        request.opponents.push_back({builtIn(faction)});
    }
    const std::clock_t began = std::clock();
    const auto spent = [&](const Balancing& balancing) {
        return std::to_string(balancing.games) + " games, " + std::to_string((std::clock() - began) / CLOCKS_PER_SEC) +
               " s of a core";
    };
    const BalanceRun run(request, QThread::idealThreadCount());
    std::string causesTook;
    for (bool over = false; !over;) {
        over = run.waitFor(std::chrono::milliseconds(100));
        causesTook =
            causesTook.empty() && run.balancing().stage > BalanceStage::Causes ? spent(run.balancing()) : causesTook;
    }
    const Balancing balancing = run.balancing();
    std::cout << spoilt.pack->id << ": " << spoilt.how << "\n  wins " << 100 * balancing.now->winRate.value
              << "%; causes after " << causesTook << "; all after " << spent(balancing) << "\n  blamed:";
    for (const Cause& cause : balancing.causes) {
        if (balancing.blames(cause)) {
            std::cout << ' ' << cause.part.id << " (" << spelling(cause.part.kind) << ", " << 100 * cause.effect.value
                      << ')';
        }
    }
    const auto first = std::ranges::find_if(balancing.causes, [&](const Cause& one) { return balancing.blames(one); });
    const bool named = first != balancing.causes.end() && first->part == spoilt.cause;
    const auto planted = std::ranges::find(balancing.causes, spoilt.cause, &Cause::part);
    std::cout << (named ? "; named first" : "; MISSED") << ", and number " << planted - balancing.causes.begin() + 1
              << " by its effect\n";
    for (const BalanceProposal& proposal : balancing.proposals) {
        std::cout << "  " << 100 * proposal.rating.winRate.value << "% with";
        for (const auto& [dial, from, to] : proposal.edits) {
            std::cout << ' ' << dial.part.id << '.' << dial.name << ' ' << from << '>' << to;
        }
        std::cout << '\n';
    }
    bool fair = false;
    if (!balancing.proposals.empty()) {
        const double again = recheck(request, balancing.proposals.front()).value;
        fair = request.target().covers(again);
        std::cout << "  the first, with another seed: " << 100 * again << "%\n";
    }
    std::cout << (fair ? "  came back fair" : "  NOT MADE FAIR") << '\n' << std::flush;
    totals = {totals.cases + 1, totals.named + (named ? 1 : 0), totals.fair + (fair ? 1 : 0)};
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QStringList wanted = QCoreApplication::arguments().sliced(1);
    std::cout << std::fixed << std::setprecision(1);
    Totals totals;
    for (const SpoiltFaction& spoilt : spoiltFactions()) {
        if (wanted.isEmpty() || wanted.contains(QString::fromStdString(spoilt.pack->id))) {
            prove(spoilt, totals);
        }
    }
    std::cout << "Of " << totals.cases << ", the cause was named first in " << totals.named << ", and " << totals.fair
              << " came back fair.\n";
    return totals.cases > 0 ? 0 : 2;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
