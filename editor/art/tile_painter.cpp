#include "editor/art/tile_painter.h"

#include "editor/text/language.h"

#include <QPainter>

namespace hexwright {

struct TilePainter::Studio {};

TilePainter::TilePainter(InkStyle, Medium) {}
TilePainter::~TilePainter() = default;

void TilePainter::paintTile(QPainter& painter, const PackArt& art, const Tile& tile, const Placement& at,
                            const TileLook& look) const {
    paintBack(painter, art, at, look);
    painter.drawText(hexagon(at.centre, at.radius).boundingRect(), Qt::AlignCenter, localized(tile.name));
}

void TilePainter::paintBack(QPainter& painter, const PackArt& art, const Placement& at, const TileLook&) const {
    painter.save();
    painter.setBrush(QColor(QString::fromStdString(art.pack.color)));
    painter.drawPolygon(at.transform().map(hexagon()));
    painter.restore();
}

void TilePainter::paintMarker(QPainter& painter, const PackArt&, StandardMarker, const Placement& at, int,
                              const TileLook&) const {
    painter.drawEllipse(at.centre, at.radius, at.radius);
}

void TilePainter::paintMarker(QPainter& painter, const PackArt&, const Definition&, const Placement& at,
                              const TileLook&) const {
    painter.drawEllipse(at.centre, at.radius, at.radius);
}

void TilePainter::paintIcon(QPainter& painter, const PackArt&, const Definition& definition, const QRectF& area,
                            const QColor&) const {
    painter.drawText(area, Qt::AlignCenter, nameOf(definition).left(2));
}

bool TilePainter::paintSymbol(QPainter&, std::string_view, const QRectF&, const QColor&) const {
    return false;
}

QImage TilePainter::tileImage(const PackArt& art, const Tile& tile, int width, const TileLook& look) const {
    QImage image(width, qRound(width * apothem), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintTile(painter, art, tile, Placement::filling(image.rect()), look);
    return image;
}

std::vector<TileHandle> TilePainter::handles(const PackArt&, const Tile&) const {
    return {};
}

} // namespace hexwright
