#pragma once

#include "editor/pages/page.h"

namespace hexwright {

// The board and a track for the HQs' health, over as few pages as will hold it.
std::vector<Page> boardPages(const PrintOptions& options, double gap);

} // namespace hexwright
