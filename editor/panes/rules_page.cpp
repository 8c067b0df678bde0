#include "editor/panes/rules_page.h"

#include "editor/text/rules_text.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextCursor>
#include <QTextDocument>

namespace hexwright {
namespace {

constexpr int ruleNamesRole = Qt::UserRole; // of the abilities and markers that a line may begin with

// Sets the first line in bold, and each name that begins another.
class RulesDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return typeset(option, index)->size().toSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto text = typeset(option, index);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, option.palette.highlight());
        }
        painter->setClipRect(option.rect);
        painter->translate(option.rect.left(),
                           option.rect.top() + std::max(0.0, (option.rect.height() - text->size().height()) / 2));
        text->drawContents(painter);
        painter->restore();
    }

private:
    static std::unique_ptr<QTextDocument> typeset(const QStyleOptionViewItem& option, const QModelIndex& index) {
        auto text = std::make_unique<QTextDocument>();
        text->setDefaultFont(option.font);
        QTextCharFormat plain;
        plain.setForeground(option.state.testFlag(QStyle::State_Selected) ? option.palette.highlightedText()
                                                                          : option.palette.text());
        QTextCharFormat bold = plain;
        bold.setFontWeight(QFont::Bold);
        const QStringList names = index.data(ruleNamesRole).toStringList();
        QTextCursor end(text.get());
        for (const QString& line : index.data().toString().split('\n')) {
            const auto name = std::ranges::find_if(
                names, [&](const QString& one) { return line.startsWith(one + ':') || line.startsWith(one + " ("); });
            const qsizetype stressed = end.atStart() ? line.size() : name != names.end() ? name->size() : 0;
            end.insertText((end.atStart() ? "" : "\n") + line.left(stressed), bold);
            end.insertText(line.mid(stressed), plain);
        }
        text->setTextWidth(option.rect.width());
        return text;
    }
};

} // namespace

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
        if (index.column() == 0 || (role != Qt::DisplayRole && role != ruleNamesRole)) {
            return {};
        }
        const LanguageScope scope((index.column() == 1) == (currentLanguage() == Language::English) ? Language::English
                                                                                                    : Language::Polish);
        if (role == ruleNamesRole) {
            QStringList names;
            for (const auto* list : {&pack.definitions.abilities, &pack.definitions.markers}) {
                std::ranges::transform(*list, std::back_inserter(names),
                                       [](const Definition& one) { return nameOf(one); });
            }
            return names;
        }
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
    for (const int column : {1, 2}) {
        setItemDelegateForColumn(column, new RulesDelegate(this));
    }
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
