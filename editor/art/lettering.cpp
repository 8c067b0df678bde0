#include "editor/art/lettering.h"

#include "editor/pictures/missing_letters.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace hexwright {
namespace {

// Font sizes are whole pixels, so text is set at this size and scaled.
constexpr int setSize = 64;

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

Lettering::Lettering(const QFont& font, Medium medium)
    : font_(scalable(font, false)), shapedFont_(scalable(font, true)), metrics_(font_), shapedMetrics_(shapedFont_),
      medium_(medium) {}

double Lettering::width(const QString& text, double size) const {
    return (needsShaping(text) ? shapedMetrics_ : metrics_).horizontalAdvance(text) * size / setSize;
}

QStringList Lettering::wrapped(const QString& text, double size, double lineWidth) const {
    QStringList lines;
    for (const QString& paragraph : text.split('\n', Qt::SkipEmptyParts)) {
        QString line;
        for (QString word : paragraph.split(' ', Qt::SkipEmptyParts)) {
            if (!line.isEmpty() && width(line + ' ' + word, size) <= lineWidth) {
                line += ' ' + word;
                continue;
            }
            if (!line.isEmpty()) {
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
        .elidedText(text, Qt::ElideRight, lineWidth * setSize / size);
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
    const QFont& font = needsShaping(text) ? shapedFont_ : font_;
    painter.setFont(font);
    painter.setPen(color);
    if (medium_ == Medium::Svg) {
        // The reader may lack the font: outlines give the look, and clear text over them can still be found.
        QPainterPath outlines;
        outlines.setFillRule(Qt::WindingFill);
        outlines.addText(QPointF(), font, shown);
        painter.fillPath(outlines, color);
        painter.setPen(QColor(0, 0, 0, 0));
    }
    painter.drawText(QPointF(), shown);
    painter.restore();
}

void Lettering::paintCentred(QPainter& painter, const QString& text, QPointF centre, double size, const QColor& color,
                             double mostWidth) const {
    constexpr double capitals = 0.71; // Roboto's, in ems
    const double wide = width(text, size);
    const double scale = mostWidth > 0 && wide > mostWidth ? mostWidth / wide : 1;
    paint(painter, text, centre + QPointF(-wide, size * capitals) * (scale / 2), size * scale, color);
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
