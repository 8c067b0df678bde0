#include "app/board/signs.h"

#include "editor/pictures/fonts.h"
#include "editor/styles/wear.h"
#include "editor/widgets/theme.h"
#include "engine/state/random.h"

#include <QCache>
#include <QPainter>
#include <QPainterPath>

// Concrete slabs in a rusty steel frame, on cracked earth. All of it is in cell radii about the board's middle, and
// quiet enough for any tile to stand out.
namespace hexwright {
namespace {

struct Weather {
    QColor earth;
    QColor horizon; // the earth far from the board
    QColor crack;
    QColor dust;
    QColor steel;
    QColor rust;
    QColor paint; // of the warning stripes
    QColor slab;
    QColor stencil;
};

Weather weatherFor(bool dark) {
    return dark ? Weather{0x3a3129, 0x171412, 0x0d0b0a, 0x8a7660, 0x1b1b1d, 0x74401f, 0x9c7a1e, 0x3b3c3e, 0x8b8a84}
                : Weather{0xe6d8bc, 0xc9b490, 0x7d6848, 0xfff8e6, 0x77736d, 0xa8622f, 0xe0b53a, 0xdcd9d1, 0x8a857a};
}

class Wasteland {
public:
    Wasteland(QPainter& painter, const Weather& weather) : painter_(painter), weather_(weather) {}

    void paint(const QRectF& area) {
        QRadialGradient light({}, 7.5);
        light.setStops({{0.35, weather_.earth}, {1, weather_.horizon}});
        painter_.fillRect(area, light);
        for (int i = 0; i < 70; ++i) {
            patch(somewhere(), between(0.5, 1.9), withAlpha(i % 2 == 0 ? weather_.dust : weather_.crack, 26));
        }
        tracks({-10, 2.2}, {-4.5, 3.2}, {-2.5, 7});
        tracks({2.5, -7}, {4.2, -3.4}, {10, -2.6});
        for (const QPointF centre :
             {QPointF(3.85, 3.75), QPointF(-3.7, -3.9), QPointF(6.4, 0.8), QPointF(-7.4, -1.2)}) {
            patch(centre, 1.1, withAlpha(weather_.crack, 45));
            rubble(centre, 0.8);
        }
        QPainterPath cracks;
        for (int i = 0; i < 90; ++i) {
            crack(cracks, somewhere(), between(0, 360), 9, 0.2);
        }
        painter_.strokePath(cracks.translated(0.014, 0.018), QPen(withAlpha(weather_.dust, 45), 0.018));
        painter_.strokePath(cracks, QPen(withAlpha(weather_.crack, 95), 0.018));
        for (int i = 0; i < 900; ++i) {
            const double size = between(0.012, 0.04);
            painter_.setBrush(withAlpha(i % 3 == 0 ? weather_.crack : weather_.dust, 60));
            painter_.drawEllipse(somewhere(), size, size * 0.75);
        }
    }

    void crack(QPainterPath& path, QPointF from, double degrees, int steps, double stride) {
        for (path.moveTo(from); steps-- > 0;) {
            degrees += between(-38, 38);
            from += QLineF::fromPolar(stride * between(0.5, 1.3), degrees).p2();
            path.lineTo(from);
            if (random_.below(5) == 0) {
                crack(path, from, degrees + (steps % 2 == 0 ? 65 : -65), steps / 2, stride);
                path.moveTo(from);
            }
        }
    }

    void patch(QPointF centre, double radius, const QColor& color) {
        QRadialGradient fade(centre, radius);
        fade.setStops({{0, color}, {1, withAlpha(color, 0)}});
        painter_.setBrush(fade);
        painter_.drawEllipse(centre, radius, radius);
    }

private:
    double between(double least, double most) { return least + (most - least) * random_.below(1001) / 1000; }
    QPointF somewhere() { return {between(-10, 10), between(-6.5, 6.5)}; }

    void tracks(QPointF from, QPointF bend, QPointF to) {
        QPainterPath way(from);
        way.quadTo(bend, to);
        QPen tread(withAlpha(weather_.crack, 42), 0.2, Qt::CustomDashLine, Qt::FlatCap);
        tread.setDashPattern({0.35, 0.3});
        painter_.strokePath(way, tread);
        painter_.strokePath(way.translated(0.45, -0.5), tread);
    }

    // Broken concrete, thickest in the middle.
    void rubble(QPointF centre, double spread) {
        for (int i = 0; i < 16; ++i) {
            const double away = between(0, 1);
            const QPointF at = centre + QLineF::fromPolar(spread * away, between(0, 360)).p2();
            const double size = between(0.07, 0.2) * (1.2 - away);
            QPolygonF chunk;
            for (int degrees = 0; degrees < 360; degrees += 72) {
                chunk << at + QLineF::fromPolar(size * between(0.7, 1.3), degrees + between(0, 50)).p2();
            }
            painter_.setBrush(withAlpha(weather_.crack, 90));
            painter_.drawPolygon(chunk.translated(size * 0.2, size * 0.28));
            painter_.setBrush(mixed(weather_.earth, weather_.stencil, between(0.1, 0.35)));
            painter_.drawPolygon(chunk);
        }
    }

