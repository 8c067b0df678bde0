#include "app/panels/ending_view.h"

#include "app/narration/result_text.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/scrolling.h"
#include "editor/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>

namespace hexwright {
namespace {

// Each player's score at the end of each turn. The turns with a battle are shaded.
class CourseChart final : public QWidget {
public:
    CourseChart(std::shared_ptr<const Sides> sides, std::vector<GameTally::Point> course)
        : sides_(std::move(sides)), course_(std::move(course)) {
        setFixedHeight(124);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(scaledFont(font(), 0.8));
        const QRectF plot = QRectF(rect()).adjusted(20, 8, -9, -18);
        int most = 1;
        for (const GameTally::Point& point : course_) {
            most = std::max(most, std::ranges::max(point.scores.values));
        }
        const double step = plot.width() / std::max(1, course_.back().turn - course_.front().turn);
        const auto at = [&](int turn, int score) {
            return QPointF(plot.left() + step * (turn - course_.front().turn),
                           plot.bottom() - plot.height() * score / most);
        };
        for (const GameTally::Point& point : course_) {
            if (point.battle) {
                painter.fillRect(QRectF(at(point.turn - 1, most), at(point.turn, 0)) & plot, palette().midlight());
            }
            if (point.turn % (course_.size() > 45 ? 20 : 5) == 0) {
                painter.setPen(palette().placeholderText().color());
                painter.drawText(QRectF(at(point.turn, 0) + QPointF(-15, 3), QSizeF(30, 14)), Qt::AlignCenter,
                                 QString::number(point.turn));
            }
        }
        for (const int score : {0, most / 2, most}) {
            const double y = at(0, score).y();
            painter.setPen(palette().mid().color());
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
            painter.setPen(palette().placeholderText().color());
            painter.drawText(QRectF(0, y - 7, plot.left() - 4, 14), Qt::AlignRight | Qt::AlignVCenter,
                             QString::number(score));
        }
        for (const Seat seat : sides_->rules().seats) {
            const QPointF apart(0,
                                2 * indexOf(seat) - sides_->rules().seats.size() + 1); // so that equal scores both show
            QPolygonF line;
            for (const GameTally::Point& point : course_) {
                line << at(point.turn, point.scores[seat]) + apart;
            }
            painter.setPen(QPen(sides_->color(seat).lighter(isDark(palette()) ? 130 : 100), 2, Qt::SolidLine,
                                Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(line);
            sides_->paintBadge(painter, seat, line.back(), 5.5);
        }
    }

private:
    std::shared_ptr<const Sides> sides_;
    std::vector<GameTally::Point> course_;
};

class SeatBadge final : public QWidget {
public:
    SeatBadge(std::shared_ptr<const Sides> sides, Seat seat) : sides_(std::move(sides)), seat_(seat) {
        setMinimumSize(24, 20);
        setToolTip(plainToolTip(sides_->player(seat).in(Form::Nom)));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        sides_->paintBadge(painter, seat_, QRectF(rect()).center(), 7);
    }

private:
    std::shared_ptr<const Sides> sides_;
    Seat seat_;
};

} // namespace

EndingView::EndingView() {
    setObjectName("ending");
    makePlain(*this, Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    onLanguage(this, [this] { setAccessibleName(tr("The game summed up")); });
}

QLayout* EndingView::figures(const GameRecord& record, const GameTally& tally) const {
    const Rulebook& rules = *record.rules;
    auto* grid = new QGridLayout;
    grid->setColumnStretch(0, 1);
    grid->setVerticalSpacing(3);
    for (const Seat seat : rules.seats) {
        grid->addWidget(new SeatBadge(sides_, seat), 0, indexOf(seat) + 1);
    }
    const auto add = [&](const Wording& caption, const std::function<int(Seat)>& figure) {
        const int row = grid->rowCount();
        grid->addWidget(plainLabel(Tone::Quiet, sides_->audience().inLines(caption)), row, 0);
        for (const Seat seat : rules.seats) {
            grid->addWidget(plainLabel(Tone::Heading, QString::number(figure(seat))), row, indexOf(seat) + 1,
                            Qt::AlignCenter);
        }
    };
    add([&] { return rules.forPoints() ? tr("Points") : tr("HQ health"); },
        [&](Seat seat) { return scoreOf(rules, record.state(), seat); });
    add([] { return tr("Wounds to enemy HQs"); },
        [&](Seat seat) {
            int all = 0;
            for (const auto& source : tally.sides[seat].hqWounds) {
                all += source.second;
            }
            return all;
        });
    add([] { return tr("Units placed"); }, [&](Seat seat) { return tally.sides[seat].placed; });
    add([] { return tr("Units lost"); }, [&](Seat seat) { return tally.sides[seat].lost; });
    return grid;
}

void EndingView::present(const std::shared_ptr<const Sides>& sides, const GameRecord& record) {
    if (sides == sides_ && shown_ == record.decisions.back().after) {
        return;
    }
    sides_ = sides;
    shown_ = record.decisions.back().after;
    const Audience& readers = sides->audience();
    const GameTally tally = tallyOf(record);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(6, 8, 6, 6);
    const auto add = [&](const char* name, Tone tone, const QString& text) {
        QLabel* label = plainLabel(tone, text);
        label->setObjectName(name);
        layout->addWidget(label);
        label->setVisible(!text.isEmpty());
        return label;
    };
    add("outcome", Tone::Heading, readers.inLines([&] {
        return ResultText::outcome(*sides, record.state());
    }))->setFont(scaledFont(font(), readers.second() ? 1.25 : 1.55, QFont::Bold));
    add("reason", Tone::Body, readers.inLines([&] { return ResultText::reason(*sides, record); }));
    add("series", Tone::Body, readers.inLines([&] {
        return ResultText::series(record);
    }))->setForegroundRole(QPalette::Link);
    if (tally.course.size() > 1) {
        layout->addWidget(new CourseChart(sides, tally.course));
    }
    layout->addLayout(figures(record, tally));
    const std::vector<QStringList> highlights = readers.inEach([&] { return ResultText::highlights(*sides, tally); });
    for (qsizetype i = 0; i < highlights.front().size(); ++i) {
        add("highlight", Tone::Body,
            highlights.front()[i] + (highlights.size() > 1 ? '\n' + highlights.back().value(i) : QString()));
    }
    layout->addStretch();
    setWidget(content);
}

} // namespace hexwright
