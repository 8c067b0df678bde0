#include "app/sandbox/sandbox.h"

#include "app/sandbox/layout_position.h"

namespace hexwright {

Word Sandbox::Held::carrier() const {
    return marker() != nullptr ? carrierOf(file.pack->definitions, *marker()) : Word::WhatUnit;
}

const PackFile& Sandbox::controlPack() {
    static const PackFile pack = loadPackFile(":/control.yaml");
    return pack;
}

bool Sandbox::change(const Edit& edit) {
    SandboxLayout edited = layout_;
    edit(edited);
    refusal_.clear();
    notice_ = {};
    const auto position = settle(edited, refusal_);
    if (position) {
        if (std::ranges::count(refusal_, Fault::MarkerNotInGame, &Problem::fault) > 0) {
            notice_ = [] { return tr("A marker or an effect that the packs no longer have has been taken off."); };
        }
        history_.push_back(layout_);
        adopt(std::move(edited), *position);
    }
    // A change that was refused may have selected a cell for the tile that it brought.
    selected_ = layout_.hasPieceAt(selected_) ? selected_ : Cell::None;
    if (isLaid()) {
        emit changed();
    }
    return position.has_value();
}

void Sandbox::changeSelected(const std::function<void(SandboxLayout&, SandboxLayout::Piece&)>& edit) {
    if (layout_.hasPieceAt(selected_)) {
        change([&](SandboxLayout& layout) { edit(layout, *layout.pieceAt(selected_)); });
    }
}

void Sandbox::adopt(SandboxLayout layout, const Position& position) {
    layout_ = std::move(layout);
    position_ = position;
    sides_ = std::make_shared<Sides>(position.rules, layout_.folders());
    side_ = std::min<int>(side_, std::ssize(layout_.factions) - 1);
    selected_ = layout_.hasPieceAt(selected_) ? selected_ : Cell::None;
    refusal_.clear();
    emit laidOut();
}

void Sandbox::undo() {
    if (history_.empty()) {
        return;
    }
    SandboxLayout earlier = std::move(history_.back());
    history_.pop_back();
    for (const auto& [key, file] : layout_.packs) {
        if (const std::string old = earlier.keyOf(file); !old.empty() && !file.path.isEmpty()) {
            earlier.replace(old, file);
        }
    }
    notice_ = {};
    if (const auto position = settle(earlier, refusal_)) {
        adopt(std::move(earlier), *position);
    }
    emit changed();
}

void Sandbox::refuse(const Problems& problems) {
    refusal_ = problems;
    emit changed();
}

void Sandbox::say(const Wording& notice) {
    notice_ = notice;
    emit changed();
}

void Sandbox::updatePack(const PackFile& file) {
    if (!layout_.keyOf(file).empty() && change([&](SandboxLayout& layout) { layout.take(file); })) {
        history_.pop_back();
    }
}

void Sandbox::movePack(const QString& from, const QString& to) {
    const auto follow = [&](SandboxLayout& layout) {
        for (auto& [key, file] : layout.packs) {
            file.path = file.path == from ? to : file.path;
        }
    };
    follow(layout_);
    std::ranges::for_each(history_, follow);
}

void Sandbox::hold(Held held) {
    held_ = std::move(held);
    select(Cell::None);
}

void Sandbox::select(Cell cell) {
    selected_ = layout_.hasPieceAt(cell) ? cell : Cell::None;
    refusal_.clear();
    notice_ = {};
    emit changed();
}

SandboxLayout Sandbox::withHeldAt(Cell cell) const {
    SandboxLayout layout = layout_;
    layout.put({.side = side_,
                .pack = layout.take(held_.file),
                .tile = held_.id,
                .cell = cell,
                .facing = heldFacing_,
                .flipped = held_.flipped});
    return layout;
}

void Sandbox::clickCell(Cell cell) {
    if (cell == Cell::None) {
        return;
    }
    if (const Tile* tile = held_.tile()) {
        selected_ = tile->type == TileType::Instant ? Cell::None : cell;
        const SandboxLayout with = withHeldAt(selected_);
        held_ = {};
        change([&](SandboxLayout& layout) { layout = with; });
    } else if (held_.kind != Held::Kind::Nothing) {
        mark(cell, -1);
    } else if (const Board& board = position_.state.board;
               selected_ != Cell::None &&
               !(board.occupied.has(selected_) ? board.occupied : board.occupied | board.grounded).has(cell)) {
        const Cell from = std::exchange(selected_, cell);
        change([&](SandboxLayout& layout) { layout.move(*layout.pieceAt(from), cell); });
    } else {
        select(cell);
    }
}

void Sandbox::clickSide(int side) {
    if (held_.kind == Held::Kind::Eraser || held_.carrier() == Word::WhatPlayer) {
        mark(Cell::None, side);
    } else {
        side_ = side;
        emit sideChosen(side);
        emit changed();
    }
}

// Control goes to an enemy of the unit, and a faction's marker to a side that plays it: the chosen one, if it may.
int Sandbox::ownerOfHeldMarker(const SandboxLayout::Piece* carrier) const {
    const auto count = static_cast<int>(layout_.factions.size());
    for (int step = 0; step < count; ++step) {
        const int side = (side_ + step) % count;
        if (held_.file.pack == controlPack().pack
                ? carrier != nullptr &&
                      !(*position_.rules)[static_cast<Seat>(side)].allies.has(static_cast<Seat>(carrier->side))
                : layout_.factionOf(side) == layout_.keyOf(held_.file)) {
            return side;
        }
    }
    return side_;
}

// A marker that is there already comes off, unless several of it may lie together.
void Sandbox::mark(Cell cell, int carrier) {
    const Held held = held_;
    const Board& board = position_.state.board;
    const Word what = held.carrier();
    if (held.kind == Held::Kind::Eraser) {
        change([&](SandboxLayout& layout) {
            std::erase_if(layout.tokens,
                          [&](const auto& token) { return token.cell == cell && token.carrier == carrier; });
            for (SandboxLayout::Piece& piece : layout.pieces) {
                piece.tokens.resize(cell != Cell::None && piece.cell == cell ? 0 : piece.tokens.size());
            }
        });
        return;
    }
    const bool onTile = what == Word::WhatUnit || what == Word::WhatFoundation;
    if (what == Word::WhatPlayer ? carrier < 0
                                 : onTile && !(what == Word::WhatUnit ? board.occupied : board.grounded).has(cell)) {
        return;
    }
    change([&](SandboxLayout& layout) {
        const std::string pack = layout.take(held.file);
        const auto piece = std::ranges::find_if(layout.pieces, [&](const SandboxLayout::Piece& one) {
            return onTile && one.cell == cell && isUnit(layout.tileOf(one).type) == (what == Word::WhatUnit);
        });
        const bool carried = piece != layout.pieces.end();
        const int owner = ownerOfHeldMarker(carried ? &*piece : nullptr);
        std::vector<SandboxLayout::Token>& tokens = carried ? piece->tokens : layout.tokens;
        const SandboxLayout::Token token{owner, owner, pack, held.id, carried ? Cell::None : cell, carrier};
        const auto same = [&](const SandboxLayout::Token& other) {
            return other.marker == token.marker && other.cell == token.cell && other.carrier == token.carrier;
        };
        if (held.marker()->body.has(Word::MarkerSeveral) || std::erase_if(tokens, same) == 0) {
            tokens.push_back(token);
        }
    });
}

void Sandbox::tryTile(const PackFile& file, const Tile& tile) {
    const auto there = std::ranges::find_if(layout_.pieces, [&](const SandboxLayout::Piece& piece) {
        return piece.pack == layout_.keyOf(file) && piece.tile == tile.id &&
               (piece.cell != Cell::None || piece.aside == Aside::Hand);
    });
    if (there != layout_.pieces.end()) {
        select(there->cell);
        return;
    }
    const CellSet vacant = position_.state.board.vacant();
    const Cell middle = cellAt({0, 0});
    selected_ = tile.type == TileType::Instant         ? Cell::None
                : vacant.has(middle) || vacant.empty() ? middle
                                                       : vacant.first();
    change([&](SandboxLayout& layout) { layout.put({side_, layout.take(file), tile.id, selected_}); });
}

void Sandbox::putHeldAside(Aside aside) {
    change([&](SandboxLayout& layout) {
        layout = withHeldAt(Cell::None);
        layout.pieces.back().aside = aside;
    });
}

void Sandbox::takeFromAside(int side, Aside aside, int index) {
    change([&](SandboxLayout& layout) {
        std::erase_if(layout.pieces, [&](const SandboxLayout::Piece& piece) {
            return piece.side == side && piece.cell == Cell::None && piece.aside == aside && index-- == 0;
        });
    });
}

void Sandbox::turn(int steps) {
    if (held_.tile() != nullptr) {
        heldFacing_ = turned(heldFacing_, (steps + sideCount) % sideCount);
        emit changed();
        return;
    }
    changeSelected([steps](SandboxLayout& /*layout*/, SandboxLayout::Piece& piece) {
        piece.facing = turned(piece.facing, (steps + sideCount) % sideCount);
    });
}

void Sandbox::wound(int by) {
    changeSelected([by](SandboxLayout& /*layout*/, SandboxLayout::Piece& piece) {
        piece.wounds = std::max(0, piece.wounds + by);
    });
}

void Sandbox::removeSelected() {
    changeSelected([](SandboxLayout& layout, SandboxLayout::Piece& piece) { layout.remove(&piece); });
}

} // namespace hexwright
