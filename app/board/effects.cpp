#include "app/board/signs.h"

#include <QPainter>
#include <QPainterPath>

// Each kind of hit has its own shape and motion, so that a battle can be followed without the log or its colours.
namespace hexwright {
namespace {

// The part of the whole that lies between `from` and `to`, as a share from 0 to 1.
double during(double progress, double from, double to) {
    return std::clamp((progress - from) / (to - from), 0.0, 1.0);
}

double eased(double share) {
    return share * share * (3 - 2 * share);
}

// DM2: it did not fly straight, so the shooter's lines of fire are drawn in place of a tracer.
bool isRedirected(const Sides& sides, const Event& hit) {
    return sides.rules().hasRelays && hit.kinds.has(Word::ByShot) && hit.from != Cell::None && hit.cell != Cell::None &&
           !directionBetween(hit.from, hit.cell);
}

struct Stage {
    QPainter& painter;
    const BoardGeometry& geometry;
    const Sides& sides;
    double progress;

    [[nodiscard]] double radius() const { return geometry.radius(); }
    // Of one cell's radius, from the attacker towards its target.
    [[nodiscard]] QPointF heading(const Event& event) const {
        const QLineF line(geometry.centre(event.from), geometry.centre(event.cell));
        return event.from == Cell::None || line.isNull() ? QPointF(0, radius())
                                                         : (line.p2() - line.p1()) * (radius() / line.length());
    }
    void chip(QPointF at, const QString& text, QRgb ground, std::string_view glyph = {}, double size = 0.42) const {
        paintChip(painter, sides, at, radius() * size, text, ground, glyph);
    }

    void slashes(const Event& event) const {
        const QPointF along = heading(event);
        const QPointF across(-along.y(), along.x());
        const QPointF stroke = (across * 0.55 + along * 0.4) * eased(during(progress, 0.2, 0.45));
        for (const double offset : {-0.2, 0.0, 0.2}) {
            const QPointF start =
                geometry.centre(event.cell) - along * (0.72 + offset * 0.7) + across * (offset * 0.5 - 0.28);
            if (!stroke.isNull()) {
                strokeOutlined(painter, segment(start, start + stroke), ink::melee, radius() * 0.07);
            }
        }
    }

    void tracer(const Event& event) const {
        const QPointF from = geometry.centre(event.from == Cell::None ? event.cell : event.from) + heading(event) * 0.6;
        const QPointF to =
            geometry.centre(event.cell) - heading(event) * (event.armor > 0 && event.amount == 0 ? 0.9 : 0.45);
        const QPointF bullet = from + (to - from) * during(progress, 0.05, 0.45);
        strokeOutlined(painter, segment(from, bullet), ink::shot, radius() * 0.03, Qt::DashLine);
        strokeOutlined(painter, segment(bullet - heading(event) * 0.2, bullet), ink::shot, radius() * 0.1);
    }

    void shield(const Event& event) const {
        const QPointF along = heading(event);
        const QPointF across(-along.y(), along.x());
        const QPointF middle = geometry.centre(event.cell) - along * 0.72;
        QPainterPath arc(middle + across * 0.55);
        arc.quadTo(middle - along * 0.4, middle - across * 0.55);
        strokeOutlined(painter, arc, ink::armor, radius() * 0.12);
        chip(middle + across * 0.62, "−" + QString::number(event.armor), ink::armor, "armor", 0.32);
    }

    void burst(QPointF centre, double size) const {
        constexpr int points = 18;
        QPolygonF star;
        for (int i = 0; i < points; ++i) {
            star << centre + QLineF::fromPolar(size * radius() * (i % 2 == 0 ? 1 : 0.55), 360.0 * i / points).p2();
        }
        painter.setPen(QPen(QColor(ink::shot), radius() * 0.04));
        painter.setBrush(QColor(255, 120, 30, 190));
        painter.drawPolygon(star);
    }

    void crosshair(QPointF centre) const {
        const double size = radius() * (1 - 0.5 * eased(during(progress, 0, 0.45)));
        QPainterPath path;
        path.addEllipse(centre, size, size);
        for (const QPointF arm : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)}) {
            path.addPath(segment(centre + arm * size * 0.65, centre + arm * size * 1.3));
        }
        strokeOutlined(painter, path, ink::paper, radius() * 0.045);
    }

    void hit(const Event& event) const {
        const QPointF target = geometry.centre(event.cell);
        if (isRedirected(sides, event)) {
            crosshair(target);
        } else if (event.kinds.has(Word::ByShot)) {
            tracer(event);
        }
        if (event.kinds.has(Word::ByMelee)) {
            slashes(event);
        }
        if (event.kinds.has(Word::ByBlast)) {
            burst(target, 0.7 * eased(during(progress, 0, 0.45)));
        } else if (!event.kinds.meets({Word::ByMelee, Word::ByShot})) {
            crosshair(target);
        }
        if (progress >= 0.45) {
            if (event.armor > 0) {
                shield(event);
            }
            const bool harms = event.kind == EventKind::Hit && (event.amount > 0 || event.lethal);
            chip(target - heading(event) * 0.12, event.lethal ? "×" : QString::number(harms ? event.amount : 0),
                 harms ? ink::harm : ink::armor);
        }
    }

