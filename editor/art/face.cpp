#include "editor/art/studio.h"
#include "editor/text/language.h"

#include <QPainter>

namespace hexwright {
namespace {

void paintHub(const Easel& easel, const Tile& tile, const FaceLayout& layout, Direction facing) {
    const Inks& inks = easel.inks;
    const bool hq = tile.type == TileType::Hq;
    const QColor ring = hq && !inks.outline ? inks.gold : inks.onPlate;
    const QColor body = hq ? inks.rim : inks.plate;
    constexpr double line = 0.02;
    for (const EdgeShape& mark : layout.marks) {
        if (mark.kind != EdgeShape::Kind::Link) {
            continue;
        }
        const Upright alongItsEdge(easel.painter, {}, -degreesOf(directionOf(mark.edge, facing)));
        QRectF bar = mark.box;
        bar.setBottom(-layout.hub * 0.85);
        easel.polygon(bar, ring);
        easel.polygon(bar.adjusted(line, 0, -line, 0), body);
        // The wire in the bar gives way to any mark that stands on it.
        if (std::ranges::count(layout.marks, mark.edge, &EdgeShape::edge) == 1) {
            easel.polygon(QRectF(-0.04, bar.top(), 0.08, bar.height()), inks.outline ? inks.armor : ring);
        }
    }
    if (hq) {
        QRadialGradient light({0, -layout.hub / 3}, layout.hub * 1.2);
        const QColor own = easel.studio.style == InkStyle::Color ? hubColorOf(easel.pack, tile) : QColor();
        if (own.isValid()) {
            light.setStops({{0, own}, {1, own.darker(125)}});
        } else {
            light.setStops({{0, inks.onGround == inks.plate ? inks.rim : inks.ground}, {1, inks.rim}});
        }
        easel.circle({{}, layout.hub}, inks.outline ? QBrush(body) : QBrush(light), ring, 2 * line);
    } else {
        easel.circle({{}, layout.hub}, body, ring, line);
    }
}

// What is granted stands on a round tag, and what is inflicted on a pointed one.
void paintSign(const Easel& easel, const Sign& sign) {
    const Inks& inks = easel.inks;
    const QRectF& box = sign.box;
    const double half = box.height() / 2;
    const double y = box.center().y();
    if (sign.inflicted) {
        const double left = box.left() + half * 0.6;
        const double right = box.right() - half * 0.6;
        easel.polygon(QList<QPointF>{{box.left(), y},
                                     {left, box.top()},
                                     {right, box.top()},
                                     {box.right(), y},
                                     {right, box.bottom()},
                                     {left, box.bottom()}},
                      inks.harm, inks.onHarm, half * 0.1);
    } else {
        QPainterPath tag;
        tag.addRoundedRect(box, half, half);
        easel.painter.setPen(inks.outline ? QPen(inks.line, 0.01) : QPen(Qt::NoPen));
        easel.painter.setBrush(inks.paper);
        easel.painter.drawPath(tag);
    }
    const QColor color = sign.inflicted ? inks.onHarm : inks.onPaper;
    if (sign.amount == 0) {
        easel.abilityIcon(sign.ability, {box.center(), half * 0.84}, color);
        return;
    }
    const QString amount =
        (sign.amount > 0 ? QStringLiteral("+") : QStringLiteral("−")) + QString::number(std::abs(sign.amount));
    easel.text(amount, {{box.left() + half * 1.04, y}, half * 0.8}, color);
    easel.symbol(sign.glyph, {{box.right() - half * 1.02, y}, half * 0.8}, color);
}

void paintDisc(const Easel& easel, const Disc& disc) {
    const Inks& inks = easel.inks;
    const auto inner = [&](double share) { return Circle{disc.place.centre, disc.place.radius * share}; };
    const double line = disc.place.radius * 0.12;
    const QString number = QString::number(disc.number);
    switch (disc.kind) {
    case Disc::Kind::Initiative:
        easel.circle(disc.place, inks.outline ? inks.plate : inks.line, inks.onPlate, line);
        easel.text(number, inner(0.8), inks.onPlate);
        break;
    case Disc::Kind::Toughness:
    case Disc::Kind::Health:
        easel.circle(disc.place, inks.paper, inks.line, line);
        easel.symbol(disc.kind == Disc::Kind::Health ? "health" : "toughness", inner(disc.number > 0 ? 0.88 : 0.76),
                     inks.outline ? inks.line : inks.harm);
        if (disc.number > 0) {
            easel.text(number, inner(0.5), inks.paper);
        }
        break;
    case Disc::Kind::Ability:
        easel.circle(disc.place, inks.paper, inks.line, line);
        easel.abilityIcon(disc.key, inner(0.78), inks.onPaper);
        break;
    case Disc::Kind::More:
        easel.circle(disc.place, inks.paper, inks.line, line);
        easel.text('+' + number, inner(0.7), inks.onPaper);
        break;
    case Disc::Kind::Provisional: {
        const QPointF centre = disc.place.centre;
        const double reach = disc.place.radius;
        easel.polygon(QList{centre - QPointF(0, reach), centre + QPointF(reach, 0), centre + QPointF(0, reach),
                            centre - QPointF(reach, 0)},
                      inks.gold, inks.line, line);
        easel.text("?", inner(0.66), inks.line);
        break;
    }
    }
}

void paintName(const Easel& easel, const NameBlock& name, bool onItsOwnPlate, const QColor& color) {
    if (onItsOwnPlate && !name.lines.isEmpty()) {
        QPainterPath plate;
        plate.addRoundedRect(name.box, name.size * 0.3, name.size * 0.3);
        easel.painter.setPen(Qt::NoPen);
        easel.painter.setBrush(easel.inks.plate);
        easel.painter.drawPath(plate);
    }
    const double step = name.size * NameBlock::leading;
    QPointF centre =
        name.box.center() - QPointF(0, step * static_cast<double>(name.lines.size() - 1) / 2 + name.size * 0.03);
    for (const QString& line : name.lines) {
        easel.studio.lettering.paintCentred(easel.painter, line, centre, name.size, color);
        centre.ry() += step;
    }
}

void paintEmblem(const Easel& easel, const Tile& tile, const FaceLayout& layout) {
    const Inks& inks = easel.inks;
    const std::string emblem = emblemOf(easel.pack, tile);
    const QString name = tile.name.empty() ? QString::fromStdString(tile.id) : localized(tile.name);
    QColor color = inks.onGround;
    Circle place = layout.emblem;
    if (inks.outline) {
        color = layout.hub > 0 ? inks.onPlate : color;
    } else if (layout.hub > 0 || tile.type == TileType::Implant) {
        color = inks.onPlate;
    } else if (tile.type == TileType::Instant) {
        color = inks.rim;
    } else if (color != inks.plate) {
        const QPointF drop(0, place.radius * 0.025);
        place = {place.centre - drop, place.radius - drop.y()};
        easel.icon(emblem, name, {layout.emblem.centre + drop, place.radius}, inks.plate);
    }
    easel.icon(emblem, name, place, color);
}

} // namespace

std::string emblemOf(const Pack& pack, const Tile& tile) {
    if (!tile.emblem.empty()) {
        return tile.emblem;
    }
    const bool byAbility = tile.type == TileType::Foundation && !tile.abilities.empty();
    if (const Definition* ability = pack.definitions.ability(byAbility ? tile.abilities.front().id : tile.action.id)) {
        return ability->icon;
    }
    return tile.type == TileType::Hq ? pack.emblem : std::string();
}

QColor hubColorOf(const Pack& pack, const Tile& tile) {
    constexpr std::array<QRgb, 4> colors{0x2169d6, 0xcc2a24, 0xc99700, 0x238c45};
    if (tile.type != TileType::Hq || std::ranges::count(pack.tiles, TileType::Hq, &Tile::type) < 2) {
        return {};
    }
    const auto own = std::ranges::find(pack.tiles, tile.id, &Tile::id);
    return colors.at(std::ranges::count(pack.tiles.begin(), own, TileType::Hq, &Tile::type) % colors.size());
}

void paintFace(const Easel& easel, const Tile& tile, const FaceLayout& layout, Direction facing, double tilt) {
    const auto paintPicture = [&](double size) {
        const Upright withTheTile(easel.painter, {}, -degreesOf(facing));
        return easel.studio.pictures.paint(easel.painter, easel.folder, tile.picture, hexagon({}, size));
    };
    bool finished = false;
    if (tile.picture.wholeFace) {
        easel.polygon(hexagon(), easel.inks.rim);
        finished = paintPicture(1);
    }
    if (!finished) {
        paintGround(easel, tile.type);
        // A picture stays inside the frame that tells the tile's type.
        const bool pictured = !easel.inks.outline && paintPicture(tile.type > TileType::Module ? 0.79 : 0.93);
        if (layout.hub > 0) {
            paintHub(easel, tile, layout, facing);
        }
        if ((!pictured || (layout.hub > 0 && !emblemOf(easel.pack, tile).empty())) && layout.emblem.radius > 0) {
            paintEmblem(easel, tile, layout);
        }
        for (const Sign& sign : layout.signs) {
            paintSign(easel, sign);
        }
        const bool onPaper = tile.type == TileType::Instant && layout.hub <= 0 && !pictured;
        paintName(easel, layout.name, layout.hub <= 0 && !onPaper, onPaper ? easel.inks.onPaper : easel.inks.onPlate);
        paintEdgeMarks(easel, layout, facing, tilt);
    }
    for (const Disc& disc : layout.discs) {
        if (!finished || disc.kind == Disc::Kind::Provisional) {
            const Upright upright(easel.painter, disc.place.centre, tilt);
            paintDisc(easel, disc);
        }
    }
}

} // namespace hexwright
