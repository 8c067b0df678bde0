#include "app/board/board_picture.h"

#include "app/board/signs.h"
#include "editor/art/fonts.h"
#include "editor/widgets/theme.h"
#include "engine/rules/standing.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

namespace hexwright {
namespace {

constexpr double tileShare = 0.93; // of its cell
constexpr double boardWidth = 8.4; // in radii, with the rim
constexpr double boardHeight = 9.05;

// It costs more than all the tiles together and changes only with the size, so it is kept.
QPixmap groundPicture(const BoardGeometry& geometry, const QPalette& palette, double ratio) {
    const QSizeF size = geometry.area().size();
    const QString key = QString("board %1 %2 %3 %4 %5")
                            .arg(geometry.centre(Cell::None).x())
                            .arg(size.width())
                            .arg(size.height())
                            .arg(ratio)
                            .arg(palette.base().color().rgb());
    QPixmap ground;
    if (QPixmapCache::find(key, &ground)) {
        return ground;
    }
    ground = QPixmap((size * ratio).toSize());
    ground.setDevicePixelRatio(ratio);
    const QColor window = palette.window().color();
    const QColor text = palette.text().color();
    const double radius = geometry.radius();
    const bool dark = isDark(palette);
    ground.fill(window);
    QPainter painter(&ground);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-geometry.area().topLeft());
    QRadialGradient glow(geometry.centre(Cell::None), radius * 6.5);
    glow.setColorAt(0, dark ? window.lighter(135) : window);
    glow.setColorAt(1, dark ? window.darker(135) : window.darker(107));
    painter.fillRect(geometry.area(), glow);
    const QColor rim = dark ? QColor(0x101216) : QColor(0xb9b2a4);
    for (const auto& layer : {std::pair(mixed(rim, text, 0.2), 0.3), std::pair(rim, 0.26)}) {
        painter.setPen(QPen(layer.first, radius * layer.second, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(layer.first);
        for (const Cell cell : CellSet::all()) {
            painter.drawPolygon(hexagon(geometry.centre(cell), radius));
        }
    }
    QFont font = displayFont();
    font.setPixelSize(std::max(7, qRound(radius * 0.22)));
    painter.setFont(font);
    const QColor face = dark ? QColor(0x2c313a) : QColor(0xe3ded3);
    for (const Cell cell : CellSet::all()) {
        const QPointF centre = geometry.centre(cell);
        QLinearGradient shade(centre - QPointF(0, radius), centre + QPointF(0, radius));
        shade.setColorAt(0, face.darker(dark ? 118 : 104));
        shade.setColorAt(1, face);
        painter.setPen(QPen(mixed(face, text, 0.08), 1));
        painter.setBrush(shade);
        painter.drawPolygon(hexagon(centre, radius * 0.955));
        painter.setPen(mixed(face, text, 0.3));
        painter.drawText(squareAround(centre, radius), Qt::AlignCenter, cellName(cell));
    }
    painter.end();
    QPixmapCache::insert(key, ground);
    return ground;
}

// The printed tile, with the marks that abilities have added to its edges.
void paintFace(QPainter& painter, const BoardPicture& picture, Cell cell, const Placement& at) {
    const Sides& sides = *picture.sides;
    const TileRules& kind = tileAt(sides.rules(), picture.state, cell);
    if (!sides.rules().intricate || !picture.state.standing.rare.reshaped.has(cell)) {
        sides.paintTile(painter, picture.state.board.units[cell].tile, at);
        return;
    }
    Tile tile = *kind.tile;
    const Face face = faceAt(sides.rules(), picture.state, cell);
    for (const Edge edge : allEdges) {
        EdgeMarks& marks = tile.edges[indexOf(edge)];
        const Face::Attack attack = face.attack[indexOf(edge)];
        marks = {attack.melee,       attack.ranged,       attack.piercing, face.armor.has(edge),
                 face.net.has(edge), face.link.has(edge), marks.abilities};
    }
    sides.painter().paintTile(painter, sides.art(*kind.pack), tile, at, sides.look(kind.owner));
}

void paintMesh(QPainter& painter, QPointF centre, double radius) {
    painter.fillPath(hexOutline(centre, radius), QColor(20, 22, 26, 90));
    painter.setPen(QPen(withAlpha(QColor(ink::net), 170), std::max(1.0, radius * 0.022)));
    const QPolygonF corners = hexagon(centre, radius);
    const auto along = [&](int from, int to, double share) {
        return corners[from % sideCount] * (1 - share) + corners[to % sideCount] * share;
    };
    for (const int corner : {0, 1}) {
        for (const double share : {0.0, 0.34, 0.67}) {
            painter.drawLine(along(corner, corner + 1, share), along(corner + 3, corner + 2, share));
            painter.drawLine(along(corner, corner + 5, share), along(corner + 3, corner + 4, share));
        }
    }
}

void paintPowerCut(QPainter& painter, const Sides& sides, QPointF centre, double radius) {
    painter.fillPath(hexOutline(centre, radius), QColor(20, 22, 26, 130));
    paintChip(painter, sides, centre, radius * 0.5, {}, ink::dark, "power");
    const QPointF reach = QPointF(0.2, -0.2) * radius;
    strokeOutlined(painter, segment(centre - reach, centre + reach), ink::melee, radius * 0.04);
}

// A unit without power is held as a netted one is (UR1), by a net that comes from itself.
CellSet unpoweredIn(const Rulebook& rules, const State& state) {
    CellSet cells = withTrait(rules, state, Word::NeedsPower) & state.standing.netted;
    for (const Influence& influence : cells.any() ? influencesIn(rules, state) : std::vector<Influence>()) {
        if (influence.verb == Word::DoNet && (influence.from != influence.to || influence.marker != MarkerId::None)) {
            cells -= influence.to;
        }
    }
    return cells;
}

// What has changed on the unit, where a player at a table would have to work it out.
void paintBonuses(QPainter& painter, const BoardPicture& picture, Cell cell, QPointF centre, double radius) {
    const Rulebook& rules = picture.sides->rules();
    const Values& values = picture.state.standing.values[cell];
    const Face face = faceAt(rules, picture.state, cell);
    const auto has = [&](auto kind) {
        return std::ranges::any_of(face.attack, [&](auto attack) { return attack.*kind > 0; });
    };
    struct Bonus {
        int amount;
        std::string_view glyph;
    };
    std::vector<Bonus> bonuses{
        {phasesAt(rules, picture.state, cell) != 0 ? values[Value::Initiative] : 0, "initiative"},
        {has(&Face::Attack::melee) ? values[Value::Melee] : 0, "melee"},
        {has(&Face::Attack::ranged) ? values[Value::Ranged] : 0, "ranged"},
        {tileAt(rules, picture.state, cell).type == TileType::Hq ? 0 : values[Value::Toughness], "toughness"}};
    QPointF at = centre + QPointF(radius * 0.5, radius * 0.74);
    for (const Bonus& bonus : bonuses) {
        if (bonus.amount != 0) {
            const QString text = (bonus.amount > 0 ? "+" : "−") + QString::number(std::abs(bonus.amount));
            paintChip(painter, *picture.sides, at, radius * 0.25, text, bonus.amount > 0 ? ink::help : ink::melee,
                      bonus.glyph);
            at += QPointF(radius * 0.14, -radius * 0.27);
        }
    }
}

void paintTokens(QPainter& painter, const BoardPicture& picture, Cell cell, QPointF centre, double radius) {
    const Sides& sides = *picture.sides;
    const State& state = picture.state;
    const TileRules& kind = tileAt(sides.rules(), state, cell);
    const int wounds = state.board.units[cell].wounds;
    const PackArt art = sides.art(*sides.rules().player(kind.owner).faction);
    const QPointF badge = centre + QPointF(-0.47, 0.78) * radius;
    const auto& players = sides.rules().setup.players;
    const auto users = std::ranges::count_if(players, [&](const PlayerSetup& player) {
        return std::ranges::any_of(player.addOns, [&](const auto& addOn) { return addOn->id == kind.pack->id; });
    });
    if (users > 1) { // R9.7
        sides.painter().paintMarker(painter, art, StandardMarker::Owner,
                                    {centre + QPointF(-0.8, 0.25) * radius, radius * 0.18}, 1, sides.look(kind.owner));
    }
    const Seat served =
        state.standing.takenOver.has(cell) ? state.standing.worksFor[cell] : state.standing.controller[cell];
    if (served != kind.owner && served != Seat::None) {
        strokeOutlined(painter, hexOutline(centre, radius * 0.95), sides.color(served).lighter(130).rgb(),
                       radius * 0.07, Qt::DashLine);
        sides.paintBadge(painter, served, badge + QPointF(radius * 0.26, 0), radius * 0.13);
    }
    sides.paintBadge(painter, kind.owner, badge, radius * 0.11);
    const QPointF corner = centre + QPointF(0.48, -0.72) * radius;
    if (kind.type == TileType::Hq && !sides.rules().forPoints()) {
        paintChip(painter, sides, corner, radius * 0.33, QString::number(std::max(0, kind.endurance + 1 - wounds)),
                  ink::paper);
    } else if (wounds > 0 && kind.type != TileType::Hq) {
        sides.painter().paintMarker(painter, art, StandardMarker::Wound, {corner, radius * 0.19}, wounds);
    }
    paintBonuses(painter, picture, cell, centre, radius);
}

void paintPieces(QPainter& painter, const BoardGeometry& geometry, const BoardPicture& picture) {
    const Board& board = picture.state.board;
    const double radius = geometry.radius() * tileShare;
    const auto placement = [&](Cell cell, const Unit& unit, double share) {
        const Pose pose = poseOf(geometry, picture, cell, unit.tile);
        painter.setOpacity(pose.opacity * (cell == picture.ghost && !picture.turning ? 0.8 : 1));
        return Placement{geometry.centre(cell) + pose.shift, radius * share * pose.scale, degreesOf(unit.facing)};
    };
    for (const Cell cell : board.grounded) {
        picture.sides->paintTile(painter, board.foundations[cell].tile, placement(cell, board.foundations[cell], 1));
    }
    // Tiles that are on the move pass over the others, and tokens lie on top of them all.
    std::vector<Cell> cells;
    for (const Cell cell : board.occupied) {
        const bool resting = poseOf(geometry, picture, cell, board.units[cell].tile).shift.isNull();
        cells.insert(resting ? cells.begin() : cells.end(), cell);
    }
    const CellSet unpowered = unpoweredIn(picture.sides->rules(), picture.state);
    for (const bool tokens : {false, true}) {
        for (const Cell cell : cells) {
            const Placement at = placement(cell, board.units[cell], board.grounded.has(cell) ? 0.86 : 1);
            if (tokens) {
                paintTokens(painter, picture, cell, at.centre, at.radius);
                continue;
            }
            paintFace(painter, picture, cell, at);
            if (unpowered.has(cell)) {
                paintPowerCut(painter, *picture.sides, at.centre, at.radius);
            } else if (picture.state.standing.netted.has(cell)) {
                paintMesh(painter, at.centre, at.radius);
            }
        }
    }
    painter.setOpacity(1);
    for (const Cell cell : board.grounded& board.occupied) {
        picture.sides->paintTile(painter, board.foundations[cell].tile,
                                 {geometry.centre(cell) + QPointF(radius * 0.78, 0), radius * 0.26});
    }
    PerCell<int> lying;
    for (const Marker& marker : board.markers) {
        if (marker.cell != Cell::None) {
            const QPointF offset = QPointF(-0.46, -0.68) + QPointF(-0.1, 0.17) * std::min(6, lying[marker.cell]++);
            picture.sides->paintMarker(painter, marker.kind,
                                       {geometry.centre(marker.cell) + offset * radius, radius * 0.21});
        }
    }
}

void paintHighlights(QPainter& painter, const BoardGeometry& geometry, const QPalette& palette,
                     const BoardPicture& picture) {
    const double radius = geometry.radius();
    const QColor accent = palette.highlight().color();
    const auto ring = [&](CellSet cells, const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine) {
        for (const Cell cell : cells) {
            painter.strokePath(hexOutline(geometry.centre(cell), radius * 0.965),
                               QPen(color, radius * width, style, Qt::FlatCap, Qt::RoundJoin));
        }
    };
    for (const Cell cell : picture.options - picture.state.board.occupied) {
        painter.fillPath(hexOutline(geometry.centre(cell), radius * 0.955),
                         withAlpha(accent, picture.turning ? 10 : 30));
    }
    ring(picture.options - picture.state.board.occupied, withAlpha(accent, picture.turning ? 60 : 170), 0.022);
    ring((picture.options & picture.state.board.occupied) - picture.ghost, accent, 0.06);
    ring(picture.usable, accent, 0.045, Qt::DashLine);
    ring(picture.selected, palette.text().color(), 0.06);
    ring(picture.pointed, QColor(isDark(palette) ? ink::armor : 0x0b62c4), 0.08);
    ring(picture.cursor, palette.text().color(), 0.03);
}

void paintPhases(QPainter& painter, const BoardGeometry& geometry, const QPalette& palette,
                 const BoardPicture& picture) {
    const double size = geometry.radius() * 0.36;
    const QPointF corner = geometry.centre(Cell::None) - QPointF(4.1, 4.45) * geometry.radius();
    QFont font = displayFont();
    font.setPixelSize(std::max(8, qRound(size)));
    painter.setFont(font);
    painter.setPen(palette.text().color());
    painter.drawText(corner + QPointF(0, size), QCoreApplication::translate("Board", "Battle").toUpper());
    const Battle& battle = picture.state.battle;
    const int highest = std::clamp<int>(battle.phaseOpen ? battle.phase : 0, 3, 12);
    for (int phase = highest; phase >= 0; --phase) {
        const bool now = battle.step == Battle::Step::Phases && battle.phase == phase;
        painter.setOpacity(now ? 1 : 0.45);
        paintChip(painter, *picture.sides, corner + QPointF(0.55 + (highest - phase) * 1.2, 2) * size,
                  size * (now ? 1.25 : 0.95), QString::number(phase), now ? ink::shot : ink::dark);
    }
    painter.setOpacity(1);
}

void paintBanner(QPainter& painter, const BoardGeometry& geometry, const QString& text) {
    QRectF band(0, 0, geometry.radius() * boardWidth, geometry.radius() * 0.95);
    band.moveCenter(geometry.centre(Cell::None));
    QLinearGradient fade(band.topLeft(), band.topRight());
    for (const double stop : {0.0, 0.2, 0.8, 1.0}) {
        fade.setColorAt(stop, withAlpha(QColor(ink::dark), stop == 0 || stop == 1 ? 0 : 225));
    }
    painter.fillRect(band, fade);
    QFont font = displayFont();
    font.setPixelSize(std::max(8, qRound(geometry.radius() * 0.48)));
    painter.setFont(font);
    painter.setPen(QColor(ink::paper));
    painter.drawText(band, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(band.width())));
}

} // namespace

BoardGeometry::BoardGeometry(const QRectF& area, double margin)
    : area_(area), radius_(std::max(1.0, std::min(area.width() / (boardWidth + margin), area.height() / boardHeight))),
      middle_(area.center() + QPointF(margin * radius_ / 2, 0)) {}

QPointF BoardGeometry::centre(Cell cell) const {
    const Axial at = cell == Cell::None ? Axial() : axialOf(cell);
    return middle_ + QPointF(1.5 * at.q, 2 * apothem * (at.r + at.q / 2.0)) * radius_;
}

Cell BoardGeometry::cellAt(QPointF point) const {
    for (const Cell cell : CellSet::all()) {
        if (hexagon(centre(cell), radius_).containsPoint(point, Qt::OddEvenFill)) {
            return cell;
        }
    }
    return Cell::None;
}

QPointF BoardGeometry::towards(Direction side) const {
    return outwards(static_cast<Edge>(side)) * apothem * radius_;
}

void paintBoard(QPainter& painter, const BoardGeometry& geometry, const QPalette& palette,
                const BoardPicture& picture) {
    painter.drawPixmap(geometry.area().topLeft(),
                       groundPicture(geometry, palette, painter.device()->devicePixelRatioF()));
    if (!picture.sides) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintHighlights(painter, geometry, palette, picture);
    paintPieces(painter, geometry, picture);
    for (const Cell cell : picture.traced& picture.state.board.occupied) {
        paintTraces(painter, geometry, picture, cell);
    }
    if (picture.forecast) {
        paintForecast(painter, geometry, picture);
    }
    paintEffects(painter, geometry, picture);
    for (const Cell cell : CellSet::all()) {
        if (!picture.labels[cell].isEmpty()) {
            paintChip(painter, *picture.sides, geometry.centre(cell) - QPointF(0.5, 0.78) * geometry.radius(),
                      geometry.radius() * 0.42, picture.labels[cell], ink::armor);
        }
    }
    if (picture.state.battle.active() && picture.state.battle.step != Battle::Step::Done && !picture.state.over()) {
        paintPhases(painter, geometry, palette, picture);
    }
    if (!picture.banner.isEmpty()) {
        paintBanner(painter, geometry, picture.banner);
    }
    painter.restore();
}

QImage boardImage(const BoardPicture& picture, const QPalette& palette, int width) {
    QImage image(width, qRound(width * boardHeight / boardWidth), QImage::Format_RGB32);
    QPainter painter(&image);
    paintBoard(painter, BoardGeometry(image.rect(), 0), palette, picture);
    return image;
}

} // namespace hexwright
