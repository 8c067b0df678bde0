#pragma once

#include "engine/game_io/position.h"

#include <QStringList>

namespace hexwright::test {

// How a battle or turn case differs from what the engine does; empty if it holds.
QStringList faultsOfCase(const YamlNode& root, const PackFinder& findPack);

} // namespace hexwright::test
