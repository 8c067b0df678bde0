#include "engine/balance/balancing.h"

#include "engine/lab/findings.h"

#include <cmath>

namespace hexwright {

Estimate BalanceRequest::target() const {
    constexpr double addOnReach = 0.03;
    const double middle = ofAddOn() ? aim / 100.0 : format.scoring().even();
    const double reach = ofAddOn() ? addOnReach : fairReach;
    return {middle, middle - reach, middle + reach};
}

int BalanceRequest::dealsIn(double share) const {
    return std::max(static_cast<int>(std::lround(share * games / format.scoring().games)), 1);
}

// An add-on's verdict is also played without it.
std::int64_t BalanceRequest::mostGames() const {
    return std::llround(games * ((ofAddOn() ? 2 : 1) * verdictShare + causesShare + (causesOnly ? 0 : searchShare)));
}

bool BalanceRequest::canBePlayed(Problems& problems) const {
    for (const Army& host : hosts) {
        for (int opponent = 0; opponent < std::ssize(opponents); ++opponent) {
            if (!Contest::between(format.tableOf(host, opponents, opponent), players, seed, problems, format)) {
                return false;
            }
        }
    }
    return true;
}

double Rating::unevenness() const {
    double squares = 0;
    for (const Estimate& matchup : matchups) {
        squares += std::pow(matchup.value - winRate.value, 2) / static_cast<double>(matchups.size());
    }
    return std::sqrt(squares);
}

int Balancing::excess() const {
    const Estimate target = request->target();
    return !now || target.covers(now->figure().value) ? 0 : now->figure().value > target.value ? 1 : -1;
}

double Balancing::winRateWithout(const Cause& cause) const {
    return std::clamp(now->winRate.value - cause.effect.value, 0.0, 1.0);
}

} // namespace hexwright
