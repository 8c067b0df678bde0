#include "editor/panes/rules_page.h"

#include "editor/text/rules_text.h"

#include <QHeaderView>
#include <QScrollBar>

namespace hexwright {

// The pack first, and then its tiles. It keeps the pack that it shows, which the document may have left behind.
class RulesPage::Rows final : public QAbstractTableModel {
public:
    Rows(const TilePainter& painter, QObject* parent) : QAbstractTableModel(parent), painter_(painter) {}

    void show(PackFile file) {
        beginResetModel();
        file_ = std::move(file);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return file_.pack == nullptr || parent.isValid() ? 0 : 1 + static_cast<int>(file_.pack->tiles.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 3; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Pack& pack = *file_.pack;
        const Tile* tile = index.row() > 0 ? &pack.tiles[index.row() - 1] : nullptr;
        if (index.column() == 0 && role == Qt::DecorationRole) {
            return tile == nullptr
                       ? backIcon(painter_, file_)
                       : paintedIcon([this, file = file_, tile](QPainter& on, const QRectF& box, const QColor&) {
                             painter_.paintTile(on, file, *tile, Placement::filling(box));
                         });
        }
        if (index.column() == 0 || role != Qt::DisplayRole) {
            return {};
        }
        const LanguageScope scope((index.column() == 1) == (currentLanguage() == Language::English) ? Language::English
                                                                                                    : Language::Polish);
        const QString title =
            tile != nullptr ? localized(tile->name) + " ×" + QString::number(tile->count) : localized(pack.name);
        QStringList lines = QStringList(title) + (tile != nullptr ? tileRules(pack, *tile) : packRules(pack));
        for (const Definition& marker :
             tile == nullptr ? std::span(pack.definitions.markers) : std::span<const Definition>()) {
            lines << nameOf(marker) + ": " + markerRules(pack.definitions, marker);
        }
        return lines.join('\n');
    }

private:
    const TilePainter& painter_;
    PackFile file_;
};

RulesPage::RulesPage(const Workbench& bench) : bench_(bench), rows_(new Rows(bench.painter, this)) {
    constexpr int tileWidth = 112;
    setObjectName("allRules");
    setAccessibleName(tr("Rules text"));
    setModel(rows_);
    setFrameShape(NoFrame);
    setIconSize({tileWidth, tileWidth});
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setTextElideMode(Qt::ElideNone);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(tileWidth);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    horizontalHeader()->setDefaultSectionSize(tileWidth + 12);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &RulesPage::fitRowsInView);
    connect(this, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (index.row() > 0) {
            bench_.document.select({index.row() - 1});
            emit tileChosen();
        }
    });
    connect(&bench_.document, &PackDocument::changed, this, [this] {
        if (isVisible()) {
            rows_->show(bench_.document.file());
            fitRowsInView();
        }
    });
}

void RulesPage::fitRowsInView() {
    for (int row = std::max(0, rowAt(0)); row < rows_->rowCount({}) && rowViewportPosition(row) < height(); ++row) {
        setRowHeight(row, sizeHintForRow(row) + 12);
    }
}

void RulesPage::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    rows_->show(bench_.document.file());
    const SelectedTiles& selection = bench_.document.selection();
    fitRowsInView();
    scrollTo(rows_->index(selection.empty() ? 0 : selection.front() + 1, 0), PositionAtCenter);
}

void RulesPage::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitRowsInView();
}

} // namespace hexwright
