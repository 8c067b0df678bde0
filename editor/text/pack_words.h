#pragma once

#include "editor/text/grammar.h"
#include "editor/text/rules_text.h"

#include <set>

// The words that a pack gives itself: the forms of its names, and wordings for its abilities.
namespace hexwright {

// A pack's or a tile's name in the current language. In Polish it is declined by the pack's `name-forms`, or else by
// those of a built-in pack that has the same name; with neither, there is nothing.
std::optional<Phrase> declinedName(const Pack& pack, const Text& name);

// A name that cannot be declined. Polish puts a noun before it to take the endings: "jednostce „Gryzoń”".
Phrase titled(Noun noun, const QString& name);

// Whether these are the words of a standard or a built-in definition, and not a designer's own.
bool isBuiltInWording(const Text& wording);

// What stands in place of the generated text in the current language; empty if nothing does. Words give way where they
// would be wrong: on a rule that has been changed, and built-in ones on another kind of host than they were written
// for.
QString wordingOf(const Definition& definition, AbilityHost host);

// A designer's wording may well tell what a marker does, so it is out of date once a marker that it names has changed.
void followMarker(Definition& worded, const Definition& markerBefore, const Definition& markerNow);

// The markers that the tile can place.
std::set<const Definition*> markersOf(const Pack& pack, const Tile& tile);

} // namespace hexwright
