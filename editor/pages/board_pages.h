#pragma once

#include "editor/pages/page.h"

namespace hexwright {

// A cell is this much wider than a tile, corner to corner, so that fingers fit between tiles.
constexpr double cellPlay = 4;

// The board and a track for the HQs' health, over as few pages as will hold it.
std::vector<Page> boardPages(const PrintOptions& options);

} // namespace hexwright
