#pragma once

#include "engine/hex/geometry.h"
#include "engine/pack/word_set.h"

namespace hexwright {

// A player, by place in the setup's list.
enum class Seat : std::uint8_t { None = 4 };
constexpr int maxSeats = 4;

// Indexes into a Rulebook. Each seat has its own tiles, rules and markers, also in a mirror match.
enum class TileId : std::uint8_t { None = 255 };
enum class MarkerId : std::uint8_t { None = 255 };
enum class RuleId : std::uint16_t { None = 0xFFFF };
enum class AbilityId : std::uint16_t { None = 0xFFFF };
enum class SelectorId : std::uint16_t { None = 0xFFFF };

// A tile on the board keeps this while it moves.
enum class UnitId : std::uint8_t { None = 0 };

constexpr int indexOf(Seat seat) {
    return static_cast<int>(seat);
}
constexpr int indexOf(TileId tile) {
    return static_cast<int>(tile);
}
constexpr int indexOf(MarkerId marker) {
    return static_cast<int>(marker);
}

// Seat::None has a spare slot.
template <typename T>
struct PerSeat {
    std::array<T, maxSeats + 1> values{};

    constexpr T& operator[](Seat seat) { return values[indexOf(seat)]; }
    constexpr const T& operator[](Seat seat) const { return values[indexOf(seat)]; }
    [[nodiscard]] constexpr bool any() const requires(sizeof(T) == 1) {
        return std::bit_cast<std::uint32_t>(std::array{values[0], values[1], values[2], values[3]}) != 0;
    }
    bool operator==(const PerSeat&) const = default;
};

using Seats = SideSet<Seat>;

using Moments = WordSet<std::uint32_t, Group::When>;
using HitKinds = WordSet<std::uint8_t, Group::HitKind>;
using Reaches = WordSet<std::uint32_t, Group::Reach>;
using Headings = WordSet<std::uint8_t, Group::Heading>;
using Qualities = WordSet<std::uint32_t, Group::Kind, Group::Quality>;
using Traits = WordSet<std::uint64_t, Group::Immunity, Group::Ban, Group::Trait>;

constexpr Moments activatedMoments = Moments::thatAre(Property::Activated);
constexpr Moments gatheringMoments = Moments::thatAre(Property::Gathers);

using TileTypes = WordSet<std::uint8_t, Group::TileType>;

using Tags = std::uint32_t;

// What one game can hold. A larger pack still edits and prints.
namespace capacity {
constexpr int tileKinds = 63; // a player
constexpr int tiles = 96;     // a player
constexpr int reserve = 16;
constexpr int hqs = 4; // a player
constexpr int markerKinds = 128;
constexpr int usualSupply = 20; // of a marker that states none
constexpr int abilityNames = 256;
constexpr int tags = 32;
constexpr int ops = 2000; // a rule
constexpr int chainDepth = 20;
constexpr int turns = 500;
} // namespace capacity
static_assert(capacity::tags <= std::numeric_limits<Tags>::digits);

} // namespace hexwright
