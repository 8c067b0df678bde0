#pragma once

#include "editor/pages/page.h"

namespace hexwright {

// A pack's reference card: its rule, then every tile and marker with its count and rules text. It runs on to further
// pages if it must. The pictures are in the first of `languages`.
std::vector<Page> cardPages(const PackFile& file, const std::vector<Language>& languages, const PrintOptions& options);

} // namespace hexwright
