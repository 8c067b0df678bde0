#include "app/board/sides.h"

#include "app/board/signs.h"

#include <QPainter>
#include <QVector3D>

namespace hexwright {
namespace {

// Björn Ottosson's matrices.
QVector3D oklabOf(const QColor& color) {
    const auto linear = [](float value) {
        return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
    };
    const QVector3D rgb(linear(color.redF()), linear(color.greenF()), linear(color.blueF()));
    const auto cone = [&](QVector3D weights) { return std::cbrt(QVector3D::dotProduct(weights, rgb)); };
    const QVector3D lms(cone({0.41222F, 0.53633F, 0.05145F}), cone({0.21190F, 0.68070F, 0.10740F}),
                        cone({0.08830F, 0.28172F, 0.62998F}));
    return {QVector3D::dotProduct({0.21045F, 0.79362F, -0.00407F}, lms),
            QVector3D::dotProduct({1.97800F, -2.42859F, 0.45059F}, lms),
            QVector3D::dotProduct({0.02590F, 0.78277F, -0.80868F}, lms)};
}

PerSeat<QColor> colorsOfSeats(const Rulebook& rules) {
    std::vector<QColor> wanted;
    for (const Seat seat : rules.seats) {
        wanted.emplace_back(QString::fromStdString(rules.player(seat).faction->color));
    }
    PerSeat<QColor> colors;
    std::ranges::copy(distinctColors(wanted), colors.values.begin());
    colors[Seat::None] = Qt::gray;
    return colors;
}

// In a painter whose unit is its radius.
void drawSeatShape(QPainter& painter, Seat seat) {
    switch (indexOf(seat)) {
    case 0: painter.drawEllipse(QPointF(), 0.9, 0.9); break;
    case 1: painter.drawPolygon(QPolygonF({{0, -1}, {1.05, 0.8}, {-1.05, 0.8}})); break;
    case 2: painter.drawRect(QRectF(-0.78, -0.78, 1.56, 1.56)); break;
    case 3: painter.drawPolygon(QPolygonF({{0, -1.1}, {0.9, 0}, {0, 1.1}, {-0.9, 0}})); break;
    default: // nobody's
        painter.drawEllipse(QPointF(), 0.9, 0.9);
        painter.drawLine(QPointF(-0.6, 0.6), QPointF(0.6, -0.6));
    }
}

} // namespace

double colorDistance(const QColor& a, const QColor& b) {
    return ((oklabOf(a) - oklabOf(b)) * QVector3D(0.5, 1, 1)).length();
}

// Whoever can keeps their own. The others get the spare that is most unlike all that are in use.
std::vector<QColor> distinctColors(const std::vector<QColor>& wanted) {
    constexpr std::array<QRgb, 9> spares{0x14a5a0, 0x8a4fd8, 0xe08a1e, 0x2460c8, 0xe0559f,
                                         0x3aa53a, 0xc62f2f, 0xc9c33a, 0x7fb6e8};
    std::vector<QColor> colors(wanted.size());
    const auto clearance = [&](const QColor& color) {
        double least = 1;
        for (const QColor& other : colors) {
            least = other.isValid() ? std::min(least, colorDistance(color, other)) : least;
        }
        return least;
    };
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        colors[i] = clearance(wanted[i]) >= leastColorDistance ? wanted[i] : QColor();
    }
    for (QColor& color : colors) {
        color = color.isValid()
                    ? color
                    : QColor(std::ranges::max(spares, {}, [&](QRgb spare) { return clearance(QColor(spare)); }));
    }
    return colors;
}

Sides::Sides(std::shared_ptr<const Rulebook> rulebook, PictureFolders folders)
    : Names(std::move(rulebook)), folders_(std::move(folders)), colors_(colorsOfSeats(rules())) {}

Sides::Sides(const GameRecord& record, PictureFolders folders, Audience audience)
    : Names(record), folders_(std::move(folders)), audience_(audience), colors_(colorsOfSeats(rules())) {}

void Sides::paintBadge(QPainter& painter, Seat seat, QPointF centre, double radius) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.setPen(QPen(QColor(ink::paper), 0.24, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(color(seat));
    drawSeatShape(painter, seat);
    painter.restore();
}

void Sides::paintPlaque(QPainter& painter, Seat seat, QPointF centre, double radius) const {
    painter.save();
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.setPen(QPen(color(seat).lighter(125), 0.2));
    painter.setBrush(QColor(ink::dark));
    painter.drawRoundedRect(QRectF(-1, -1, 2, 2), 0.3, 0.3);
    painter.scale(0.62, 0.62);
    painter.setPen(seat == Seat::None ? QPen(QColor(ink::dark), 0.3) : QPen(Qt::NoPen));
    painter.setBrush(QColor(ink::paper));
    drawSeatShape(painter, seat);
    painter.restore();
}

QStringList Sides::pictures() const {
    QStringList paths;
    for (const PlayerSetup& player : rules().setup.players) {
        paths << picturePaths(*player.faction, folders_.of(*player.faction));
        for (const auto& addOn : player.addOns) {
            paths << picturePaths(*addOn, folders_.of(*addOn));
        }
    }
    return paths;
}

PackArt Sides::art(const Pack& pack) const {
    return {pack, folders_.of(pack)};
}

TileLook Sides::look(TileId tile) const {
    return rules()[tile].tile->allegiance == Allegiance::Owner ? look(rules()[tile].owner)
                                                               : TileLook{{}, audience_.second()};
}

void Sides::paintTile(QPainter& painter, TileId tile, const Placement& at,
                      const std::optional<Audience>& reader) const {
    const TileRules& kind = rules()[tile];
    const Audience named = reader.value_or(audience_);
    const LanguageScope scope(named.first());
    painter_.paintTile(painter, art(*kind.pack), *kind.tile, at, {look(tile).color, named.second()});
}

void Sides::paintMarker(QPainter& painter, MarkerId marker, const Placement& at) const {
    const MarkerRules& kind = rules()[marker];
    if (kind.definition != nullptr) {
        painter_.paintMarker(painter, art(*kind.pack), *kind.definition, at, look(kind.owner));
    }
}

} // namespace hexwright
