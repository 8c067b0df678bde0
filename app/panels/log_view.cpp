#include "app/panels/log_view.h"

#include "app/narration/event_text.h"
#include "editor/widgets/basics.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace hexwright {
namespace {

enum LogRole { DecisionRole = Qt::UserRole, EventRole, CellsRole, LevelRole };
constexpr int lineIndent = 24;

// Headings stand out, and each line's height is measured once for each width.
class LineDelegate final : public QStyledItemDelegate {
public:
    explicit LineDelegate(QListWidget* list) : QStyledItemDelegate(list), list_(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int level = index.data(LevelRole).toInt();
        const bool current = option.state.testFlag(QStyle::State_HasFocus);
        if (level == 2 || current || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->fillRect(option.rect,
                              level == 2 && !current ? option.palette.window() : option.palette.midlight());
        }
        painter->drawPixmap(option.rect.topLeft() + QPoint(5, level == 2 ? 6 : 3),
                            index.data(Qt::DecorationRole).value<QPixmap>());
        painter->setFont(fontAt(level));
        painter->setPen(level == 1 ? option.palette.highlight().color() : option.palette.text().color());
        painter->drawText(option.rect.adjusted(lineIndent, 0, -4, 0), Qt::AlignVCenter | Qt::TextWordWrap,
                          index.data().toString());
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        const int width = list_->viewport()->width();
        const int level = index.data(LevelRole).toInt();
        if (std::exchange(width_, width) != width) {
            heights_.clear();
        }
        const QString text = index.data().toString();
        int& height = heights_[text];
        if (height == 0) {
            height = QFontMetrics(fontAt(level))
                         .boundingRect(0, 0, width - lineIndent - 4, 0, Qt::TextWordWrap, text)
                         .height();
        }
        return {width, height + (level == 2 ? 10 : 4)};
    }

private:
    [[nodiscard]] QFont fontAt(int level) const {
        return scaledFont(list_->font(), 0.95, level > 0 ? QFont::Bold : QFont::Normal);
    }

    QListWidget* list_;
    mutable int width_ = 0;
    mutable QHash<QString, int> heights_;
};

} // namespace

LogView::LogView() {
    setObjectName("log");
    setFrameShape(QFrame::NoFrame);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setResizeMode(QListView::Adjust);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setItemDelegate(new LineDelegate(this));
    onLanguage(this, [this] { setAccessibleName(tr("Log")); });
    const auto point = [this](const QListWidgetItem* item) {
        emit pointed(item == nullptr ? CellSet() : CellSet::fromBits(item->data(CellsRole).toUInt()));
    };
    const auto choose = [this](const QListWidgetItem* item) {
        emit chosen(item->data(DecisionRole).toInt(), item->data(EventRole).toInt());
    };
    connect(this, &QListWidget::itemEntered, this, point);
    connect(this, &QListWidget::currentItemChanged, this,
            [this, point](const QListWidgetItem* item) { point(hasFocus() ? item : nullptr); });
    connect(this, &QListWidget::itemActivated, this, choose);
    // Lines wrap anew at another width, and the last one must stay in view.
    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [bar, end = 0](int /*least*/, int most) mutable {
        if (bar->value() >= std::exchange(end, most)) {
            bar->setValue(most);
        }
    });
}

void LogView::forget() {
    const QSignalBlocker quiet(this);
    clear();
    next_ = {};
}

void LogView::append(const Sides& sides, const GameRecord& record, int decision, int event) {
    const Decision& told = record.decisions[decision];
    const Event& happened = told.events[event];
    auto* line = new QListWidgetItem(EventText::of(sides, record, decision, event));
    line->setData(DecisionRole, decision);
    line->setData(EventRole, event);
    line->setData(CellsRole, (CellSet(happened.cell) | happened.from).bits());
    line->setData(LevelRole, happened.kind == EventKind::PhaseBegan ? 1 : EventText::isHeading(happened) ? 2 : 0);
    const TileId actor = happened.kind == EventKind::Saved ? happened.fromTile : happened.tile;
    const Seat seat = happened.seat != Seat::None ? happened.seat
                      : actor != TileId::None     ? sides.rules()[actor].owner
                                                  : Seat::None;
    if (seat != Seat::None && happened.kind != EventKind::PhaseBegan) {
        QPixmap badge(QSize(14, 14) * devicePixelRatioF());
        badge.setDevicePixelRatio(devicePixelRatioF());
        badge.fill(Qt::transparent);
        QPainter painter(&badge);
        sides.paintBadge(painter, seat, {7, 7}, 5.5);
        painter.end();
        line->setData(Qt::DecorationRole, badge);
    }
    addItem(line);
}

void LogView::present(const Sides& sides, const GameRecord& record, int decision, int event) {
    const QSignalBlocker quiet(this);
    const int before = count();
    const auto placeOf = [this](int row) {
        return std::pair(item(row)->data(DecisionRole).toInt(), item(row)->data(EventRole).toInt());
    };
    while (count() > 0 && placeOf(count() - 1) > std::pair(decision, event)) {
        next_ = placeOf(count() - 1);
        delete takeItem(count() - 1);
    }
    while (next_ <= std::pair(decision, event)) {
        const Decision& told = record.decisions[next_.first];
        if (next_.second >= std::ssize(told.events)) {
            next_ = {next_.first + 1, 0};
            continue;
        }
        if (EventText::hasLine(told, next_.second)) {
            append(sides, record, next_.first, next_.second);
        }
        ++next_.second;
    }
    if (count() != before) {
        scrollToBottom();
    }
}

void LogView::leaveEvent(QEvent* event) {
    QListWidget::leaveEvent(event);
    emit pointed({});
}

} // namespace hexwright
