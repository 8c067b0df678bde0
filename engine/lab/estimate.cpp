#include "engine/lab/estimate.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hexwright {
namespace {

// A few deals may all happen to end alike. This many imagined ones, of the usual variety, keep that from reading as
// certainty.
constexpr double imaginedDeals = 2;

double varianceOf(double scatter, std::int64_t count, double usual) {
    return (std::max(scatter, 0.0) + imaginedDeals * usual) /
           (static_cast<double>(std::max<std::int64_t>(count - 1, 0)) + imaginedDeals);
}

Estimate changeWithin(double value, double reach) {
    return {value, std::max(value - reach, -1.0), std::min(value + reach, 1.0)};
}

} // namespace

double Sample::mean() const {
    return count > 0 ? static_cast<double>(sum) / static_cast<double>(count) : 0;
}

double Sample::scatter() const {
    return std::max(static_cast<double>(squares) - mean() * static_cast<double>(sum), 0.0);
}

double criticalValue(int looks) {
    const double risk = 0.05 / std::max(looks, 1);
    double low = 0;
    double high = 8;
    while (high - low > 1e-9) {
        const double middle = (low + high) / 2;
        (std::erfc(middle / std::numbers::sqrt2) > risk ? low : high) = middle;
    }
    return high;
}

Estimate shareOf(double share, double trials, int looks) {
    if (trials <= 0) {
        return {share, 0, 1};
    }
    const double z = criticalValue(looks);
    const double pull = z * z / trials;
    const double centre = (share + pull / 2) / (1 + pull);
    const double reach = z * std::sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull);
    return {share, std::clamp(centre - reach, 0.0, share), std::clamp(centre + reach, share, 1.0)};
}

Estimate winRateOf(std::int64_t score, std::int64_t games, const Sample& deals, int looks, Scoring scoring) {
    if (games == 0) {
        return {scoring.even(), 0, 1, scoring.even()};
    }
    const auto played = static_cast<double>(games);
    const double share = static_cast<double>(score) / (scoring.sides * played);
    const double ifIndependent = share * (1 - share) * scoring.sides * scoring.best();
    const double worth =
        ifIndependent > 0 ? ifIndependent / varianceOf(deals.scatter(), deals.count, ifIndependent) : 1;
    Estimate rate = shareOf(share, played * worth, looks);
    rate.even = scoring.even();
    return rate;
}

Estimate changeOf(const Sample& differences, int looks, Scoring scoring) {
    return steadiedChangeOf(differences, {}, 0, {}, looks, scoring);
}

// A regression estimate from a double sample.
Estimate steadiedChangeOf(const Sample& differences, const Sample& first, std::int64_t products, const Sample& all,
                          int looks, Scoring scoring) {
    if (differences.count == 0) {
        return {0, -1, 1};
    }
    const double together = static_cast<double>(products) - first.mean() * static_cast<double>(differences.sum);
    const double slope = first.scatter() > 0 ? std::clamp(together / first.scatter(), 0.0, 1.0) : 0;
    const double left = differences.scatter() - 2 * slope * together + slope * slope * first.scatter();
    double variance =
        varianceOf(left, differences.count, scoring.sides * scoring.best()) / static_cast<double>(differences.count);
    if (slope > 0) {
        variance += slope * slope * all.scatter() / static_cast<double>(all.count * all.count);
    }
    const double change = differences.mean() + slope * (all.mean() - first.mean());
    return changeWithin(std::clamp(change / scoring.best(), -1.0, 1.0),
                        criticalValue(looks) * std::sqrt(variance) / scoring.best());
}

Estimate slopeOf(const Sample& cause, const Sample& deals, std::int64_t products, int looks, Scoring scoring) {
    if (cause.scatter() <= 0) {
        return {0, -1, 1};
    }
    const double together = static_cast<double>(products) - cause.mean() * static_cast<double>(deals.sum);
    const double slope = together / cause.scatter();
    // The scores' whole scatter is what is left if the cause does nothing, which is the claim under test.
    const double variance = varianceOf(deals.scatter(), deals.count, scoring.sides * scoring.best() / 2.0);
    return changeWithin(std::clamp(slope / scoring.best(), -1.0, 1.0),
                        criticalValue(looks) * std::sqrt(variance / cause.scatter()) / scoring.best());
}

Estimate meanOf(const Sample& deals, Scoring scoring) {
    const double value = deals.mean() / scoring.games;
    const auto count = static_cast<double>(deals.count);
    const double reach =
        count > 1 ? criticalValue() * std::sqrt(deals.scatter() / (count - 1) / count) / scoring.games : 0;
    return {value, value - reach, value + reach};
}

} // namespace hexwright
