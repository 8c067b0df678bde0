#pragma once

#include "editor/sketch/sketch.h"

#include <functional>

namespace hexwright {

// A clause of a sketch: its sheet, and the index of each part on the way down from the body.
struct ClausePath {
    int sheet = 0;
    std::vector<int> parts;

    [[nodiscard]] ClausePath down(std::ptrdiff_t index) const;
    [[nodiscard]] ClausePath up() const;
};

const Term& termAt(const Sketch& sketch, const ClausePath& path);
Term& termAt(Sketch& sketch, const ClausePath& path);
// The key that the clause stands under, alone or in a list. Item for the body.
Word keyAbove(const Sketch& sketch, const ClausePath& path);
// The keys that the clause can have.
Group groupAt(const Sketch& sketch, const ClausePath& path);
ClausePath ruleAround(const Sketch& sketch, const ClausePath& path);
// Whether its rule has a target.
bool underTarget(const Sketch& sketch, const ClausePath& path);
// As in the file, with the number of each item: "do.0.target". It stays the same while other keys come and go.
QString addressOf(const Sketch& sketch, const ClausePath& path);

// Something in a clause that one control changes.
struct Spot {
    enum class Kind : std::uint8_t {
        Value,    // of `key`, which may be missing; of several values, the one at `item`
        Verb,     // `key` itself
        Noun,     // what a selector finds
        Aim,      // a step's missing target
        NewKey,   // one more key
        NewItem,  // one more value or clause under `key`
        Addition, // to a rule: a step, a key or another rule
    };

    ClausePath clause;
    Kind kind = Kind::Value;
    Word key = Word::Item;
    int item = 0;
};

// Names the spot's control. A verb's does not change with the verb.
QString addressOf(const Sketch& sketch, const Spot& spot);

// Everything that a sheet's sentence can have a control for.
std::vector<Spot> spotsOf(const Sketch& sketch, int sheet);

inline bool isVerb(Word word) {
    return infoOf(word).role != Role::Other;
}
inline bool isTarget(const Term& clause) {
    return clause.word == Word::Target || clause.word == Word::StepTarget;
}
inline bool holdsNames(Word key) {
    const Shape shape = infoOf(key).shape;
    return shape == Shape::AbilityNames || shape == Shape::MarkerNames || shape == Shape::TagNames;
}
inline bool holdsClauses(Word key) {
    return infoOf(key).shape == Shape::Clause || infoOf(key).shape == Shape::Clauses;
}

} // namespace hexwright
