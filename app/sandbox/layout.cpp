#include "app/sandbox/layout.h"

#include "app/session/game_plan.h"
#include "engine/pack/editing.h"
#include "engine/pack/limits.h"
#include "engine/pack_io/pack_writer.h"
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

// A game tells a player's tiles apart by their packs' ids.
std::string idOnLoan(const SandboxLayout& layout, const std::string& key) {
    const std::string& id = layout.packs.at(key).pack->id;
    const auto sharing = std::ranges::count(layout.packs, id, [](const auto& other) { return other.second.pack->id; });
    return sharing > 1 ? id.substr(0, limits::idLength - 12) + "-loan-" +
                             std::to_string(std::distance(layout.packs.begin(), layout.packs.find(key)))
                       : id;
}

bool isLoanFrom(const Pack& part, const Pack& whole) {
    return part.kind == PackKind::AddOn && std::ranges::all_of(part.tiles, [&](Tile tile) {
               const Tile* original = whole.tile(tile.id);
               if (original != nullptr) {
                   tile.count = original->count;
                   tile.replaces = original->replaces;
               }
               return original != nullptr && sameValue(tileNode(tile), tileNode(*original));
           });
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
    pack->id = idOnLoan(layout, packId);
    pack->kind = PackKind::AddOn;
    pack->enters = Entry::Pile;
    pack->pick = 0;
    pack->bannedWith.clear();
    pack->playerAbilities.clear();
    return pack;
}

std::string addPack(SandboxLayout& layout, const PackFile& file) {
    std::string key = freeId(file.pack->id, [&](const std::string& wish) { return layout.packs.contains(wish); });
    layout.packs[key] = file;
    return key;
}

} // namespace

SandboxLayout SandboxLayout::of(const Sides& sides, const State& state) {
    const Rulebook& rules = sides.rules();
    SandboxLayout layout{.toMove = indexOf(state.turn.seat),
                         .teams = rules.setup.mode == Mode::Teams || rules.setup.mode == Mode::TeamPoints,
                         .seed = rules.setup.seed};
    std::map<const Pack*, std::string> keys;
    const auto keep = [&](const std::shared_ptr<const Pack>& pack) {
        const PackFile* source = sides.folders().sourceOf(*pack);
        PackFile file = source != nullptr ? *source : PackFile{.ok = true};
        file.pack = pack;
        // Borrowed tiles come in a pack that holds only them; the whole one is better.
        const auto whole = std::ranges::find_if(sides.folders().packs, [&](const PackFile& other) {
            return source != nullptr && other.path == source->path && isLoanFrom(*pack, *other.pack);
        });
        const bool onLoan = whole != sides.folders().packs.end();
        file = onLoan ? *whole : file;
        const auto known = std::ranges::find_if(layout.packs, [&](const auto& other) {
            return other.second.pack == file.pack ||
                   (onLoan && other.second.path == file.path && isLoanFrom(*pack, *other.second.pack));
        });
        keys[pack.get()] = known != layout.packs.end() ? known->first : addPack(layout, file);
    };
    const auto add = [&](TileId id, Cell cell, const Unit& unit) {
        const TileRules& kind = rules[id];
        layout.pieces.push_back({indexOf(kind.owner), keys.at(kind.pack), kind.tile->id, cell, unit.facing,
                                 std::min<int>(unit.wounds, kind.endurance)});
    };
    for (const Seat seat : rules.seats) {
        keep(rules.player(seat).faction);
        layout.factions.push_back(keys.at(rules.player(seat).faction.get()));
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

std::string SandboxLayout::keyOf(const PackFile& file) const {
    std::string original;
    for (const auto& [key, held] : packs) {
        if (held.pack->kind == file.pack->kind && held.path == file.path) {
            return key;
        }
        if (held.pack->kind == file.pack->kind && held.builtIn() && held.pack->id == file.pack->id) {
            original = key;
        }
    }
    return original;
}

std::string SandboxLayout::take(const PackFile& file) {
    std::string key = keyOf(file);
    if (key.empty()) {
        return addPack(*this, file);
    }
    replace(key, file);
    return key;
}

void SandboxLayout::replace(const std::string& key, const PackFile& file) {
    const Pack& pack = *file.pack;
    packs[key] = file;
    std::erase_if(pieces, [&](const Piece& piece) {
        const Tile* tile = pack.tile(piece.tile);
        return piece.pack == key && (tile == nullptr || (tile->type == TileType::Instant && piece.cell != Cell::None));
    });
    for (Piece& piece : pieces) {
        const Tile& tile = tileOf(piece);
        piece.wounds = piece.pack != key
                           ? piece.wounds
                           : std::min(piece.wounds, tile.type == TileType::Hq ? tile.health - 1 : tile.toughness);
    }
}

PictureFolders SandboxLayout::folders() const {
    PictureFolders folders;
    for (const auto& [key, file] : packs) {
        folders.packs.push_back(file);
        if (const std::string id = idOnLoan(*this, key); id != file.pack->id) {
            auto renamed = std::make_shared<Pack>(*file.pack);
            renamed->id = id;
            folders.packs.push_back(file);
            folders.packs.back().pack = renamed;
        }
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
            const std::string tile =
                piece.pack == faction ? piece.tile : idOnLoan(*this, piece.pack) + "/" + piece.tile;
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
