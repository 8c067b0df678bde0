#include "editor/abilities/ability_picker.h"

#include "editor/abilities/trial_pane.h"
#include "editor/document/pack_pictures.h"
#include "editor/recipes/trial_diagram.h"
#include "editor/widgets/searching.h"
#include "editor/widgets/theme.h"
#include "engine/pack/editing.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTextLayout>

#include <numeric>

namespace hexwright {
namespace {

constexpr int shelfIndexRole = Qt::UserRole; // a heading has none

// As many lines as fit, the last of them cut short.
void drawLines(QPainter& painter, QRect area, const QString& text) {
    const QFontMetrics metrics = painter.fontMetrics();
    QTextLayout layout(text, painter.font());
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && area.height() >= metrics.height();
         line = layout.createLine()) {
        line.setLineWidth(area.width());
        const bool last = area.height() < 2 * metrics.height();
        painter.drawText(area, Qt::AlignTop,
                         last ? metrics.elidedText(text.mid(line.textStart()), Qt::ElideRight, area.width())
                              : text.mid(line.textStart(), line.textLength()));
        area.setTop(area.top() + metrics.height());
    }
    layout.endLayout();
}

// A sentence and a picture are made only when their row comes into view.
class ShelfDelegate final : public QStyledItemDelegate {
public:
    ShelfDelegate(AbilityShelf& shelf, const TilePainter& symbols, QObject* parent)
        : QStyledItemDelegate(parent), shelf_(shelf), symbols_(symbols) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int line = option.fontMetrics.height();
        return {200, index.data(shelfIndexRole).isValid() ? std::max(84, line * 4 + 16) : line + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        if (index.data(shelfIndexRole).isValid()) {
            paintItem(*painter, option, index.data(shelfIndexRole).toInt());
        } else {
            painter->setFont(scaledFont(option.font, 0.9, QFont::Bold));
            painter->setPen(option.palette.highlight().color());
            painter->drawText(option.rect.adjusted(8, 0, 0, -3), Qt::AlignBottom, index.data().toString().toUpper());
        }
        painter->restore();
    }

private:
    void paintItem(QPainter& painter, const QStyleOptionViewItem& option, int index) const {
        const ShelfItem& item = shelf_.items()[index];
        const QPalette& palette = option.palette;
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter.fillRect(option.rect, withAlpha(palette.highlight().color(), 50));
            painter.fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), palette.highlight());
        }
        const QRect picture(option.rect.left() + 8, option.rect.top() + 4, 92, option.rect.height() - 8);
        if (const Trial* trial = shelf_.trialOf(index)) {
            paintTrialDiagram(painter, picture, *trial, symbols_, palette);
        }
        QRect text = option.rect.adjusted(picture.width() + 20, 6, -8, -4);
        const int line = option.fontMetrics.height();
        static const Pack none;
        symbols_.paintIcon(painter, item.recipe != nullptr ? PackArt(none) : PackArt(item.file), *item.ability,
                           QRectF(text.topLeft(), QSizeF(line, line)), palette.text().color());
        const QString source = option.fontMetrics.elidedText(item.source, Qt::ElideRight, text.width() / 3);
        painter.setFont(option.font);
        painter.setPen(palette.placeholderText().color());
        painter.drawText(text, Qt::AlignTop | Qt::AlignRight, source);
        drawLines(painter, text.adjusted(0, line + 3, 0, 0), shelf_.rulesOf(index).simplified());
        text.adjust(line + 6, 0, -option.fontMetrics.horizontalAdvance(source) - 8, 0);
        painter.setPen(palette.text().color());
        painter.setFont(scaledFont(option.font, 1.05, QFont::DemiBold));
        painter.drawText(text, Qt::AlignTop,
                         painter.fontMetrics().elidedText(nameOf(*item.ability), Qt::ElideRight, text.width()));
    }

    AbilityShelf& shelf_;
    const TilePainter& symbols_;
};

} // namespace

AbilityPicker::AbilityPicker(const Workbench& bench, std::optional<AbilityHost> host, UseAbility use, QWidget* parent)
    : QDialog(parent), bench_(bench), use_(std::move(use)), shelf_(bench, host), groups_(new QListWidget),
      list_(new QListWidget), search_(searchField(tr("Say what it should do: poison, swap, heal…"), list_)),
      rules_(plainLabel(Tone::Body)), trial_(new TrialPane(bench.makeBoard)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Recipes and abilities"));
    list_->setObjectName("offers");
    list_->setItemDelegate(new ShelfDelegate(shelf_, bench_.painter, this));
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rules_->setObjectName("rules");
    rules_->setAlignment(Qt::AlignTop);
    rules_->setFixedHeight(fontMetrics().lineSpacing() * 3 + 2);
    trial_->setFixedWidth(fittedToScreen(composerSize, *this).width() * trialPaneWidth / composerSize.width());
    QPushButton* blank = pushButton("compose", tr("Start without a recipe…"), [this, host] {
        compose(blankAbility(bench_.pack(), host.value_or(AbilityHost::Unit)));
    });
    QPushButton* cancel = pushButton("cancel", tr("Cancel"), [this] { reject(); });
    take_ = pushButton("use", tr("Use as it is"), [this] { take(); });
    adapt_ = pushButton("adapt", tr("Make it yours…"), [this] { adapt(); });
    auto* layout = new QGridLayout(this);
    layout->addWidget(search_, 0, 0, 1, 2);
    layout->addWidget(groups_, 1, 0);
    layout->addWidget(list_, 1, 1);
    layout->addWidget(rules_, 2, 0, 1, 2);
    layout->addWidget(trial_, 0, 2, 3, 1);
    layout->addWidget(rowOf({blank, nullptr, cancel, take_, adapt_}), 3, 0, 1, 3);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);
    listGroups();
    connect(search_, &QLineEdit::textChanged, this, [this] {
        const QSignalBlocker quiet(groups_);
        groups_->setCurrentRow(0);
        list();
    });
    connect(groups_, &QListWidget::currentRowChanged, this, &AbilityPicker::list);
    connect(list_, &QListWidget::currentRowChanged, this, &AbilityPicker::showChosen);
    connect(list_, &QListWidget::itemDoubleClicked, this, [this] { (take_->isDefault() ? take_ : adapt_)->click(); });
    list();
    search_->setFocus();
    resize(fittedToScreen(composerSize, *this));
}

