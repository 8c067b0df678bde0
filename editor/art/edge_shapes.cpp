#include "editor/art/edge_shapes.h"

namespace hexwright {
namespace {

using MarkKind = EdgeShape::Kind;

constexpr double markReach = apothem - 0.04; // a cut that slips a little spares the marks
constexpr double markFloor = 0.46;           // the middle belongs to the emblem and the name
constexpr double markGap = 0.02;

// Half the width of an edge's sixth, at this distance from the centre.
double sectorHalfWidth(double distance) {
    return distance / std::numbers::sqrt3 - markGap;
}

// The marks that stand side by side, at their full sizes. Melee flanks the rest, which keeps most rows symmetrical.
std::vector<EdgeShape> rowOf(const EdgeMarks& marks, Edge edge) {
    const bool crowded = marks.melee + marks.ranged + marks.piercing > 6;
    const auto numbered = [&](int strength) { return strength > (crowded ? 2 : 4); };
    std::vector<EdgeShape> row;
    const auto add = [&](MarkKind kind, int strength, QSizeF size) {
        row.insert(row.end(), static_cast<std::size_t>(numbered(strength) ? 1 : std::max(strength, 0)),
                   {kind, edge, {{}, size}});
        if (numbered(strength)) {
            row.push_back({MarkKind::Strength, edge, {0, 0, 0.2, 0.2}, strength});
        }
    };
    const QSizeF broad(marks.melee == 1 ? 0.42 : 0.33, 0.21);
    const int leading = numbered(marks.melee) ? 0 : marks.melee / 2;
    add(MarkKind::Melee, leading, broad);
    add(MarkKind::Piercing, marks.piercing, {0.19, 0.37});
    add(MarkKind::Ranged, marks.ranged, {0.135, 0.35});
    for (const Mention& ability : marks.abilities) {
        row.push_back({MarkKind::Ability, edge, {0, 0, 0.3, 0.32}, 0, ability.id});
    }
    add(MarkKind::Melee, marks.melee - leading, broad);
    return row;
}

// Sets the row under `top`, squeezed by `scale`. Returns whether it then keeps to its sixth.
bool setRow(std::vector<EdgeShape>& row, double top, double scale, int spared) {
    double x = 0;
    for (EdgeShape& shape : row) {
        const bool wedge = shape.kind < MarkKind::Strength;
        const double room = std::min(1.0, (top - markFloor) / shape.box.height());
        // A wedge may be squeezed a little before it must shorten too, or melee would look like a shot.
        const double tall = std::min(room, wedge ? scale / 0.75 : scale);
        shape.box = {x, -top, shape.box.width() * (wedge ? scale : tall), shape.box.height() * tall};
        x = shape.box.right() + markGap * scale;
    }
    const double half = (x - markGap * scale) / 2;
    bool fits = true;
    for (EdgeShape& shape : row) {
        shape.box.translate(-half - spared * std::max(0.0, half - 0.19), 0);
        fits = fits && std::max(-shape.box.left(), shape.box.right()) <= sectorHalfWidth(-shape.box.bottom());
    }
    return fits;
}

// `spared` is the end that is left free: -1 for the left, 1 for the right, or 0.
void addEdge(std::vector<EdgeShape>& shapes, const EdgeMarks& marks, Edge edge, int spared) {
    const std::vector<EdgeShape> row = rowOf(marks, edge);
    double top = markReach;
    const auto addBand = [&](MarkKind kind, double depth, double mostHalfWidth) {
        const double half = std::min(mostHalfWidth, sectorHalfWidth(top));
        shapes.push_back(
            {kind, edge,
             QRectF(QPointF(spared < 0 ? -0.25 : -half, -top), QPointF(spared > 0 ? 0.25 : half, depth - top))});
        top -= depth + markGap;
    };
    if (marks.armor) {
        addBand(MarkKind::Armor, row.empty() && !marks.net ? 0.11 : 0.085, 1);
    }
    if (marks.net) {
        addBand(MarkKind::Net, row.empty() ? 0.21 : marks.armor ? 0.1 : 0.14, 0.37);
    }
    for (double scale = 1;; scale *= 0.96) {
        if (std::vector<EdgeShape> set = row; setRow(set, top, scale, spared)) {
            shapes.insert(shapes.end(), set.begin(), set.end());
            return;
        }
    }
}

} // namespace

QPolygonF EdgeShape::outline() const {
    const QPointF tip(box.center().x(), box.top());
    const QPointF slant(box.height() / std::numbers::sqrt3, 0);
    switch (kind) {
    case Kind::Melee:
    case Kind::Ranged: return QList{tip, box.bottomRight(), box.bottomLeft()};
    case Kind::Armor:
    case Kind::Net: return QList{box.topLeft(), box.topRight(), box.bottomRight() - slant, box.bottomLeft() + slant};
    case Kind::Piercing:
    case Kind::Ability: {
        const QPointF shoulder(0, box.height() * 0.3);
        return QList{tip, box.topRight() + shoulder, box.bottomRight(), box.bottomLeft(), box.topLeft() + shoulder};
    }
    default: return QList{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
    }
}

std::vector<EdgeShape> edgeShapes(const Tile& tile, bool sparingHome) {
    constexpr double barWidth = 0.23;
    std::vector<EdgeShape> shapes;
    for (const Edge edge : allEdges) {
        if (tile.edge(edge).link) {
            shapes.push_back({MarkKind::Link, edge, {-barWidth / 2, -apothem, barWidth, apothem - 0.25}});
        }
    }
    for (const Edge edge : allEdges) {
        const int homeEnd = edge == Edge::FrontLeft ? -1 : edge == Edge::BackLeft ? 1 : 0;
        addEdge(shapes, tile.edge(edge), edge, sparingHome ? homeEnd : 0);
    }
    return shapes;
}

} // namespace hexwright
