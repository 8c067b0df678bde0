#pragma once

#include "engine/hex/direction.h"

#include <string>

namespace hexwright {

// The 19 cells, numbered a1, a2, a3, b1 … e3. Along any line the numbers only rise or only fall.
enum class Cell : std::uint8_t { None = 19 };
constexpr int cellCount = 19;

constexpr int indexOf(Cell cell) {
    return static_cast<int>(cell);
}

// One T for each cell. Cell::None has a spare slot, which saves the engine many a test.
template <typename T>
struct PerCell {
    std::array<T, cellCount + 1> values{};

    constexpr T& operator[](Cell cell) { return values[indexOf(cell)]; }
    constexpr const T& operator[](Cell cell) const { return values[indexOf(cell)]; }
    bool operator==(const PerCell&) const = default;
};

class CellSet {
public:
    constexpr CellSet() = default;
    // Cell::None gives the empty set.
    constexpr CellSet(Cell cell) : bits_((1U << indexOf(cell)) & mask) {}
    static constexpr CellSet fromBits(std::uint32_t bits) {
        CellSet set;
        set.bits_ = bits;
        return set;
    }
    static constexpr CellSet all() { return fromBits(mask); }

    [[nodiscard]] constexpr std::uint32_t bits() const { return bits_; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr bool any() const { return bits_ != 0; }
    [[nodiscard]] constexpr bool several() const { return (bits_ & (bits_ - 1)) != 0; }
    [[nodiscard]] constexpr int size() const {
        return bitCounts[bits_ % bitCounts.size()] + bitCounts[bits_ >> countedBits];
    }
    [[nodiscard]] constexpr bool has(Cell cell) const { return ((bits_ >> indexOf(cell)) & 1U) != 0; }
    // Cell::None if the set is empty.
    [[nodiscard]] constexpr Cell first() const { return static_cast<Cell>(std::countr_zero(bits_ | (mask + 1))); }
    // The first cell met in that direction, of a set that lies on one line and is not empty.
    [[nodiscard]] constexpr Cell firstAlong(Direction direction) const {
        const bool rising = direction >= Direction::NorthEast && direction <= Direction::South;
        return static_cast<Cell>(rising ? std::countr_zero(bits_) : 31 - std::countl_zero(bits_));
    }
    [[nodiscard]] constexpr BitIterator<Cell> begin() const { return BitIterator<Cell>(bits_); }
    [[nodiscard]] constexpr BitIterator<Cell> end() const { return BitIterator<Cell>(0); }

    friend constexpr CellSet operator|(CellSet a, CellSet b) { return fromBits(a.bits_ | b.bits_); }
    friend constexpr CellSet operator&(CellSet a, CellSet b) { return fromBits(a.bits_ & b.bits_); }
    friend constexpr CellSet operator-(CellSet a, CellSet b) { return fromBits(a.bits_ & ~b.bits_); }
    constexpr CellSet& operator|=(CellSet other) { return *this = *this | other; }
    constexpr CellSet& operator&=(CellSet other) { return *this = *this & other; }
    constexpr CellSet& operator-=(CellSet other) { return *this = *this - other; }
    bool operator==(const CellSet&) const = default;

private:
    static constexpr std::uint32_t mask = (1U << cellCount) - 1;
    std::uint32_t bits_ = 0;
};

// "c3"
std::string spelling(Cell cell);
std::optional<Cell> cellNamed(std::string_view name);

} // namespace hexwright
