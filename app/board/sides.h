#pragma once

#include "app/narration/names.h"
#include "app/session/audience.h"
#include "editor/art/tile_painter.h"

namespace hexwright {

// How unlike two colours look: their distance in Oklab, with lightness at half its weight, since a tile has light
// and dark parts in any colour.
double colorDistance(const QColor& a, const QColor& b);
constexpr double leastColorDistance = 0.145;
// For players who would like these, in this order.
std::vector<QColor> distinctColors(const std::vector<QColor>& wanted);

// How the players of one game and their tiles look.
class Sides : public Names {
public:
    explicit Sides(std::shared_ptr<const Rulebook> rulebook, PictureFolders folders = {});
    Sides(const GameRecord& record, PictureFolders folders, Audience audience);

    // Of what all the players read.
    [[nodiscard]] const Audience& audience() const { return audience_; }

    [[nodiscard]] const PictureFolders& folders() const { return folders_; }
    // The pictures that its tiles are drawn from.
    [[nodiscard]] QStringList pictures() const;

    // The faction's colour, unless an earlier player's is too like it.
    [[nodiscard]] QColor color(Seat seat) const { return colors_[seat]; }
    // Each seat has a shape too, so that colour is never the only difference.
    void paintBadge(QPainter& painter, Seat seat, QPointF centre, double radius) const;
    // The same on a dark square, for a tile, where a round or pointed sign would pass for one of its own.
    void paintPlaque(QPainter& painter, Seat seat, QPointF centre, double radius) const;

    [[nodiscard]] PackArt art(const Pack& pack) const;
    [[nodiscard]] TileLook look(Seat seat) const { return {color(seat), audience_.second()}; }
    // A common or neutral unit is nobody's, and keeps its pack's colour.
    [[nodiscard]] TileLook look(TileId tile) const;
    // Its name is for `reader`, or else for all.
    void paintTile(QPainter& painter, TileId tile, const Placement& at,
                   const std::optional<Audience>& reader = {}) const;
    void paintMarker(QPainter& painter, MarkerId marker, const Placement& at) const;
    [[nodiscard]] const TilePainter& painter() const { return painter_; }

private:
    PictureFolders folders_;
    Audience audience_;
    PerSeat<QColor> colors_;
    TilePainter painter_;
};

} // namespace hexwright
