#pragma once

#include "app/sandbox/layout.h"
#include "editor/library/pack_tests.h"

namespace hexwright {

// The keys of the user's own packs that have something in the layout: those that a test could be kept with.
std::vector<std::string> ownPacksIn(const SandboxLayout& layout);

// What was played from the layout, as a test of one of its packs. Nothing if it does not play the same that way.
std::optional<PackTest> testOf(const SandboxLayout& layout, const std::string& key, const GameRecord& played);

// Where the pictures of a pack's tests are.
PictureFolders foldersOfTests(const PackFile& file);

} // namespace hexwright
