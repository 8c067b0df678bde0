#include "app/lab/sweep_chart.h"

#include "app/lab/figure_view.h"
#include "app/narration/lab_text.h"
#include "editor/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace hexwright {

SweepChart::SweepChart() {
    setFixedHeight(fontMetrics().height() * 13);
    setCursor(Qt::PointingHandCursor);
}

void SweepChart::present(const Findings& findings, int chosenSetting) {
    const StudyPlan& plan = findings.plan();
    const std::vector<int>& settings = plan.settings;
    points_.clear();
    even_ = plan.format.scoring().even();
    lowest_ = 10 * static_cast<int>(std::ceil(10 * even_)) - 10;
    highest_ = 10 * static_cast<int>(std::floor(10 * even_)) + 10;
    for (int version = 0; version < std::ssize(settings); ++version) {
        const Estimate rate = findings.total(version).winRate();
        points_.push_back({settings[version], LabText::versionName(plan, version), rate});
        lowest_ = std::min(lowest_, 10 * static_cast<int>(std::floor(10 * rate.low)));
        highest_ = std::max(highest_, 10 * static_cast<int>(std::ceil(10 * rate.high)));
    }
    std::ranges::sort(points_, {}, &Point::setting);
    chosen_ = chosenSetting;
    setAccessibleName(LabText::name(plan.sweep.dial));
    update();
}

QRectF SweepChart::plot() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(3 * line, line, -line, -1.6 * line);
}

QPointF SweepChart::placeOf(int point, double rate) const {
    const QRectF area = plot();
    return {area.left() + area.width() * (point + 0.5) / static_cast<double>(points_.size()),
            area.bottom() - area.height() * (100 * rate - lowest_) / (highest_ - lowest_)};
}

void SweepChart::paintScale(QPainter& painter) const {
    const QRectF area = plot();
    const auto yOf = [&](double percent) { return std::floor(placeOf(0, percent / 100).y()); };
    const double top = yOf(100 * (even_ + fairReach));
    painter.fillRect(QRectF(QPointF(area.left(), top), QPointF(area.right(), yOf(100 * (even_ - fairReach)))),
                     withAlpha(safeColor(palette()), 26));
    painter.setPen(safeColor(palette()));
    painter.drawText(QRectF(area.left() + 4, top, area.width(), area.height()), tr("fair"));
    painter.setPen(palette().placeholderText().color());
    for (int percent = lowest_; percent <= highest_; percent += highest_ - lowest_ > 30 ? 10 : 5) {
        painter.fillRect(QRectF(area.left(), yOf(percent), area.width(), 1),
                         withAlpha(palette().text().color(), percent == qRound(100 * even_) ? 110 : 24));
        painter.drawText(QRectF(0, yOf(percent) - 20, area.left() - 8, 40), Qt::AlignRight | Qt::AlignVCenter,
                         LabText::percent(percent / 100.0, 0));
    }
}

void SweepChart::paintEvent(QPaintEvent* /*event*/) {
    if (points_.empty()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintScale(painter);
    const QColor accent = chartColor(palette());
    QPolygonF line;
    for (int i = 0; i < std::ssize(points_); ++i) {
        line << placeOf(i, points_[i].rate.value);
    }
    painter.setPen(QPen(accent, 2));
    painter.drawPolyline(line);
    for (int i = 0; i < std::ssize(points_); ++i) {
        const Point& point = points_[i];
        const bool chosen = point.setting == chosen_;
        painter.setPen(QPen(withAlpha(accent, 120), 8, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(placeOf(i, point.rate.low), placeOf(i, point.rate.high));
        painter.setPen(QPen(chosen ? palette().text() : palette().base(), chosen ? 2.5 : 1.2));
        painter.setBrush(accent);
        painter.drawEllipse(line[i], chosen ? 7 : 5, chosen ? 7 : 5);
        painter.setPen(palette().color(chosen ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(QRectF(line[i].x() - 100, plot().bottom() + 6, 200, height()), Qt::AlignHCenter, point.label);
    }
}

void SweepChart::mousePressEvent(QMouseEvent* event) {
    if (const int count = static_cast<int>(points_.size()); count > 0) {
        const int nearest = static_cast<int>((event->position().x() - plot().left()) / plot().width() * count);
        emit chosen(points_[std::clamp(nearest, 0, count - 1)].setting);
    }
}

} // namespace hexwright
