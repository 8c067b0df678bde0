#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hexwright {

enum class Direction : std::uint8_t { North, NorthEast, SouthEast, South, SouthWest, NorthWest };
enum class Edge : std::uint8_t { Front, FrontRight, BackRight, Back, BackLeft, FrontLeft };

constexpr int sideCount = 6;
inline constexpr std::array allDirections{Direction::North, Direction::NorthEast, Direction::SouthEast,
                                          Direction::South, Direction::SouthWest, Direction::NorthWest};
inline constexpr std::array allEdges{Edge::Front, Edge::FrontRight, Edge::BackRight,
                                     Edge::Back,  Edge::BackLeft,   Edge::FrontLeft};

constexpr int indexOf(Direction direction) {
    return static_cast<int>(direction);
}
constexpr int indexOf(Edge edge) {
    return static_cast<int>(edge);
}

// `steps` is clockwise, from 0 to 6.
constexpr Direction turned(Direction direction, int steps) {
    const int sum = indexOf(direction) + steps;
    return static_cast<Direction>(sum >= sideCount ? sum - sideCount : sum);
}

constexpr Direction opposite(Direction direction) {
    return turned(direction, 3);
}

// A tile's facing is the direction in which its front edge points.
constexpr Direction directionOf(Edge edge, Direction facing) {
    return turned(facing, indexOf(edge));
}

constexpr Edge edgeTowards(Direction side, Direction facing) {
    return static_cast<Edge>(turned(side, sideCount - indexOf(facing)));
}
static_assert(edgeTowards(Direction::SouthWest, Direction::South) == Edge::FrontRight);

// The set bits of each small number. std::popcount is a library call unless the build is for a particular processor.
constexpr unsigned countedBits = 10;
inline constexpr auto bitCounts = [] {
    std::array<std::uint8_t, 1U << countedBits> counts{};
    for (unsigned bits = 0; bits < counts.size(); ++bits) {
        counts[bits] = std::popcount(bits);
    }
    return counts;
}();

// Walks the set bits of a mask, lowest first, as values of T.
template <typename T>
class BitIterator {
public:
    constexpr explicit BitIterator(std::uint32_t bits) : bits_(bits) {}
    constexpr T operator*() const { return static_cast<T>(std::countr_zero(bits_)); }
    constexpr BitIterator& operator++() {
        bits_ &= bits_ - 1;
        return *this;
    }
    bool operator==(const BitIterator&) const = default;

private:
    std::uint32_t bits_;
};

// A set of directions, or of edges.
template <typename Side>
class SideSet {
public:
    constexpr SideSet() = default;
    constexpr SideSet(Side side) : bits_(1U << indexOf(side)) {}
    static constexpr SideSet fromBits(unsigned bits) {
        SideSet set;
        set.bits_ = bits & 63U;
        return set;
    }
    static constexpr SideSet all() { return fromBits(63); }

    [[nodiscard]] constexpr unsigned bits() const { return bits_; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr int size() const { return bitCounts[bits_]; }
    [[nodiscard]] constexpr bool has(Side side) const { return ((bits_ >> indexOf(side)) & 1U) != 0; }
    [[nodiscard]] constexpr BitIterator<Side> begin() const { return BitIterator<Side>(bits_); }
    [[nodiscard]] constexpr BitIterator<Side> end() const { return BitIterator<Side>(0); }

    friend constexpr SideSet operator|(SideSet a, SideSet b) { return fromBits(a.bits_ | b.bits_); }
    friend constexpr SideSet operator&(SideSet a, SideSet b) { return fromBits(a.bits_ & b.bits_); }
    friend constexpr SideSet operator-(SideSet a, SideSet b) { return fromBits(a.bits_ & ~b.bits()); }
    constexpr SideSet& operator|=(SideSet other) { return *this = *this | other; }
    bool operator==(const SideSet&) const = default;

private:
    std::uint8_t bits_ = 0;
};

using Directions = SideSet<Direction>;
using Edges = SideSet<Edge>;

constexpr Directions directionsOf(Edges edges, Direction facing) {
    const unsigned shifted = edges.bits() << indexOf(facing);
    return Directions::fromBits(shifted | shifted >> sideCount);
}

constexpr Edges edgesTowards(Directions sides, Direction facing) {
    return Edges::fromBits((sides.bits() | sides.bits() << sideCount) >> indexOf(facing));
}

// The spellings of the file formats: "north-east", "front-right".
std::string_view spelling(Direction direction);
std::string_view spelling(Edge edge);
std::optional<Direction> directionNamed(std::string_view name);
std::optional<Edge> edgeNamed(std::string_view name);

} // namespace hexwright
