#include "editor/styles/wear.h"

#include "editor/styles/compact_fill.h"
#include "engine/state/random.h"

#include <QLineF>
#include <QTransform>

#include <cmath>
#include <numbers>

namespace hexwright {
namespace {

// A point on an outline, with unit vectors along it and into it.
struct Foothold {
    QPointF at;
    QPointF along;
    QPointF inwards;
};

class Weather {
public:
    Weather(QPolygonF field, std::uint64_t seed) : field_(std::move(field)), random_(seed) {
        for (qsizetype i = 0; i < field_.size(); ++i) {
            length_ += side(i).length();
        }
    }

    double between(double least, double most) { return least + (most - least) * random_.below(1000) / 999.0; }
    // How many, if `density` lie on each unit of the outline.
    [[nodiscard]] int count(double density) const { return qRound(density * length_); }

    // The `index`th of `all` places that are spread round the outline, each shifted by up to `slack` of their distance.
    Foothold foothold(int index, int all, double slack = 1) {
        double left = (index + 0.5 + between(-slack, slack) / 2) / all * length_;
        qsizetype i = 0;
        for (; i + 1 < field_.size() && left > side(i).length(); ++i) {
            left -= side(i).length();
        }
        const QPointF along = (side(i).p2() - side(i).p1()) / side(i).length();
        return {side(i).p1() + along * left, along, {-along.y(), along.x()}};
    }

    QPointF anywhere() {
        const QRectF box = field_.boundingRect();
        return inside({between(box.left(), box.right()), between(box.top(), box.bottom())});
    }

    // About a unit circle, with 6 << `roughness` corners. Each halving of its sides shifts them half as far.
    QPolygonF ragged(int roughness, double spread = 0.45) {
        std::vector<double> radii(6);
        std::ranges::generate(radii, [&] { return between(1 - spread, 1 + spread); });
        for (int round = 0; round < roughness; ++round) {
            std::vector<double> finer;
            spread *= 0.7;
            for (std::size_t i = 0; i < radii.size(); ++i) {
                finer.push_back(radii[i]);
                finer.push_back((radii[i] + radii[(i + 1) % radii.size()]) / 2 + between(-spread, spread));
            }
            radii = std::move(finer);
        }
        QPolygonF shape;
        for (const double radius : radii) {
            const double angle =
                2 * std::numbers::pi * static_cast<double>(shape.size()) / static_cast<double>(radii.size());
            shape << QPointF(std::cos(angle), std::sin(angle)) * std::max(0.1, radius);
        }
        return shape;
    }

    [[nodiscard]] QPointF inside(QPointF point) const {
        for (qsizetype i = 0; i < 2 * field_.size(); ++i) {
            const QLineF line = side(i % field_.size());
            const QPointF inwards = QPointF(-line.dy(), line.dx()) / line.length();
            point += inwards * std::max(0.0, QPointF::dotProduct(line.p1() - point, inwards));
        }
        return point;
    }

    void add(QPainterPath& path, const QPolygonF& shape) const {
        QPolygonF whole;
        for (const QPointF point : shape) {
            whole << (inside(point) * wearScale).toPoint();
        }
        path.setFillRule(Qt::WindingFill);
        path.addPolygon(whole);
    }

    void add(QPainterPath& path, const QPolygonF& shape, const Foothold& where, double wide, double deep) const {
        const QPointF x = where.along * wide;
        const QPointF y = where.inwards * deep;
        add(path, QTransform(x.x(), x.y(), y.x(), y.y(), where.at.x(), where.at.y()).map(shape));
    }

private:
    [[nodiscard]] QLineF side(qsizetype i) const { return {field_[i], field_[(i + 1) % field_.size()]}; }

