#pragma once

#include "editor/library/pack_files.h"

namespace hexwright {

// The built-in factions begin with those of the base game.
constexpr int baseFactionCount = 4;

inline bool isBaseFaction(const Pack& pack) {
    return std::any_of(builtInPacks().begin(), builtInPacks().begin() + baseFactionCount,
                       [&](const PackFile& file) { return file.pack->id == pack.id; });
}

} // namespace hexwright