void AbilityPicker::listGroups() {
    QStringList groups{tr("All")};
    for (const ShelfItem& item : shelf_.items()) {
        groups << item.group;
    }
    groups.removeDuplicates();
    groups_->setObjectName("groups");
    groups_->setAccessibleName(tr("Purpose"));
    for (const QString& group : groups) {
        (new QListWidgetItem(group, groups_))->setSizeHint({0, fontMetrics().height() + 14});
    }
    groups_->setFixedWidth(fontMetrics().averageCharWidth() * 22);
    groups_->setCurrentRow(0);
}

void AbilityPicker::list() {
    const bool searching = !search_->text().trimmed().isEmpty();
    std::vector<int> found(shelf_.items().size());
    std::iota(found.begin(), found.end(), 0);
    list_->clear();
    QString group;
    for (const int index : searching ? shelf_.find(search_->text()) : found) {
        const ShelfItem& item = shelf_.items()[index];
        if (groups_->currentRow() > 0 && item.group != groups_->currentItem()->text()) {
            continue;
        }
        if (!searching && std::exchange(group, item.group) != item.group) {
            (new QListWidgetItem(group, list_))->setFlags(Qt::NoItemFlags);
        }
        (new QListWidgetItem(nameOf(*item.ability), list_))->setData(shelfIndexRole, index);
    }
    list_->setCurrentRow(searching ? 0 : 1);
    list_->scrollToTop();
    showChosen();
}

std::optional<int> AbilityPicker::chosen() const {
    const QVariant index = list_->currentItem() != nullptr ? list_->currentItem()->data(shelfIndexRole) : QVariant();
    return index.isValid() ? std::optional(index.toInt()) : std::nullopt;
}

void AbilityPicker::showChosen() {
    const std::optional<int> index = chosen();
    rules_->setText(index ? shelf_.rulesOf(*index) : tr("Nothing fits. Try other words, or start without a recipe."));
    trial_->follow(index ? std::optional(shelf_.sketchOf(*index)) : std::nullopt);
    const bool usable = index && (use_ || !shelf_.items()[*index].ability->standard);
    take_->setEnabled(usable);
    adapt_->setEnabled(index.has_value());
    (usable && shelf_.items()[*index].recipe == nullptr ? take_ : adapt_)->setDefault(true);
}

void AbilityPicker::bringPictures(const ShelfItem& item) const {
    if (item.recipe != nullptr) {
        return;
    }
    Pack borrowed;
    adoptAbility(borrowed, *item.definitions, item.ability->id);
    if (const auto failure = copyPictures(pictureFiles(borrowed), item.file.folder(), bench_.folder())) {
        emit bench_.document.troubled(*failure);
    }
}

// The list waits out of sight, and comes back as it was if the composer is cancelled.
void AbilityPicker::compose(Sketch sketch) {
    hide();
    auto* composer = new AbilityComposer(bench_, std::move(sketch), use_, parentWidget());
    connect(composer, &QDialog::accepted, this, &QObject::deleteLater);
    connect(composer, &QDialog::rejected, this, &QDialog::open);
    composer->open();
}

void AbilityPicker::adapt() {
    const int index = chosen().value();
    bringPictures(shelf_.items()[index]);
    Sketch sketch = shelf_.sketchOf(index);
    // One of the pack's own stays as it is for the tiles that have it.
    compose(sketch.main().definition.standard ? std::move(sketch) : asCopy(std::move(sketch)));
}

void AbilityPicker::take() {
    const int index = chosen().value();
    const ShelfItem& item = shelf_.items()[index];
    bringPictures(item);
    bench_.document.edit({tr("Add ability")}, [&](Pack& pack) {
        const std::string id = item.recipe != nullptr ? shelf_.sketchOf(index).putInto(pack)
                                                      : adoptAbility(pack, *item.definitions, item.ability->id);
        if (use_) {
            use_(pack, id);
        }
    });
    accept();
}

} // namespace hexwright