    QPolygonF field_;
    Random random_;
    double length_ = 0;
};

void addRust(Wear& wear, Weather& weather) {
    const int patches = weather.count(1.25);
    for (int i = 0; i < patches; ++i) {
        Foothold where = weather.foothold(i, patches);
        const double size = i % 3 == 0 ? weather.between(1.1, 1.45) : weather.between(0.45, 0.9);
        const double wide = 0.24 * size;
        const double deep = 0.15 * size;
        const QPolygonF shape = weather.ragged(3);
        weather.add(wear.stains, weather.ragged(2, 0.3), where, wide * 1.5, deep * 2);
        weather.add(wear.rust, shape, where, wide, deep);
        weather.add(wear.flakes, weather.ragged(2, 0.6), where, wide * 0.6, deep * 0.55);
        for (int run = 0; run < 3 && where.inwards.y() > 0.1; ++run) {
            const QPointF top = where.at + where.along * weather.between(-wide, wide) * 0.8;
            const QPointF half(weather.between(0.012, 0.03), 0);
            const QPointF fall(0, weather.between(0.3, 0.75));
            weather.add(wear.runs, QList{top - half, top + half, top + fall + half / 4, top + fall - half / 4});
        }
        where.at += QPointF(0, 0.012) + where.inwards * 0.006;
        weather.add(wear.primer, shape, where, wide, deep);
    }
    const int chips = weather.count(5.5);
    for (int i = 0; i < chips; ++i) {
        Foothold where = weather.foothold(i, chips, 0.99);
        where.at += where.inwards * (0.04 + 0.42 * std::pow(weather.between(0, 1), 2));
        const double size = 0.007 + 0.024 * std::pow(weather.between(0, 1), 3);
        weather.add(wear.chips, weather.ragged(0), where, size * 1.4, size);
    }
}

} // namespace

Wear wearOf(const QPolygonF& field, std::uint64_t seed) {
    Weather weather(field, seed);
    Wear wear;
    addRust(wear, weather);
    const auto sliver = [&](QPainterPath& path, QPointF middle, double length, double width) {
        const QPolygonF shape(QList<QPointF>{{-length, 0}, {0, -width}, {length, 0}, {length / 3, width / 2}});
        weather.add(path, QTransform().rotate(weather.between(-65, -15)).map(shape).translated(middle));
    };
    for (int i = 0; i < weather.count(1.4); ++i) {
        const QPointF middle = weather.anywhere();
        sliver(wear.scratches, middle, weather.between(0.08, 0.26), 0.007);
    }
    for (int i = 0; i < weather.count(8); ++i) {
        const QPointF middle = weather.anywhere() * 0.55;
        const double size = 0.006 + 0.014 * std::pow(weather.between(0, 1), 2);
        sliver(wear.flecks, middle, i % 7 == 0 ? 0.11 : size * 1.3, i % 7 == 0 ? 0.006 : size);
    }
    // Half of each patch is pressed flat against the outline.
    for (QPainterPath* patches : {&wear.stains, &wear.primer, &wear.rust, &wear.flakes}) {
        *patches = thinned(*patches, 1.6);
    }
    return wear;
}

QPainterPath patchesBetween(const QPolygonF& inner, const QPolygonF& outer, std::uint64_t seed) {
    Weather weather(outer, seed);
    QPainterPath patches;
    const int all = weather.count(2);
    for (int i = 0; i < all; ++i) {
        Foothold where = weather.foothold(i, all);
        where.at += where.inwards * weather.between(0.02, 0.1);
        const QPolygonF shape = weather.ragged(2, 0.6);
        weather.add(patches, shape, where, weather.between(0.05, 0.2), 0.045);
    }
    QPainterPath hole;
    hole.addPolygon(QTransform::fromScale(wearScale, wearScale).map(inner));
    hole.closeSubpath();
    return thinned(patches.subtracted(hole), 1.6);
}

QPainterPath daubOf(QPointF centre, double radius) {
    Weather weather(QList<QPointF>{{-2, -2}, {2, -2}, {2, 2}, {-2, 2}}, 1);
    QPainterPath daub;
    weather.add(daub, weather.ragged(4, 0.06), {centre, {1, 0}, {0, 1}}, radius, radius);
    return thinned(daub, 1);
}

Traces tracesOf(const QPolygonF& field, double depth, std::uint64_t seed) {
    constexpr double padRadius = 7;
    Weather weather(field, seed);
    Traces traces;
    const int bundles = weather.count(2);
    for (int bundle = 0; bundle < bundles; ++bundle) {
        const Foothold where = weather.foothold(bundle, bundles, 0.15);
        const double lean = bundle % 2 == 0 ? 1 : -1; // away from the corners, where they would cross
        const double straight = weather.between(0.15, 0.4) * depth;
        for (int track = -1; track <= 1; ++track) {
            const QPointF start = where.at + where.along * (track * 0.075 * lean);
            const QPointF bend = start + where.inwards * (straight - track * 0.03);
            const QPointF end = bend + (where.inwards + where.along * lean * 0.58) * weather.between(0.1, 0.55) * depth;
            if (weather.between(0, 1) < 0.8) {
                weather.add(traces.lines, QList{start, bend, end});
                traces.pads.addEllipse((weather.inside(end) * wearScale).toPoint(), padRadius, padRadius);
            }
        }
    }
    traces.pads.setFillRule(Qt::WindingFill);
    return traces;
}

} // namespace hexwright
