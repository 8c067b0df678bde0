#pragma once

#include "engine/pack/pack.h"

#include <QString>

// How an add-on's tiles come into play, and whose they are.
namespace hexwright {

QString entryName(Entry entry);
QString entryRule(Entry entry, bool ofTable);
QString difficultyName(Difficulty difficulty);
QString allegianceName(Allegiance allegiance);
// Empty for an ordinary tile.
QString allegianceRule(Allegiance allegiance);

} // namespace hexwright
