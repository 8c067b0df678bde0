#pragma once

#include "editor/sketch/spot.h"

namespace hexwright {

// Of clauses or values, that the composer adds to.
constexpr std::size_t longestList = 12;

// One entry of a control's menu, and the sketch as it would then be.
struct Variation {
    QString name; // the word as it is spelt in a file, a number, an id, or "remove"
    QString heading;
    QString label;
    QString help;
    Sketch sketch;
    bool current = false;
    bool sound = true; // see Mender
};

enum class Offered : std::uint8_t {
    InSentence, // only what is sound, with what else can be done to the same clause
    InForm,     // every word, the unsound ones last
};

// Those of one heading are together. `tags` are the words that the pack's tiles have.
std::vector<Variation> variationsAt(const Sketch& sketch, const Spot& spot, Offered offered,
                                    const std::vector<std::string>& tags = {});

} // namespace hexwright
