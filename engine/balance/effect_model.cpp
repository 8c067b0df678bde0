#include "engine/balance/effect_model.h"

#include <algorithm>
#include <cmath>

namespace hexwright {
namespace {

// Near enough to a standard normal, and the same with every library.
double bellDraw(Random& random) {
    constexpr int faces = 1001;
    const int sum = random.below(faces) + random.below(faces) + random.below(faces);
    return 2.0 * sum / (faces - 1) - 3;
}

} // namespace

int EffectModel::add(double guess, double doubt) {
    means_.push_back(guess);
    covariances_.emplace_back();
    for (std::vector<double>& row : covariances_) {
        row.resize(means_.size());
    }
    covariances_.back().back() = doubt * doubt;
    return size() - 1;
}

void EffectModel::doubtTheScale(double share) {
    for (int i = 0; i < size(); ++i) {
        for (int j = 0; j < size(); ++j) {
            covariances_[i][j] += share * share * means_[i] * means_[j];
        }
    }
}

// Kalman's update.
void EffectModel::observe(const Blend& blend, double value, double variance) {
    const double surprise = value - mean(blend);
    const double total = this->variance(blend) + variance;
    std::vector<double> ties(means_.size());
    std::ranges::transform(covariances_, ties.begin(),
                           [&](const std::vector<double>& row) { return sumOf(blend, row); });
    for (int i = 0; i < size(); ++i) {
        const double gain = ties[i] / total;
        means_[i] += gain * surprise;
        for (int j = 0; j < size(); ++j) {
            covariances_[i][j] -= gain * ties[j];
        }
    }
}

double EffectModel::variance(const Blend& blend) const {
    double sum = 0;
    for (const EffectShare& share : blend) {
        sum += share.times * sumOf(blend, covariances_[share.effect]);
    }
    return std::max(sum, 0.0);
}

std::vector<double> EffectModel::imagine(Random& random, double boldness) const {
    std::vector<double> effects = means_;
    for (int i = 0; i < size(); ++i) {
        effects[i] += boldness * std::sqrt(variance({{i}})) * bellDraw(random);
    }
    return effects;
}

double EffectModel::sumOf(const Blend& blend, const std::vector<double>& effects) {
    double sum = 0;
    for (const EffectShare& share : blend) {
        sum += share.times * effects[share.effect];
    }
    return sum;
}

} // namespace hexwright
