#include "editor/art/studio.h"
#include "editor/text/language.h"

#include <QPainter>

namespace hexwright {
namespace {

void paintHub(const Easel& easel, const Tile& tile, const FaceLayout& layout, Direction facing) {
    const Inks& inks = easel.inks;
    const bool hq = tile.type == TileType::Hq;
    const QColor ring = hq && !inks.outline ? inks.gold : inks.ring;
    const QColor body = hq && !inks.sparing ? inks.deep : inks.plate;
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
    const QColor own = easel.studio.style == InkStyle::Color ? hubColorOf(easel.pack, tile) : QColor();
    if (!hq) {
        easel.circle({{}, layout.hub}, inks.light ? inks.paper : body, ring,
                     inks.light && !inks.outline ? 1.6 * line : line);
    } else if (inks.sparing) {
        easel.circle({{}, layout.hub}, body, own.isValid() ? own : ring, (inks.outline ? 2 : 2.5) * line);
    } else {
        QRadialGradient light({0, -layout.hub / 3}, layout.hub * 1.2);
        if (own.isValid()) {
            light.setStops({{0, own}, {1, own.darker(125)}});
        } else {
            const bool pale = qGray(inks.ground.rgb()) > 132;
            light.setStops({{0, pale || easel.dress.ground == TileStyle::Ground::Traces ? inks.deep : inks.ground},
                            {1, easel.dress.ground == TileStyle::Ground::Traces ? inks.plate : inks.deep}});
        }
        easel.circle({{}, layout.hub}, light, ring, 2 * line);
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
        easel.painter.setPen(inks.light ? QPen(inks.line, 0.01) : QPen(Qt::NoPen));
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
        easel.circle(disc.place, inks.disc, inks.onDisc, line);
        easel.text(number, inner(0.8), inks.onDisc);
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

void paintNamePlate(const Easel& easel, const NameBlock& name) {
    const Inks& inks = easel.inks;
    const QRectF& box = name.box;
    if (easel.dress.frame == TileStyle::Frame::Riveted && !inks.outline) {
        const QPointF x(name.size * 0.22, 0);
        const QPointF y = x.transposed();
        easel.polygon(QList{box.topLeft() + x, box.topRight() - x, box.topRight() + y, box.bottomRight() - y,
                            box.bottomRight() - x, box.bottomLeft() + x, box.bottomLeft() - y, box.topLeft() + y},
                      inks.plate, mixed(inks.plate, inks.ring, 0.4F), 0.008);
        return;
    }
    const bool lined = !inks.outline && (inks.light || easel.dress.frame == TileStyle::Frame::Neon);
    QPainterPath plate;
    plate.addRoundedRect(box, name.size * 0.3, name.size * 0.3);
    easel.painter.setPen(lined ? QPen(inks.ring, 0.01) : QPen(Qt::NoPen));
    easel.painter.setBrush(inks.plate);
    easel.painter.drawPath(plate);
}

QColor colorOnHub(const Inks& inks, const Tile& tile) {
    return tile.type == TileType::Hq && !inks.sparing ? inks.paper : inks.onPlate;
}

void paintName(const Easel& easel, const Tile& tile, const FaceLayout& layout, bool pictured) {
    const Inks& inks = easel.inks;
    const NameBlock& name = layout.name;
    QColor color = inks.onPlate;
    bool halo = false;
    if (layout.hub > 0) {
        color = colorOnHub(inks, tile);
    } else if (tile.type == TileType::Instant && !pictured) {
        color = qGray(inks.instant.rgb()) > 128 ? inks.onPaper : inks.paper;
    } else if (easel.dress.names == TileStyle::Names::Bare) {
        halo = !inks.outline && (pictured || !inks.light || !easel.pack.style.ground.file.empty());
    } else if (!name.lines.isEmpty()) {
        paintNamePlate(easel, name);
    }
    const double step = name.size * NameBlock::leading;
    const QPointF first =
        name.box.center() - QPointF(0, step * static_cast<double>(name.lines.size() - 1) / 2 + name.size * 0.03);
    for (int line = 0; halo && line < name.lines.size(); ++line) {
        easel.names().paintHalo(easel.painter, name.lines[line], first + QPointF(0, line * step), name.size,
                                inks.plate);
    }
    for (int line = 0; line < name.lines.size(); ++line) {
        easel.names().paintCentred(easel.painter, name.lines[line], first + QPointF(0, line * step), name.size, color);
    }
}

void paintEmblem(const Easel& easel, const Tile& tile, const FaceLayout& layout) {
    const Inks& inks = easel.inks;
    const std::string emblem = emblemOf(easel.pack, tile);
    const QString name = tile.name.empty() ? QString::fromStdString(tile.id) : localized(tile.name);
    const bool onPlate = layout.hub > 0 || tile.type == TileType::Implant;
    const bool inColor = inks.light || easel.dress.emblems == TileStyle::Emblems::Glowing;
    if (inks.outline) {
        easel.icon(emblem, name, layout.emblem, layout.hub > 0 ? inks.onPlate : inks.onGround);
    } else if (onPlate && tile.type == TileType::Hq && !inks.sparing) {
        easel.icon(emblem, name, layout.emblem, inks.paper);
    } else if (onPlate) {
        easel.icon(emblem, name, layout.emblem, inColor ? inks.ring : inks.onPlate);
    } else if (tile.type == TileType::Instant) {
        paintStyledIcon(easel, emblem, name, layout.emblem, inks.onInstant, inks.instant, wearVariant(tile));
    } else {
        paintStyledIcon(easel, emblem, name, layout.emblem, inks.onGround, inks.ground, wearVariant(tile));
    }
}

// A picture stays inside the frame, and inside the border that tells the tile's type.
bool paintFramedPicture(const Easel& easel, const Tile& tile, Direction facing) {
    using Pictures = TileStyle::Pictures;
    const Pictures treatment = easel.dress.pictures;
    const Circle window{{}, tile.type > TileType::Module ? 0.64 : 0.7};
    const double field = fieldSizeOf(easel.pack.style);
    QPolygonF within = hexagon({}, tile.type > TileType::Module ? 0.85 * std::min(field, plainField) : field);
    if (treatment == Pictures::Round) {
        within.clear();
        for (int degrees = 0; degrees < 360; degrees += 6) {
            within << QTransform().rotate(degrees).map(QPointF(window.radius, 0));
        }
    }
    const QColor tint = easel.inks.light || easel.dress.ground == TileStyle::Ground::Traces
                            ? mixed(easel.inks.ring, easel.inks.plate, 0.3F)
                            : easel.inks.ground;
    const Upright withTheTile(easel.painter, {}, -degreesOf(facing));
    const bool shown = easel.studio.pictures.paint(
        easel.painter, easel.folder, tile.picture, within,
        {.grey = treatment == Pictures::Grey, .tint = treatment == Pictures::Tinted ? tint : QColor()});
    if (shown && treatment == Pictures::Round) {
        easel.circle({{}, window.radius + 0.012}, Qt::NoBrush, easel.inks.ring, 0.022);
    }
    return shown;
}

} // namespace

void paintStyledIcon(const Easel& easel, const std::string& icon, const QString& name, const Circle& place,
                     const QColor& color, const QColor& ground, int variant) {
    using Emblems = TileStyle::Emblems;
    const Emblems treatment = easel.dress.emblems;
    const bool lighter = qGray(color.rgb()) > qGray(ground.rgb());
    const bool isFile = icon.find('.') != std::string::npos;
    Circle top = place;
    if (lighter && !isFile && (treatment == Emblems::Raised || treatment == Emblems::Sprayed)) {
        const QPointF drop(0, place.radius * 0.025);
        top = {place.centre - drop, place.radius - drop.y()};
        easel.icon(icon, name, {place.centre + drop, top.radius}, easel.inks.onPaper);
    } else if (lighter && treatment == Emblems::Glowing) {
        for (const double share : {1.0, 0.86, 0.72, 0.58}) {
            easel.circle({place.centre, place.radius * share}, withAlpha(color, 0.045F));
        }
        top.radius *= 0.94;
    }
    easel.icon(icon, name, top, color);
    if ((treatment == Emblems::Sprayed || treatment == Emblems::Stamped) && easel.pack.style.ground.file.empty()) {
        const Shrunk toTheEmblem(easel.painter, place.radius * 1.6, place.centre);
        easel.worn(tileWear(variant).flecks, withAlpha(ground, 0.8F));
    }
}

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
    bool finished = false;
    if (tile.picture.wholeFace) {
        const Upright withTheTile(easel.painter, {}, -degreesOf(facing));
        easel.polygon(hexagon(), easel.inks.rim);
        finished = easel.studio.pictures.paint(easel.painter, easel.folder, tile.picture, hexagon());
    }
    if (!finished) {
        paintGround(easel, tile, facing);
        const bool pictured =
            !easel.inks.outline && !tile.picture.file.empty() && paintFramedPicture(easel, tile, facing);
        paintFrame(easel, wearVariant(tile), facing);
        if (layout.hub > 0) {
            paintHub(easel, tile, layout, facing);
        }
        if ((!pictured || (layout.hub > 0 && !emblemOf(easel.pack, tile).empty())) && layout.emblem.radius > 0) {
            paintEmblem(easel, tile, layout);
        }
        for (const Sign& sign : layout.signs) {
            paintSign(easel, sign);
        }
        paintName(easel, tile, layout, pictured);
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
