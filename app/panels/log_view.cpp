#include "app/panels/log_view.h"

#include "editor/widgets/basics.h"
#include "editor/widgets/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace hexwright {
namespace {

enum LogRole { DecisionRole = Qt::UserRole, EventRole, LineRole, CellsRole, RankRole, VersionsRole };
constexpr int lineIndent = 24;

// Headings stand out, a second language stands quieter under the first, and each text is measured once for each width.
class LineDelegate final : public QStyledItemDelegate {
public:
    explicit LineDelegate(QListWidget* list) : QStyledItemDelegate(list), list_(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Rank rank = rankAt(index);
        const bool current = option.state.testFlag(QStyle::State_HasFocus);
        if (rank == Rank::Heading || current || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->fillRect(option.rect,
                              rank == Rank::Heading && !current ? option.palette.window() : option.palette.midlight());
        }
        QRect room = option.rect.adjusted(lineIndent, paddingAt(rank), -4, 0);
        painter->drawPixmap(QPoint(option.rect.left() + 5, room.top() + 1),
                            index.data(Qt::DecorationRole).value<QPixmap>());
        painter->setFont(fontAt(rank));
        QColor color = (rank == Rank::Phase ? option.palette.highlight() : option.palette.text()).color();
        for (const QString& text : index.data(VersionsRole).toStringList()) {
            painter->setPen(color);
            painter->drawText(room, Qt::TextWordWrap, text);
            room.setTop(room.top() + heightOf(text, rank));
            color = mixed(color, option.palette.base().color(), 0.3);
        }
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        int height = 2 * paddingAt(rankAt(index));
        for (const QString& text : index.data(VersionsRole).toStringList()) {
            height += heightOf(text, rankAt(index));
        }
        return {list_->viewport()->width(), height};
    }

private:
    using Rank = LogLine::Rank;

    static Rank rankAt(const QModelIndex& index) { return static_cast<Rank>(index.data(RankRole).toInt()); }
    static int paddingAt(Rank rank) { return rank == Rank::Heading ? 5 : 2; }

    [[nodiscard]] QFont fontAt(Rank rank) const {
        return scaledFont(list_->font(), 0.95, rank != Rank::Plain ? QFont::Bold : QFont::Normal);
    }

    [[nodiscard]] int heightOf(const QString& text, Rank rank) const {
        if (const int width = list_->viewport()->width(); std::exchange(width_, width) != width) {
            heights_.clear();
        }
        int& height = heights_[text];
        if (height == 0) {
            height = QFontMetrics(fontAt(rank))
                         .boundingRect(0, 0, width_ - lineIndent - 4, 0, Qt::TextWordWrap, text)
                         .height();
        }
        return height;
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
    setWordWrap(true); // or only a change of height would have the lines measured again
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
    worded_ = -1;
}

void LogView::showPlaceholder(const QString& text) {
    auto* line = new QListWidgetItem(text, this);
    line->setData(VersionsRole, QStringList(text));
    line->setData(RankRole, static_cast<int>(LogLine::Rank::Plain));
    line->setFlags(Qt::NoItemFlags);
}

void LogView::append(const Sides& sides) {
    const LogLine& told = lines_.front()[next_.second];
    QStringList versions;
    for (const std::vector<LogLine>& lines : lines_) {
        versions << lines[next_.second].text;
    }
    versions.removeDuplicates();
    auto* line = new QListWidgetItem(versions.join('\n'));
    line->setData(VersionsRole, versions);
    line->setData(DecisionRole, next_.first);
    line->setData(EventRole, told.event);
    line->setData(LineRole, next_.second);
    line->setData(CellsRole, told.cells.bits());
    line->setData(RankRole, static_cast<int>(told.rank));
    if (told.seat != Seat::None) {
        QPixmap badge(QSize(14, 14) * devicePixelRatioF());
        badge.setDevicePixelRatio(devicePixelRatioF());
        badge.fill(Qt::transparent);
        QPainter painter(&badge);
        sides.paintBadge(painter, told.seat, {7, 7}, 5.5);
        painter.end();
        line->setData(Qt::DecorationRole, badge);
    }
    addItem(line);
}

void LogView::present(const Sides& sides, const GameRecord& record, int decision, int event) {
    const QSignalBlocker quiet(this);
    const int before = count();
    const auto ofLast = [this](LogRole role) { return item(count() - 1)->data(role).toInt(); };
    while (count() > 0 && std::pair(ofLast(DecisionRole), ofLast(EventRole)) > std::pair(decision, event)) {
        next_ = {ofLast(DecisionRole), ofLast(LineRole)};
        delete takeItem(count() - 1);
    }
    while (next_.first <= decision) {
        if (std::exchange(worded_, next_.first) != next_.first) {
            lines_ = sides.audience().inEach([&] { return EventText::linesOf(sides, record, worded_); });
        }
        if (next_.second >= std::ssize(lines_.front())) {
            next_ = {next_.first + 1, 0};
        } else if (next_.first == decision && lines_.front()[next_.second].event > event) {
            break;
        } else {
            append(sides);
            ++next_.second;
        }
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
