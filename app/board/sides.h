#pragma once

#include "app/narration/names.h"
#include "editor/art/tile_painter.h"

namespace hexwright {

// How the players of one game and their tiles look.
class Sides : public Names {
public:
    explicit Sides(std::shared_ptr<const Rulebook> rulebook, PictureFolders folders = {});

    [[nodiscard]] const PictureFolders& folders() const { return folders_; }
    // The pictures that its tiles are drawn from.
    [[nodiscard]] QStringList pictures() const;

    // The faction's colour, unless an earlier player's is too like it.
    [[nodiscard]] QColor color(Seat seat) const { return colors_[seat]; }
    // Each seat has a shape too, so that colour is never the only difference.
    void paintBadge(QPainter& painter, Seat seat, QPointF centre, double radius) const;

    [[nodiscard]] PackArt art(const Pack& pack) const;
    [[nodiscard]] TileLook look(Seat seat) const { return {color(seat)}; }
    // A common or neutral unit is nobody's, and keeps its pack's colour.
    [[nodiscard]] TileLook look(TileId tile) const;
    void paintTile(QPainter& painter, TileId tile, const Placement& at) const;
    void paintMarker(QPainter& painter, MarkerId marker, const Placement& at) const;
    [[nodiscard]] const TilePainter& painter() const { return painter_; }

private:
    PictureFolders folders_;
    PerSeat<QColor> colors_;
    TilePainter painter_;
};

} // namespace hexwright
