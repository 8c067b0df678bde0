#pragma once

#include "engine/ai/factors.h"

namespace hexwright {

// A network with one hidden layer. Whole numbers keep a game the same everywhere.
struct Weights {
    static constexpr int hidden = 32;
    static constexpr int one = 512; // in the hidden layer
    using Row = std::array<std::int16_t, hidden>;

    std::array<Row, inputCount> inputs{};
    Row biases{};
    Row outputs{}; // in thousandths of the log-odds of winning
    int offset = 0;
};

// Weighs one reading after another. Those of a search are much alike, so it works only on what differs from the last.
class Network {
public:
    explicit Network(const Weights& weights) : weights_(weights), sums_(weights.biases) {}

    // The log-odds in thousandths.
    int weigh(const Reading& reading);

private:
    using Words = std::array<std::uint64_t, inputCount / 8>;

    const Weights& weights_;
    Words last_{};
    Weights::Row sums_;
};

} // namespace hexwright
