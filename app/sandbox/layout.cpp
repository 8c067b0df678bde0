#include "app/sandbox/layout.h"

#include "app/sandbox/layout_position.h"
#include "engine/pack/editing.h"
#include "engine/pack/limits.h"
#include "engine/pack_io/pack_writer.h"

namespace hexwright {
namespace {

using Piece = SandboxLayout::Piece;
using Token = SandboxLayout::Token;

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

bool playsAlike(const Pack& held, const Pack& now) {
    const auto sameIn = [&](const std::vector<Definition>& definitions, auto lookUp) {
        return std::ranges::all_of(definitions, [&](const Definition& definition) {
            const Definition* twin = (now.definitions.*lookUp)(definition.id);
            return twin == nullptr || twin->body == definition.body;
        });
    };
    Pack part = held;
    part.kind = PackKind::AddOn;
    return isLoanFrom(part, now) && sameIn(held.definitions.abilities, &Definitions::ability) &&
           sameIn(held.definitions.markers, &Definitions::marker) &&
           (held.kind != now.kind || held.playerAbilities == now.playerAbilities);
}

std::string addPack(SandboxLayout& layout, const PackFile& file) {
    std::string key = freeId(file.pack->id, [&](const std::string& wish) { return layout.packs.contains(wish); });
    layout.packs[key] = file;
    return key;
}

// Gives each pack of a game its key in the layout.
std::map<const Pack*, std::string> addPacksOf(SandboxLayout& layout, const Sides& sides) {
    const Rulebook& rules = sides.rules();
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
    for (const Seat seat : rules.seats) {
        keep(rules.player(seat).faction);
        layout.factions.push_back(keys.at(rules.player(seat).faction.get()));
    }
    for (const Seat seat : rules.seats) {
        std::ranges::for_each(rules.player(seat).addOns, keep);
    }
    return keys;
}

} // namespace

SandboxLayout SandboxLayout::of(const Sides& sides, const State& state, Piles piles) {
    const Rulebook& rules = sides.rules();
    const Board& board = state.board;
    SandboxLayout layout{.toMove = indexOf(state.turn.seat),
                         .teams = rules.setup.mode == Mode::Teams || rules.setup.mode == Mode::TeamPoints,
                         .seed = rules.setup.seed};
    const std::map<const Pack*, std::string> keys = addPacksOf(layout, sides);
    const auto tokensOn = [&](Place place, Cell cell) {
        std::vector<Token> tokens;
        for (const Marker& marker : board.markers) {
            if (marker.place == place && (cell == Cell::None || marker.cell == cell)) {
                const MarkerRules& kind = rules[marker.kind];
                tokens.push_back({indexOf(marker.seat), indexOf(kind.owner), keys.at(kind.pack), kind.name,
                                  place == Place::Cell ? marker.cell : Cell::None,
                                  place == Place::Player ? indexOf(marker.carrier) : -1,
                                  marker.giver != UnitId::None ? board.cellOf(marker.giver) : Cell::None, marker.times,
                                  marker.due});
            }
        }
        return tokens;
    };
    const auto add = [&](TileId id) -> Piece& {
        const TileId front = rules[id].front;
        return layout.pieces.emplace_back(Piece{.side = indexOf(rules[id].owner),
                                                .pack = keys.at(rules[id].pack),
                                                .tile = rules[front].tile->id,
                                                .flipped = front != id});
    };
    for (const Seat seat : rules.seats) {
        for (const Aside aside : allAsides) {
            const bool wanted = piles == Piles::Kept || aside == Aside::Hand || aside == Aside::Pool;
            for (const TileId tile : wanted ? tilesAside(state[seat], aside) : std::vector<TileId>()) {
                if (rules[tile].type != TileType::Hq) {
                    add(tile).aside = aside;
                }
            }
        }
    }
    for (const Place place : {Place::Foundation, Place::Unit}) {
        for (const Cell cell : place == Place::Unit ? board.occupied : board.grounded) {
            const Unit& unit = (place == Place::Unit ? board.units : board.foundations)[cell];
            Piece& piece = add(unit.tile);
            piece.cell = cell;
            piece.facing = unit.facing;
            piece.wounds = std::min<int>(unit.wounds, rules[unit.tile].endurance);
            piece.rescues = static_cast<int>(unit.rescues);
            piece.tokens = tokensOn(place, cell);
        }
    }
    for (const Place place : {Place::Cell, Place::Player}) {
        std::ranges::copy(tokensOn(place, Cell::None), std::back_inserter(layout.tokens));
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

bool SandboxLayout::hasPieceAt(Cell cell) const {
    return cell != Cell::None && std::ranges::count(pieces, cell, &Piece::cell) > 0;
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

void SandboxLayout::move(Piece& piece, Cell to) {
    forEachToken([from = piece.cell, to](Token& token) { token.giver = token.giver == from ? to : token.giver; });
    piece.cell = to;
}

void SandboxLayout::remove(const Piece* piece) {
    forEachToken([from = piece->cell](Token& token) { token.giver = token.giver == from ? Cell::None : token.giver; });
    pieces.erase(pieces.begin() + (piece - pieces.data()));
}

void SandboxLayout::forEachToken(const std::function<void(Token&)>& visit) {
    std::ranges::for_each(tokens, visit);
    for (Piece& piece : pieces) {
        std::ranges::for_each(piece.tokens, visit);
    }
}

void SandboxLayout::removeTokens(const std::function<bool(const Token&)>& unwanted) {
    std::erase_if(tokens, unwanted);
    for (Piece& piece : pieces) {
        std::erase_if(piece.tokens, unwanted);
    }
}

void SandboxLayout::setSideCount(int count) {
    factions.resize(count, std::string(factions.front()));
    toMove %= count;
    std::erase_if(pieces, [count](const Piece& piece) { return piece.side >= count; });
    removeTokens([count](const Token& token) { return std::max({token.side, token.owner, token.carrier}) >= count; });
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

void SandboxLayout::merge(const std::string& from, const std::string& into) {
    for (Piece& piece : pieces) {
        piece.pack = piece.pack == from ? into : piece.pack;
    }
    forEachToken([&](Token& token) { token.pack = token.pack == from ? into : token.pack; });
    std::ranges::replace(factions, from, into);
    packs.erase(from);
}

std::pair<std::vector<PackFile>, std::vector<PackFile>> SandboxLayout::catchUpWith(const std::vector<PackFile>& files) {
    std::pair<std::vector<PackFile>, std::vector<PackFile>> differing;
    for (const PackFile& file : files) {
        SandboxLayout fresher = *this;
        std::string first;
        bool alike = true;
        for (const auto& [key, held] : packs) {
            if (held.path == file.path && !file.path.isEmpty()) {
                alike = alike && (held.pack == file.pack || playsAlike(*held.pack, *file.pack));
                first.empty() ? static_cast<void>(first = key) : fresher.merge(key, first);
            }
        }
        if (first.empty()) {
            continue;
        }
        fresher.replace(first, file);
        Problems ignored;
        const bool fits = fresher.pieces.size() == pieces.size() && settle(fresher, ignored);
        if (fits) {
            *this = std::move(fresher);
        }
        if (!alike && (uses(first) || !fits)) {
            (fits ? differing.first : differing.second).push_back(file);
        }
    }
    return differing;
}

std::string SandboxLayout::factionOf(int side) const {
    for (const bool hqOnly : {true, false}) {
        for (const Piece& piece : pieces) {
            if (piece.side == side && packs.at(piece.pack).pack->kind == PackKind::Faction &&
                (!hqOnly || tileOf(piece).type == TileType::Hq)) {
                return piece.pack;
            }
        }
    }
    return factions[side];
}

bool SandboxLayout::uses(const std::string& key) const {
    return std::ranges::count(tokens, key, &Token::pack) > 0 || std::ranges::any_of(pieces, [&](const Piece& piece) {
               return piece.pack == key || std::ranges::count(piece.tokens, key, &Token::pack) > 0;
           });
}

// A game tells a player's tiles apart by their packs' ids.
std::string SandboxLayout::idOnLoan(const std::string& key) const {
    const std::string& id = packs.at(key).pack->id;
    const auto sharing = std::ranges::count(packs, id, [](const auto& other) { return other.second.pack->id; });
    return sharing > 1 ? id.substr(0, limits::idLength - 12) + "-loan-" +
                             std::to_string(std::distance(packs.begin(), packs.find(key)))
                       : id;
}

PictureFolders SandboxLayout::folders() const {
    PictureFolders folders;
    for (const auto& [key, file] : packs) {
        folders.packs.push_back(file);
        if (const std::string id = idOnLoan(key); id != file.pack->id) {
            auto renamed = std::make_shared<Pack>(*file.pack);
            renamed->id = id;
            folders.packs.push_back(file);
            folders.packs.back().pack = renamed;
        }
    }
    return folders;
}

} // namespace hexwright
