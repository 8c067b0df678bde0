#pragma once

#include "app/board/sides.h"
#include "engine/game_io/position.h"

namespace hexwright {

// Where a tile is that is not on the board.
enum class Aside : std::uint8_t { Hand, Pile, Pool, Discards };
inline constexpr std::array allAsides{Aside::Hand, Aside::Pile, Aside::Pool, Aside::Discards};

// What has been laid out in the sandbox. It names tiles by their ids, so it outlives an edit of their pack.
struct SandboxLayout {
    // A marker, or an effect that lasts.
    struct Token {
        int side = 0; // that put it there
        int owner = 0;
        std::string pack; // a key of `packs`
        std::string marker;
        Cell cell = Cell::None; // these two for one that lies on no tile
        int carrier = -1;
        Cell giver = Cell::None;
        int times = 1;
        bool due = false;
    };
    struct Piece {
        int side = 0;
        std::string pack;
        std::string tile;
        Cell cell = Cell::None;
        Direction facing = Direction::North;
        int wounds = 0;
        Aside aside = Aside::Hand; // if it is on no cell; a pile's top comes first
        int rescues = 0;
        std::vector<Token> tokens;
        bool flipped = false; // its other face is up, if it has one
    };
    // A game's piles and discards are too many to lay out, and would give away what comes next.
    enum class Piles : std::uint8_t { LeftOut, Kept };

    std::map<std::string, PackFile> packs; // by id, with a number after it if several share one
    std::vector<std::string> factions;     // of each side, while it has no HQ or other tile that says otherwise
    std::vector<Piece> pieces;
    std::vector<Token> tokens; // on cells and on players
    int toMove = 0;
    bool teams = false;
    std::uint64_t seed = 0;

    static SandboxLayout of(const Sides& sides, const State& state, Piles piles);

    // The unit there, or else the foundation. Null if there is neither.
    Piece* pieceAt(Cell cell);
    [[nodiscard]] bool hasPieceAt(Cell cell) const;
    // Takes the place of a tile of the same layer.
    void put(const Piece& piece);
    void move(Piece& piece, Cell to);
    void remove(const Piece* piece);
    void removeTokens(const std::function<bool(const Token&)>& unwanted);
    void setSideCount(int count);

    // The key of the pack that has this file's path, or of the built-in one that it corrects. Empty if there is none.
    [[nodiscard]] std::string keyOf(const PackFile& file) const;
    // Adds the pack, or replaces its earlier self. Gives its key.
    std::string take(const PackFile& file);
    // Drops the pieces whose tiles are gone, and the wounds that they no longer survive.
    void replace(const std::string& key, const PackFile& file);
    // A position holds its packs as they were. Each gives way to the one of `files` with its path, unless that would
    // take a tile off the board. Gives the packs that differed: those that gave way, and those that did not.
    std::pair<std::vector<PackFile>, std::vector<PackFile>> catchUpWith(const std::vector<PackFile>& files);

    [[nodiscard]] const Tile& tileOf(const Piece& piece) const { return *packs.at(piece.pack).pack->tile(piece.tile); }
    // The pack of the side's HQ; else the faction of its first tile that has one.
    [[nodiscard]] std::string factionOf(int side) const;
    [[nodiscard]] bool uses(const std::string& key) const;
    // What a game calls the add-on in which a side borrows that pack's tiles.
    [[nodiscard]] std::string idOnLoan(const std::string& key) const;
    [[nodiscard]] PictureFolders folders() const;

private:
    void forEachToken(const std::function<void(Token&)>& visit);
    void merge(const std::string& from, const std::string& into);
};

} // namespace hexwright
