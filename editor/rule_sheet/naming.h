#pragma once

#include "editor/text/language.h"

namespace hexwright {

// In the current language, and never empty.
QString nameOf(const Pack& pack);
QString nameOf(const Tile& tile);

// How many of a marker come with its pack.
int supplyOf(const Definition& marker);

} // namespace hexwright
