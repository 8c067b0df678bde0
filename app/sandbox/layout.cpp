#include "app/sandbox/layout.h"

#include "app/session/game_plan.h"
#include "engine/standing/standing.h"

namespace hexwright {
namespace {

using Piece = SandboxLayout::Piece;

// The pack of the side's HQ; else the faction of its first tile that has one.
std::string factionOf(const SandboxLayout& layout, int side) {
    for (const bool hqOnly : {true, false}) {
        for (const Piece& piece : layout.pieces) {
            if (piece.side == side && layout.packs.at(piece.pack).pack->kind == PackKind::Faction &&
                (!hqOnly || layout.tileOf(piece).type == TileType::Hq)) {
                return piece.pack;
            }
        }
    }
    return layout.factions[side];
}

// A player has one faction, so tiles from any other pack come as an add-on that holds just them.
std::shared_ptr<const Pack> borrowed(const SandboxLayout& layout, int side, const std::string& packId) {
    auto pack = std::make_shared<Pack>(*layout.packs.at(packId).pack);
    std::erase_if(pack->tiles, [&](const Tile& tile) {
        return std::ranges::none_of(layout.pieces, [&](const Piece& piece) {
            return piece.side == side && piece.pack == packId && piece.tile == tile.id;
        });
    });
    for (Tile& tile : pack->tiles) {
        tile.count = 1;
        tile.replaces.clear();
    }
    pack->kind = PackKind::AddOn;
    pack->enters = Entry::Pile;
    pack->pick = 0;
    pack->bannedWith.clear();
    pack->playerAbilities.clear();
    return pack;
}

} // namespace

SandboxLayout SandboxLayout::of(const Sides& sides, const State& state) {
    const Rulebook& rules = sides.rules();
    SandboxLayout layout{.toMove = indexOf(state.turn.seat),
                         .teams = rules.setup.mode == Mode::Teams || rules.setup.mode == Mode::TeamPoints};
    const auto keep = [&](const std::shared_ptr<const Pack>& pack) {
        // A pack's pictures are found from its path; the file itself is never read.
        layout.packs.try_emplace(pack->id, PackFile{pack, {}, sides.art(*pack).folder + "/pack.yaml", true});
    };
    const auto add = [&](TileId id, Cell cell, const Unit& unit) {
        const TileRules& kind = rules[id];
        if (layout.packs.at(kind.pack->id).pack->tile(kind.tile->id) != nullptr) {
            layout.pieces.push_back({indexOf(kind.owner), kind.pack->id, kind.tile->id, cell, unit.facing,
                                     std::min<int>(unit.wounds, kind.endurance)});
        }
    };
    for (const Seat seat : rules.seats) {
        layout.factions.push_back(rules.player(seat).faction->id);
        keep(rules.player(seat).faction);
    }
    for (const Seat seat : rules.seats) {
        std::ranges::for_each(rules.player(seat).addOns, keep);
        for (const TileId tile : state[seat].hand) {
            if (rules[tile].type != TileType::Hq) {
                add(tile, Cell::None, {});
            }
        }
    }
    for (const Cell cell : state.board.grounded) {
        add(state.board.foundations[cell].tile, cell, state.board.foundations[cell]);
    }
    for (const Cell cell : state.board.occupied) {
        add(state.board.units[cell].tile, cell, state.board.units[cell]);
    }
    return layout;
}

Piece* SandboxLayout::pieceAt(Cell cell) {
    Piece* found = nullptr;
    for (Piece& piece : pieces) {
        if (cell != Cell::None && piece.cell == cell && (found == nullptr || isUnit(tileOf(piece).type))) {
            found = &piece;
        }
    }
    return found;
}

void SandboxLayout::put(const Piece& piece) {
    const bool isHq = tileOf(piece).type == TileType::Hq;
    std::erase_if(pieces, [&](const Piece& other) {
        const bool inTheWay = piece.cell != Cell::None && other.cell == piece.cell &&
                              isUnit(tileOf(other).type) == isUnit(tileOf(piece).type);
        // A side's HQs are all of one faction, each once.
        const bool rival = isHq && other.side == piece.side && tileOf(other).type == TileType::Hq &&
                           (other.pack != piece.pack || other.tile == piece.tile);
        return inTheWay || rival;
    });
    pieces.push_back(piece);
}

void SandboxLayout::remove(const Piece* piece) {
    pieces.erase(pieces.begin() + (piece - pieces.data()));
}

void SandboxLayout::updatePack(const PackFile& file) {
    const Pack& pack = *file.pack;
    if (packs.contains(pack.id) && packs.at(pack.id).pack->kind != pack.kind) {
        return;
    }
    packs[pack.id] = file;
    std::erase_if(pieces, [&](const Piece& piece) {
        const Tile* tile = pack.tile(piece.tile);
        return piece.pack == pack.id &&
               (tile == nullptr || (tile->type == TileType::Instant && piece.cell != Cell::None));
    });
    for (Piece& piece : pieces) {
        const Tile& tile = tileOf(piece);
        piece.wounds = piece.pack != pack.id
                           ? piece.wounds
                           : std::min(piece.wounds, tile.type == TileType::Hq ? tile.health - 1 : tile.toughness);
    }
}

PictureFolders SandboxLayout::folders() const {
    PictureFolders folders;
    for (const auto& pack : packs) {
        folders.insert(QString::fromStdString(pack.first), pack.second.folder());
    }
    return folders;
}

std::optional<Position> SandboxLayout::position(Problems& problems) const {
    std::map<std::string, std::shared_ptr<const Pack>> named;
    YamlNode players = YamlNode::blockList();
    YamlNode board = YamlNode::blockList();
    for (int side = 0; side < std::ssize(factions); ++side) {
        const std::string faction = factionOf(*this, side);
        named[faction] = packs.at(faction).pack;
        std::vector<std::string> addOns;
        std::vector<std::string> hand;
        for (const Piece& piece : pieces) {
            if (piece.side != side) {
                continue;
            }
            const std::string loan = piece.pack + "-" + seatId(side);
            if (piece.pack != faction && !named.contains(loan)) {
                named[loan] = borrowed(*this, side, piece.pack);
                addOns.push_back(loan);
            }
            const std::string tile = piece.pack == faction ? piece.tile : piece.pack + "/" + piece.tile;
            if (piece.cell == Cell::None) {
                hand.push_back(tile);
            } else {
                board.add(YamlNode::flowMap()
                              .add("at", YamlNode::string(spelling(piece.cell)))
                              .add("player", YamlNode::string(seatId(side)))
                              .add("tile", YamlNode::string(tile))
                              .add("facing", YamlNode::string(spelling(piece.facing)))
                              .add("wounds", YamlNode::number(piece.wounds)));
            }
        }
        players.add(YamlNode::flowMap()
                        .add("id", YamlNode::string(seatId(side)))
                        .add("faction", YamlNode::string(faction))
                        .add("add-ons", YamlNode::strings(addOns))
                        .add("hand", YamlNode::strings(hand)));
    }
    YamlNode root = YamlNode::blockMap();
    root.add("format", YamlNode::number(1))
        .add("players", players)
        .add("board", board)
        .add("to-move", YamlNode::string(seatId(toMove)));
    root.add("seed", YamlNode::number(seed));
    if (teams && factions.size() == maxSeats) {
        root.add("mode", YamlNode::string("teams"));
    }
    auto read = readPosition(
        root, [&](const Field& name) { return named.at(name.string()); }, problems);
    if (read) {
        refresh(*read->rules, read->state);
    }
    return read;
}

} // namespace hexwright
