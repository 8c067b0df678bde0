#include "editor/pages/test_pages.h"

#include "editor/pages/tile_sheets.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

namespace hexwright {
namespace {

constexpr double crossArm = 9;

double paintFitIntroduction(QPainter* painter, const Press& press, const QRectF& area) {
    return paintIntroduction(
        painter, press, area, QCoreApplication::translate("TestPages", "Fit test"),
        QCoreApplication::translate("TestPages",
                                    "First check the ruler at the foot of the page against a real one. Then lay a "
                                    "bought tile on each outline. The one whose line just shows all round it gives "
                                    "the tile size to set."));
}

void paintFitOutline(QPainter& painter, const Press& press, const Placement& at) {
    const QPolygonF corners = hexagon(at.centre, at.radius);
    paintOutline(painter, corners, Qt::black, 0.15);
    const double unit = at.radius / 18.5;
    const auto line = [&](const Lettering& lettering, const QString& text, double y, double size) {
        lettering.paintCentred(painter, text, at.centre + QPointF(0, y * unit), size * unit, Qt::black,
                               at.radius * 1.35);
    };
    line(press.heading, millimetres(2 * at.radius) + " mm", -3.5, 6.5);
    line(press.text, QCoreApplication::translate("TestPages", "corner to corner"), 1.5, 2.6);
    line(press.text,
         QCoreApplication::translate("TestPages", "%1 mm flat to flat")
             .arg(millimetres(std::round(20 * at.radius * apothem) / 10)),
         6.5, 2.6);
}

void paintScales(QPainter& painter, const Press& press, QPointF centre) {
    QList<QLineF> lines;
    for (const QPointF along : {QPointF(1, 0), QPointF(0, 1)}) {
        const QPointF across = along.transposed();
        // The scales stand off the axes, so that the cross from the other side is not hidden behind them.
        for (int mark = -6; mark <= 6; ++mark) {
            const QPointF foot = centre + along * mark - across * (crossArm - 2);
            lines << QLineF(foot, foot - across * (mark % 2 == 0 ? 2.5 : 1.5));
            if (mark % 3 == 0) {
                const QString sign = mark > 0 ? "+" : mark < 0 ? "−" : "";
                press.text.paintCentred(painter, sign + QString::number(std::abs(mark)), foot - across * 4.4, 2,
                                        Qt::black);
            }
        }
        lines << QLineF(centre - along * 2, centre + along * 2);
    }
    paintLines(painter, lines, Qt::black, 0.15);
}

} // namespace

std::vector<Page> fitTestPages(const PrintOptions& options) {
    constexpr int steps = 6;
    constexpr double gap = 5;
    const double middle =
        std::abs(options.tileSize - usualTileSize) <= steps / 2.0 ? usualTileSize : std::round(options.tileSize);
    const QSizeF cell(middle + steps / 2.0 + gap, (middle + steps / 2.0) * apothem + gap);
    const PageFrame frame(options, false);
    const double top = paintFitIntroduction(nullptr, Press(options.style, Medium::Page), frame.area);
    const int columns = static_cast<int>(frame.area.width() / cell.width());
    const int rows = static_cast<int>((frame.area.bottom() - top) / cell.height());
    std::vector<Page> pages;
    for (int step = -steps; step <= steps && columns > 0 && rows > 0;) {
        std::vector<Placement> outlines;
        for (int i = 0; i < columns * rows && step <= steps; ++i, ++step) {
            const int row = i / columns;
            outlines.push_back({{frame.area.center().x() + (i % columns - (columns - 1) / 2.0) * cell.width(),
                                 top + (row + 0.5) * cell.height()},
                                (middle + step / 2.0) / 2});
        }
        pages.push_back({Page::Kind::FitTest, frame.size, {}, {}, [=](QPainter& painter, const Press& press) {
                             paintFitIntroduction(&painter, press, frame.area);
                             for (const Placement& outline : outlines) {
                                 paintFitOutline(painter, press, outline);
                             }
                             paintFooter(painter, press, frame.footer(),
                                         QCoreApplication::translate("TestPages", "Fit test"));
                         }});
    }
    return pages;
}

std::vector<Page> registrationPages(const PrintOptions& options) {
    const PageFrame frame(options, false);
    const QPointF middle = QRectF({}, frame.size).center();
    // Where the paper is large enough, four more show whether the back is also skewed.
    std::vector<QPointF> crosses{middle};
    const QPointF reach(frame.area.width() / 2 - 25, frame.size.height() / 2 - frame.area.top() - 70);
    if (std::min(reach.x(), reach.y()) > 3 * crossArm) {
        crosses.insert(crosses.end(), {middle - reach, middle + reach, middle + QPointF(reach.x(), -reach.y()),
                                       middle + QPointF(-reach.x(), reach.y())});
    }
    const auto page = [&](bool back) -> Page {
        return {Page::Kind::Registration, frame.size, {}, {}, [=](QPainter& painter, const Press& press) {
                    const QString title = back ? QCoreApplication::translate("TestPages", "Registration test: back")
                                               : QCoreApplication::translate("TestPages", "Registration test: front");
                    const QString text =
                        back ? QCoreApplication::translate(
                                   "TestPages",
                                   "Hold the sheet up to a light with this side towards you. Read where the middle "
                                   "cross meets the two scales, and add those figures to the offset of the backs, "
                                   "which is now %1 mm to the right and %2 mm down.")
                                   .arg(millimetres(options.backOffset.x()), millimetres(options.backOffset.y()))
                             : QCoreApplication::translate(
                                   "TestPages", "Print this page and the next on the two sides of one sheet.");
                    paintIntroduction(&painter, press, frame.area, title, text);
                    for (const QPointF cross : crosses) {
                        if (back) {
                            paintScales(painter, press, behind(cross, frame.size, options.backs) + options.backOffset);
                            continue;
                        }
                        const QPointF arm(crossArm + 1, 0);
                        paintLines(painter,
                                   {{cross - arm, cross + arm}, {cross - arm.transposed(), cross + arm.transposed()}},
                                   Qt::black, 0.4);
                    }
                    paintFooter(painter, press, frame.footer(), title);
                }};
    };
    return {page(false), page(true)};
}

} // namespace hexwright