    void rescue(const Event& event) const {
        const QPointF medic = geometry.centre(event.from);
        const QPointF saved = geometry.centre(event.cell);
        strokeOutlined(painter, segment(medic, medic + (saved - medic) * during(progress, 0, 0.35)), ink::help,
                       radius() * 0.08);
        if (progress >= 0.35) {
            strokeOutlined(painter, hexOutline(saved, radius() * 0.95), ink::help, radius() * 0.09);
            QPainterPath cross = segment(saved - QPointF(radius() * 0.26, 0), saved + QPointF(radius() * 0.26, 0));
            cross.addPath(segment(saved - QPointF(0, radius() * 0.26), saved + QPointF(0, radius() * 0.26)));
            strokeOutlined(painter, cross, ink::help, radius() * 0.19);
        }
    }

    void show(const Event& event) const {
        const QPointF centre = geometry.centre(event.cell);
        const QPointF rising = centre - QPointF(0, radius() * 0.35 * eased(progress));
        switch (event.kind) {
        case EventKind::Hit:
        case EventKind::Immune: hit(event); break;
        case EventKind::Saved: rescue(event); break;
        case EventKind::Paid:
        case EventKind::Wounded: chip(rising, "−" + QString::number(event.amount), ink::harm, {}, 0.55); break;
        case EventKind::Healed: chip(rising, "+" + QString::number(event.amount), ink::help, {}, 0.55); break;
        case EventKind::Held:
        case EventKind::BrokeFree: chip(centre, {}, ink::net, "net", 0.7); break;
        case EventKind::Cancelled: chip(centre, "0", ink::armor); break;
        case EventKind::Used:
        case EventKind::Reminder: chip(centre, sides.name(event.rule), ink::paper, {}, 0.32); break;
        case EventKind::Marked:
        case EventKind::Flipped:
        case EventKind::Converted:
        case EventKind::Adjusted:
            strokeOutlined(painter, hexOutline(centre, radius() * 0.95), ink::paper, radius() * 0.06);
            break;
        default: break;
        }
    }
};

} // namespace

Pose poseOf(const BoardGeometry& geometry, const BoardPicture& picture, Cell cell, TileId tile) {
    const double left = 1 - eased(during(picture.progress, 0, 0.65));
    Pose pose;
    for (const Event& event : picture.events) {
        const bool isIt = event.cell == cell && event.tile == tile;
        const QPointF way = geometry.centre(event.from) - geometry.centre(event.cell);
        if (event.kind == EventKind::Placed && isIt) {
            pose = {QPointF(0, -geometry.radius() * 0.4 * left), 1 + 0.3 * left, 1 - left};
        } else if ((event.kind == EventKind::Moved || event.kind == EventKind::Swapped) && isIt) {
            pose.shift = way * left;
        } else if (event.kind == EventKind::Swapped && event.from == cell) {
            pose.shift = -way * left;
        } else if ((event.kind == EventKind::Destroyed || event.kind == EventKind::Removed) && isIt) {
            const double gone = eased(during(picture.progress, 0.3, 1));
            pose = {{}, 1 - 0.35 * gone, 1 - gone};
        } else if (event.kind == EventKind::Hit && event.from == cell && event.kinds.has(Word::ByMelee) &&
                   !way.isNull()) {
            const double lunge = during(picture.progress, 0, 0.25) - during(picture.progress, 0.3, 0.55);
            pose.shift -= way * (geometry.radius() * 0.3 * lunge / std::hypot(way.x(), way.y()));
        }
    }
    return pose;
}

void paintEffects(QPainter& painter, const BoardGeometry& geometry, const BoardPicture& picture) {
    const auto showAll = [&](const std::vector<Event>& events, double progress) {
        for (const Event& event : events) {
            if (event.cell != Cell::None) {
                Stage{painter, geometry, *picture.sides, progress}.show(event);
            }
        }
    };
    painter.setOpacity(0.5);
    showAll(picture.earlierHits, 1);
    painter.setOpacity(1);
    if (!picture.events.empty() && picture.events.front().kind == EventKind::Hit &&
        picture.events.front().from != Cell::None) {
        strokeOutlined(painter, hexOutline(geometry.centre(picture.events.front().from), geometry.radius() * 0.97),
                       ink::paper, geometry.radius() * 0.04);
    }
    for (const Event& event : picture.events) {
        if (isRedirected(*picture.sides, event) && picture.state.board.occupied.has(event.from)) {
            paintTraces(painter, geometry, picture, event.from);
        }
    }
    showAll(picture.events, picture.progress);
}

} // namespace hexwright
