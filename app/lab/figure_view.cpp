#include "app/lab/figure_view.h"

#include "app/lab/figure_model.h"
#include "app/narration/lab_text.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/pack_icons.h"
#include "editor/widgets/theme.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace hexwright {

namespace {

constexpr int cellPadding = 8;
constexpr int leastChartWidth = 120;
constexpr int longestCellText = 260;

Qt::Alignment alignmentIn(const FigureTable& table, int column) {
    return table.columns[column].words ? Qt::AlignLeft : table.grid ? Qt::AlignHCenter : Qt::AlignRight;
}

void paintInterval(QPainter& painter, const QRectF& box, FigureTable::Axis axis, const Figure& figure,
                   const QPalette& palette) {
    const auto xOf = [&](double value) {
        return box.center().x() + std::clamp((value - axis.middle) / axis.reach, -1.0, 1.0) * box.width() / 2;
    };
    const auto rule = [&](double value, int alpha) {
        painter.fillRect(QRectF(std::floor(xOf(value)), box.top(), 1, box.height()),
                         withAlpha(palette.text().color(), alpha));
    };
    for (const double step : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
        rule(axis.middle + step * axis.reach, 24);
    }
    rule(axis.even.value_or(axis.middle), 95);
    if (!figure.bar) {
        return;
    }
    const QColor color = figure.mood == Figure::Mood::Plain ? chartColor(palette) : colorOf(figure.mood, palette);
    const double y = box.center().y();
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(color, 120));
    painter.drawRoundedRect(QRectF(QPointF(xOf(figure.bar->low), y - 4), QPointF(xOf(figure.bar->high), y + 4)), 4, 4);
    painter.setPen(QPen(palette.base().color(), 1.2));
    painter.setBrush(color);
    painter.drawEllipse(QPointF(xOf(figure.bar->value), y), 5, 5);
}

class FigureDelegate final : public QStyledItemDelegate {
public:
    FigureDelegate(FigureModel& figures, const TilePainter& tiles)
        : QStyledItemDelegate(&figures), figures_(figures), tiles_(tiles) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Figure& figure = figures_.at(index);
        const FigureTable& table = figures_.table();
        const QPalette& palette = option.palette;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paintGround(*painter, option, figure);
        QRectF box = QRectF(option.rect).adjusted(padding(), 0, -padding(), 0);
        if (const auto axis = table.columns[index.column()].axis) {
            paintInterval(*painter, box.adjusted(cellPadding, 0, 0, 0), *axis, figure, palette);
        }
        if (figure.pack != nullptr) {
            const Placement place = Placement::filling({box.left(), box.top() + 2, box.height(), box.height() - 4});
            if (figure.tile != nullptr) {
                tiles_.paintTile(*painter, figures_.artOf(*figure.pack), *figure.tile, place);
            } else if (const PackFile* file = figures_.fileOf(*figure.pack);
                       file != nullptr && figure.definition != nullptr) {
                definitionIcon(tiles_, *file, *figure.definition)
                    .paint(painter,
                           QRectF(box.topLeft(), QSizeF(box.height(), box.height())).adjusted(4, 4, -4, -4).toRect());
            } else {
                tiles_.paintBack(*painter, figures_.artOf(*figure.pack), place);
            }
            box.setLeft(box.left() + box.height() + cellPadding);
        }
        painter->setPen(colorOf(figure.mood, palette));
        painter->setFont(option.font);
        painter->drawText(box, alignmentIn(table, index.column()) | Qt::AlignVCenter,
                          option.fontMetrics.elidedText(figure.text.simplified(), Qt::ElideRight, qRound(box.width())));
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Figure& figure = figures_.at(index);
        const int height = 2 * option.fontMetrics.height();
        const int text = std::min(option.fontMetrics.horizontalAdvance(figure.text) + 2, longestCellText);
        return {figures_.table().columns[index.column()].axis
                    ? leastChartWidth
                    : text + 2 * padding() + (figure.pack != nullptr ? height + cellPadding : 0),
                height};
    }

private:
    [[nodiscard]] int padding() const { return figures_.table().grid ? cellPadding / 2 : cellPadding; }

    static void paintGround(QPainter& painter, const QStyleOptionViewItem& option, const Figure& figure) {
        const QPalette& palette = option.palette;
        const QRectF whole(option.rect);
        painter.fillRect(QRectF(whole.topLeft(), QSizeF(whole.width(), 1)), withAlpha(palette.text().color(), 18));
        const bool pointed = option.state.testFlag(QStyle::State_HasFocus) ||
                             (option.state.testFlag(QStyle::State_MouseOver) && figure.example.found());
        // Orange and blue, which colour-blind eyes also tell apart.
        const QColor heat = figure.heat > 0 ? QColor(0xe08a1e) : QColor(0x3d8bd9);
        painter.setPen(pointed ? QPen(palette.highlight().color()) : QPen(Qt::NoPen));
        painter.setBrush(withAlpha(heat, figure.heat == 0 ? 0 : qRound(30 + 130 * std::abs(figure.heat))));
        painter.drawRoundedRect(whole.adjusted(1.5, 2.5, -1.5, -1.5), 3, 3);
    }

    FigureModel& figures_;
    const TilePainter& tiles_;
};

