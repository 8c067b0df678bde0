#include "editor/document/tile_commands.h"

#include "editor/document/pack_storage.h"
#include "editor/document/templates.h"
#include "editor/library/pack_tests.h"
#include "engine/pack/editing.h"
#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"

#include <numeric>

namespace hexwright {
namespace {

SelectedTiles runOf(int first, std::size_t count) {
    SelectedTiles run(count);
    std::iota(run.begin(), run.end(), first);
    return run;
}

std::vector<Tile> takeOut(Pack& pack, const SelectedTiles& ascending) {
    std::vector<Tile> taken;
    std::vector<Tile> left;
    for (int i = 0; i < std::ssize(pack.tiles); ++i) {
        (std::ranges::binary_search(ascending, i) ? taken : left).push_back(std::move(pack.tiles[i]));
    }
    pack.tiles = std::move(left);
    return taken;
}

void insertUnderFreeIds(Pack& pack, int index, std::vector<Tile> tiles) {
    for (Tile& tile : tiles) {
        tile.id = freeTileId(pack, tile.id);
        pack.tiles.insert(pack.tiles.begin() + index++, std::move(tile));
    }
}

} // namespace

SelectedTiles TileCommands::inOrder() const {
    SelectedTiles sorted = document_.selection();
    std::ranges::sort(sorted);
    return sorted;
}

int TileCommands::afterSelection() const {
    return document_.selection().empty() ? static_cast<int>(document_.pack().tiles.size()) : inOrder().back() + 1;
}

void TileCommands::add(std::vector<Tile> tiles) const {
    const int index = afterSelection();
    for (Tile& tile : tiles) {
        tile.at = {};
    }
    document_.edit({.title = tr("Add tile"), .selection = runOf(index, tiles.size())},
                   [&](Pack& pack) { insertUnderFreeIds(pack, index, std::move(tiles)); });
}

void TileCommands::duplicate() const {
    std::vector<Tile> copies;
    for (const int index : inOrder()) {
        copies.push_back(document_.pack().tiles[index]);
    }
    const int index = afterSelection();
    document_.edit({.title = tr("Duplicate"), .selection = runOf(index, copies.size())},
                   [&](Pack& pack) { insertUnderFreeIds(pack, index, std::move(copies)); });
}

void TileCommands::remove() const {
    if (const SelectedTiles doomed = inOrder(); !doomed.empty()) {
        document_.edit({.title = tr("Delete"), .selection = SelectedTiles{doomed.front()}},
                       [&](Pack& pack) { takeOut(pack, doomed); });
    }
}

void TileCommands::moveTo(int index) const {
    const SelectedTiles moving = inOrder();
    index = std::clamp(index, 0, static_cast<int>(document_.pack().tiles.size()));
    index -= static_cast<int>(std::ranges::lower_bound(moving, index) - moving.begin());
    document_.edit({.title = tr("Reorder"), .selection = runOf(index, moving.size())}, [&](Pack& pack) {
        const std::vector<Tile> tiles = takeOut(pack, moving);
        pack.tiles.insert(pack.tiles.begin() + index, tiles.begin(), tiles.end());
    });
}

void TileCommands::moveBy(int places) const {
    if (!document_.selection().empty()) {
        moveTo((places < 0 ? inOrder().front() : afterSelection()) + places);
    }
}

void TileCommands::rotate(int steps) const {
    document_.editTiles({tr("Rotate")}, [&](Tile& tile) { rotateEdges(tile, steps); });
}

void TileCommands::mirror() const {
    document_.editTiles({tr("Mirror")}, mirrorEdges);
}

void TileCommands::changeCount(int by) const {
    document_.editTiles({tr("Change copies"), "count"},
                        [&](Tile& tile) { tile.count = std::clamp(tile.count + by, 0, limits::copies); });
}

void TileCommands::rename(const std::string& language, const std::string& words) const {
    if (document_.tile() == nullptr) {
        return;
    }
    document_.edit({tr("Rename"), "name"}, [&](Pack& pack) {
        Tile& tile = pack.tiles[document_.selection().front()];
        // Positions and add-ons may already name a saved tile, and an id that the author chose is theirs.
        const bool unsaved = document_.storage().path().isEmpty() || document_.savedPack().tile(tile.id) == nullptr;
        const std::string derived = idFrom(tile.name.in("en"));
        const bool follows = unsaved && tile.type != TileType::Hq &&
                             !testsNameTile(document_.source().root(), tile.id) &&
                             (isReadyMadeName(tile.name) || tile.id == derived || tile.id.starts_with(derived + "-"));
        if (tile.name == Text{{{"", tile.id}}}) {
            tile.name = {}; // it had none
        }
        renameIn(tile.name, language, words);
        if (const std::string wish = idFrom(tile.name.in("en")); follows && !wish.empty()) {
            tile.id.clear();
            tile.id = freeTileId(pack, wish);
        }
    });
}

void TileCommands::confirmValues() const {
    const Pack& now = document_.pack();
    SelectedTiles next = document_.selection();
    for (int i = static_cast<int>(now.tiles.size()); i-- > 0;) {
        if (now.isProvisional(now.tiles[i]) && std::ranges::count(document_.selection(), i) == 0) {
            next = {i};
        }
    }
    document_.edit({.title = tr("Confirm values"), .selection = next}, [&](Pack& pack) {
        for (Tile& tile : pack.tiles) {
            tile.provisional = pack.isProvisional(tile);
        }
        pack.provisional = false;
        document_.changeSelected(pack, [](Tile& tile) { tile.provisional = false; });
    });
}

void TileCommands::paste(const PackSource& other) const {
    const int index = afterSelection();
    document_.replaceSource({.title = tr("Paste"), .selection = runOf(index, other.pack().tiles.size())},
                            document_.source().withTilesOf(other, index));
}

} // namespace hexwright
