#pragma once

#include "engine/pack/problem.h"
#include "engine/pack/vocabulary.h"

namespace hexwright {

// A key of an ability with its value, shorthands written out. By the word's shape:
//   Flag, Number      `number` (a flag that is off is left out)
//   Choice, Choices   `parts` are the chosen values
//   Clause            `parts` are its keys, in the author's order. A selector always has its `reach`.
//   Clauses           `parts` are Items, each a clause
//   …Names            `parts` are Items, each with a `name`
struct Term {
    Word word = Word::Item;
    int number = 0;
    std::string name;
    std::vector<Term> parts;
    SourcePosition at;

    [[nodiscard]] const Term* find(Word key) const {
        const auto found = std::ranges::find(parts, key, &Term::word);
        return found == parts.end() ? nullptr : &*found;
    }
    [[nodiscard]] bool has(Word key) const { return find(key) != nullptr; }
    [[nodiscard]] int numberOf(Word key, int otherwise = 0) const {
        const Term* found = find(key);
        return found != nullptr ? found->number : otherwise;
    }
    [[nodiscard]] std::span<const Term> partsOf(Word key) const {
        return has(key) ? std::span(find(key)->parts) : std::span<const Term>();
    }
    [[nodiscard]] Word choiceOf(Word key, Word otherwise) const {
        return partsOf(key).empty() ? otherwise : partsOf(key).front().word;
    }
    [[nodiscard]] bool lists(Word key, Word value) const { return has(key) && find(key)->has(value); }

    // Where a term was written is no part of what it says.
    bool operator==(const Term& other) const {
        return word == other.word && number == other.number && name == other.name && parts == other.parts;
    }
};

inline Word whatOf(const Term& selector) {
    return selector.choiceOf(Word::What, Word::WhatUnit);
}

// Whether the selector has no keys but these.
inline bool saysOnly(const Term& selector, std::initializer_list<Word> keys) {
    return std::ranges::all_of(selector.parts,
                               [&](const Term& part) { return std::ranges::find(keys, part.word) != keys.end(); });
}

// Such an `except` leaves out whatever its selector finds there: cells as well as units.
inline bool saysOnlyWhere(const Term& selector) {
    return saysOnly(selector, {Word::Reach, Word::From, Word::Distance, Word::MinDistance});
}

// Calls `visit` on `term` and on everything inside it.
template <typename Visit>
void forEachTerm(const Term& term, const Visit& visit) {
    visit(term);
    for (const Term& part : term.parts) {
        forEachTerm(part, visit);
    }
}

template <typename Test>
bool anyTerm(const Term& term, const Test& test) {
    return test(term) || std::ranges::any_of(term.parts, [&](const Term& part) { return anyTerm(part, test); });
}

// At a moment that happens to a player, `subject` is that player.
inline bool isOfPlayers(const Term& selector, Word when) {
    return whatOf(selector) == Word::WhatPlayer ||
           (wordIs(when, Property::OfAPlayer) && selector.lists(Word::Reach, Word::ReachSubject));
}

} // namespace hexwright
