#pragma once

#include "app/board/sides.h"
#include "app/narration/figure_table.h"

#include <QAbstractTableModel>

namespace hexwright {

// A table of a report for Qt's views. It stays sorted as its figures come in.
class FigureModel final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const FigureTable& table() const { return table_; }
    [[nodiscard]] const Figure& at(const QModelIndex& index) const { return table_.rows[index.row()][index.column()]; }
    [[nodiscard]] PackArt artOf(const Pack& pack) const { return {pack, folders_.of(pack)}; }
    [[nodiscard]] const PackFile* fileOf(const Pack& pack) const { return folders_.sourceOf(pack); }

    void replace(FigureTable table, std::shared_ptr<const void> source, const PictureFolders& folders);

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override { return std::ssize(table_.rows); }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return std::ssize(table_.columns); }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    void sort(int column, Qt::SortOrder order) override;

private:
    FigureTable table_;
    std::shared_ptr<const void> source_;
    PictureFolders folders_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

} // namespace hexwright
