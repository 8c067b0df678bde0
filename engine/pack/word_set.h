#pragma once

#include "engine/pack/vocabulary.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace hexwright {

constexpr std::size_t sizeOf(Group group) {
    return std::ranges::count(vocabulary(), group, &WordInfo::group);
}

template <std::size_t Width>
constexpr std::array<Word, Width> wordsByBit(std::initializer_list<Group> groups) {
    std::array<Word, Width> words{};
    std::size_t bit = 0;
    for (const WordInfo& info : vocabulary()) {
        if (std::ranges::count(groups, info.group) > 0) {
            words.at(bit++) = info.word;
        }
    }
    return words;
}

// Words of these groups, as the bits of one number. A word of another group is in no such set.
template <typename Bits, Group... Groups>
class WordSet {
public:
    constexpr WordSet() = default;
    constexpr WordSet(Word word) : bits_(bits[static_cast<std::size_t>(word)]) {}
    template <std::same_as<Word>... More>
    constexpr WordSet(Word word, Word next, More... more) : bits_((WordSet(word) | WordSet(next, more...)).bits_) {}

    static consteval WordSet thatAre(Property property) {
        WordSet set;
        for (const WordInfo& info : vocabulary()) {
            set |= wordIs(info.word, property) ? info.word : WordSet();
        }
        return set;
    }

    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr bool has(Word word) const { return meets(word); }
    [[nodiscard]] constexpr bool meets(WordSet other) const { return (bits_ & other.bits_) != 0; }
    // Word::Item unless it has exactly one.
    [[nodiscard]] constexpr Word sole() const {
        return std::has_single_bit(bits_) ? words[std::countr_zero(bits_)] : Word::Item;
    }
    template <typename Visit>
    constexpr void forEach(const Visit& visit) const {
        for (Bits rest = bits_; rest != 0; rest &= rest - 1) {
            visit(words[std::countr_zero(rest)]);
        }
    }
    constexpr WordSet& operator|=(WordSet other) {
        bits_ |= other.bits_;
        return *this;
    }
    friend constexpr WordSet operator|(WordSet a, WordSet b) { return a |= b; }
    friend constexpr WordSet operator&(WordSet a, WordSet b) { return a - (a - b); }
    friend constexpr WordSet operator-(WordSet a, WordSet b) {
        a.bits_ &= ~b.bits_;
        return a;
    }
    bool operator==(const WordSet&) const = default;

private:
    static constexpr std::size_t width = std::numeric_limits<Bits>::digits;
    static_assert((sizeOf(Groups) + ...) <= width, "these words need a wider set");

    static constexpr std::array<Word, width> words = wordsByBit<width>({Groups...});
    static constexpr std::array<Bits, rows::count> bits = [] {
        std::array<Bits, rows::count> all{};
        for (std::size_t bit = 0; bit < (sizeOf(Groups) + ...); ++bit) {
            all[static_cast<std::size_t>(words[bit])] = Bits{1} << bit;
        }
        return all;
    }();

    Bits bits_ = 0;
};

} // namespace hexwright
