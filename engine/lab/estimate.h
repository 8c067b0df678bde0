#pragma once

#include <cstdint>

namespace hexwright {

// A measured value with its 95% interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
    double even = 0.5; // of a win rate: what each of equal sides would get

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

// A draw scores 1, and a win as much as there are sides. A deal is played once from each seat.
struct Scoring {
    int sides = 2;
    int games = 2; // of a deal

    [[nodiscard]] int best() const { return sides * games; }
    [[nodiscard]] double even() const { return 1.0 / sides; }
    bool operator==(const Scoring&) const = default;
};

// Throughout, `looks` is how many such figures are judged together. The intervals widen so that the chance of any
// false alarm among them stays at 5% (Bonferroni).
double criticalValue(int looks = 1);

// Wilson's interval.
Estimate shareOf(double share, double trials, int looks = 1);

// The games of a deal are not independent, so the width comes from how the deals' scores vary.
Estimate winRateOf(std::int64_t score, std::int64_t games, const Sample& deals, int looks = 1, Scoring scoring = {});

// A change of win rate, from the differences between two scores on each deal.
Estimate changeOf(const Sample& differences, int looks = 1, Scoring scoring = {});

// The same, where the first of the two scores is also known on many more deals: `all`. How lucky it was on these few
// is then allowed for. `products` sums its score times the difference over them.
Estimate steadiedChangeOf(const Sample& differences, const Sample& first, std::int64_t products, const Sample& all,
                          int looks, Scoring scoring);

// The change of win rate for each step of `cause`. `products` sums cause times score over the deals.
Estimate slopeOf(const Sample& cause, const Sample& deals, std::int64_t products, int looks = 1, Scoring scoring = {});

// The mean for one game, from the sums of the deals' games.
Estimate meanOf(const Sample& deals, Scoring scoring = {});

} // namespace hexwright
