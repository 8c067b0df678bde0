#include "engine/ai/network.h"

#include "engine/ai/playstyle.h"

#include <algorithm>
#include <bit>

namespace hexwright {

const Weights* tunedWeights() {
    static constexpr Weights weights{
#include "engine/ai/weights.def"
    };
    return &weights;
}

int Network::weigh(const Reading& reading) {
    static_assert(std::endian::native == std::endian::little);
    const auto words = std::bit_cast<Words>(reading);
    Weights::Row sums = sums_;
    for (std::size_t word = 0; word < words.size(); ++word) {
        for (std::uint64_t differing = words[word] ^ last_[word]; differing != 0;) {
            const int bit = std::countr_zero(differing) & ~7;
            differing &= ~(std::uint64_t{0xFF} << bit);
            const auto change = static_cast<std::int16_t>(static_cast<std::int8_t>(words[word] >> bit) -
                                                          static_cast<std::int8_t>(last_[word] >> bit));
            const Weights::Row& row = weights_.inputs[8 * word + bit / 8];
#pragma GCC unroll 4
            for (int i = 0; i < Weights::hidden; ++i) {
                sums[i] = static_cast<std::int16_t>(sums[i] + change * row[i]);
            }
        }
    }
    last_ = words;
    sums_ = sums;
    int value = 0;
    for (int i = 0; i < Weights::hidden; ++i) {
        value += std::max<std::int16_t>(sums[i], 0) * weights_.outputs[i];
    }
    return weights_.offset + value / Weights::one;
}

} // namespace hexwright
