#include "app/printing/pack_picker.h"

#include "editor/library/pack_library.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/encoding_dialog.h"
#include "engine/pack/limits.h"

#include "editor/widgets/pack_labels.h"
#include <QHeaderView>
#include <QIconEngine>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace hexwright {
namespace {

constexpr int nameColumn = 0;
constexpr int copiesColumn = 1;

// A tile, or with none its pack's back. It is painted only once it is in view.
class TileIconEngine final : public QIconEngine {
public:
    TileIconEngine(const TilePainter& painter, PackFile file, const Tile* tile)
        : painter_(painter), file_(std::move(file)), tile_(tile) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        if (tile_ != nullptr) {
            painter_.paintTile(*painter, file_, *tile_, Placement::filling(rect));
        } else {
            painter_.paintMarker(*painter, file_, StandardMarker::Owner, {QRectF(rect).center(), rect.height() * 0.44});
        }
    }
    [[nodiscard]] QIconEngine* clone() const override { return new TileIconEngine(painter_, file_, tile_); }

private:
    const TilePainter& painter_;
    PackFile file_;
    const Tile* tile_;
};

class CopiesDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        if (index.column() != copiesColumn) {
            return nullptr;
        }
        auto* box = new QSpinBox(parent);
        box->setRange(0, limits::copies);
        connect(box, &QSpinBox::valueChanged, this, [this, box] {
            if (box->isVisible()) {
                emit const_cast<CopiesDelegate*>(this)->commitData(box);
            }
        });
        return box;
    }
};

// The library's version of a pack from the editor.
const PackFile* counterpartOf(const PackFile& file, const PackLibrary& library) {
    const auto found = std::ranges::find(library.packs(), file.path, &PackFile::path);
    return found == library.packs().end() ? nullptr : &*found;
}

} // namespace

PackPicker::PackPicker(PackLibrary& library, QWidget* parent) : QTreeWidget(parent), library_(library) {
    setObjectName("printPacks");
    setColumnCount(2);
    setIconSize({32, 28});
    setIndentation(16);
    setUniformRowHeights(true);
    setItemDelegate(new CopiesDelegate(this));
    setEditTriggers(AllEditTriggers);
    setSelectionBehavior(SelectItems);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(nameColumn, QHeaderView::Stretch);
    header()->resizeSection(copiesColumn, 58);
    if (!library.packs().empty()) {
        chosen_.insert(library.packs().front().path);
    }
    connect(this, &QTreeWidget::itemExpanded, this, &PackPicker::addTiles);
    connect(this, &QTreeWidget::itemChanged, this, &PackPicker::takeEdit);
    connect(&library, &PackLibrary::changed, this, [this] {
        const PackFile* onDisk = shown_ ? counterpartOf(*shown_, library_) : nullptr;
        if (onDisk != nullptr && onDisk->ok && onDisk->pack != shownOnDisk_) {
            shown_.reset();
        }
        rebuild();
        const auto first =
            std::ranges::find_if(offered_, [this](const PackFile& file) { return chosen_.contains(file.path); });
        if (first != offered_.end()) {
            scrollToItem(topLevelItem(static_cast<int>(first - offered_.begin())));
        }
    });
    onLanguage(this, [this] {
        setHeaderLabels({tr("Packs and tiles"), tr("Copies")});
        setAccessibleName(tr("Packs and tiles"));
        rebuild();
    });
}

void PackPicker::showPack(const PackFile& file) {
    standIn(file);
    chosen_ = {file.path};
    copies_.erase(file.path);
    rebuild();
    topLevelItem(0)->setExpanded(true);
    scrollToTop();
}

void PackPicker::followPack(const PackFile& file) {
    if (file.ok && chosen_.contains(file.path)) {
        standIn(file);
        rebuild();
    }
}

void PackPicker::movePack(const QString& from, const PackFile& file) {
    if (shown_ && shown_->path == from && file.ok) {
        if (chosen_.erase(from) > 0) {
            chosen_.insert(file.path);
            copies_[file.path] = std::exchange(copies_[from], {});
        }
        standIn(file);
        rebuild();
    }
}

void PackPicker::standIn(const PackFile& file) {
    const PackFile* onDisk = counterpartOf(file, library_);
    shownOnDisk_ = onDisk != nullptr ? onDisk->pack : nullptr;
    shown_ = file;
}

PackOrder PackPicker::orderOf(const PackFile& file) const {
    const auto found = copies_.find(file.path);
    return found == copies_.end() ? PackOrder{file} : PackOrder{file, found->second};
}

