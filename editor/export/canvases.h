#pragma once

#include "editor/pages/page.h"

// A drawing in millimetres, as the bytes of a file.
namespace hexwright {

using Drawing = std::function<void(QPainter&)>;

// With its true size in `width` and `height`.
QByteArray svgOf(QSizeF size, const QString& title, const Drawing& drawing);

// The drawing is stretched over exactly these pixels. The file says their size on paper, and is RGB on a solid ground.
QByteArray pngOf(QSizeF size, QSize pixels, const QColor& ground, const Drawing& drawing);

QSize pixelsOf(QSizeF size, double dpi);

// Why no PNG of this size is made; empty if it can be.
QString resolutionRefusal(QSizeF size, double dpi);

// A distinct piece of a job, for the exports that give each its own file.
struct Cutout {
    Piece piece;
    bool back = false;
    int copies = 0;
    QString stem; // of its file's name: letters, digits and hyphens, and unique in the job
    QString name;
    QString rules;

    [[nodiscard]] QSizeF size(double tileSize) const;
    void paint(QPainter& painter, const Press& press, const PrintJob& job) const;
};

// For each pack that has pieces, they and then its back. A tile's other face follows it, with no copies of its own.
std::vector<Cutout> cutoutsOf(const PrintJob& job);

// What is on the reverse of one of `pack`, the cutouts of one pack with its back.
const Cutout& reverseOf(std::span<const Cutout> pack, const Cutout& cutout);

// Whether a game starts with it outside the pile.
bool startsApart(const Pack& pack, const Tile& tile);

} // namespace hexwright
