#include "app/review/chance_graph.h"

#include "app/board/signs.h"
#include "app/coaching/review_text.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace hexwright {
namespace {

void paintBattleSign(QPainter& painter, QPointF centre, const QColor& color) {
    painter.setPen(QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap));
    for (const double side : {-1.0, 1.0}) {
        painter.drawLine(centre + QPointF(-5 * side, 5), centre + QPointF(5 * side, -5));
        painter.drawLine(centre + QPointF(-4.5 * side, 1), centre + QPointF(-side, 4.5));
    }
}

void paintTurningSign(QPainter& painter, QPointF centre) {
    painter.setPen(QPen(QColor(ink::dark), 1.2));
    painter.setBrush(QColor(ink::shot));
    painter.drawPolygon(QPolygonF({{0, -7}, {6, 0}, {0, 7}, {-6, 0}}).translated(centre));
}

void paintErrorSign(QPainter& painter, QPointF centre) {
    painter.setPen(QPen(QColor(ink::dark), 1.2));
    painter.setBrush(QColor(ink::paper));
    painter.drawEllipse(centre, 3.2, 3.2);
}

} // namespace

QColor colorOf(Mark mark, const QPalette& palette) {
    return mark == Mark::Best         ? safeColor(palette)
           : mark == Mark::Good       ? palette.text().color()
           : mark == Mark::Inaccuracy ? QColor(isDark(palette) ? 0xe8b84a : 0x8a5a00)
                                      : dangerColor(palette);
}

ChanceGraph::ChanceGraph() {
    setMinimumHeight(fontMetrics().height() * 2 + 50);
    setCursor(Qt::PointingHandCursor);
    onLanguage(this, [this] { setAccessibleName(tr("Each side's chance to win, turn by turn")); });
}

QSize ChanceGraph::sizeHint() const {
    return {0, fontMetrics().height() * 2 + 116};
}

void ChanceGraph::watch(const std::shared_ptr<const Sides>& sides, const GameReview* review) {
    sides_ = sides;
    review_ = review;
    setChosen(-1);
}

void ChanceGraph::setChosen(int index) {
    chosen_ = index;
    update();
}

QRectF ChanceGraph::plot() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("100%") + 8, line + 12, -12, -line - 4);
}

double ChanceGraph::xOf(int index) const {
    return plot().left() + plot().width() * (index + 1) / std::max<double>(1, std::ssize(review_->turns()));
}

// Before the first turn the bands are as that turn leaves them.
QPointF ChanceGraph::edgeOf(int side, int index) const {
    const std::vector<Seat> leaders = sideLeaders(sides_->rules());
    double below = 0;
    for (int i = 0; i <= side; ++i) {
        below += review_->judged()[std::max(index, 0)].chances[leaders[i]];
    }
    return {xOf(index), plot().bottom() - below * plot().height()};
}

