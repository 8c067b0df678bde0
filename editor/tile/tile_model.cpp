#include "editor/tile/tile_model.h"

#include "editor/text/rules_text.h"
#include "editor/widgets/searching.h"
#include "editor/widgets/theme.h"
#include "engine/pack/editing.h"

#include <QListView>
#include <QPainter>

namespace hexwright {

TileModel::TileModel(const Workbench& bench, QObject* parent) : QAbstractListModel(parent), bench_(bench) {}

void TileModel::setFilter(Filter filter, const QString& search) {
    filter_ = filter;
    search_ = search;
    refresh();
}

bool TileModel::passes(int tile) const {
    const Pack& pack = bench_.pack();
    const Tile& one = pack.tiles[tile];
    const auto lacksWords = [](const auto& thing) { return isUntranslated(thing.name) || isUntranslated(thing.text); };
    if (filter_ == Filter::Troubled && !troubles_.contains(tile)) {
        return false;
    }
    if (filter_ == Filter::Untranslated && !lacksWords(one) &&
        std::ranges::none_of(one.mentions(), [&](const Mention& mention) {
            const Definition* ability = pack.definitions.ability(mention.id);
            return ability != nullptr && lacksWords(*ability);
        })) {
        return false;
    }
    return search_.isEmpty() ||
           matchesSearch(searchable(QString::fromStdString(one.id + " " + one.name.in("en") + " " + one.name.in("pl")) +
                                    " " + typeName(one.type)),
                         search_);
}

void TileModel::refresh() {
    const PackSource& source = bench_.document.source();
    troubles_.clear();
    for (const Problem& problem : source.reading().problems) {
        Severity& worst = troubles_.emplace(source.placeOf(problem).tile, problem.severity).first->second;
        worst = std::min(worst, problem.severity);
    }
    std::vector<int> rows;
    for (int tile = 0; tile < std::ssize(bench_.pack().tiles); ++tile) {
        if (passes(tile)) {
            rows.push_back(tile);
        }
    }
    if (rows != rows_) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    } else if (!rows_.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

QModelIndex TileModel::indexOfTile(int tile) const {
    const auto found = std::ranges::lower_bound(rows_, tile);
    return found != rows_.end() && *found == tile ? index(static_cast<int>(found - rows_.begin())) : QModelIndex();
}

std::optional<Severity> TileModel::troubleOf(int tile) const {
    return troubles_.contains(tile) ? std::optional(troubles_.at(tile)) : std::nullopt;
}

int TileModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant TileModel::data(const QModelIndex& index, int role) const {
    const Pack& pack = bench_.pack();
    // The view may ask between an edit and the refresh that follows it.
    if (!index.isValid() || tileAt(index.row()) >= std::ssize(pack.tiles)) {
        return {};
    }
    const Tile& tile = pack.tiles[tileAt(index.row())];
    if (role == Qt::ToolTipRole) {
        return plainToolTip(localized(tile.name) + "\n" + tileRules(pack, tile).join('\n'));
    }
    return role == Qt::DisplayRole ? localized(tile.name) : QVariant();
}

Qt::ItemFlags TileModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
}

QSize TileDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return static_cast<const QListView*>(option.widget)->gridSize();
}

void TileDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const int number = model_.tileAt(index.row());
    const Tile& tile = bench_.pack().tiles.at(number);
    const QPalette& palette = option.palette;
    const QRectF cell = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
    const QFontMetrics metrics(scaledFont(option.font, 0.88));
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->setPen(selected ? QPen(palette.highlight(), option.state.testFlag(QStyle::State_HasFocus) ? 2 : 1)
                                 : Qt::NoPen);
        painter->setBrush(selected ? withAlpha(palette.highlight().color(), 45)
                                   : withAlpha(palette.text().color(), 18));
        painter->drawRoundedRect(cell, 6, 6);
    }
    painter->setOpacity(tile.count > 0 && option.state.testFlag(QStyle::State_Enabled) ? 1 : 0.4);
    const QRectF face = cell.adjusted(3, 4, -3, -metrics.height() - 3);
    bench_.painter.paintTile(*painter, bench_.art(), tile, Placement::filling(face));
    painter->setOpacity(1);
    painter->setFont(scaledFont(option.font, 0.88));
    painter->setPen(palette.text().color());
    painter->drawText(
        cell.adjusted(2, 0, -2, -2), Qt::AlignBottom | Qt::AlignHCenter,
        metrics.elidedText(index.data().toString().simplified(), Qt::ElideRight, static_cast<int>(cell.width()) - 4));
    if (tile.count != 1) {
        const QString count = QString("×%1").arg(tile.count);
        const double width = metrics.horizontalAdvance(count) + 8;
        const QRectF badge(cell.right() - width - 1, cell.top() + 2, width, metrics.height());
        painter->setBrush(palette.text());
        painter->setPen(palette.base().color());
        painter->drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
        painter->setFont(scaledFont(option.font, 0.88, QFont::Bold));
        painter->drawText(badge, Qt::AlignCenter, count);
    }
    if (const auto trouble = model_.troubleOf(number)) {
        const bool error = trouble == Severity::Error;
        paintIcon(*painter, error ? Icon::Cancel : Icon::Warning,
                  QRectF(cell.topLeft() + QPointF(2, 2), QSizeF(15, 15)),
                  error ? dangerColor(palette) : palette.highlight().color());
    }
    painter->restore();
}

} // namespace hexwright
