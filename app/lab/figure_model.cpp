#include "app/lab/figure_model.h"

#include "app/lab/figure_view.h"
#include "editor/widgets/basics.h"

namespace hexwright {

void FigureModel::replace(FigureTable table, std::shared_ptr<const void> source, const PictureFolders& folders) {
    const bool reshaped = table.rows.size() != table_.rows.size() || table.columns.size() != table_.columns.size();
    if (reshaped) {
        beginResetModel();
    }
    table_ = std::move(table);
    source_ = std::move(source);
    folders_ = folders;
    if (reshaped) {
        endResetModel();
    }
    sort(sortColumn_, sortOrder_);
}

QVariant FigureModel::data(const QModelIndex& index, int role) const {
    const Figure& figure = at(index);
    if (role == Qt::ToolTipRole && (figure.example.found() || !figure.note.isEmpty())) {
        const QString offer = figure.example.found() ? FigureView::tr("Click to watch a game behind this figure.") : "";
        return plainToolTip((figure.note + "\n" + offer).trimmed());
    }
    return role == Qt::DisplayRole ? figure.text : QVariant();
}

QVariant FigureModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section >= std::ssize(table_.columns)) {
        return {};
    }
    const FigureTable::Column& column = table_.columns[section];
    return role == Qt::DisplayRole                             ? column.title
           : role == Qt::ToolTipRole && !column.help.isEmpty() ? plainToolTip(column.help)
                                                               : QVariant();
}

void FigureModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    sortOrder_ = order;
    if (table_.rows.empty()) {
        return;
    }
    if (column >= 0 && column < std::ssize(table_.columns)) {
        std::ranges::stable_sort(table_.rows, [&](const auto& first, const auto& second) {
            const Figure& a = (order == Qt::AscendingOrder ? first : second)[column];
            const Figure& b = (order == Qt::AscendingOrder ? second : first)[column];
            return a.order != b.order ? a.order < b.order : a.text.localeAwareCompare(b.text) < 0;
        });
    }
    emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
}

} // namespace hexwright
