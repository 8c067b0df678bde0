#include "editor/art/lettering.h"

#include "editor/pictures/missing_letters.h"
#include "editor/styles/compact_fill.h"
#include "editor/styles/stencil.h"

#include <QCoreApplication>
#include <QPaintEngine>
#include <QPainter>

namespace hexwright {
namespace {

// Font sizes are whole pixels, so text is set at this size and scaled.
constexpr int setSize = 64;
constexpr double capitalHeight = 0.71; // Roboto's, in ems

QFont scalable(QFont font, bool shaped) {
    font.setPixelSize(setSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(
        static_cast<QFont::StyleStrategy>((shaped ? 0 : QFont::PreferNoShaping) | QFont::NoSubpixelAntialias));
    return font;
}

// Shaping joins Arabic letters and sets accents. Elsewhere it only makes ligatures, which a PDF reader would copy as
// one odd letter.
bool needsShaping(const QString& text) {
    return std::ranges::any_of(text, [](QChar letter) {
        return letter.isMark() || letter.isSurrogate() || letter.script() > QChar::Script_Cyrillic;
    });
}

} // namespace

Lettering::Lettering(const QFont& font, Medium medium, Letters letters)
    : font_(scalable(font, false)), shapedFont_(scalable(font, true)), metrics_(font_), shapedMetrics_(shapedFont_),
      medium_(medium), letters_(letters) {}

QString Lettering::cased(const QString& text) const {
    return letters_ == Letters::AsWritten ? text : text.toUpper();
}

double Lettering::width(const QString& text, double size) const {
    return (needsShaping(text) ? shapedMetrics_ : metrics_).horizontalAdvance(cased(text)) * size / setSize;
}

QStringList Lettering::wrapped(const QString& text, double size, double lineWidth, double indent) const {
    QStringList lines;
    for (const QString& paragraph : text.split('\n', Qt::SkipEmptyParts)) {
        QString line;
        for (QString word : paragraph.split(' ', Qt::SkipEmptyParts)) {
            if (!line.isEmpty() && width(line + ' ' + word, size) <= lineWidth - (lines.isEmpty() ? indent : 0)) {
                line += ' ' + word;
                continue;
            }
            if (!line.isEmpty() || (lines.isEmpty() && indent > 0 && width(word, size) > lineWidth - indent)) {
                lines << line;
            }
            while (word.size() > 1 && width(word, size) > lineWidth) {
                qsizetype fitting = 1;
                while (width(word.left(fitting + 1), size) <= lineWidth) {
                    ++fitting;
                }
                fitting += word[fitting - 1].isHighSurrogate() ? 1 : 0;
                lines << word.left(fitting);
                word.remove(0, fitting);
            }
            line = word;
        }
        lines << line;
    }
    return lines;
}

QString Lettering::elided(const QString& text, double size, double lineWidth) const {
    return (needsShaping(text) ? shapedMetrics_ : metrics_)
        .elidedText(width(text, size) <= lineWidth ? text : cased(text), Qt::ElideRight, lineWidth * setSize / size);
}

QPainterPath Lettering::outlinesOf(const QString& text) const {
    QPainterPath outlines;
    outlines.setFillRule(Qt::WindingFill);
    outlines.addText(QPointF(), needsShaping(text) ? shapedFont_ : font_, cased(text));
    return outlines;
}

void Lettering::paintStencil(QPainter& painter, const QString& capitals, const QColor& color) const {
    constexpr double scale = 1.0 * setSize / stencilEm;
    painter.save();
    painter.scale(scale, scale);
    for (const QChar letter : capitals) {
        if (!stencils_.contains(letter)) {
            stencils_[letter] = stencilLetter(letter);
        }
        fillCompactly(painter, stencils_[letter], color);
        painter.translate(metrics_.horizontalAdvance(QString(letter)) / scale, 0);
    }
    painter.restore();
}

void Lettering::paintHalo(QPainter& painter, const QString& text, QPointF centre, double size,
                          const QColor& color) const {
    painter.save();
    painter.translate(centre + QPointF(-width(text, size), size * capitalHeight) / 2);
    painter.scale(size / setSize, size / setSize);
    painter.strokePath(outlinesOf(text), QPen(color, setSize * 0.24, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

void Lettering::paint(QPainter& painter, const QString& text, QPointF start, double size, const QColor& color) const {
    QString shown = text;
    for (QChar& letter : shown) {
        // XML cannot hold most control characters.
        letter = letter.category() == QChar::Other_Control || letter.isNonCharacter() ? QChar(' ') : letter;
    }
    painter.save();
    painter.translate(start);
    painter.scale(size / setSize, size / setSize);
    painter.setFont(needsShaping(text) ? shapedFont_ : font_);
    const bool stencil = letters_ == Letters::Stencil && !needsShaping(text);
    if (stencil) {
        paintStencil(painter, cased(shown), color);
    } else if (medium_ == Medium::Svg) { // the reader may lack the font
        painter.fillPath(outlinesOf(shown), color);
    }
    // Where outlines give the look, clear text over them can still be found.
    const bool clear = stencil || medium_ == Medium::Svg;
    if (!clear || painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.setPen(clear ? QColor(0, 0, 0, 0) : color);
        painter.drawText(QPointF(), clear ? shown : cased(shown));
    }
    painter.restore();
}

void Lettering::paintCentred(QPainter& painter, const QString& text, QPointF centre, double size, const QColor& color,
                             double mostWidth) const {
    const double wide = width(text, size);
    const double scale = mostWidth > 0 && wide > mostWidth ? mostWidth / wide : 1;
    paint(painter, text, centre + QPointF(-wide, size * capitalHeight) * (scale / 2), size * scale, color);
}

QString glyphWarning(const QString& text) {
    const QString missing = missingLetters(text);
    return missing.isEmpty()
               ? QString()
               : QCoreApplication::translate("Lettering", "No font on this computer has %1, so a box is "
                                                          "drawn. Install a font that does, or use other letters.")
                     .arg(missing);
}

} // namespace hexwright
