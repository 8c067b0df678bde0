#include "editor/tile/tile_gallery.h"

#include "editor/document/pack_pictures.h"
#include "editor/document/tile_commands.h"
#include "editor/widgets/searching.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDrag>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace hexwright {
namespace {

const char* const reorderType = "application/x-hexwright-reorder";
constexpr int narrowestCell = 80;

} // namespace

TileGallery::TileGallery(const Workbench& bench) : bench_(bench), tiles_(new TileModel(bench, this)) {
    setObjectName("tiles");
    setAccessibleName(tr("Tiles"));
    setModel(tiles_);
    setItemDelegate(new TileDelegate(bench_, *tiles_));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setGridSize({narrowestCell, narrowestCell});
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setDragDropMode(DragDrop);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setBackgroundRole(QPalette::Window);
    bench_.follow(this, [this] { refresh(); });
}

void TileGallery::setFilter(TileModel::Filter filter, const QString& search) {
    const QScopedValueRollback busy(following_, true);
    tiles_->setFilter(filter, search);
    following_ = false;
    refresh();
}

void TileGallery::refresh() {
    if (following_) {
        return;
    }
    const QScopedValueRollback busy(following_, true);
    const int scrolled = verticalScrollBar()->value();
    tiles_->refresh();
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    QItemSelection wanted;
    for (const int tile : bench_.document.selection()) {
        if (const QModelIndex index = tiles_->indexOfTile(tile); index.isValid()) {
            wanted.select(index, index);
        }
    }
    if (!wanted.isEmpty() && !wanted.contains(currentIndex())) {
        setCurrentIndex(wanted.front().topLeft());
    }
    selectionModel()->select(wanted, QItemSelectionModel::ClearAndSelect);
}

void TileGallery::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    if (following_) {
        return;
    }
    // The tile that is shown stays so while it is selected.
    const int shown = bench_.document.selection().empty() ? -1 : bench_.document.selection().front();
    SelectedTiles chosen;
    for (const QModelIndex& index : selectedIndexes()) {
        const int tile = tiles_->tileAt(index.row());
        chosen.insert(tile == shown ? chosen.begin() : chosen.end(), tile);
    }
    if (chosen.empty()) {
        QMetaObject::invokeMethod(this, &TileGallery::refresh,
                                  Qt::QueuedConnection); // a click on the ground changes nothing
        return;
    }
    const QScopedValueRollback busy(following_, true);
    bench_.document.select(std::move(chosen));
}

// Room is always left for the scroll bar, so that the faces keep their size when it comes.
void TileGallery::resizeEvent(QResizeEvent* event) {
    const int room = width() - verticalScrollBar()->sizeHint().width() - 4;
    const int cell = std::max(room / std::max(room / narrowestCell, 1), 40);
    setGridSize({cell, static_cast<int>(apothem * (cell - 9)) + fontMetrics().height() + 9});
    verticalScrollBar()->setSingleStep(cell / 3);
    QListView::resizeEvent(event);
}

void TileGallery::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    QPainter painter(viewport());
    if (tiles_->rowCount() == 0) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(viewport()->rect().adjusted(12, 12, -12, -12), Qt::AlignCenter | Qt::TextWordWrap,
                         bench_.pack().tiles.empty() ? tr("No tiles yet.")
                                                     : tr("No tile fits the search and the filter."));
    } else if (gap_) {
        const QRect cell = visualRect(tiles_->index(std::min(*gap_, tiles_->rowCount() - 1)));
        painter.fillRect(*gap_ < tiles_->rowCount() ? cell.left() : cell.right() - 2, cell.top(), 3, cell.height(),
                         palette().highlight());
    }
}

int TileGallery::gapAt(QPoint position) const {
    const QModelIndex index = indexAt(position);
    return index.isValid() ? index.row() + (position.x() > visualRect(index).center().x() ? 1 : 0) : tiles_->rowCount();
}

