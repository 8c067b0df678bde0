#include "app/sandbox/layout_position.h"

#include "app/session/game_plan.h"
#include "engine/pack/limits.h"
#include "engine/standing/standing.h"

namespace hexwright {
namespace {

constexpr std::array<std::string_view, 4> asideSpellings{"hand", "pile", "pool", "discards"};

class LayoutWriter {
public:
    LayoutWriter(const SandboxLayout& layout, const std::function<PackNaming(const std::string&)>& naming)
        : layout_(layout), naming_(naming) {}

    YamlNode write() {
        YamlNode board = YamlNode::blockList();
        for (const SandboxLayout::Piece& piece : layout_.pieces) {
            if (piece.cell != Cell::None) {
                board.add(onBoard(piece));
            }
        }
        YamlNode loose = markers(layout_.tokens);
        loose.flow = false;
        YamlNode players = YamlNode::blockList();
        for (int side = 0; side < std::ssize(layout_.factions); ++side) {
            players.add(player(side));
        }
        YamlNode root = YamlNode::blockMap().add("format", YamlNode::number(limits::format));
        if (layout_.teams && layout_.factions.size() == maxSeats) {
            root.add("mode", YamlNode::string("teams"));
        }
        root.add("seed", YamlNode::number(static_cast<long long>(layout_.seed))).add("players", players);
        addIfAny(root, "board", board);
        addIfAny(root, "markers", loose);
        return root.add("to-move", seat(layout_.toMove));
    }

private:
    static YamlNode seat(int side) { return YamlNode::string(seatId(side)); }

    static void addIfAny(YamlNode& map, std::string_view key, const YamlNode& list) {
        if (!list.items.empty()) {
            map.add(key, list);
        }
    }

    static void addUnless(YamlNode& map, std::string_view key, int value, int usual) {
        if (value != usual) {
            map.add(key, YamlNode::number(value));
        }
    }

    // Notes the loan too.
    std::string tileName(const SandboxLayout::Piece& piece) {
        const auto other = piece.flipped && piece.cell != Cell::None ? layout_.tileOf(piece).flipped() : std::nullopt;
        std::string face = other ? other->id : piece.tile;
        if (piece.pack == layout_.factionOf(piece.side)) {
            return face;
        }
        loans_[piece.side][piece.pack].insert(piece.tile);
        return naming_(piece.pack).loan + "/" + face;
    }

    YamlNode markers(const std::vector<SandboxLayout::Token>& tokens) {
        YamlNode list = YamlNode::flowList();
        for (const SandboxLayout::Token& token : tokens) {
            if (token.pack != layout_.factionOf(token.owner)) {
                loans_[token.owner][token.pack];
            }
            YamlNode map =
                YamlNode::flowMap().add("marker", YamlNode::string(token.marker)).add("player", seat(token.side));
            if (token.owner != token.side) {
                map.add("owner", seat(token.owner));
            }
            if (token.carrier >= 0) {
                map.add("on-player", seat(token.carrier));
            }
            for (const auto& [key, cell] : {std::pair("at", token.cell), std::pair("from", token.giver)}) {
                if (cell != Cell::None) {
                    map.add(key, YamlNode::string(spelling(cell)));
                }
            }
            addUnless(map, "times", token.times, 1);
            list.add(token.due ? map.add("due", YamlNode::flag(true)) : map);
        }
        return list;
    }

    YamlNode onBoard(const SandboxLayout::Piece& piece) {
        YamlNode map = YamlNode::flowMap().add("at", YamlNode::string(spelling(piece.cell)));
        map.add("player", seat(piece.side)).add("tile", YamlNode::string(tileName(piece)));
        if (piece.facing != Direction::North) {
            map.add("facing", YamlNode::string(spelling(piece.facing)));
        }
        addUnless(map, "wounds", piece.wounds, 0);
        addUnless(map, "rescues", piece.rescues, 0);
        addIfAny(map, "markers", markers(piece.tokens));
        return map;
    }

