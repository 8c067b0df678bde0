#pragma once

#include <cstdint>

namespace hexwright {

// A measured value with its 95% interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;

    [[nodiscard]] bool covers(double wanted) const { return low <= wanted && wanted <= high; }
};

// Whole numbers, so that the order in which threads add them up cannot change a result.
struct Sample {
    std::int64_t count = 0;
    std::int64_t sum = 0;
    std::int64_t squares = 0;

    void add(std::int64_t value) { *this += {1, value, value * value}; }
    Sample& operator+=(const Sample& other) {
        count += other.count;
        sum += other.sum;
        squares += other.squares;
        return *this;
    }
    [[nodiscard]] double mean() const;
    // The sum of the squared distances from the mean.
    [[nodiscard]] double scatter() const;
    bool operator==(const Sample&) const = default;
};

// A win scores 2 and a draw 1. A deal is played twice, so it scores up to 4.
constexpr int winScore = 2;
constexpr int dealScore = 2 * winScore;

// Throughout, `looks` is how many such figures are judged together. The intervals widen so that the chance of any
// false alarm among them stays at 5% (Bonferroni).
double criticalValue(int looks = 1);

// Wilson's interval.
Estimate shareOf(double share, double trials, int looks = 1);

// The two games of a deal are not independent, so the width comes from how the deals' scores vary.
Estimate winRateOf(std::int64_t score, std::int64_t games, const Sample& deals, int looks = 1);

// A change of win rate, from the differences between two scores on each deal.
Estimate changeOf(const Sample& differences, int looks = 1);

// The change of win rate for each step of `cause`. `products` sums cause times score over the deals.
Estimate slopeOf(const Sample& cause, const Sample& deals, std::int64_t products, int looks = 1);

// The mean for one game, from the sums of the deals' two games.
Estimate meanOf(const Sample& deals);

} // namespace hexwright
