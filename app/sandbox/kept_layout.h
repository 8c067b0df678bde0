#pragma once

#include "app/sandbox/layout.h"

// The sandbox between runs: a position among the program's own files, with the paths of its packs under `x-packs`.
namespace hexwright {

QString keptLayoutPath();

// Returns why it could not.
std::optional<QString> keepLayout(const SandboxLayout& layout, const Position& position);

// Nothing if none was kept, or with problems if it is damaged. Its packs are as their files have them now, unless
// that would take a tile off the board.
std::optional<SandboxLayout> keptLayout(Problems& problems);

} // namespace hexwright
