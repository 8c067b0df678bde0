#include "app/board/sides.h"

#include <QPainter>

namespace hexwright {
namespace {

bool lookAlike(const QColor& a, const QColor& b) {
    constexpr int leastDistance = 70;
    return std::hypot(a.red() - b.red(), a.green() - b.green(), a.blue() - b.blue()) < leastDistance;
}

} // namespace

Sides::Sides(std::shared_ptr<const Rulebook> rulebook, PictureFolders folders)
    : Names(std::move(rulebook)), folders_(std::move(folders)) {
    std::vector<QColor> taken;
    for (const Seat seat : rules().seats) {
        const QColor own(QString::fromStdString(rules().player(seat).faction->color));
        for (const QColor& color :
             {own, QColor(0x178a8a), QColor(0x8547b8), QColor(0xc9781c), QColor(0x44484f), QColor(0xc2408c)}) {
            colors_[seat] = color;
            if (std::ranges::none_of(taken, [&](const QColor& other) { return lookAlike(color, other); })) {
                break;
            }
        }
        taken.push_back(colors_[seat]);
    }
    colors_[Seat::None] = Qt::gray;
}

void Sides::paintBadge(QPainter& painter, Seat seat, QPointF centre, double radius) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.setPen(QPen(QColor(0xf4f1ea), 0.24, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(color(seat));
    switch (indexOf(seat)) {
    case 0: painter.drawEllipse(QPointF(), 0.9, 0.9); break;
    case 1: painter.drawPolygon(QPolygonF({{0, -1}, {1.05, 0.8}, {-1.05, 0.8}})); break;
    case 2: painter.drawRect(QRectF(-0.78, -0.78, 1.56, 1.56)); break;
    case 3: painter.drawPolygon(QPolygonF({{0, -1.1}, {0.9, 0}, {0, 1.1}, {-0.9, 0}})); break;
    default: // nobody's
        painter.drawEllipse(QPointF(), 0.9, 0.9);
        painter.drawLine(QPointF(-0.6, 0.6), QPointF(0.6, -0.6));
    }
    painter.restore();
}

QStringList Sides::pictures() const {
    QStringList paths;
    for (const PlayerSetup& player : rules().setup.players) {
        paths << picturePaths(*player.faction, folders_.of(*player.faction));
        for (const auto& addOn : player.addOns) {
            paths << picturePaths(*addOn, folders_.of(*addOn));
        }
    }
    return paths;
}

PackArt Sides::art(const Pack& pack) const {
    return {pack, folders_.of(pack)};
}

TileLook Sides::look(TileId tile) const {
    return rules()[tile].tile->allegiance == Allegiance::Owner ? look(rules()[tile].owner) : TileLook();
}

void Sides::paintTile(QPainter& painter, TileId tile, const Placement& at) const {
    const TileRules& kind = rules()[tile];
    painter_.paintTile(painter, art(*kind.pack), *kind.tile, at, look(tile));
}

void Sides::paintMarker(QPainter& painter, MarkerId marker, const Placement& at) const {
    const MarkerRules& kind = rules()[marker];
    if (kind.definition != nullptr) {
        painter_.paintMarker(painter, art(*kind.pack), *kind.definition, at, look(kind.owner));
    }
}

} // namespace hexwright