std::vector<PackOrder> PackPicker::orders() const {
    std::vector<PackOrder> orders;
    for (const PackFile& file : offered_) {
        if (chosen_.contains(file.path)) {
            orders.push_back(orderOf(file));
        }
    }
    return orders;
}

void PackPicker::chooseAllTiles(bool chosen) {
    for (const PackOrder& order : orders()) {
        std::map<std::string, int>& copies = copies_[order.file.path];
        copies.clear();
        for (const Tile& tile : chosen ? std::span<const Tile>() : order.file.pack->tiles) {
            copies[tile.id] = 0;
        }
    }
    showState();
}

void PackPicker::rebuild() {
    std::set<QString> open;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (topLevelItem(row)->isExpanded()) {
            open.insert(offered_[row].path);
        }
    }
    clear();
    offered_ = shown_ ? std::vector{*shown_} : std::vector<PackFile>();
    const PackFile* replaced = shown_ ? counterpartOf(*shown_, library_) : nullptr;
    for (const PackFile& file : library_.packs()) {
        if (file.ok && &file != replaced) {
            offered_.push_back(file);
        }
    }
    for (const PackFile& file : offered_) {
        auto* item = new QTreeWidgetItem({labelAmong(offered_, file)});
        item->setToolTip(nameColumn, file.builtIn() ? QString() : plainToolTip(file.path));
        item->setIcon(nameColumn, QIcon(new TileIconEngine(painter_, file, nullptr)));
        item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        addTopLevelItem(item);
        item->setExpanded(open.contains(file.path));
    }
    showState();
}

void PackPicker::addTiles(QTreeWidgetItem* packItem) {
    // The + key expands a tile too.
    if (packItem->parent() != nullptr || packItem->childCount() > 0) {
        return;
    }
    const PackFile& file = offered_[indexOfTopLevelItem(packItem)];
    QList<QTreeWidgetItem*> items;
    for (const Tile& tile : file.pack->tiles) {
        items << new QTreeWidgetItem({nameOf(tile)});
        items.back()->setIcon(nameColumn, QIcon(new TileIconEngine(painter_, file, &tile)));
        items.back()->setFlags(items.back()->flags() | Qt::ItemIsEditable);
    }
    packItem->addChildren(items);
    showState();
}

void PackPicker::showState() {
    const QScopedValueRollback updating(updating_, true);
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem* packItem = topLevelItem(row);
        const PackOrder order = orderOf(offered_[row]);
        const bool chosen = chosen_.contains(order.file.path);
        int total = 0;
        int index = 0;
        for (const Tile& tile : order.file.pack->tiles) {
            const int copies = chosen ? order.copiesOf(tile) : 0;
            total += copies;
            if (QTreeWidgetItem* item = packItem->child(index++)) {
                item->setCheckState(nameColumn, copies > 0 ? Qt::Checked : Qt::Unchecked);
                item->setData(copiesColumn, Qt::EditRole, copies);
            }
        }
        packItem->setCheckState(nameColumn, chosen ? Qt::Checked : Qt::Unchecked);
        packItem->setText(copiesColumn, chosen ? QString::number(total) : QString());
    }
    emit ordersChanged();
}

void PackPicker::takeEdit(QTreeWidgetItem* item, int column) {
    if (updating_) {
        return;
    }
    QTreeWidgetItem* packItem = item->parent() != nullptr ? item->parent() : item;
    const PackFile& file = offered_[indexOfTopLevelItem(packItem)];
    const Pack& pack = *file.pack;
    const bool ticked = item->checkState(nameColumn) == Qt::Checked;
    if (item != packItem) {
        // Picking a tile of a pack that was not chosen picks that tile alone.
        if (chosen_.insert(file.path).second) {
            for (const Tile& tile : pack.tiles) {
                copies_[file.path][tile.id] = 0;
            }
        }
        const Tile& tile = pack.tiles[packItem->indexOfChild(item)];
        copies_[file.path][tile.id] = column == copiesColumn ? item->data(column, Qt::EditRole).toInt()
                                      : ticked               ? tile.count
                                                             : 0;
    } else if (ticked) {
        chosen_.insert(file.path);
    } else {
        chosen_.erase(file.path);
        copies_.erase(file.path);
    }
    showState();
    if (file.needsEncoding && chosen_.contains(file.path)) {
        // Later, since the answer rebuilds the items.
        QTimer::singleShot(0, this, [this, chosen = file]() mutable {
            if (!settleEncoding(this, library_, chosen)) {
                chosen_.erase(chosen.path);
                showState();
            }
        });
    }
}

} // namespace hexwright
