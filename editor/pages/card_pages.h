#pragma once

#include "editor/pages/page.h"

namespace hexwright {

// A pack's rule sheet, in each language in turn.
std::vector<Page> cardPages(const PackFile& file, const std::vector<Language>& languages, const PrintOptions& options);

} // namespace hexwright
