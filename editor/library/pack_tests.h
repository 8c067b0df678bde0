#pragma once

#include "editor/library/pack_files.h"
#include "engine/game_io/case_run.h"
#include "engine/pack_io/pack_source.h"

// Cases in files of their own, and those that a pack keeps under `tests`.
namespace hexwright {

// What a pack's tests call the pack, whatever its id may become.
inline constexpr const char* ownPackName = "this";

struct PackTest {
    std::string id;
    YamlNode position;

    // Its id, if it has none.
    [[nodiscard]] Text title() const;
};

std::vector<PackTest> testsOf(const YamlNode& packRoot);

// A test finds its pack, the built-in ones and those that it holds itself. It reads no file: it may be a stranger's.
PackFinder packFinderOfTests(std::shared_ptr<const Pack> pack);
CaseRun runTest(const PackTest& test, const std::shared_ptr<const Pack>& pack);

// With no id the test is added, and with a null position it is removed. Nothing if the text cannot be made to fit.
std::optional<PackSource> withTest(const PackSource& source, PackTest test);
// The same for all of them at once: those of another text take the place of the source's own.
std::optional<PackSource> withTestsOf(const PackSource& source, const PackSource& other);

bool testsNameTile(const YamlNode& packRoot, const std::string& tile);

// Finds the pack that a case brings under `pack`, by its id, and any other as a position would.
PackFinder packFinderOfCase(const YamlNode& root, const QString& folder, Inputs* inputs = nullptr);

} // namespace hexwright
