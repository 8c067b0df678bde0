#include "app/board/live_tile.h"
#include "app/board/signs.h"
#include "app/board/token_places.h"
#include "editor/widgets/theme.h"
#include "engine/standing/standing.h"

#include <QPainter>
#include <QPainterPath>

#include <set>

namespace hexwright {
namespace {

constexpr Circle ownerBadge{{-0.51, 0.88}, 0.11};

QRgb inkOfChange(int change) {
    return change > 0 ? ink::help : ink::melee;
}

// The face shows each value as it is now, and a ring or a line in green or orange says that it is not the printed one.
void markChanges(QPainter& painter, const BoardPicture& picture, Cell cell, const LiveTile& live, const Placement& at,
                 const std::vector<Circle>& discs) {
    const Sides& sides = *picture.sides;
    const Tile& tile = live.tile;
    const PackArt art = sides.art(*tileAt(sides.rules(), picture.state, cell).pack);
    // The discs that the designer has dragged come first, and each group is in the order of initiative, toughness, the
    // rest.
    const int initiatives = static_cast<int>(tile.initiative.size());
    const auto isDragged = [&](const TileHandle& part) {
        return tile.layout.contains(part.key) && part.key != "emblem" && part.key != "name";
    };
    const auto dragged = tile.layout.empty() ? 0 : std::ranges::count_if(sides.painter().handles(art, tile), isDragged);
    const bool ownInitiative = tile.layout.contains("initiative");
    const auto firstInitiative = ownInitiative ? 0 : dragged;
    const auto firstShield = tile.layout.contains("toughness") ? (ownInitiative ? initiatives : 0)
                                                               : dragged + (ownInitiative ? 0 : initiatives);
    const auto placed = [&](std::ptrdiff_t index) {
        return Placement{at.centre + discs[index].centre * at.radius, discs[index].radius * at.radius};
    };
    for (int i = 0; live.initiative != 0 && i < initiatives && firstInitiative + i < std::ssize(discs); ++i) {
        const Placement disc = placed(firstInitiative + i);
        paintChip(painter, sides, disc.centre, disc.radius * 2.1, QString::number(tile.initiative[i]),
                  inkOfChange(live.initiative));
    }
    if (live.toughness != 0 && tile.toughness > 0 && firstShield < std::ssize(discs)) {
        const Placement disc = placed(firstShield);
        painter.setPen(QPen(QColor(inkOfChange(live.toughness)), disc.radius * 0.35));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(disc.centre, disc.radius * 1.1, disc.radius * 1.1);
    }
    const QPolygonF corners = hexagon(at.centre, at.radius * 0.99);
    for (const Edge edge : allEdges) {
        if (const int change = live.attacks[indexOf(edge)]; change != 0) {
            const int side = indexOf(directionOf(edge, picture.state.board.units[cell].facing));
            const QLineF line(corners[side], corners[(side + 1) % sideCount]);
            strokeOutlined(painter, segment(line.pointAt(0.2), line.pointAt(0.8)), inkOfChange(change),
                           at.radius * 0.05);
        }
    }
}

// Returns the room that the face leaves for tokens.
TokenPlaces paintFace(QPainter& painter, const BoardPicture& picture, Cell cell, const LiveTile& live,
                      const Placement& at) {
    const Sides& sides = *picture.sides;
    const Unit& unit = picture.state.board.units[cell];
    const PackArt art = sides.art(*sides.rules()[unit.tile].pack);
    sides.painter().paintTile(painter, art, live.tile, at, sides.look(unit.tile));
    std::vector<Circle> taken = sides.painter().discs(art, live.tile, unit.facing);
    markChanges(painter, picture, cell, live, at, taken);
    // The badges of two neighbours reach over this tile's corners.
    for (const Edge side : {Edge::Front, Edge::FrontRight}) {
        taken.push_back({ownerBadge.centre + outwards(side) * 2 * apothem / tileShare, ownerBadge.radius});
    }
    return TokenPlaces(taken);
}

Placement placeDisc(TokenPlaces& places, const Placement& tile, QPointF wanted, double radius) {
    return {tile.centre + places.take(wanted, QSizeF(2, 2) * radius) * tile.radius, radius * tile.radius};
}

// It leaves the middle clear, so that the tile can still be read.
void paintMesh(QPainter& painter, QPointF centre, double radius) {
    constexpr int strands = 4; // on each side
    const QPolygonF outer = hexagon(centre, radius);
    const QPolygonF inner = hexagon(centre, radius * 0.8);
    QPainterPath mesh = hexOutline(centre, radius);
    for (int side = 0; side < sideCount; ++side) {
        const QLineF rim(outer[side], outer[(side + 1) % sideCount]);
        const QLineF hem(inner[side], inner[(side + 1) % sideCount]);
        for (int i = 0; i < strands; ++i) {
            mesh.addPath(segment(rim.pointAt(1.0 * i / strands), hem.pointAt((i + 1.0) / strands)));
            mesh.addPath(segment(hem.pointAt(1.0 * i / strands), rim.pointAt((i + 1.0) / strands)));
        }
    }
    painter.strokePath(mesh, QPen(withAlpha(QColor(ink::dark), 110), radius * 0.04));
    painter.strokePath(mesh, QPen(QColor(ink::net), std::max(1.0, radius * 0.02)));
}

void paintHold(QPainter& painter, const Sides& sides, const Placement& token, bool unpowered) {
    paintChip(painter, sides, token.centre, token.radius * 2, {}, unpowered ? ink::dark : ink::net,
              unpowered ? "power" : "net");
    if (unpowered) {
        const QPointF reach = QPointF(0.7, -0.7) * token.radius;
        strokeOutlined(painter, segment(token.centre - reach, token.centre + reach), ink::melee, token.radius * 0.16);
    }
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

// A face that is one finished picture keeps its printed values, and any face has no shield to show a toughness of 0.
void paintLooseValues(QPainter& painter, const BoardPicture& picture, const LiveTile& live, const Placement& at,
                      TokenPlaces& places) {
    const Tile& tile = live.tile;
    const auto chip = [&](int change, const std::set<int, std::greater<>>& values, std::string_view glyph) {
        QStringList numbers;
        for (const int value : values) {
            numbers << QString::number(value);
        }
        if (const QSizeF size(0.28 + 0.17 * static_cast<double>(values.size()), 0.28); change != 0 && !values.empty()) {
            paintChip(painter, *picture.sides, at.centre + places.take({0.48, 0.8}, size) * at.radius,
                      size.height() * at.radius, numbers.join('/'), inkOfChange(change), glyph);
        }
    };
    chip(tile.picture.wholeFace || tile.toughness == 0 ? live.toughness : 0, {tile.toughness}, "toughness");
    if (!tile.picture.wholeFace) {
        return;
    }
    chip(live.initiative, {tile.initiative.begin(), tile.initiative.end()}, "initiative");
    for (const auto kind : {&EdgeMarks::melee, &EdgeMarks::ranged}) {
        std::set<int, std::greater<>> strengths;
        int change = 0;
        for (const Edge edge : allEdges) {
            if (live.attacks[indexOf(edge)] != 0 && tile.edge(edge).*kind > 0) {
                strengths.insert(tile.edge(edge).*kind);
                change = live.attacks[indexOf(edge)];
            }
        }
        chip(change, strengths, kind == &EdgeMarks::melee ? "melee" : "ranged");
    }
}

// None for a unit that is on nobody's side just now.
Seat servedBy(const Rulebook& rules, const State& state, Cell cell) {
    const Standing& standing = state.standing;
    const Allegiance allegiance = tileAt(rules, state, cell).tile->allegiance;
    const bool sideless =
        allegiance == Allegiance::Common || (allegiance == Allegiance::Neutral && standing.rare.neutral.has(cell));
    return standing.takenOver.has(cell) ? standing.worksFor[cell] : sideless ? Seat::None : standing.controller[cell];
}

// Whose unit it is, whom it serves if that is somebody else, and its team. A common unit has every player's badge.
void paintAllegiance(QPainter& painter, const BoardPicture& picture, Cell cell, const Placement& at,
                     TokenPlaces& places) {
    const Sides& sides = *picture.sides;
    const TileRules& kind = tileAt(sides.rules(), picture.state, cell);
    const Seat owner = kind.tile->allegiance == Allegiance::Owner ? kind.owner : Seat::None;
    const Seat served = servedBy(sides.rules(), picture.state, cell);
    std::vector<Seat> seats;
    for (const Seat seat : kind.tile->allegiance == Allegiance::Common ? sides.rules().seats : Seats()) {
        seats.push_back(seat);
    }
    seats.resize(std::max<std::size_t>(seats.size(), 1), owner);
    if (served != owner && served != Seat::None) {
        strokeOutlined(painter, hexOutline(at.centre, at.radius * 0.97), sides.color(served).lighter(130).rgb(),
                       at.radius * 0.06, Qt::DashLine);
        seats.push_back(served);
    }
    Placement badge = placeDisc(places, at, ownerBadge.centre, ownerBadge.radius);
    for (const Seat seat : seats) {
        sides.paintPlaque(painter, seat, badge.centre, badge.radius);
        badge.centre.rx() += badge.radius * 2.15;
    }
    if (const auto team = teamOf(sides.rules(), served)) {
        paintTeamChip(painter, sides, *team, badge.centre, badge.radius * 2.3);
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
    paintAllegiance(painter, picture, cell, at, places);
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
    if (sides.rules().freezes && state.standing.rare.frozen.has(cell)) {
        const Placement frost = placeDisc(places, at, {-0.42, -0.72}, 0.19);
        paintChip(painter, sides, frost.centre, 2 * frost.radius, {}, ink::armor, "snowflake-2");
    }
}

} // namespace

// Whatever a pack's style or pictures make of its colour, this is always the player's, or in a team game the team's.
void paintBases(QPainter& painter, const BoardGeometry& geometry, const BoardPicture& picture) {
    const Rulebook& rules = picture.sides->rules();
    for (const Cell cell : picture.state.board.occupied) {
        const Pose pose = poseOf(geometry, picture, cell, picture.state.board.units[cell].tile);
        const Seat seat = servedBy(rules, picture.state, cell);
        const auto team = teamOf(rules, seat);
        if (pose.shift.isNull() && pose.opacity == 1) {
            painter.fillPath(hexOutline(geometry.centre(cell), geometry.radius() * 0.975),
                             team ? QColor(teamColor(*team)) : picture.sides->color(seat).lighter(118));
        }
    }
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
    PerCell<TokenPlaces> places;
    PerCell<LiveTile> live;
    for (const bool tokens : {false, true}) {
        for (const Cell cell : cells) {
            const Placement at = placement(cell, board.units[cell], board.grounded.has(cell) ? 0.86 : 1);
            if (tokens) {
                paintTokens(painter, picture, cell, at, places[cell]);
                paintLooseValues(painter, picture, live[cell], at, places[cell]);
                if (picture.state.standing.netted.has(cell)) {
                    paintHold(painter, *picture.sides, placeDisc(places[cell], at, {-0.42, -0.72}, 0.21),
                              unpowered.has(cell));
                }
                continue;
            }
            live[cell] = liveTileAt(picture.sides->rules(), picture.state, cell);
            places[cell] = paintFace(painter, picture, cell, live[cell], at);
            if (unpowered.has(cell)) {
                painter.fillPath(hexOutline(at.centre, at.radius), QColor(20, 22, 26, 60));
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
    for (const Cell cell : CellSet::all()) {
        if (const QString& label = picture.labels[cell]; !label.isEmpty()) {
            const QSizeF size(0.3 + 0.12 * static_cast<double>(label.size()), 0.42);
            paintChip(painter, *picture.sides, geometry.centre(cell) + places[cell].take({-0.5, -0.82}, size) * radius,
                      size.height() * radius, label, ink::armor);
        }
    }
    if (const Battle& battle = picture.state.battle; battle.active() && battle.spared != Cell::None) {
        paintCover(painter, geometry.centre(battle.spared), geometry.radius() * 0.96);
    }
}

} // namespace hexwright