void ChanceGraph::paintBands(QPainter& painter) const {
    const std::vector<Seat> leaders = sideLeaders(sides_->rules());
    const int count = static_cast<int>(review_->judged().size());
    for (int side = static_cast<int>(leaders.size()) - 1; side >= 0 && count > 0; --side) {
        QPolygonF edge;
        for (int index = -1; index < count; ++index) {
            edge << edgeOf(side, index);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(mixed(sides_->color(leaders[side]), palette().base().color(), 0.2));
        painter.drawPolygon(QPolygonF(edge) << QPointF(edge.back().x(), plot().bottom()) << plot().bottomLeft());
        if (side + 1 < std::ssize(leaders)) {
            QPainterPath line;
            line.addPolygon(edge);
            strokeOutlined(painter, line, ink::paper, 1.6);
        }
    }
}

void ChanceGraph::paintMarks(QPainter& painter) const {
    const QRectF area = plot();
    const QColor text = palette().text().color();
    const double foot = area.bottom() + 3 + fontMetrics().height() / 2.0;
    const std::vector<PlayedTurn>& turns = review_->turns();
    const int stride = 5 * (1 + static_cast<int>(turns.size()) * 7 / std::max(1, qRound(area.width())));
    for (int index = 0; index < std::ssize(turns); ++index) {
        const double x = xOf(index);
        if (turns[index].hasBattle) {
            painter.setPen(QPen(withAlpha(QColor(ink::paper), 130), 1, Qt::DotLine));
            painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
            paintBattleSign(painter, {x, foot}, text);
        } else if (turns[index].number % stride == 0) {
            painter.setPen(withAlpha(text, 170));
            painter.drawText(squareAround({x, foot}, 20), Qt::AlignCenter, QString::number(turns[index].number));
        }
    }
    if (chosen_ >= 0) {
        strokeOutlined(painter, segment({xOf(chosen_), area.top() - 2}, {xOf(chosen_), area.bottom() + 2}),
                       palette().highlight().color().rgb(), 2);
    }
    const std::vector<int> turning = turningPoints(sides_->rules(), review_->judged());
    for (int index = 0; index < std::ssize(review_->judged()); ++index) {
        if (std::ranges::count(turning, index) > 0) {
            paintTurningSign(painter, edgeOf(0, index));
        }
        if (review_->judged()[index].mark() >= Mark::Mistake) {
            paintErrorSign(painter, edgeOf(0, index));
        }
    }
}

// The sides with their chances at the chosen turn, and then what the signs mean, as far as there is room.
void ChanceGraph::paintLegend(QPainter& painter) const {
    const double middle = 3 + fontMetrics().height() / 2.0;
    double x = plot().left();
    const auto entry = [&](const QString& words, const std::function<void(QPointF)>& paintSign) {
        const int length = fontMetrics().horizontalAdvance(words);
        if (x + 18 + length <= width()) {
            paintSign({x + 7, middle});
            painter.setPen(palette().text().color());
            painter.drawText(QRectF(x + 18, 0, length + 2, 2 * middle), Qt::AlignVCenter, words);
        }
        x += length + 32;
    };
    const bool judged = chosen_ >= 0 && chosen_ < std::ssize(review_->judged());
    const std::vector<Seat> leaders = sideLeaders(sides_->rules());
    for (const Seat side : leaders) {
        const int room = qRound(plot().width()) / static_cast<int>(leaders.size()) - 70;
        entry(fontMetrics().elidedText(ReviewText::side(*sides_, side), Qt::ElideRight, room) +
                  (judged ? ' ' + ReviewText::percent(review_->judged()[chosen_].chances[side]) : QString()),
              [&](QPointF at) { sides_->paintBadge(painter, side, at, 7); });
    }
    entry(tr("battle"), [&](QPointF at) { paintBattleSign(painter, at, palette().text().color()); });
    entry(tr("turning point"), [&](QPointF at) { paintTurningSign(painter, at); });
    entry(tr("mistake"), [&](QPointF at) { paintErrorSign(painter, at); });
}

void ChanceGraph::paintEvent(QPaintEvent* /*event*/) {
    if (review_ == nullptr) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF area = plot();
    painter.fillRect(area, palette().base());
    paintBands(painter);
    painter.setPen(QPen(withAlpha(QColor(ink::paper), 150), 1, Qt::DashLine));
    painter.drawLine(QPointF(area.left(), area.center().y()), QPointF(area.right(), area.center().y()));
    painter.setPen(withAlpha(palette().text().color(), 170));
    for (const double chance : {0.0, 0.5, 1.0}) {
        painter.drawText(QRectF(0, area.bottom() - chance * area.height() - 20, area.left() - 5, 40),
                         Qt::AlignRight | Qt::AlignVCenter, ReviewText::percent(chance));
    }
    paintMarks(painter);
    paintLegend(painter);
}

void ChanceGraph::mousePressEvent(QMouseEvent* event) {
    if (const int count = review_ == nullptr ? 0 : static_cast<int>(review_->turns().size()); count > 0) {
        emit chosen(
            std::clamp(qRound((event->position().x() - plot().left()) / plot().width() * count) - 1, 0, count - 1));
    }
}

} // namespace hexwright
