#pragma once

#include "editor/forms/workbench.h"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

namespace hexwright {

// The tiles of the open pack that pass the gallery's search and filter.
class TileModel : public QAbstractListModel {
    Q_OBJECT
public:
    enum class Filter : std::uint8_t { All, Untranslated, Troubled };

    TileModel(const Workbench& bench, QObject* parent);

    void setFilter(Filter filter, const QString& search);
    void refresh();

    [[nodiscard]] int tileAt(int row) const { return rows_.at(row); }
    // Invalid if the tile is filtered out.
    [[nodiscard]] QModelIndex indexOfTile(int tile) const;
    [[nodiscard]] std::optional<Severity> troubleOf(int tile) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    [[nodiscard]] bool passes(int tile) const;

    Workbench bench_;
    Filter filter_ = Filter::All;
    QString search_;
    std::vector<int> rows_;
    std::map<int, Severity> troubles_;
};

// A tile's face with its name, its count and a sign if it has problems. Only those in view are ever painted.
class TileDelegate : public QStyledItemDelegate {
public:
    TileDelegate(const Workbench& bench, TileModel& model)
        : QStyledItemDelegate(&model), bench_(bench), model_(model) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    Workbench bench_;
    const TileModel& model_;
};

} // namespace hexwright
