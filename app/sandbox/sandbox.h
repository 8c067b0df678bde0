#pragma once

#include "app/sandbox/layout.h"
#include "editor/widgets/basics.h"

#include <QObject>

namespace hexwright {

// A layout as it is being made: its earlier states, what is selected, and what has been taken from the palette. The
// parts of the Sandbox page show it and act through it.
class Sandbox final : public QObject {
    Q_OBJECT
public:
    struct Held {
        enum class Kind : std::uint8_t { Nothing, Tile, Marker, Eraser };

        Kind kind = Kind::Nothing;
        PackFile file;
        std::string id;
        bool flipped = false;

        // Null for another kind.
        [[nodiscard]] const Tile* tile() const { return kind == Kind::Tile ? file.pack->tile(id) : nullptr; }
        [[nodiscard]] const Definition* marker() const {
            return kind == Kind::Marker ? file.pack->definitions.marker(id) : nullptr;
        }
        // What the marker is meant to lie on.
        [[nodiscard]] Word carrier() const;
    };
    using Edit = std::function<void(SandboxLayout&)>;

    // Its one marker gives a side control of a unit.
    static const PackFile& controlPack();

    // It is not until the first change has been made.
    [[nodiscard]] bool isLaid() const { return position_.rules != nullptr; }
    [[nodiscard]] const SandboxLayout& layout() const { return layout_; }
    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] const std::shared_ptr<const Sides>& sides() const { return sides_; }
    [[nodiscard]] int side() const { return side_; } // that new tiles go to
    [[nodiscard]] Cell selected() const { return selected_; }
    [[nodiscard]] const Held& held() const { return held_; }
    // These two last until the next change.
    [[nodiscard]] const Problems& refusal() const { return refusal_; }
    [[nodiscard]] const Wording& notice() const { return notice_; }
    // The layout with the held tile on that cell.
    [[nodiscard]] SandboxLayout withHeldAt(Cell cell) const;

    // Refused, with the reason, if no game could hold the result.
    bool change(const Edit& edit);
    void changeSelected(const std::function<void(SandboxLayout&, SandboxLayout::Piece&)>& edit);
    void undo();
    void forgetSteps() { history_.clear(); }
    void refuse(const Problems& problems);
    void say(const Wording& notice);
    // An edit of a pack is no step of its own, and undo leaves the pack as it is.
    void updatePack(const PackFile& file);
    void movePack(const QString& from, const QString& to);

    void hold(Held held);
    void select(Cell cell);
    void clickCell(Cell cell);
    void clickSide(int side);
    // Puts the tile on the board, or an instant in the hand, unless it is there already.
    void tryTile(const PackFile& file, const Tile& tile);
    void putHeldAside(Aside aside);
    void takeFromAside(int side, Aside aside, int index);
    // The held tile, or else the selected one.
    void turn(int steps);
    void wound(int by);
    void removeSelected();

signals:
    void changed();
    void sideChosen(int side);
    void laidOut(); // and not only looked at

private:
    void adopt(SandboxLayout layout, const Position& position);
    void mark(Cell cell, int carrier);
    [[nodiscard]] int ownerOfHeldMarker(const SandboxLayout::Piece* carrier) const;

    SandboxLayout layout_;
    std::vector<SandboxLayout> history_;
    Position position_;
    std::shared_ptr<const Sides> sides_;
    Held held_;
    Direction heldFacing_ = Direction::North;
    Cell selected_ = Cell::None;
    int side_ = 0;
    Problems refusal_;
    Wording notice_;
};

} // namespace hexwright
