#include "app/board/signs.h"

#include "app/board/live_tile.h"
#include "app/narration/prompt_text.h"
#include "engine/standing/standing.h"

#include <QPainter>
#include <QPainterPath>

#include <set>

namespace hexwright {
namespace {

QPainterPath arrowHead(QPointF tip, QPointF along, double size) {
    const QPointF back = -along / std::hypot(along.x(), along.y()) * size;
    const QPointF across(-back.y() * 0.7, back.x() * 0.7);
    QPainterPath path(tip + back + across);
    path.lineTo(tip);
    path.lineTo(tip + back - across);
    return path;
}

// The nets and links that reach the unit, and those that it gives.
void paintInfluences(QPainter& painter, const BoardGeometry& geometry, const BoardPicture& picture, Cell cell) {
    const Rulebook& rules = picture.sides->rules();
    const State& state = picture.state;
    const double radius = geometry.radius();
    std::set<std::pair<Cell, Cell>> drawn;
    for (const Influence& influence : influencesIn(rules, state)) {
        if ((influence.from != cell && influence.to != cell) || influence.from == Cell::None ||
            influence.from == influence.to || !drawn.emplace(influence.from, influence.to).second) {
            continue;
        }
        const QPointF from = geometry.centre(influence.from);
        const QPointF to = geometry.centre(influence.to);
        const QPointF inset = (to - from) * (radius * 0.58 / QLineF(from, to).length());
        const bool isNet = influence.verb == Word::DoNet;
        const bool hostile = !state.standing.friends[state.standing.controller[influence.from]].has(influence.to);
        const QRgb color = isNet ? ink::net : hostile ? ink::melee : ink::help;
        QPainterPath path = segment(from + inset, to - inset);
        path.addEllipse(to - inset, radius * 0.05, radius * 0.05);
        strokeOutlined(painter, path, color, radius * 0.06);
        if (isNet) {
            paintChip(painter, *picture.sides, (from + to) / 2, radius * 0.34, {}, color, "net");
        }
    }
}

// A shot's line from `from`, and on through the friends that redirect it (DM2).
class ShotTrace {
public:
    ShotTrace(QPainter& painter, const BoardGeometry& geometry, const BoardPicture& picture, Cell shooter,
              bool piercing)
        : painter_(painter), geometry_(geometry), state_(picture.state), piercing_(piercing),
          friends_(picture.sides->rules().hasRelays ? state_.standing.friends[state_.standing.controller[shooter]]
                                                    : CellSet()) {}

