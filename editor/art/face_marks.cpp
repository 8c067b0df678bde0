#include "editor/art/studio.h"

#include <QPainter>

namespace hexwright {
namespace {

// Three barbs, one behind another: a shot that does not stop.
QPolygonF barbedShot(const QRectF& box) {
    constexpr std::array<QPointF, 5> side{{{0.5, 0.36}, {0.13, 0.36}, {0.5, 0.68}, {0.13, 0.68}, {0.5, 1}}};
    QPolygonF shape{QList<QPointF>{{0, 0}}};
    for (const QPointF point : side) {
        shape.append(point);
        shape.prepend({-point.x(), point.y()});
    }
    return QTransform(box.width(), 0, 0, box.height(), box.center().x(), box.top()).map(shape);
}

void paintMark(const Easel& easel, const EdgeShape& mark, double turn) {
    const Inks& inks = easel.inks;
    const QRectF& box = mark.box;
    const double line = std::min(0.018, box.width() / 8);
    switch (mark.kind) {
    case EdgeShape::Kind::Link: break;
    case EdgeShape::Kind::Melee: easel.polygon(mark.outline(), inks.melee, inks.line, line); break;
    case EdgeShape::Kind::Ranged: easel.polygon(mark.outline(), inks.ranged, inks.line, line); break;
    case EdgeShape::Kind::Piercing: easel.polygon(barbedShot(box), inks.piercing, inks.line, line); break;
    case EdgeShape::Kind::Armor:
        easel.polygon(mark.outline(), inks.armor, inks.line, line);
        for (const double x : {-0.3, 0.0, 0.3}) {
            easel.circle({{x, box.center().y()}, 0.015}, inks.line);
        }
        break;
    case EdgeShape::Kind::Net:
        easel.polygon(mark.outline(), inks.plate);
        paintMesh(easel, mark.outline(), 0.105, inks.onPlate);
        easel.polygon(mark.outline(), Qt::NoBrush, inks.onPlate, line);
        break;
    case EdgeShape::Kind::Strength: {
        const Upright upright(easel.painter, box.center(), turn);
        easel.circle({box.center(), box.width() / 2}, inks.paper, inks.line, line);
        easel.text(QString::number(mark.number), {box.center(), box.width() * 0.42}, inks.onPaper);
        break;
    }
    case EdgeShape::Kind::Ability:
        // Its icon turns with the edge, so that an arrow in it keeps pointing in or out.
        easel.polygon(mark.outline(), inks.paper, inks.line, line);
        easel.abilityIcon(mark.ability, {box.center() + QPointF(0, box.height() * 0.08), box.width() * 0.44},
                          inks.onPaper);
        break;
    }
}

// The part of a line that lies inside a convex, clockwise shape. SVG output cannot clip.
std::optional<QLineF> chordOf(const QPolygonF& shape, QPointF start, QPointF along) {
    double from = -10;
    double to = 10;
    for (qsizetype i = 0; i < shape.size(); ++i) {
        const QPointF side = shape[(i + 1) % shape.size()] - shape[i];
        const QPointF inwards(-side.y(), side.x());
        const double speed = QPointF::dotProduct(along, inwards);
        const double crossing = QPointF::dotProduct(shape[i] - start, inwards) / speed;
        from = speed > 0 ? std::max(from, crossing) : from;
        to = speed < 0 ? std::min(to, crossing) : to;
    }
    return from < to ? std::optional(QLineF(start + along * from, start + along * to)) : std::nullopt;
}

} // namespace

void paintMesh(const Easel& easel, const QPolygonF& within, double pitch, const QColor& color) {
    const QRectF box = within.boundingRect();
    const int strands = static_cast<int>((box.width() + box.height()) / 2 / pitch);
    QPainterPath mesh;
    for (int i = -strands; i <= strands; ++i) {
        for (const double slope : {-1.0, 1.0}) {
            if (const auto chord = chordOf(within, box.center() + QPointF(i * pitch, 0), {1, slope})) {
                mesh.moveTo(chord->p1());
                mesh.lineTo(chord->p2());
            }
        }
    }
    easel.painter.setPen(QPen(color, pitch * 0.16, Qt::SolidLine, Qt::FlatCap));
    easel.painter.setBrush(Qt::NoBrush);
    easel.painter.drawPath(mesh);
}

void paintEdgeMarks(const Easel& easel, const FaceLayout& layout, Direction facing, double tilt) {
    for (const EdgeShape& mark : layout.marks) {
        const double turn = degreesOf(directionOf(mark.edge, facing));
        const Upright alongItsEdge(easel.painter, {}, -turn);
        paintMark(easel, mark, turn + tilt);
    }
}

} // namespace hexwright
