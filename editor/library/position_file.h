#pragma once

#include "engine/game_io/position.h"

#include <QString>

namespace hexwright {

// Finds built-in packs, and files relative to `folder`. A file's errors are reported under its own name.
PackFinder packFinderFor(const QString& folder);

std::optional<YamlNode> loadYamlFile(const QString& path, Problems& problems);

} // namespace hexwright