    void follow(Cell from, Direction side, CellSet victims) {
        CellSet line = lineFrom(from, side);
        CellSet relays;
        for (const Cell cell : line& friends_) {
            relays |= state_.standing.rare.relayIn[cell].has(opposite(side)) ? cell : Cell::None;
        }
        const CellSet stoppers = relays | (piercing_ ? CellSet() : line & victims);
        const Cell last = stoppers.any() ? stoppers.firstAlong(side) : Cell::None;
        line -= last != Cell::None ? lineFrom(last, side) : CellSet();
        if (line.empty()) {
            return;
        }
        const double radius = geometry_.radius();
        const QPointF step = geometry_.towards(side);
        const QPointF end = last != Cell::None ? geometry_.centre(last) - step * 0.6
                                               : geometry_.centre(from) + step * (2 * line.size() + 0.7);
        strokeOutlined(painter_, segment(geometry_.centre(from) + step, end), ink::shot, radius * 0.035, Qt::DashLine);
        for (const Cell victim : line& victims) {
            strokeOutlined(painter_, arrowHead(geometry_.centre(victim) - step * 0.6, step, radius * 0.17), ink::shot,
                           radius * 0.05);
        }
        if ((relays - passed_).has(last)) {
            passed_ |= last;
            for (const Direction way : state_.standing.rare.relayOut[last]) {
                follow(last, way, state_.board.occupied - friends_);
            }
        }
    }

private:
    QPainter& painter_;
    const BoardGeometry& geometry_;
    const State& state_;
    bool piercing_;
    CellSet friends_;
    CellSet passed_;
};

// What an ability attacks may lie on no line from the unit, so the way there is an arc.
void paintAim(QPainter& painter, const BoardGeometry& geometry, Cell cell, const Aim& aim) {
    const double radius = geometry.radius();
    for (const Cell target : aim.reach | aim.victims) {
        const QLineF way(geometry.centre(cell), geometry.centre(target));
        const QPointF along = (way.p2() - way.p1()) / way.length();
        const QPointF bend = way.center() + QPointF(along.y(), -along.x()) * (way.length() - 1.7 * radius) * 0.22;
        const QPointF end = way.p2() - along * radius * 0.45;
        QPainterPath arc(way.p1() + along * radius * 0.7);
        arc.quadTo(bend, end);
        strokeOutlined(painter, arc, ink::shot, radius * 0.035, Qt::DashLine);
        QPainterPath tip;
        tip.addEllipse(end + along * radius * 0.1, radius * 0.1, radius * 0.1);
        strokeOutlined(painter, aim.victims.has(target) ? arrowHead(end, end - bend, radius * 0.17) : tip, ink::shot,
                       radius * 0.045);
    }
}

// Over the emblem, clear of the corners' tokens, and moved down if a number stands there.
QPointF forecastPlace(const BoardPicture& picture, Cell cell) {
    const Sides& sides = *picture.sides;
    const Unit& unit = picture.state.board.units[cell];
    const std::vector<Circle> discs = sides.painter().discs(
        sides.art(*sides.rules()[unit.tile].pack), liveTileAt(sides.rules(), picture.state, cell).tile, unit.facing);
    for (const double y : {-0.32, -0.18, -0.04}) {
        if (std::ranges::none_of(discs, [y](const Circle& disc) {
                return QLineF(disc.centre, {0, y}).length() < disc.radius + 0.21;
            })) {
            return {0, y};
        }
    }
    return {};
}

void paintCross(QPainter& painter, QPointF centre, double half, double width, QRgb color = ink::paper) {
    const QRectF cross = squareAround(centre, half);
    painter.setPen(QPen(QColor(color), width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(cross.topLeft(), cross.bottomRight());
    painter.drawLine(cross.topRight(), cross.bottomLeft());
}

} // namespace

void paintTraces(QPainter& painter, const BoardGeometry& geometry, const BoardPicture& picture, Cell cell) {
    const Rulebook& rules = picture.sides->rules();
    const State& state = picture.state;
    const Face face = faceAt(rules, state, cell);
    const double radius = geometry.radius();
    const QPointF centre = geometry.centre(cell);
    const CellSet victims = attackedBy(rules, state, cell);
    paintInfluences(painter, geometry, picture, cell);
    painter.setOpacity(disarmed(rules, state).has(cell) ? 0.4 : 1);
    const Aim aim = aimOf(rules, state, cell);
    paintAim(painter, geometry, cell, aim);
    for (const Edge edge : face.attacking) {
        const Direction side = directionOf(edge, state.board.units[cell].facing);
        const QPointF step = geometry.towards(side);
        const Face::Attack attack = face.attack[indexOf(edge)];
        if (attack.melee > 0 && victims.has(neighbour(cell, side))) {
            strokeOutlined(painter, arrowHead(centre + step * 1.32, step, radius * 0.24), ink::melee, radius * 0.09);
        }
        if ((attack.ranged > 0 && !aim.replacesShots) || attack.piercing > 0) {
            ShotTrace(painter, geometry, picture, cell, attack.piercing > 0).follow(cell, side, victims);
        }
    }
    painter.setOpacity(1);
}

void paintLastTurns(QPainter& painter, const BoardGeometry& geometry, const BoardPicture& picture) {
    const Board& board = picture.state.board;
    const double radius = geometry.radius();
    CellSet clear = board.vacant() - board.grounded;
    for (auto mark = picture.lastTurns.fallen.rbegin(); mark != picture.lastTurns.fallen.rend(); ++mark) {
        if (std::exchange(clear, clear - mark->cell).has(mark->cell)) {
            const QPointF centre = geometry.centre(mark->cell) + QPointF(0, radius * 0.5);
            painter.setOpacity(0.55);
            picture.sides->paintTile(painter, mark->tile, {centre, radius * 0.34});
            paintCross(painter, centre, radius * 0.15, radius * 0.045);
            painter.setOpacity(1);
        }
    }
    for (const LastTurns::Mark& mark : picture.lastTurns.changed) {
        if (board.units[mark.cell].tile != mark.tile && board.foundations[mark.cell].tile != mark.tile) {
            continue;
        }
        const QPointF centre = geometry.centre(mark.cell);
        const QPolygonF corners = hexagon(centre, radius * 0.965);
        QPainterPath path;
        for (const int corner : {0, 1, 2, 3, 5}) { // the owner's sign has the sixth
            path.moveTo(QLineF(corners[corner], corners[(corner + 5) % sideCount]).pointAt(0.17));
            path.lineTo(corners[corner]);
            path.lineTo(QLineF(corners[corner], corners[(corner + 1) % sideCount]).pointAt(0.17));
        }
        if (mark.from != Cell::None) {
            const QLineF way(geometry.centre(mark.from), centre);
            const QPointF end = way.pointAt(1 - radius * 0.82 / way.length());
            path.addPath(
                segment(way.pointAt(radius * (board.occupied.has(mark.from) ? 0.6 : 0.25) / way.length()), end));
            path.addPath(arrowHead(end, way.p2() - way.p1(), radius * 0.16));
        }
        strokeOutlined(painter, path, ink::paper, radius * 0.045);
    }
}

void paintForecast(QPainter& painter, const BoardGeometry& geometry, const BoardPicture& picture) {
    const Forecast& forecast = *picture.forecast;
    const double radius = geometry.radius();
    for (const Cell cell : picture.state.board.occupied) {
        const bool falling = (forecast.falls | forecast.mayFall).has(cell);
        if (forecast.most[cell] == 0 && !falling) {
            continue;
        }
        const QPointF at = geometry.centre(cell) + forecastPlace(picture, cell) * radius * tileShare;
        const bool sure =
            forecast.falls.has(cell) || (forecast.proven && !falling && forecast.least[cell] == forecast.most[cell]);
        const bool queried = !sure && forecast.proven;
        const QRgb ground = sure ? ink::harm : ink::shot;
        if (!falling) {
            paintChip(painter, *picture.sides, at, radius * 0.38,
                      PromptText::wounds(forecast.least[cell], forecast.most[cell]) + (queried ? " ?" : ""), ground);
            continue;
        }
        paintChip(painter, *picture.sides, at, radius * 0.4, queried ? "?" : "", ground);
        if (!queried) {
            paintCross(painter, at, radius * 0.085, radius * 0.06, sure ? ink::paper : ink::dark);
        }
    }
}

} // namespace hexwright
