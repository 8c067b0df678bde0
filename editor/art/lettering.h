#pragma once

#include "editor/pictures/ink.h"

#include <QFontMetricsF>
#include <QHash>
#include <QPainterPath>
#include <QStringList>

class QPainter;

namespace hexwright {

// Plain text at any size in the painter's own units, measured the same on every device.
class Lettering {
public:
    // Stencil letters are capitals, cut from displayFont().
    enum class Letters : std::uint8_t { AsWritten, Stencil };

    Lettering(const QFont& font, Medium medium, Letters letters = Letters::AsWritten);

    [[nodiscard]] bool inCapitals() const { return letters_ == Letters::Stencil; }
    [[nodiscard]] double width(const QString& text, double size) const;
    // Breaks at spaces and line ends, and inside a word only if it is wider than a line. The first line is shorter by
    // `indent`, and is left empty if no word fits on it.
    [[nodiscard]] QStringList wrapped(const QString& text, double size, double lineWidth, double indent = 0) const;
    [[nodiscard]] QString elided(const QString& text, double size, double lineWidth) const;

    // `start` is the left end of the baseline.
    void paint(QPainter& painter, const QString& text, QPointF start, double size, const QColor& color) const;
    // The middle of its capitals lies on `centre`. It shrinks to `mostWidth`, if one is given.
    void paintCentred(QPainter& painter, const QString& text, QPointF centre, double size, const QColor& color,
                      double mostWidth = 0) const;
    // A border for such a text, so that it can be read on a picture. Paint it first.
    void paintHalo(QPainter& painter, const QString& text, QPointF centre, double size, const QColor& color) const;

private:
    [[nodiscard]] QString cased(const QString& text) const;
    [[nodiscard]] QPainterPath outlinesOf(const QString& text) const;
    void paintStencil(QPainter& painter, const QString& capitals, const QColor& color) const;

    QFont font_;
    QFont shapedFont_;
    QFontMetricsF metrics_;
    QFontMetricsF shapedMetrics_;
    Medium medium_;
    Letters letters_;
    mutable QHash<QChar, QPainterPath> stencils_;
};

// A sentence that names the letters of the text which no font has. Empty if there are none.
QString glyphWarning(const QString& text);

} // namespace hexwright
