#include "editor/versions/tile_pair_list.h"

#include "editor/document/version_changes.h"
#include "editor/text/language.h"
#include "editor/widgets/painted_icon.h"
#include "editor/widgets/theme.h"

#include <QPainter>

namespace hexwright {
namespace {

constexpr int pairedTileWidth = 124;
constexpr int arrowWidth = 26;

void paintOneOfPair(QPainter& on, const TilePainter& painter, const PackFile& file, const Tile* tile, const QRectF& box,
                    const QColor& ink) {
    if (tile != nullptr) {
        painter.paintTile(on, file, *tile, Placement::filling(box));
        return;
    }
    QPolygonF corners;
    for (int corner = 0; corner < sideCount; ++corner) {
        corners << box.center() + QLineF::fromPolar(box.width() * 0.47, 60 * corner).p2();
    }
    on.setPen(QPen(withAlpha(ink, 110), 1.5, Qt::DashLine));
    on.setBrush(Qt::NoBrush);
    on.drawPolygon(corners);
}

} // namespace

TilePairList::TilePairList(const TilePainter& painter) : painter_(painter) {
    setObjectName("tilePairs");
    setAccessibleName(tr("The tiles, before and after"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setIconSize({2 * pairedTileWidth + arrowWidth, pairedTileWidth});
    setGridSize(iconSize() + QSize(34, 2 * fontMetrics().height() + 24));
}

void TilePairList::present(const PackFile& before, const PackFile& after, bool unchangedToo) {
    const QString chosen = QString::fromStdString(chosenTile());
    clear();
    for (const TilePair& pair : pairTiles(before, after)) {
        if (!pair.changed && !unchangedToo) {
            continue;
        }
        const Tile& tile = pair.after != nullptr ? *pair.after : *pair.before;
        const QString state = pair.before == nullptr  ? tr("new, ×%1").arg(tile.count)
                              : pair.after == nullptr ? tr("removed, ×%1").arg(tile.count)
                              : pair.before->count != pair.after->count
                                  ? QString("×%1 → ×%2").arg(pair.before->count).arg(tile.count)
                              : pair.changed ? tr("changed")
                                             : tr("unchanged");
        const auto paint = [this, before, after, pair](QPainter& on, const QRectF& box, const QColor& ink) {
            // The box is the square in the middle of the icon.
            const double apart = (box.width() + arrowWidth) / 2;
            paintOneOfPair(on, painter_, before, pair.before, box.translated(-apart, 0), ink);
            paintOneOfPair(on, painter_, after, pair.after, box.translated(apart, 0), ink);
            const QPointF tip = box.center() + QPointF(7, 0);
            on.setPen(QPen(ink, 1.5, Qt::SolidLine, Qt::RoundCap));
            on.drawLines({QLineF(tip, tip - QPointF(14, 0)), QLineF(tip, tip - QPointF(5, 5)),
                          QLineF(tip, tip - QPointF(5, -5))});
        };
        auto* item = new QListWidgetItem(paintedIcon(paint), localized(tile.name).simplified() + '\n' + state, this);
        item->setData(Qt::UserRole, QString::fromStdString(tile.id));
        item->setSizeHint(gridSize() - QSize(8, 6));
        if (item->data(Qt::UserRole) == chosen) {
            setCurrentItem(item);
        }
    }
}

std::string TilePairList::chosenTile() const {
    return selectedItems().isEmpty() ? std::string()
                                     : selectedItems().front()->data(Qt::UserRole).toString().toStdString();
}

} // namespace hexwright
