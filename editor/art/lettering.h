#pragma once

#include "editor/pictures/ink.h"

#include <QFontMetricsF>
#include <QStringList>

class QPainter;

namespace hexwright {

// Plain text at any size in the painter's own units, measured the same on every device.
class Lettering {
public:
    Lettering(const QFont& font, Medium medium);

    [[nodiscard]] double width(const QString& text, double size) const;
    // Breaks at spaces and line ends, and inside a word only if it is wider than a line.
    [[nodiscard]] QStringList wrapped(const QString& text, double size, double lineWidth) const;
    [[nodiscard]] QString elided(const QString& text, double size, double lineWidth) const;

    // `start` is the left end of the baseline.
    void paint(QPainter& painter, const QString& text, QPointF start, double size, const QColor& color) const;
    // The middle of its capitals lies on `centre`. It shrinks to `mostWidth`, if one is given.
    void paintCentred(QPainter& painter, const QString& text, QPointF centre, double size, const QColor& color,
                      double mostWidth = 0) const;

private:
    QFont font_;
    QFont shapedFont_;
    QFontMetricsF metrics_;
    QFontMetricsF shapedMetrics_;
    Medium medium_;
};

// A sentence that names the letters of the text which no font has. Empty if there are none.
QString glyphWarning(const QString& text);

} // namespace hexwright
