#pragma once

#include "editor/art/tile_painter.h"
#include "engine/rules/rulebook.h"

#include <QMap>

namespace hexwright {

// The folder of each pack's pictures, by the pack's id.
using PictureFolders = QMap<QString, QString>;

// How the players of one game and their tiles look, and what they are called in the current language.
class Sides {
public:
    explicit Sides(std::shared_ptr<const Rulebook> rules, PictureFolders folders = {});

    [[nodiscard]] const Rulebook& rules() const { return *rules_; }
    [[nodiscard]] const PictureFolders& folders() const { return folders_; }

    // The faction's name, with a number in a mirror match.
    [[nodiscard]] QString name(Seat seat) const;
    // The faction's colour, unless an earlier player's is too like it.
    [[nodiscard]] QColor color(Seat seat) const { return colors_[seat]; }
    // Each seat has a shape too, so that colour is never the only difference.
    void paintBadge(QPainter& painter, Seat seat, QPointF centre, double radius) const;

    // "?" for None, which a damaged record may hold.
    [[nodiscard]] QString name(TileId tile) const;
    [[nodiscard]] QString name(MarkerId marker) const;
    [[nodiscard]] QString name(RuleId rule) const;
    // "Mutant (c3)"
    [[nodiscard]] QString name(TileId tile, Cell cell) const;

    [[nodiscard]] PackArt art(const Pack& pack) const;
    [[nodiscard]] TileLook look(Seat seat) const { return {color(seat)}; }
    void paintTile(QPainter& painter, TileId tile, const Placement& at) const;
    void paintMarker(QPainter& painter, MarkerId marker, const Placement& at) const;
    [[nodiscard]] const TilePainter& painter() const { return painter_; }

private:
    std::shared_ptr<const Rulebook> rules_;
    PictureFolders folders_;
    PerSeat<QColor> colors_;
    TilePainter painter_;
};

inline QString cellName(Cell cell) {
    return cell == Cell::None ? QString("?") : QString::fromStdString(spelling(cell));
}

} // namespace hexwright
