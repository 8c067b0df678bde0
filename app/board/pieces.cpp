#include "app/board/signs.h"
#include "engine/rules/standing.h"

#include <QPainter>

namespace hexwright {
namespace {

constexpr double tileShare = 0.93; // of its cell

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
    const QPointF badge = centre + QPointF(-0.51, 0.86) * radius;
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
    const QPointF corner = centre + QPointF(0.52, -0.8) * radius;
    if (kind.type == TileType::Hq && !sides.rules().forPoints()) {
        paintChip(painter, sides, corner, radius * 0.33, QString::number(std::max(0, kind.endurance + 1 - wounds)),
                  ink::paper);
    } else if (wounds > 0 && kind.type != TileType::Hq) {
        sides.painter().paintMarker(painter, art, StandardMarker::Wound, {corner, radius * 0.19}, wounds);
    }
    paintBonuses(painter, picture, cell, centre, radius);
}

} // namespace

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

} // namespace hexwright
