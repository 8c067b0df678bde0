#pragma once

#include "engine/hex/geometry.h"
#include "engine/pack/vocabulary.h"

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

// A set of words from one run of the vocabulary, which starts at `First`.
template <Word First, typename Bits = std::uint32_t>
class WordSet {
public:
    constexpr WordSet() = default;
    constexpr WordSet(Word word) : bits_(1U << (static_cast<unsigned>(word) - static_cast<unsigned>(First))) {}
    template <std::same_as<Word>... More>
    constexpr WordSet(Word word, Word next, More... more) : bits_((WordSet(word) | WordSet(next, more...)).bits_) {}

    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr bool has(Word word) const { return meets(word); }
    [[nodiscard]] constexpr bool meets(WordSet other) const { return (bits_ & other.bits_) != 0; }
    template <typename Visit>
    constexpr void forEach(const Visit& visit) const {
        for (std::uint32_t rest = bits_; rest != 0; rest &= rest - 1) {
            visit(static_cast<Word>(static_cast<int>(First) + std::countr_zero(rest)));
        }
    }
    constexpr WordSet& operator|=(WordSet other) {
        bits_ |= other.bits_;
        return *this;
    }
    friend constexpr WordSet operator|(WordSet a, WordSet b) { return a |= b; }
    friend constexpr WordSet operator-(WordSet a, WordSet b) {
        a.bits_ &= ~b.bits_;
        return a;
    }
    bool operator==(const WordSet&) const = default;

private:
    Bits bits_ = 0;
};

using Moments = WordSet<Word::WhenAlways>;
constexpr Moments activatedMoments{Word::WhenTurn, Word::WhenAfterDraw, Word::WhenInHand, Word::WhenOrdered};
using HitKinds = WordSet<Word::ByMelee, std::uint8_t>;
using Reaches = WordSet<Word::ReachSelf>;
using Qualities = WordSet<Word::KindHq>;
using Traits = WordSet<Word::ImmuneMelee>; // immunities, bans and traits
static_assert(static_cast<int>(Word::Item) - static_cast<int>(Word::ImmuneMelee) <= 32);

using Tags = std::uint32_t;

// What one game can hold. A larger pack still edits and prints.
namespace capacity {
constexpr int tileKinds = 63; // a player
constexpr int tiles = 96;     // a player
constexpr int hand = 16;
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

} // namespace hexwright
