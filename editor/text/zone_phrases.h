#pragma once

#include "editor/text/selector_phrases.h"

// Tiles off the board, and the amounts that a selector can count.
namespace hexwright {

// "in your pool", "in the hand of each opponent"
QString inZone(Word zone, const Phrase& owner);
QString fromZone(Word zone, const Phrase& owner);

// What a step's `which` asks for: "warrior or module tagged “Rat”". `usual` is the noun if it names no type.
Phrase tilesOfStep(const Telling& telling, const Term& step, Noun usual);

// One of what the selector's `count` counts: "wound on this unit".
Phrase measured(Telling& telling, const Term& selector);

} // namespace hexwright
