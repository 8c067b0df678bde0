#pragma once

#include "editor/sketch/spot.h"

// Small changes to clauses, which know the vocabulary but check nothing.
namespace hexwright {

// A key with its values: choice(Word::Side, Word::SideEnemy).
Term choiceTerm(Word key, Word value);
Term numberTerm(Word key, int number);

// Replaces the key, or adds it where it reads best.
void setKey(Term& clause, Term key);
void eraseKey(Term& clause, Word key);
// Both also take away a list or a cost that is left empty.
void removeKey(Sketch& sketch, const ClausePath& clause, Word key);
void removeClause(Sketch& sketch, const ClausePath& clause);
// Within its list. There must be room.
void shiftClause(Sketch& sketch, const ClausePath& clause, int places);

// Targets that are often wanted.
enum class Whom : std::uint8_t {
    Itself,
    Subject,
    Other,
    AdjacentEnemy,
    AdjacentEnemies,
    AnyEnemy,
    TwoEnemies,
    FirstInLine,
    AdjacentFriend,
    AdjacentFriends,
    LinkedFriends,
    OwnHq,
    EnemyHq,
    AdjacentCell,
    AnyCell,
    Opponent,
};
// The keys of its selector.
std::vector<Term> keysOf(Whom whom);

// Whom a step, or a rule's steps, would be meant for: a friend if they only help.
Whom usualAim(const Term& clause);

// The key with a value that makes a useful start. One that names a marker may add a marker to the sketch.
Term freshKey(Sketch& sketch, Word key);
// One more clause for a list of them.
Term freshItem(Word key);

// Gives a step a target, or with none takes it away. A lone step's target is its rule's.
void aimStep(Sketch& sketch, const ClausePath& step, std::optional<Whom> whom);

} // namespace hexwright
