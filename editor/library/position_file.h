#pragma once

#include "editor/library/pack_files.h"
#include "engine/game_io/position.h"

namespace hexwright {

// Finds built-in packs, and files relative to `folder`. A file's errors are reported under its own name.
// Each that is found is told to `found`.
PackFinder packFinderFor(const QString& folder, Inputs* inputs = nullptr,
                         const std::function<void(const PackFile&)>& found = {});

std::optional<YamlNode> loadYamlFile(const QString& path, Problems& problems, Inputs* inputs = nullptr);

} // namespace hexwright
