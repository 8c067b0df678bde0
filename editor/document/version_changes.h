#pragma once

#include "editor/library/pack_files.h"

// Two versions of a pack, each with its pictures, side by side.
namespace hexwright {

class PackDocument;

// One of the two is null for a tile that is new, or has gone. They point into the packs.
struct TilePair {
    const Tile* before = nullptr;
    const Tile* after = nullptr;
    bool changed = true; // in itself, its picture, or an ability or marker that it uses
};

// In the later pack's order, and then those that have gone.
std::vector<TilePair> pairTiles(const PackFile& before, const PackFile& after);

// A line for each change, or one to say that there is none.
QString changeList(const PackFile& before, const PackFile& after);

// Each is one step that can be undone, and returns why it could not be taken. No picture in the pack's folder is
// replaced: one that differs comes back under another name. The pack's tests stay as they are.
std::optional<QString> restoreVersion(PackDocument& document, const PackFile& version);
// With its abilities as they were: in place, or under new ids where other tiles use today's. A tile that the version
// lacks is removed.
std::optional<QString> restoreTile(PackDocument& document, const PackFile& version, const std::string& tileId);

} // namespace hexwright