void TileGallery::startDrag(Qt::DropActions /*actions*/) {
    auto* data = new QMimeData;
    data->setData(reorderType, {});
    auto* drag = new QDrag(this);
    drag->setMimeData(data);
    drag->setPixmap(QPixmap::fromImage(bench_.painter.tileImage(bench_.art(), *bench_.document.tile(), 56)));
    drag->exec(Qt::MoveAction);
}

void TileGallery::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasFormat(reorderType) || holdsPicture(*event->mimeData()));
}

void TileGallery::dragMoveEvent(QDragMoveEvent* event) {
    QAbstractItemView::dragMoveEvent(event); // NOLINT(bugprone-parent-virtual-call): only its scrolling is wanted
    const bool reorders = event->mimeData()->hasFormat(reorderType);
    gap_ = reorders ? std::optional(gapAt(event->position().toPoint())) : std::nullopt;
    viewport()->update();
    event->setDropAction(reorders ? Qt::MoveAction : Qt::CopyAction);
    event->accept();
}

void TileGallery::dragLeaveEvent(QDragLeaveEvent* event) {
    gap_.reset();
    QListView::dragLeaveEvent(event);
}

void TileGallery::dropEvent(QDropEvent* event) {
    gap_.reset();
    stopAutoScroll();
    viewport()->update();
    const QPoint position = event->position().toPoint();
    const QStringList files = pictureFilesIn(*event->mimeData());
    const bool reorders = event->mimeData()->hasFormat(reorderType);
    if (reorders) {
        const int gap = gapAt(position);
        TileCommands(bench_.document)
            .moveTo(gap < tiles_->rowCount() ? tiles_->tileAt(gap) : std::numeric_limits<int>::max());
    } else if (indexAt(position).isValid() && files.size() <= 1) {
        bench_.document.select({tiles_->tileAt(indexAt(position).row())});
        bench_.setPicture(bench_.takePicture(*event->mimeData()));
    } else if (!files.isEmpty()) {
        PictureTiles made = tilesFromPictures(files, bench_.folder());
        TileCommands(bench_.document).add(std::move(made.tiles));
        if (!made.messages.isEmpty()) {
            emit bench_.document.troubled(made.messages.mid(0, 10).join('\n'));
        }
    }
    event->setDropAction(reorders ? Qt::MoveAction : Qt::CopyAction);
    event->accept();
}

GalleryPanel::GalleryPanel(const Workbench& bench, QMenu* addMenu) : gallery_(new TileGallery(bench)) {
    QLineEdit* search = searchField(tr("Search"), gallery_);
    auto* filter = new QComboBox;
    filter->setObjectName("filter");
    filter->setAccessibleName(tr("Filter"));
    filter->addItems({tr("All tiles"), tr("Untranslated"), tr("With problems")});
    const auto apply = [this, search, filter] {
        gallery_->setFilter(static_cast<TileModel::Filter>(filter->currentIndex()), search->text());
    };
    connect(search, &QLineEdit::textChanged, this, apply);
    connect(filter, &QComboBox::currentIndexChanged, this, apply);
    QLabel* count = plainLabel(Tone::Heading);
    count->setObjectName("tileCount");
    count->setWordWrap(false);
    bench.follow(count, [bench, count] {
        const int tiles = bench.pack().tileCount();
        const bool faction = bench.pack().kind == PackKind::Faction;
        count->setText(faction ? tr("%1 of %2").arg(tiles).arg(usualTileCount) : tr("%n tile(s)", nullptr, tiles));
        count->setForegroundRole(faction && tiles != usualTileCount ? QPalette::Link : QPalette::WindowText);
    });
    QPushButton* add = makeButton("addTile", [] { return tr("Add a tile"); });
    add->setIcon(iconOf(Icon::New));
    add->setMenu(addMenu);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 4, 8);
    layout->addWidget(rowOf({search, filter}));
    layout->addWidget(gallery_, 1);
    layout->addWidget(rowOf({count, nullptr, add}));
}

} // namespace hexwright