    QPainter& painter_;
    const Weather& weather_;
    Random random_{2050};
};

void paintSteelFrame(QPainter& painter, const Weather& weather, const PerCell<QPointF>& centres) {
    const auto layer = [&](CellSet cells, const QBrush& brush, double size, QPointF shift = {}) {
        painter.setBrush(brush);
        for (const Cell cell : cells) {
            painter.drawPolygon(hexagon(centres[cell] + shift, size));
        }
    };
    CellSet outer;
    CellSet tips;
    for (const Cell cell : CellSet::all()) {
        outer |= around(cell).size() < sideCount ? cell : CellSet();
        tips |= around(cell).size() == 3 ? cell : CellSet();
    }
    layer(outer, QColor(0, 0, 0, 45), 1.25, {0.02, 0.06});
    layer(outer, weather.rust, 1.2);
    layer(outer, weather.steel, 1.17);
    QLinearGradient stripes({}, QPointF(0.09, 0.156));
    stripes.setSpread(QGradient::RepeatSpread);
    stripes.setStops(
        {{0, weather.steel}, {0.06, weather.paint}, {0.5, weather.paint}, {0.56, weather.steel}, {1, weather.steel}});
    layer(tips, stripes, 1.15);
    layer(outer - tips, weather.steel, 1.17);
    layer(CellSet::all(), weather.steel, 1.04);
    for (const Cell cell : outer - tips) {
        for (const QPointF corner : hexagon(centres[cell], 1.1)) {
            painter.setBrush(mixed(weather.steel, weather.rust, 0.8));
            painter.drawEllipse(corner, 0.045, 0.045);
        }
    }
}

void paintSlab(QPainter& painter, const Weather& weather, Wasteland& land, int number) {
    static const std::array wears{wearOf(hexagon(), 11), wearOf(hexagon(), 12), wearOf(hexagon(), 13)};
    const Wear& wear = wears[number % wears.size()];
    const QColor tone = weather.slab.lighter(97 + number * 7 % 6);
    QLinearGradient shade({0, -1}, {0, 1});
    shade.setStops({{0, tone.lighter(104)}, {1, tone.darker(108)}});
    painter.setBrush(shade);
    painter.setPen(QPen(mixed(tone, weather.dust, 0.3), 0.014));
    painter.drawPolygon(hexagon({}, 0.955));
    painter.setPen(Qt::NoPen);
    const int sixths = number * 5 / 3;
    painter.rotate(60 * sixths);
    QPainterPath cracks;
    land.crack(cracks, {0.93, 0}, 180, 2 + number * 3 % 4, 0.1);
    painter.strokePath(cracks, QPen(withAlpha(weather.crack, 110), 0.014));
    painter.scale(0.95 / wearScale, 0.95 / wearScale);
    painter.fillPath(wear.stains, withAlpha(weather.crack, 22));
    painter.fillPath(wear.rust, withAlpha(weather.rust, 42));
    painter.fillPath(wear.chips, withAlpha(weather.crack, 55));
    painter.fillPath(wear.flecks, withAlpha(weather.dust, 30));
}

} // namespace

QImage groundPicture(const BoardGeometry& geometry, bool dark, double pixelRatio) {
    static QCache<QString, QImage> kept(4);
    const QRectF area = geometry.area();
    const QPointF middle = geometry.centre(Cell::None);
    const double radius = geometry.radius();
    const QString key = QString("%1 %2 %3 %4 %5")
                            .arg(middle.x() - area.x())
                            .arg(area.width())
                            .arg(area.height())
                            .arg(pixelRatio)
                            .arg(dark ? 1 : 0);
    if (const QImage* ground = kept.object(key)) {
        return *ground;
    }
    QImage ground((area.size() * pixelRatio).toSize(), QImage::Format_RGB32);
    ground.setDevicePixelRatio(pixelRatio);
    const Weather weather = weatherFor(dark);
    QPainter painter(&ground);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const QTransform inRadii =
        QTransform::fromTranslate(middle.x() - area.x(), middle.y() - area.y()).scale(radius, radius);
    painter.setTransform(inRadii);
    Wasteland land(painter, weather);
    land.paint(inRadii.inverted().mapRect(QRectF(QPointF(-1, -1), area.size() + QSizeF(2, 2))));
    PerCell<QPointF> centres;
    for (const Cell cell : CellSet::all()) {
        centres[cell] = (geometry.centre(cell) - middle) / radius;
    }
    paintSteelFrame(painter, weather, centres);
    QFont font = displayFont();
    font.setPixelSize(std::max(7, qRound(radius * 0.24)));
    painter.setFont(font);
    for (const Cell cell : CellSet::all()) {
        painter.setTransform(QTransform::fromTranslate(centres[cell].x(), centres[cell].y()) * inRadii);
        paintSlab(painter, weather, land, indexOf(cell));
        painter.resetTransform();
        painter.setPen(weather.stencil);
        painter.drawText(squareAround(inRadii.map(centres[cell]), radius), Qt::AlignCenter, cellName(cell));
    }
    painter.end();
    kept.insert(key, new QImage(ground));
    return ground;
}

} // namespace hexwright
