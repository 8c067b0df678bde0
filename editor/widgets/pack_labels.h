#pragma once

#include "editor/library/pack_files.h"

#include <span>

namespace hexwright {

// A pack's name. If another of `packs` has that name too, enough of its path follows to tell them apart.
QString labelAmong(std::span<const PackFile> packs, const PackFile& file);

} // namespace hexwright