// Flat, and with the scale over a chart.
class FigureHeader final : public QHeaderView {
public:
    explicit FigureHeader(const FigureModel& figures) : QHeaderView(Qt::Horizontal), figures_(figures) {
        setSectionsClickable(true);
        setMinimumSectionSize(1);
        setSortIndicator(-1, Qt::AscendingOrder);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const FigureTable::Column& column = figures_.table().columns[section];
        const QRect box = rect.adjusted(column.axis ? 2 * cellPadding : cellPadding, 0, -cellPadding, -4);
        painter->fillRect(rect, palette().base());
        painter->setFont(smallFont());
        painter->setPen(
            palette().color(section == sortIndicatorSection() ? QPalette::Highlight : QPalette::PlaceholderText));
        if (!column.axis) {
            painter->drawText(box, alignmentIn(figures_.table(), section) | Qt::AlignBottom, column.title);
            return;
        }
        for (const auto& [step, side] : {std::pair(-1, Qt::AlignLeft), {0, Qt::AlignHCenter}, {1, Qt::AlignRight}}) {
            const double value = column.axis->middle + step * column.axis->reach;
            painter->drawText(box, side | Qt::AlignBottom,
                              column.axis->middle == 0 ? LabText::number(100 * value, 0, true)
                                                       : LabText::percent(value, 0));
        }
    }

    [[nodiscard]] QSize sectionSizeFromContents(int section) const override {
        const QSize text = QFontMetrics(smallFont()).size(0, figures_.table().columns[section].title);
        return {std::min(text.width(), longestCellText) + 2 * cellPadding + 2, text.height() + cellPadding};
    }

private:
    [[nodiscard]] QFont smallFont() const { return scaledFont(font(), 0.9, QFont::DemiBold); }

    const FigureModel& figures_;
};

} // namespace

QColor chartColor(const QPalette& palette) {
    return {isDark(palette) ? 0x7db4e8U : 0x2b6cb0U};
}

QColor colorOf(Figure::Mood mood, const QPalette& palette) {
    return mood == Figure::Mood::Good ? safeColor(palette)
           : mood == Figure::Mood::Bad
               ? dangerColor(palette)
               : palette.color(mood == Figure::Mood::Quiet ? QPalette::PlaceholderText : QPalette::Text);
}

FigureView::FigureView(const TilePainter& painter) : figures_(new FigureModel(this)) {
    setHorizontalHeader(new FigureHeader(*figures_));
    setModel(figures_);
    setItemDelegate(new FigureDelegate(*figures_, painter));
    setSortingEnabled(true);
    verticalHeader()->hide();
    setShowGrid(false);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QAbstractItemView::clicked, this, &FigureView::requestGame);
}

void FigureView::present(FigureTable table, std::shared_ptr<const void> source, const PictureFolders& folders) {
    setAccessibleName(table.title);
    figures_->replace(std::move(table), std::move(source), folders);
    fitToRows();
}

void FigureView::fitToRows() {
    const FigureTable& table = figures_->table();
    QHeaderView& header = *horizontalHeader();
    int width = 0;
    int widestOfGrid = 0;
    for (int column = 0; column < header.count(); ++column) {
        const int needed = std::max(sizeHintForColumn(column), header.sectionSizeHint(column));
        const bool inGrid = table.grid && column > 0;
        header.setSectionResizeMode(column,
                                    inGrid || table.columns[column].axis ? QHeaderView::Stretch : QHeaderView::Fixed);
        header.resizeSection(column, needed);
        width += inGrid ? 0 : needed;
        widestOfGrid = std::max(widestOfGrid, inGrid ? needed : 0);
    }
    verticalHeader()->setDefaultSectionSize(qRound(fontMetrics().height() * (table.rows.size() > 8 ? 1.75 : 2)));
    setMinimumWidth(width + widestOfGrid * (header.count() - 1));
    setFixedHeight(header.sizeHint().height() + verticalHeader()->length());
    updateGeometries();
}

void FigureView::requestGame(const QModelIndex& index) {
    if (index.isValid() && figures_->at(index).example.found()) {
        emit gameRequested(figures_->at(index).example.game);
    }
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->position().toPoint());
    viewport()->setCursor(index.isValid() && figures_->at(index).example.found() ? Qt::PointingHandCursor
                                                                                 : Qt::ArrowCursor);
    QTableView::mouseMoveEvent(event);
}

void FigureView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        requestGame(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace hexwright
