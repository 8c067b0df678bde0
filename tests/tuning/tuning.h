#pragma once

#include "engine/ai/factors.h"
#include "engine/rulebook/rulebook.h"

#include <QString>

namespace hexwright::test {

// A position from self-play, and the chance of winning that the rest of its game speaks for.
struct Sample {
    Reading reading;
    float outcome = 0;
};

// One game between two `easy` players, who now and then act at random so that bad positions are seen too.
std::vector<Sample> selfPlay(const Rulebook& rules, const Weights& weights, std::uint64_t seed);

// Logistic regression, held near `start` where the samples say little.
Weights fitWeights(std::span<const Sample> samples, const Weights& start);

// The text of engine/ai/factors.def, with these weights.
QString withWeights(QString table, const Weights& weights);

} // namespace hexwright::test
