#include "editor/art/studio.h"
#include "editor/styles/compact_fill.h"

#include <QPainter>

namespace hexwright {
namespace {

constexpr double steelInside = 0.885;

const QPainterPath& frameRust(int variant) {
    thread_local std::map<int, QPainterPath> made;
    if (!made.contains(variant)) {
        made[variant] = patchesBetween(hexagon({}, steelInside), hexagon({}, 0.985), variant);
    }
    return made[variant];
}

// Six plates, lit from above. They are darker than armor, which lies over them.
void paintSteel(const Easel& easel, int variant) {
    const Inks& inks = easel.inks;
    const QPolygonF outer = hexagon({}, 0.985);
    const QPolygonF inner = hexagon({}, steelInside);
    constexpr std::array<float, sideCount> light{0.16F, 0.07F, -0.12F, -0.22F, -0.06F, 0.11F};
    for (int side = 0; side < sideCount; ++side) {
        const int next = (side + 1) % sideCount;
        easel.polygon(QList{outer[side], outer[next], inner[next], inner[side]},
                      mixed(inks.rim, light[side] > 0 ? inks.paper : inks.line, std::abs(light[side])));
    }
    easel.worn(frameRust(variant), withAlpha(QColor(0x93, 0x4c, 0x1c), 0.62F));
    QPainterPath shadow;
    shadow.addPolygon(inner);
    shadow.addPolygon(hexagon({0, 0.012}, steelInside - 0.045));
    fillCompactly(easel.painter, shadow, withAlpha(inks.line, 0.22F));
    easel.polygon(inner, Qt::NoBrush, inks.line, 0.012);
    QPainterPath seams;
    QPolygonF rivets;
    for (int side = 0; side < sideCount; ++side) {
        const QLineF middle((outer[side] + inner[side]) / 2,
                            (outer[(side + 1) % sideCount] + inner[(side + 1) % sideCount]) / 2);
        const QPointF across = QPointF(-outer[side].y(), outer[side].x()) * 0.004;
        seams.addPolygon(QList{outer[side] - across, outer[side] + across, inner[side] + across, inner[side] - across});
        rivets << middle.pointAt(0.11) << middle.pointAt(0.89);
    }
    fillCompactly(easel.painter, seams, withAlpha(inks.line, 0.7F));
    paintRivets(easel, rivets, 0.025);
}

void paintNeon(const Easel& easel) {
    const QColor& accent = easel.inks.accent;
    const QPolygonF tube = hexagon({}, 0.925);
    easel.polygon(tube, Qt::NoBrush, withAlpha(accent, 0.13F), 0.1);
    easel.polygon(tube, Qt::NoBrush, withAlpha(accent, 0.25F), 0.05);
    easel.polygon(tube, Qt::NoBrush, accent, 0.016);
    easel.painter.setPen(QPen(mixed(accent, Qt::white, 0.25F), 0.04, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    for (int corner = 0; corner < sideCount; ++corner) {
        const auto towards = [&](int step) {
            return QLineF(tube[corner], tube[(corner + step) % sideCount]).pointAt(0.14);
        };
        easel.painter.drawPolyline(QList{towards(sideCount - 1), tube[corner], towards(1)});
    }
}

} // namespace

// Hexagons are shorter in a PDF than circles, and at this size as round.
void paintRivets(const Easel& easel, const QPolygonF& centres, double radius) {
    const auto layer = [&](QPointF shift, double share, const QColor& color) {
        QPainterPath dots;
        for (const QPointF centre : centres) {
            dots.addPolygon(hexagon(centre + shift * radius, radius * share));
        }
        fillCompactly(easel.painter, dots, color);
    };
    layer({0.1, 0.25}, 1.25, easel.inks.line);
    layer({-0.05, -0.1}, 0.9, mixed(easel.inks.rim, easel.inks.paper, 0.55F));
}

double fieldSizeOf(const TileStyle& style) {
    return !style.frame.file.empty() ? 1 : dressOf(style).frame == TileStyle::Frame::Riveted ? steelInside : plainField;
}

void paintFrame(const Easel& easel, int variant, Direction facing) {
    if (easel.inks.outline) {
        return;
    }
    if (const std::string& file = easel.pack.style.frame.file; !file.empty()) {
        const auto closed = [](QPolygonF shape) { return shape << shape.front(); };
        const Upright withTheTile(easel.painter, {}, -degreesOf(facing));
        const PictureFinish border{.ifOpaque = closed(hexagon()) + closed(hexagon({}, 0.87))};
        if (easel.studio.pictures.paint(easel.painter, easel.folder, {file}, hexagon(), border)) {
            return;
        }
    }
    switch (easel.dress.frame) {
    case TileStyle::Frame::Plain: break;
    case TileStyle::Frame::Riveted: paintSteel(easel, variant); break;
    case TileStyle::Frame::Neon: paintNeon(easel); break;
    case TileStyle::Frame::Ruled:
        easel.polygon(hexagon({}, 0.9), Qt::NoBrush, easel.inks.accent, 0.011);
        for (const QPointF corner : hexagon({}, 0.885)) {
            easel.polygon(hexagon(corner, 0.028), easel.inks.accent);
        }
        break;
    case TileStyle::Frame::Line: easel.polygon(hexagon({}, 0.94), Qt::NoBrush, easel.inks.accent, 0.03); break;
    }
}

} // namespace hexwright
