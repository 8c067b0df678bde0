#pragma once

#include <QPainterPath>

class QPainter;

namespace hexwright {

// Qt's PDF writer has no way to use a drawing twice, and writes nine digits for each coordinate. This fills a path with
// its points on the PDF's own grid of 0.02 mm, which halves the file.
void fillCompactly(QPainter& painter, const QPainterPath& path, const QColor& color);

// The same outlines in straight lines, without the points that move them by less than `tolerance`.
QPainterPath thinned(const QPainterPath& path, double tolerance);

} // namespace hexwright
