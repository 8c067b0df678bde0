#include "editor/pages/board_pages.h"

#include "engine/hex/geometry.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace hexwright {
namespace {

constexpr double pageOverlap = 10;

// In cell radii.
constexpr QSizeF boardExtent(9, 11.6);
constexpr QPointF boardMiddle(4.5, 4.8);

QColor boardInk(QRgb color, InkStyle style, Qt::GlobalColor inOutline) {
    const int grey = qGray(color);
    return style == InkStyle::Outline ? inOutline : style == InkStyle::Color ? QColor(color) : QColor(grey, grey, grey);
}

void paintBoard(QPainter& painter, const Press& press, double radius) {
    const QColor ground = boardInk(0x4a4640, press.style, Qt::white);
    const QColor cellFace = boardInk(0xe4d9bf, press.style, Qt::white);
    const QColor field = boardInk(0xd6c8a6, press.style, Qt::white);
    const QColor line = boardInk(0x4a4640, press.style, Qt::black);
    const QColor label = boardInk(0x8f8266, press.style, Qt::darkGray);
    painter.setPen(QPen(line, 0.2));
    painter.setBrush(ground);
    painter.drawRoundedRect(QRectF({}, boardExtent * radius).adjusted(0.1, 0.1, -0.1, -0.1), radius / 4, radius / 4);
    for (const Cell cell : CellSet::all()) {
        const Axial at = axialOf(cell);
        const QPointF centre = (boardMiddle + QPointF(1.5 * at.q, apothem * (2 * at.r + at.q))) * radius;
        painter.setPen(QPen(line, radius / 30, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.setBrush(cellFace);
        painter.drawPolygon(hexagon(centre, radius));
        painter.setPen(Qt::NoPen);
        painter.setBrush(field);
        painter.drawPolygon(hexagon(centre, radius * 0.84));
        press.heading.paintCentred(painter, QString::fromStdString(spelling(cell)), centre, radius / 3, label);
    }
    constexpr int inARow = 10;
    for (int health = 1; health <= usualHealth; ++health) {
        const int row = (health - 1) / inARow;
        const QPointF centre = QPointF(0.72 + 0.84 * ((health - 1) % inARow), 10.1 + 0.84 * row) * radius;
        painter.setPen(QPen(line, 0.2));
        painter.setBrush(cellFace);
        painter.drawEllipse(centre, radius * 0.39, radius * 0.39);
        press.heading.paintCentred(painter, QString::number(health), centre, radius / 3, line);
    }
    press.heading.paintCentred(painter, QCoreApplication::translate("BoardPages", "HQ health"),
                               QPointF(4.5, 9.44) * radius, radius / 5,
                               press.style == InkStyle::Outline ? line : cellFace);
}

int pagesAcross(double length, double room) {
    return std::max(1, static_cast<int>(std::ceil((length - pageOverlap) / (room - pageOverlap))));
}

} // namespace

std::vector<Page> boardPages(const PrintOptions& options, double gap) {
    const double radius = (options.tileSize + gap) / 2;
    const QSizeF size = boardExtent * radius;
    const auto countsFor = [&](const PageFrame& frame) {
        return QSize(pagesAcross(size.width(), frame.area.width()), pagesAcross(size.height(), frame.area.height()));
    };
    const PageFrame frame = std::min(PageFrame(options, false), PageFrame(options, true), [&](auto a, auto b) {
        return countsFor(a).width() * countsFor(a).height() < countsFor(b).width() * countsFor(b).height();
    });
    const QSize counts = countsFor(frame);
    // Equal parts, so that no page holds only a sliver.
    const QSizeF step((size.width() - pageOverlap) / counts.width(), (size.height() - pageOverlap) / counts.height());
    QRectF window({}, step + QSizeF(pageOverlap, pageOverlap));
    window.moveCenter(frame.area.center());

    std::vector<Page> pages;
    for (int index = 0; index < counts.width() * counts.height(); ++index) {
        const QPoint part(index % counts.width(), index / counts.width());
        const auto paint = [=](QPainter& painter, const Press& press) {
            painter.save();
            painter.setClipRect(window, Qt::IntersectClip);
            painter.translate(window.topLeft() - QPointF(part.x() * step.width(), part.y() * step.height()));
            paintBoard(painter, press, radius);
            painter.restore();
            QString caption = QCoreApplication::translate("BoardPages", "Board for tiles of %1 mm")
                                  .arg(millimetres(options.tileSize));
            if (counts != QSize(1, 1)) {
                QPainterPath around; // SVG output ignores the clip
                around.addRect(QRectF({}, frame.size));
                around.addRect(window);
                painter.fillPath(around, Qt::white);
                caption += "  ·  " + QCoreApplication::translate(
                                         "BoardPages", "row %1, column %2: trim, and overlap the next by %3 mm")
                                         .arg(part.y() + 1)
                                         .arg(part.x() + 1)
                                         .arg(pageOverlap);
            }
            paintFooter(painter, press, frame.footer(), caption);
        };
        pages.push_back({Page::Kind::Board, frame.size, {}, {}, paint});
    }
    return pages;
}

} // namespace hexwright
