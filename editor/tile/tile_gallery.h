#pragma once

#include "editor/tile/tile_model.h"

#include <QListView>

namespace hexwright {

// The whole pack as faces. Its selection is the document's; dragging reorders, and dropped pictures become art or
// tiles.
class TileGallery : public QListView {
    Q_OBJECT
public:
    explicit TileGallery(const Workbench& bench);

    void setFilter(TileModel::Filter filter, const QString& search);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();
    // The row before which tiles dropped there would go.
    [[nodiscard]] int gapAt(QPoint position) const;

    Workbench bench_;
    TileModel* tiles_;
    bool following_ = false;
    std::optional<int> gap_;
};

// The gallery under its search, with the count of tiles and the button that adds one.
class GalleryPanel : public QWidget {
    Q_OBJECT
public:
    GalleryPanel(const Workbench& bench, QMenu* addMenu);

    [[nodiscard]] TileGallery& gallery() const { return *gallery_; }

private:
    TileGallery* gallery_;
};

} // namespace hexwright
