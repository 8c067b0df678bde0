#include "app/board/board_picture.h"

#include "app/board/signs.h"
#include "editor/pictures/fonts.h"
#include "editor/widgets/theme.h"
#include "engine/standing/standing.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace hexwright {
namespace {

constexpr double boardWidth = 8.4; // in radii, with the rim
constexpr double boardHeight = 9.05;

void paintHighlights(QPainter& painter, const BoardGeometry& geometry, const QPalette& palette,
                     const BoardPicture& picture) {
    const double radius = geometry.radius();
    const QColor accent = palette.highlight().color();
    const auto ring = [&](CellSet cells, const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine) {
        for (const Cell cell : cells) {
            painter.strokePath(hexOutline(geometry.centre(cell), radius * 0.965),
                               QPen(color, radius * width, style, Qt::FlatCap, Qt::RoundJoin));
        }
    };
    for (const Cell cell : picture.lit) {
        painter.fillPath(hexOutline(geometry.centre(cell), radius * 0.955), withAlpha(accent, 85));
    }
    ring(picture.lit & picture.state.board.occupied, accent, 0.11);
    for (const Cell cell : picture.options - picture.state.board.occupied) {
        painter.fillPath(hexOutline(geometry.centre(cell), radius * 0.955),
                         withAlpha(accent, picture.turning ? 10 : 30));
    }
    ring(picture.options - picture.state.board.occupied, withAlpha(accent, picture.turning ? 60 : 170), 0.022);
    ring((picture.options & picture.state.board.occupied) - picture.ghost, accent, 0.06);
    ring(picture.usable, accent, 0.045, Qt::DashLine);
    ring(picture.selected, palette.text().color(), 0.06);
    ring(picture.pointed, QColor(isDark(palette) ? ink::armor : 0x0b62c4), 0.08);
    ring(picture.cursor, palette.text().color(), 0.03);
}

void paintPhases(QPainter& painter, const BoardGeometry& geometry, const QPalette& palette,
                 const BoardPicture& picture) {
    const double size = geometry.radius() * 0.36;
    const QPointF corner = geometry.centre(Cell::None) - QPointF(4.1, 4.45) * geometry.radius();
    QFont font = displayFont();
    font.setPixelSize(std::max(8, qRound(size)));
    painter.setFont(font);
    painter.setPen(palette.text().color());
    painter.drawText(corner + QPointF(0, size), picture.sides->audience().inOneLine([] {
        return QCoreApplication::translate("Board", "Battle").toUpper();
    }));
    const Battle& battle = picture.state.battle;
    const int highest = std::clamp<int>(battle.phaseOpen ? battle.phase : 0, 3, 12);
    for (int phase = highest; phase >= 0; --phase) {
        const bool now = battle.step == Battle::Step::Phases && battle.phase == phase;
        painter.setOpacity(now ? 1 : 0.45);
        paintChip(painter, *picture.sides, corner + QPointF(0.55 + (highest - phase) * 1.2, 2) * size,
                  size * (now ? 1.25 : 0.95), QString::number(phase), now ? ink::shot : ink::dark);
    }
    painter.setOpacity(1);
}

// In the free corners above the board, one for each language.
void paintDoubt(QPainter& painter, const BoardGeometry& geometry, const QPalette& palette,
                const BoardPicture& picture) {
    const double radius = geometry.radius();
    const QStringList versions = picture.sides->audience().versionsOf(
        [] { return QCoreApplication::translate("Board", "Too many choices: this is one likely result."); });
    QFont font;
    font.setPixelSize(std::max(8, qRound(radius * 0.2)));
    const QRectF corner(geometry.centre(Cell::None) - QPointF(3.7, 4.5) * radius, QSizeF(2.4, 1) * radius);
    paintChip(painter, *picture.sides, corner.topLeft() + QPointF(-0.27, 0.25) * radius, radius * 0.36, "?", ink::shot);
    painter.setFont(font);
    painter.setPen(palette.text().color());
    for (int i = 0; i < versions.size(); ++i) {
        painter.drawText(corner.translated(i * 5.4 * radius, 0),
                         (i == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::TextWordWrap | Qt::TextDontClip, versions[i]);
    }
}

void paintBanner(QPainter& painter, const BoardGeometry& geometry, const QString& text) {
    QRectF band(0, 0, geometry.radius() * boardWidth, geometry.radius() * 0.95);
    band.moveCenter(geometry.centre(Cell::None));
    QLinearGradient fade(band.topLeft(), band.topRight());
    for (const double stop : {0.0, 0.2, 0.8, 1.0}) {
        fade.setColorAt(stop, withAlpha(QColor(ink::dark), stop == 0 || stop == 1 ? 0 : 225));
    }
    painter.fillRect(band, fade);
    QFont font = displayFont();
    font.setPixelSize(std::max(8, qRound(geometry.radius() * 0.48)));
    painter.setFont(font);
    painter.setPen(QColor(ink::paper));
    painter.drawText(band, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(band.width())));
}

} // namespace

BoardGeometry::BoardGeometry(const QRectF& area, double margin)
    : area_(area), radius_(std::max(1.0, std::min(area.width() / (boardWidth + margin), area.height() / boardHeight))),
      middle_(area.center() + QPointF(margin * radius_ / 2, 0)) {}

QPointF BoardGeometry::centre(Cell cell) const {
    const Axial at = cell == Cell::None ? Axial() : axialOf(cell);
    return middle_ + QPointF(1.5 * at.q, 2 * apothem * (at.r + at.q / 2.0)) * radius_;
}

Cell BoardGeometry::cellAt(QPointF point) const {
    for (const Cell cell : CellSet::all()) {
        if (hexagon(centre(cell), radius_).containsPoint(point, Qt::OddEvenFill)) {
            return cell;
        }
    }
    return Cell::None;
}

QPointF BoardGeometry::towards(Direction side) const {
    return outwards(static_cast<Edge>(side)) * apothem * radius_;
}

void paintBoard(QPainter& painter, const BoardGeometry& geometry, const QPalette& palette,
                const BoardPicture& picture) {
    painter.drawImage(geometry.area().topLeft(),
                      groundPicture(geometry, isDark(palette), painter.device()->devicePixelRatioF()));
    if (!picture.sides) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const LanguageScope scope(picture.sides->audience().first());
    paintBases(painter, geometry, picture);
    paintHighlights(painter, geometry, palette, picture);
    paintPieces(painter, geometry, picture);
    paintLastTurns(painter, geometry, picture);
    for (const Cell cell : picture.traced& picture.state.board.occupied) {
        paintTraces(painter, geometry, picture, cell);
    }
    if (picture.forecast) {
        paintForecast(painter, geometry, picture);
    }
    paintEffects(painter, geometry, picture);
    if (picture.state.battle.active() && picture.state.battle.step != Battle::Step::Done && !picture.state.over()) {
        paintPhases(painter, geometry, palette, picture);
    } else if (picture.forecast && !picture.forecast->proven) {
        paintDoubt(painter, geometry, palette, picture);
    }
    if (!picture.banner.isEmpty()) {
        paintBanner(painter, geometry, picture.banner);
    }
    painter.restore();
}

QImage boardImage(const BoardPicture& picture, const QPalette& palette, int width) {
    QImage image(width, qRound(width * boardHeight / boardWidth), QImage::Format_RGB32);
    QPainter painter(&image);
    paintBoard(painter, BoardGeometry(image.rect(), 0), palette, picture);
    return image;
}

} // namespace hexwright
