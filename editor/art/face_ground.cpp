#include "editor/art/studio.h"

#include <QPainter>

namespace hexwright {
namespace {

QPolygonF turnedBy(const QPolygonF& shape, double degrees) {
    return QTransform().rotate(degrees).map(shape);
}

// A foundation lies under units, so its border is striped like a floor's.
void paintStripes(const Easel& easel) {
    constexpr double outer = -apothem * plainField;
    constexpr double inner = -apothem * 0.8;
    easel.polygon(hexagon({}, plainField), easel.inks.sparing ? easel.inks.plate : easel.inks.onPaper, easel.inks.line,
                  0.01);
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
    const QColor metal = easel.inks.light && !easel.inks.outline ? easel.inks.onPlate : easel.inks.armor;
    for (const Direction side : allDirections) {
        for (int i = -2; i <= 2; ++i) {
            easel.polygon(turnedBy(QRectF(i * 0.15 - 0.03, -0.79, 0.06, 0.1), degreesOf(side)), metal);
        }
    }
    easel.polygon(hexagon({}, 0.82), easel.inks.plate, metal, 0.02);
}

void paintHqGround(const Easel& easel, int variant) {
    const Inks& inks = easel.inks;
    const QColor ground = inks.light && !inks.sparing ? mixed(inks.ground, inks.gold, 0.4F) : inks.plate;
    easel.polygon(hexagon({}, plainField), ground, inks.gold, 0.016);
    paintAgeing(easel, plainField, variant, ground);
}

// What the back's emblem stands on. Returns its colour.
QColor paintBackdrop(const Easel& easel, const Circle& place) {
    const Inks& inks = easel.inks;
    switch (easel.dress.ground) {
    case TileStyle::Ground::Rust:
        easel.worn(tileWear(0).scratches, withAlpha(inks.paper, 0.1F));
        easel.worn(daubOf(place.centre, place.radius * 1.08), withAlpha(QColor(0x93, 0x4c, 0x1c), 0.55F));
        easel.worn(daubOf(place.centre, place.radius), inks.ground);
        return inks.ground;
    case TileStyle::Ground::Traces:
        easel.circle({place.centre, place.radius * 1.07}, Qt::NoBrush, withAlpha(inks.ring, 0.2F), 0.09);
        easel.circle(place, inks.ground, inks.ring, 0.016);
        return inks.ground;
    case TileStyle::Ground::Paper:
    case TileStyle::Ground::White:
    case TileStyle::Ground::Flat:
        easel.circle(place, inks.ground);
        easel.circle({place.centre, place.radius * 0.95}, Qt::NoBrush, inks.onGround, 0.012);
        return inks.ground;
    case TileStyle::Ground::Glow: break;
    }
    QRadialGradient light(place.centre, 0.66);
    light.setStops({{0, inks.glow}, {0.62, inks.ground}, {1, inks.rim}});
    easel.polygon(hexagon(), light);
    return {};
}

} // namespace

void paintGround(const Easel& easel, const Tile& tile, Direction facing) {
    const Inks& inks = easel.inks;
    const double size = inks.outline ? plainField : fieldSizeOf(easel.pack.style);
    const int variant = wearVariant(tile);
    easel.polygon(hexagon(), inks.rim);
    if (tile.type == TileType::Warrior || tile.type == TileType::Module || tile.type == TileType::Implant ||
        size > plainField) {
        paintField(easel, size, variant, facing);
    }
    const Shrunk insideTheFrame(easel.painter, std::min(1.0, size / plainField));
    switch (tile.type) {
    case TileType::Hq: paintHqGround(easel, variant); break;
    case TileType::Foundation:
        paintStripes(easel);
        paintAgeing(easel, 0.79, variant, inks.ground);
        break;
    case TileType::Implant: paintChip(easel); break;
    case TileType::Instant:
        easel.polygon(hexagon({}, plainField), inks.ground);
        easel.polygon(hexagon({}, 0.82), inks.instant, inks.line, 0.018);
        paintAgeing(easel, 0.81, variant, inks.instant);
        break;
    case TileType::Warrior:
    case TileType::Module: break;
    }
}

// Nothing follows the edge, where it would betray a print that slipped.
void paintTileBack(const Easel& easel, const QString& name) {
    const Pack& pack = easel.pack;
    easel.polygon(hexagon(), easel.inks.rim);
    const bool pictured = easel.studio.pictures.paint(easel.painter, easel.folder, pack.back.picture, hexagon());
    if (pictured && (pack.back.picture.wholeFace || pack.back.emblem.empty())) {
        return;
    }
    const QColor ground = pictured || easel.inks.outline ? QColor() : paintBackdrop(easel, {{0, -0.12}, 0.53});
    const std::string& emblem = pack.back.emblem.empty() ? pack.emblem : pack.back.emblem;
    if (ground.isValid()) {
        paintStyledIcon(easel, emblem, name, {{0, -0.12}, 0.45}, easel.inks.onGround, ground, 0);
    } else {
        easel.icon(emblem, name, {{0, -0.12}, 0.47}, easel.inks.onGround);
    }
    const Lettering& lettering = easel.names();
    lettering.paintCentred(easel.painter, lettering.elided(name.toUpper(), 1, 16), {0, ground.isValid() ? 0.59 : 0.55},
                           0.16, easel.inks.onRim, 0.95);
}

void paintBand(const Easel& easel, double width) {
    const Inks& inks = easel.inks;
    const auto cornersOf = [&](double inset) {
        const QRectF box = QRectF(-width / 2, -1, width, 2).adjusted(inset, inset, -inset, -inset);
        return QPolygonF(QList{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()});
    };
    const bool steel = easel.dress.frame == TileStyle::Frame::Riveted;
    const QPolygonF field = cornersOf(steel ? 0.16 : 0.08);
    if (inks.sparing) {
        easel.polygon(cornersOf(0.03), Qt::NoBrush, inks.accent, inks.outline ? 0.02 : 0.05);
        return;
    }
    easel.polygon(cornersOf(0), inks.rim);
    const bool traced = easel.dress.ground == TileStyle::Ground::Traces;
    QLinearGradient light(field[0], field[1]);
    light.setStops({{0, inks.light ? inks.paper
                        : traced   ? inks.ground
                                   : inks.deep},
                    {1, traced ? inks.glow : inks.ground}});
    easel.polygon(field, light);
    if (traced) {
        paintTraces(easel, tracesOf(field, 0.45, 1));
    } else if (easel.dress.ground == TileStyle::Ground::Rust) {
        paintWear(easel, wearOf(field, 1), inks.deep);
    }
    if (steel) {
        easel.worn(patchesBetween(field, cornersOf(0), 1), withAlpha(QColor(0x93, 0x4c, 0x1c), 0.62F));
        easel.polygon(field, Qt::NoBrush, inks.line, 0.02);
        const int gaps = qRound(width / 0.9);
        QPolygonF rivets;
        for (int i = 0; i <= gaps; ++i) {
            const double x = (width - 0.16) * (1.0 * i / gaps - 0.5);
            rivets << QPointF(x, -0.92) << QPointF(x, 0.92);
        }
        paintRivets(easel, rivets, 0.045);
    } else if (easel.dress.frame != TileStyle::Frame::Plain) {
        easel.polygon(cornersOf(0.14), Qt::NoBrush, inks.accent, 0.025);
    }
}

} // namespace hexwright