    YamlNode player(int side) {
        YamlNode map = YamlNode::flowMap().add("id", seat(side));
        map.add("faction", YamlNode::string(naming_(layout_.factionOf(side)).name));
        for (const Aside aside : allAsides) {
            std::vector<std::string> names;
            for (const SandboxLayout::Piece& piece : layout_.pieces) {
                if (piece.side == side && piece.cell == Cell::None && piece.aside == aside) {
                    names.push_back(tileName(piece));
                }
            }
            if (!names.empty() || aside == Aside::Pile) {
                map.add(asideSpellings.at(static_cast<std::size_t>(aside)), YamlNode::strings(names));
            }
        }
        YamlNode loans = YamlNode::flowList();
        for (const auto& [key, tiles] : loans_[side]) {
            const PackNaming names = naming_(key);
            YamlNode loan = YamlNode::flowMap().add("from", YamlNode::string(names.name));
            if (names.loan != layout_.packs.at(key).pack->id) {
                loan.add("as", YamlNode::string(names.loan));
            }
            addIfAny(loan, "tiles", YamlNode::strings({tiles.begin(), tiles.end()}));
            loans.add(loan);
        }
        addIfAny(map, "borrows", loans);
        return map;
    }

    const SandboxLayout& layout_;
    const std::function<PackNaming(const std::string&)>& naming_;
    std::map<int, std::map<std::string, std::set<std::string>>> loans_; // by side and pack
};

std::optional<Position> readLayout(const SandboxLayout& layout, Problems& problems,
                                   const std::function<void(YamlNode&)>& adjust) {
    YamlNode root = nodeOf(layout, [&](const std::string& key) { return PackNaming{key, layout.idOnLoan(key)}; });
    adjust(root);
    auto read = readPosition(
        root, [&](const Field& name) { return layout.packs.at(name.string()).pack; }, problems);
    if (read) {
        refresh(*read->rules, read->state);
    }
    return read;
}

} // namespace

std::vector<TileId> tilesAside(const PlayerState& player, Aside aside) {
    const std::array zones{&player.hand, &player.pile, &player.pool, &player.discards};
    const Tiles& zone = *zones.at(static_cast<std::size_t>(aside));
    std::vector<TileId> tiles(zone.begin(), zone.end());
    if (aside == Aside::Pile) {
        std::ranges::reverse(tiles);
    }
    return tiles;
}

YamlNode nodeOf(const SandboxLayout& layout, const std::function<PackNaming(const std::string& key)>& naming) {
    return LayoutWriter(layout, naming).write();
}

std::optional<Position> positionOf(const SandboxLayout& layout, Problems& problems) {
    return readLayout(layout, problems, [](YamlNode& /*root*/) {});
}

std::optional<Position> settle(SandboxLayout& layout, Problems& problems) {
    auto position = positionOf(layout, problems);
    bool dropped = false;
    for (Problem& problem : problems) {
        if (problem.fault == Fault::MarkerNotInGame) {
            layout.removeTokens(
                [&](const SandboxLayout::Token& token) { return token.marker == problem.arguments[0]; });
            problem.severity = Severity::Warning;
            dropped = true;
        }
    }
    return dropped ? positionOf(layout, problems) : position;
}

Position gamePositionOf(const SandboxLayout& layout) {
    Problems problems;
    Position laid = positionOf(layout, problems).value();
    auto whole = readLayout(layout, problems, [](YamlNode& root) {
        for (YamlNode& player : root.items[root.indexOfKey("players")].items) {
            player.erase("pile");
        }
    });
    // With its whole pile a side may have more tiles than a game holds.
    if (!whole) {
        return laid;
    }
    for (const Seat seat : laid.rules->seats) {
        PlayerState& player = whole->state[seat];
        for (const TileId tile : laid.state[seat].pile) {
            if (player.pile.has(tile)) {
                player.pile.remove(tile);
            }
        }
        int room = capacity::tiles - player.pile.size() -
                   static_cast<int>(std::ranges::count_if(
                       layout.pieces, [&](const SandboxLayout::Piece& piece) { return piece.side == indexOf(seat); }));
        for (; room < 0 && !player.pile.empty(); ++room) {
            player.pile.remove(player.pile[0]);
        }
        for (const TileId tile : laid.state[seat].pile) {
            player.pile.push(tile);
        }
    }
    return *whole;
}

void skipDraw(YamlNode& position) {
    position.add("progress", YamlNode::flowMap().add("just-drawn", YamlNode::flag(false)));
}

Position turnPositionOf(const SandboxLayout& layout) {
    Problems none;
    return readLayout(layout, none, skipDraw).value();
}

} // namespace hexwright
