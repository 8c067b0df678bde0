#include "app/board/signs.h"

#include "editor/pictures/fonts.h"

#include <QPainter>
#include <QPainterPath>

namespace hexwright {

void paintChip(QPainter& painter, const Sides& sides, QPointF centre, double height, const QString& text, QRgb ground,
               std::string_view glyph) {
    QFont font = displayFont();
    font.setPixelSize(std::max(6, qRound(height * 0.76)));
    const double glyphWidth = glyph.empty() ? 0 : height * 0.74;
    const double inner = QFontMetricsF(font).horizontalAdvance(text) + glyphWidth;
    const double width = std::max(height, inner + height * (text.isEmpty() ? 0.2 : 0.5));
    const QColor color(qGray(ground) > 135 ? ink::dark : ink::paper);
    painter.setPen(QPen(QColor(qGray(ground) < 50 ? ink::paper : ink::dark), height * 0.06));
    painter.setBrush(QColor(ground));
    painter.drawRoundedRect(QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height), height / 2,
                            height / 2);
    const double left = centre.x() - inner / 2;
    if (!glyph.empty()) {
        sides.painter().paintSymbol(painter, glyph,
                                    squareAround({left + glyphWidth / 2, centre.y()}, glyphWidth * 0.46), color);
    }
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(QRectF(left + glyphWidth, centre.y() - height, inner - glyphWidth, 2 * height),
                     Qt::AlignCenter | Qt::TextDontClip, text);
}

void paintTeamChip(QPainter& painter, const Sides& sides, int team, QPointF centre, double height) {
    paintChip(painter, sides, centre, height, QChar('A' + team), teamColor(team));
}

void strokeOutlined(QPainter& painter, const QPainterPath& path, QRgb color, double width, Qt::PenStyle style) {
    painter.strokePath(path,
                       QPen(QColor(20, 22, 26, 190), width * 1.4 + 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(QColor(color), width, style, Qt::RoundCap, Qt::RoundJoin));
}

QPainterPath segment(QPointF from, QPointF to) {
    QPainterPath path(from);
    path.lineTo(to);
    return path;
}

QPainterPath hexOutline(QPointF centre, double radius) {
    QPainterPath path;
    path.addPolygon(hexagon(centre, radius));
    path.closeSubpath();
    return path;
}

QRectF squareAround(QPointF centre, double half) {
    return {centre.x() - half, centre.y() - half, 2 * half, 2 * half};
}

} // namespace hexwright
