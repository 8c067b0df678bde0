#pragma once

#include "app/board/sides.h"
#include "engine/game_io/position.h"

namespace hexwright {

// What has been laid out in the sandbox. It names tiles by their ids, so it outlives an edit of their pack.
struct SandboxLayout {
    struct Piece {
        int side = 0;
        std::string pack; // a key of `packs`
        std::string tile;
        Cell cell = Cell::None; // None in the hand
        Direction facing = Direction::North;
        int wounds = 0;
    };

    std::map<std::string, PackFile> packs; // by id, with a number after it if several share one
    std::vector<std::string> factions;     // of each side, while it has no HQ or other tile that says otherwise
    std::vector<Piece> pieces;
    int toMove = 0;
    bool teams = false;
    std::uint64_t seed = 0;

    static SandboxLayout of(const Sides& sides, const State& state);

    // The unit there, or else the foundation. Null if there is neither.
    Piece* pieceAt(Cell cell);
    // Takes the place of a tile of the same layer.
    void put(const Piece& piece);
    void remove(const Piece* piece);
    // The key of the pack that has this file's path, or of the built-in one that it corrects. Empty if there is none.
    [[nodiscard]] std::string keyOf(const PackFile& file) const;
    // Adds the pack, or replaces its earlier self. Gives its key.
    std::string take(const PackFile& file);
    // Drops the pieces whose tiles are gone, and the wounds that they no longer survive.
    void replace(const std::string& key, const PackFile& file);

    [[nodiscard]] const Tile& tileOf(const Piece& piece) const { return *packs.at(piece.pack).pack->tile(piece.tile); }
    [[nodiscard]] PictureFolders folders() const;
    // Nothing, with problems, if no game could hold it.
    [[nodiscard]] std::optional<Position> position(Problems& problems) const;
};

} // namespace hexwright
