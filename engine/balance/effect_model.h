#pragma once

#include "engine/state/random.h"

#include <vector>

namespace hexwright {

// So much of each of some effects.
struct EffectShare {
    int effect = 0;
    int times = 1;
};
using Blend = std::vector<EffectShare>;

// What is believed of many effects that add up: Bayesian linear regression. A game that is played with several edits
// thus tells of each of them, and of combinations that were never played.
class EffectModel {
public:
    // Before any `observe`. Returns its number. `doubt` is a standard deviation.
    int add(double guess, double doubt);
    // The guesses so far may all be too bold, or too shy, together: by that share.
    void doubtTheScale(double share);
    [[nodiscard]] int size() const { return static_cast<int>(means_.size()); }

    void observe(const Blend& blend, double value, double variance);

    [[nodiscard]] double mean(const Blend& blend) const { return sumOf(blend, means_); }
    [[nodiscard]] double variance(const Blend& blend) const;
    // What each effect might be. With a `boldness` of 0 they are the means.
    [[nodiscard]] std::vector<double> imagine(Random& random, double boldness) const;

    static double sumOf(const Blend& blend, const std::vector<double>& effects);

private:
    std::vector<double> means_;
    std::vector<std::vector<double>> covariances_;
};

} // namespace hexwright
