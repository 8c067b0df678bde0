#include "editor/panes/make_up_chart.h"

#include "editor/text/language.h"
#include "editor/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace hexwright {
namespace {

QString figure(double value, bool percent) {
    return localeOf(currentLanguage()).toString(value, 'f', percent ? 1 : 0) + (percent ? "%" : "");
}

} // namespace

MakeUpChart::MakeUpChart(const Workbench& bench) : bench_(bench) {
    for (const PackFile& file : builtInPacks()) {
        // One with hardly a warrior, such as Dancer, would only stretch every scale.
        if (const MakeUp makeUp = makeUpOf(*file.pack); file.pack->kind == PackKind::Faction && makeUp.warriors > 0) {
            builtIn_.emplace_back(localized(file.pack->name), makeUp);
        }
    }
    setMouseTracking(true);
    setMinimumHeight(fontMetrics().height() * 8);
    bench_.follow(this, [this] {
        own_ = makeUpOf(bench_.pack());
        setAccessibleDescription(
            tr("Warriors: %1, modules: %2, instants: %3").arg(own_.warriors).arg(own_.modules).arg(own_.instants));
        update();
    });
}

void MakeUpChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    dots_.clear();
    const QRectF area = QRectF(rect()).adjusted(28, 20, -28, -20);
    const double line = fontMetrics().height();
    const double split = area.width() * 0.7;
    const std::vector<std::pair<QString, Measure>> rows{
        {tr("Warriors"), &MakeUp::warriors},  {tr("Modules"), &MakeUp::modules},
        {tr("Instants"), &MakeUp::instants},  {tr("Battle tiles"), &MakeUp::battles},
        {tr("Other tiles"), &MakeUp::others}, {tr("Three instants drawn"), &MakeUp::allInstantDraw}};
    painter.setPen(palette().placeholderText().color());
    painter.drawText(QRectF(area.topLeft(), QSizeF(split - 16, line)),
                     tr("Bars: this pack. Dots and ranges: built-in factions."));
    const double step = std::min((area.height() - line - 2) / static_cast<double>(rows.size()), 5.5 * line);
    QRectF row(area.left(), area.top() + line + 2, split - 40, step);
    for (const auto& [label, measure] : rows) {
        paintRow(painter, row, label, measure, label == rows.back().first);
        row.translate(0, step);
    }
    paintInitiative(painter, QRectF(QPointF(area.left() + split, area.top()), QPointF(area.right(), row.top())));
}

void MakeUpChart::paintDot(QPainter& painter, QPointF at, const QString& tip) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(palette().text().color(), 130));
    painter.drawEllipse(at, 3.5, 3.5);
    dots_.emplace_back(at, tip);
}

void MakeUpChart::paintRow(QPainter& painter, const QRectF& row, const QString& label, const Measure& measure,
                           bool percent) {
    double least = std::numeric_limits<double>::max();
    double most = 0;
    for (const auto& faction : builtIn_) {
        least = std::min(least, measure(faction.second));
        most = std::max(most, measure(faction.second));
    }
    const double own = measure(own_);
    const double digit = fontMetrics().horizontalAdvance('0');
    const QRectF track =
        row.adjusted(fontMetrics().horizontalAdvance(tr("Three instants drawn")) + 7.5 * digit, 0, -10.5 * digit, 0);
    const double scale = track.width() / std::max({own, most, percent ? 1.0 : 24.0});
    painter.setPen(palette().text().color());
    painter.drawText(row, Qt::AlignVCenter, label);
    painter.drawText(QRectF(row.topLeft(), track.bottomLeft() - QPointF(digit, 0)), Qt::AlignVCenter | Qt::AlignRight,
                     figure(own, percent));
    painter.setPen(palette().placeholderText().color());
    painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight,
                     figure(least, percent).remove('%') + "–" + figure(most, percent));
    const double middle = row.center().y();
    painter.fillRect(QRectF(track.left(), middle - 12, track.width(), 14), withAlpha(palette().text().color(), 20));
    painter.fillRect(QRectF(track.left(), middle - 12, own * scale, 14), palette().highlight());
    for (const auto& [name, makeUp] : builtIn_) {
        paintDot(painter, {track.left() + measure(makeUp) * scale, middle + 10},
                 name + ": " + figure(measure(makeUp), percent));
    }
}

void MakeUpChart::paintInitiative(QPainter& painter, const QRectF& area) {
    int phases = 4;
    int tallest = std::max(1, std::ranges::max(own_.initiative));
    for (int phase = 0; phase <= limits::initiative; ++phase) {
        phases = own_.initiative.at(phase) > 0 ? std::max(phases, phase + 1) : phases;
    }
    for (const auto& faction : builtIn_) {
        tallest = std::max(tallest, std::ranges::max(faction.second.initiative));
    }
    const double line = fontMetrics().height();
    const QRectF plot = area.adjusted(0, 2 * line, 0, -line);
    const double width = plot.width() / phases;
    const auto heightOf = [&](int count) { return plot.bottom() - plot.height() * count / tallest; };
    painter.setPen(palette().placeholderText().color());
    painter.drawText(area, Qt::AlignHCenter, tr("Warriors by initiative"));
    for (int phase = 0; phase < phases; ++phase) {
        const double left = plot.left() + phase * width;
        const int count = own_.initiative.at(phase);
        const QRectF bar(QPointF(left + 0.15 * width, heightOf(count) - 1), QPointF(left + 0.6 * width, plot.bottom()));
        painter.fillRect(bar, palette().highlight());
        painter.setPen(palette().text().color());
        painter.drawText(QRectF(bar.center().x() - width / 2, bar.top() - line, width, line), Qt::AlignCenter,
                         QString::number(count));
        painter.setPen(palette().placeholderText().color());
        painter.drawText(QRectF(left, plot.bottom(), 0.9 * width, line), Qt::AlignCenter, QString::number(phase));
        for (const auto& [name, makeUp] : builtIn_) {
            const int theirs = makeUp.initiative.at(phase);
            paintDot(painter, {left + 0.74 * width, heightOf(theirs)}, name + ": " + QString::number(theirs));
        }
    }
}

void MakeUpChart::mouseMoveEvent(QMouseEvent* event) {
    QStringList near;
    for (const auto& [at, tip] : dots_) {
        if ((at - event->position()).manhattanLength() < 7) {
            near << tip;
        }
    }
    QToolTip::showText(event->globalPosition().toPoint(), near.join('\n'), this);
}

} // namespace hexwright
