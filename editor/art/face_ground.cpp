#include "editor/art/studio.h"
#include "editor/text/language.h"

#include <QPainter>

namespace hexwright {
namespace {

constexpr double fieldSize = 0.93; // of the lighter field inside the rim

QPolygonF turnedBy(const QPolygonF& shape, double degrees) {
    return QTransform().rotate(degrees).map(shape);
}

void paintField(const Easel& easel) {
    easel.polygon(hexagon(), easel.inks.rim);
    if (easel.inks.outline) {
        return;
    }
    QRadialGradient light({0, -0.12}, 1.3);
    light.setStops({{0, easel.inks.glow}, {0.45, easel.inks.ground}, {1, easel.inks.rim}});
    easel.polygon(hexagon({}, fieldSize), light);
}

// A foundation lies under units, so its border is striped like a floor's.
void paintStripes(const Easel& easel) {
    constexpr double outer = -apothem * fieldSize;
    constexpr double inner = -apothem * 0.8;
    easel.polygon(hexagon({}, fieldSize), easel.inks.plate, easel.inks.line, 0.01);
    for (const Direction side : allDirections) {
        for (int i = 0; i < 4; ++i) {
            const double x = -0.39 + i * 0.215;
            const QPolygonF stripe(
                QList<QPointF>{{x, inner}, {x + 0.065, outer}, {x + 0.175, outer}, {x + 0.11, inner}});
            easel.polygon(turnedBy(stripe, degreesOf(side)), easel.inks.outline ? easel.inks.armor : easel.inks.gold);
        }
    }
    easel.polygon(hexagon({}, 0.8), easel.inks.ground, easel.inks.line, 0.012);
}

// An implant is a chip, with pins along each side.
void paintChip(const Easel& easel) {
    for (const Direction side : allDirections) {
        for (int i = -2; i <= 2; ++i) {
            easel.polygon(turnedBy(QRectF(i * 0.15 - 0.03, -0.79, 0.06, 0.1), degreesOf(side)), easel.inks.armor);
        }
    }
    easel.polygon(hexagon({}, 0.82), easel.inks.plate, easel.inks.armor, 0.02);
}

} // namespace

void paintGround(const Easel& easel, TileType type) {
    paintField(easel);
    switch (type) {
    case TileType::Hq: easel.polygon(hexagon({}, fieldSize), easel.inks.plate, easel.inks.gold, 0.016); break;
    case TileType::Foundation: paintStripes(easel); break;
    case TileType::Implant: paintChip(easel); break;
    case TileType::Instant:
        easel.polygon(hexagon({}, fieldSize), easel.inks.ground);
        easel.polygon(hexagon({}, 0.82), easel.inks.paper, easel.inks.line, 0.018);
        break;
    default: break;
    }
}

// Nothing follows the edge, where it would betray a print that slipped.
void paintTileBack(const Easel& easel) {
    const Pack& pack = easel.pack;
    easel.polygon(hexagon(), easel.inks.rim);
    const bool pictured = easel.studio.pictures.paint(easel.painter, easel.folder, pack.back.picture, hexagon());
    if (pictured && (pack.back.picture.wholeFace || pack.back.emblem.empty())) {
        return;
    }
    if (!pictured && !easel.inks.outline) {
        QRadialGradient light({0, -0.12}, 0.66);
        light.setStops({{0, easel.inks.glow}, {0.62, easel.inks.ground}, {1, easel.inks.rim}});
        easel.polygon(hexagon(), light);
    }
    const QString name = pack.name.empty() ? QString::fromStdString(pack.id) : localized(pack.name).simplified();
    easel.icon(pack.back.emblem.empty() ? pack.emblem : pack.back.emblem, name, {{0, -0.12}, 0.47},
               easel.inks.onGround);
    const Lettering& lettering = easel.studio.lettering;
    lettering.paintCentred(easel.painter, lettering.elided(name.toUpper(), 1, 12), {0, 0.55}, 0.16, easel.inks.onPlate,
                           0.95);
}

} // namespace hexwright
