#pragma once

#include "editor/sketch/spot.h"

// Reading and setting what stands at a spot.
namespace hexwright {

// Of the ability, marker or tag that a key names by its id.
QString nameIn(const Sketch& sketch, Word key, const std::string& id);

// What the spot is called, such as "When", and what it is now, such as "Always".
QString titleOf(const Spot& spot);
QString valueLabel(const Sketch& sketch, const Spot& spot);

// The sketch with the spot's value replaced or put in.
Sketch withValue(Sketch sketch, const Spot& spot, Term value);

} // namespace hexwright
