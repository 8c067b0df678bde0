#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace hexwright {

// How a pack's tiles look: a built-in style, and whatever the designer has changed in it. It means nothing in play.
struct TileStyle {
    enum class Base : std::uint8_t { Classic, Wasteland, Circuit, Dossier, InkSaver };
    enum class Frame : std::uint8_t { Plain, Riveted, Neon, Ruled, Line };
    enum class Ground : std::uint8_t { Glow, Rust, Traces, Paper, White, Flat };
    enum class Font : std::uint8_t { Condensed, Stencil, Wide, Slab };
    enum class Names : std::uint8_t { Plate, Bare, None };
    enum class Pictures : std::uint8_t { Plain, Tinted, Grey, Round };
    enum class Emblems : std::uint8_t { Raised, Sprayed, Glowing, Stamped, Flat };

    static constexpr std::array<std::string_view, 5> baseSpellings{"classic", "wasteland", "circuit", "dossier",
                                                                   "ink-saver"};
    static constexpr std::array<std::string_view, 5> frameSpellings{"plain", "riveted", "neon", "ruled", "line"};
    static constexpr std::array<std::string_view, 6> groundSpellings{"glow",  "rust",  "traces",
                                                                     "paper", "white", "flat"};
    static constexpr std::array<std::string_view, 4> fontSpellings{"condensed", "stencil", "wide", "slab"};
    static constexpr std::array<std::string_view, 3> namesSpellings{"plate", "bare", "none"};
    static constexpr std::array<std::string_view, 4> picturesSpellings{"plain", "tinted", "grey", "round"};
    static constexpr std::array<std::string_view, 5> emblemsSpellings{"raised", "sprayed", "glowing", "stamped",
                                                                      "flat"};

    // One of ours, or the designer's own file. With neither, it is the base's.
    template <typename Choice>
    struct Part {
        std::optional<Choice> choice;
        std::string file; // relative to the pack's folder, and inside it
        bool operator==(const Part&) const = default;
    };

    Base base = Base::Classic;
    Part<Frame> frame;
    Part<Ground> ground;
    Part<Font> font;
    std::string groundColor; // empty to follow from the pack's colour
    std::string frameColor;
    std::optional<Names> names;
    std::optional<Pictures> pictures;
    std::optional<Emblems> emblems;

    bool operator==(const TileStyle&) const = default;
};

} // namespace hexwright
