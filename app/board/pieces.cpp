#include "app/board/signs.h"
#include "app/board/token_places.h"
#include "engine/standing/standing.h"

#include <QPainter>
#include <QPainterPath>

namespace hexwright {
namespace {

constexpr Circle ownerBadge{{-0.51, 0.88}, 0.11};

// The printed tile, with the marks that abilities have added to its edges.
Tile reshapedTile(const Rulebook& rules, const State& state, Cell cell) {
    Tile tile = *tileAt(rules, state, cell).tile;
    const Face face = faceAt(rules, state, cell);
    for (const Edge edge : allEdges) {
        EdgeMarks& marks = tile.edges[indexOf(edge)];
        const Face::Attack attack = face.attack[indexOf(edge)];
        marks = {attack.melee,       attack.ranged,       attack.piercing, face.armor.has(edge),
                 face.net.has(edge), face.link.has(edge), marks.abilities};
    }
    return tile;
}

// Returns the room that the face leaves for tokens.
TokenPlaces paintFace(QPainter& painter, const BoardPicture& picture, Cell cell, const Placement& at) {
    const Sides& sides = *picture.sides;
    const TileRules& kind = tileAt(sides.rules(), picture.state, cell);
    const auto paint = [&](const Tile& tile) {
        const PackArt art = sides.art(*kind.pack);
        sides.painter().paintTile(painter, art, tile, at, sides.look(picture.state.board.units[cell].tile));
        std::vector<Circle> taken = sides.painter().discs(art, tile, picture.state.board.units[cell].facing);
        // The badges of two neighbours reach over this tile's corners.
        for (const Edge side : {Edge::Front, Edge::FrontRight}) {
            taken.push_back({ownerBadge.centre + outwards(side) * 2 * apothem / tileShare, ownerBadge.radius});
        }
        return TokenPlaces(taken);
    };
    const bool reshaped = sides.rules().intricate && picture.state.standing.rare.reshaped.has(cell);
    return reshaped ? paint(reshapedTile(sides.rules(), picture.state, cell)) : paint(*kind.tile);
}

Placement placeDisc(TokenPlaces& places, const Placement& tile, QPointF wanted, double radius) {
    return {tile.centre + places.take(wanted, QSizeF(2, 2) * radius) * tile.radius, radius * tile.radius};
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
void paintBonuses(QPainter& painter, const BoardPicture& picture, Cell cell, const Placement& at, TokenPlaces& places) {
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
    const QSizeF size(0.48, 0.25);
    for (const Bonus& bonus : bonuses) {
        if (bonus.amount != 0) {
            const QString text = (bonus.amount > 0 ? "+" : "−") + QString::number(std::abs(bonus.amount));
            paintChip(painter, *picture.sides, at.centre + places.take({0.48, 0.8}, size) * at.radius,
                      size.height() * at.radius, text, bonus.amount > 0 ? ink::help : ink::melee, bonus.glyph);
        }
    }
}

// Whose unit it is, and whom it serves if that is somebody else. A common unit has every player's badge.
void paintAllegiance(QPainter& painter, const BoardPicture& picture, Cell cell, const Placement& at,
                     const Placement& badge) {
    const Sides& sides = *picture.sides;
    const Standing& standing = picture.state.standing;
    const TileRules& kind = tileAt(sides.rules(), picture.state, cell);
    const Allegiance allegiance = kind.tile->allegiance;
    const Seat owner = allegiance == Allegiance::Owner ? kind.owner : Seat::None;
    const bool sideless =
        allegiance == Allegiance::Common || (allegiance == Allegiance::Neutral && standing.rare.neutral.has(cell));
    const Seat served = standing.takenOver.has(cell) ? standing.worksFor[cell]
                        : sideless                   ? Seat::None
                                                     : standing.controller[cell];
    if (served != owner && served != Seat::None) {
        strokeOutlined(painter, hexOutline(at.centre, at.radius * 0.95), sides.color(served).lighter(130).rgb(),
                       at.radius * 0.07, Qt::DashLine);
        sides.paintBadge(painter, served, badge.centre + QPointF(at.radius * 0.26, 0), at.radius * 0.13);
    }
    if (allegiance != Allegiance::Common) {
        sides.paintBadge(painter, owner, badge.centre, badge.radius);
        return;
    }
    for (const Seat seat : sides.rules().seats) {
        sides.paintBadge(painter, seat, badge.centre + QPointF(indexOf(seat) * badge.radius * 1.9, 0), badge.radius);
    }
}

// SR3: the cell takes no part in the battle.
void paintCover(QPainter& painter, QPointF centre, double radius) {
    const QColor sand(0xd9b36c);
    painter.fillPath(hexOutline(centre, radius), withAlpha(sand, 165));
    for (const double row : {-0.45, -0.15, 0.15, 0.45}) {
        const double half = radius * (0.85 - std::abs(row) * 0.55);
        const QPointF middle = centre + QPointF(0, row * radius);
        QPainterPath gust(middle - QPointF(half, 0));
        gust.cubicTo(middle - QPointF(0, radius * 0.3), middle + QPointF(0, radius * 0.3), middle + QPointF(half, 0));
        painter.strokePath(gust, QPen(sand.darker(190), radius * 0.04, Qt::SolidLine, Qt::RoundCap));
    }
    strokeOutlined(painter, hexOutline(centre, radius), sand.rgb(), radius * 0.05);
}

void paintTokens(QPainter& painter, const BoardPicture& picture, Cell cell, const Placement& at, TokenPlaces& places) {
    const Sides& sides = *picture.sides;
    const State& state = picture.state;
    const TileRules& kind = tileAt(sides.rules(), state, cell);
    const int wounds = state.board.units[cell].wounds;
    const PackArt art = sides.art(*sides.rules().player(kind.owner).faction);
    const Placement badge = placeDisc(places, at, ownerBadge.centre, ownerBadge.radius);
    if (kind.type == TileType::Hq && !sides.rules().forPoints()) {
        const QSizeF size(0.42, 0.33);
        paintChip(painter, sides, at.centre + places.take({0.5, -0.82}, size) * at.radius, size.height() * at.radius,
                  QString::number(std::max(0, kind.endurance + 1 - wounds)), ink::paper);
    } else if (wounds > 0 && kind.type != TileType::Hq) {
        sides.painter().paintMarker(painter, art, StandardMarker::Wound, placeDisc(places, at, {0.5, -0.82}, 0.19),
                                    wounds);
    }
    const auto& players = sides.rules().setup.players;
    const auto users = std::ranges::count_if(players, [&](const PlayerSetup& player) {
        return std::ranges::any_of(player.addOns, [&](const auto& addOn) { return addOn->id == kind.pack->id; });
    });
    if (users > 1 && kind.tile->allegiance == Allegiance::Owner) { // R9.7
        sides.painter().paintMarker(painter, art, StandardMarker::Owner, placeDisc(places, at, {-0.88, 0}, 0.18), 1,
                                    sides.look(kind.owner));
    }
    paintAllegiance(painter, picture, cell, at, badge);
    if (sides.rules().freezes && state.standing.rare.frozen.has(cell)) {
        const Placement frost = placeDisc(places, at, {-0.42, -0.72}, 0.19);
        paintChip(painter, sides, frost.centre, 2 * frost.radius, {}, ink::armor, "snowflake-2");
    }
    paintBonuses(painter, picture, cell, at, places);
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
    PerCell<TokenPlaces> places;
    for (const bool tokens : {false, true}) {
        for (const Cell cell : cells) {
            const Placement at = placement(cell, board.units[cell], board.grounded.has(cell) ? 0.86 : 1);
            if (tokens) {
                paintTokens(painter, picture, cell, at, places[cell]);
                continue;
            }
            places[cell] = paintFace(painter, picture, cell, at);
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
                                 placeDisc(places[cell], {geometry.centre(cell), radius}, {0.8, 0}, 0.26));
    }
    for (const Marker& marker : board.markers) {
        if (marker.cell != Cell::None) {
            const Placement tile{geometry.centre(marker.cell), radius};
            picture.sides->paintMarker(painter, marker.kind,
                                       placeDisc(places[marker.cell], tile, {-0.42, -0.72}, 0.21));
        }
    }
    if (const Battle& battle = picture.state.battle; battle.active() && battle.spared != Cell::None) {
        paintCover(painter, geometry.centre(battle.spared), geometry.radius() * 0.96);
    }
}

} // namespace hexwright
