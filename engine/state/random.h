#pragma once

#include <cstdint>
#include <utility>

namespace hexwright {

// SplitMix64 with our own bounds and shuffle: the standard library's differ between vendors, and a seed must give
// the same game everywhere.
class Random {
public:
    // Each pile and each computer player has its own stream of one seed.
    constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mixed(mixed(seed) + stream)) {}

    constexpr std::uint64_t next() { return mixed(state_ += 0x9E3779B97F4A7C15U); }

    // From 0 to bound - 1.
    constexpr int below(int bound) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }

    template <typename List>
    constexpr void shuffle(List& list) {
        for (int i = static_cast<int>(list.size()) - 1; i > 0; --i) {
            std::swap(list[i], list[below(i + 1)]);
        }
    }

private:
    static constexpr std::uint64_t mixed(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t state_;
};

} // namespace hexwright
