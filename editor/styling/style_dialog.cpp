#include "editor/styling/style_dialog.h"

#include "editor/document/pack_pictures.h"
#include "editor/styling/style_form.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/dialogs.h"
#include "engine/pack/editing.h"

#include <QGridLayout>
#include <QInputDialog>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace hexwright {
namespace {

constexpr int styleIconWidth = 104;

// One tile of each type, and then others, up to `most`.
std::vector<const Tile*> samplesOf(const Pack& pack, std::size_t most) {
    std::vector<const Tile*> samples;
    for (const bool firstOfType : {true, false}) {
        for (const Tile& tile : pack.tiles) {
            const bool isFirst = &*std::ranges::find(pack.tiles, tile.type, &Tile::type) == &tile;
            if (isFirst == firstOfType && samples.size() < most) {
                samples.push_back(&tile);
            }
        }
    }
    return samples;
}

// The pack's tiles round its back.
class StyleSample : public QWidget {
public:
    explicit StyleSample(const Workbench& bench) : bench_(bench) {
        setMinimumSize(300, 300);
        bench_.follow(this, [this] { update(); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const double cell = std::min(width() / 5.0, height() / (6 * apothem));
        const QPointF middle = QRectF(rect()).center();
        bench_.painter.paintBack(painter, bench_.art(), {middle, cell * 0.97});
        const std::vector<const Tile*> samples = samplesOf(bench_.pack(), sideCount);
        for (std::size_t i = 0; i < samples.size(); ++i) {
            bench_.painter.paintTile(painter, bench_.art(), *samples[i],
                                     {middle + outwards(allEdges[i]) * (2 * apothem * cell), cell * 0.97});
        }
    }

private:
    Workbench bench_;
};

// Paints straight on the view, which so never waits for a style's photo.
class StyleSwatch : public QStyledItemDelegate {
public:
    StyleSwatch(const Workbench& bench, const std::vector<SavedStyle>& offered, QObject* parent)
        : QStyledItemDelegate(parent), bench_(bench), offered_(offered) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {styleIconWidth + 24, styleIconWidth + option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem labelled = option;
        labelled.displayAlignment = Qt::AlignHCenter | Qt::AlignBottom;
        QStyledItemDelegate::paint(painter, labelled, index);
        const Pack& pack = bench_.pack();
        const SavedStyle& style = offered_.at(index.row());
        const Pack dressed{.color = pack.color, .style = style.style, .definitions = pack.definitions};
        const auto warrior = std::ranges::find(pack.tiles, TileType::Warrior, &Tile::type);
        Tile tile{.name = pack.name, .initiative = {2}, .edges = {{{.melee = 1}}}, .emblem = pack.emblem};
        if (warrior != pack.tiles.end() && !warrior->picture.wholeFace) {
            tile = *warrior;
            tile.picture = {}; // it is not in a saved style's folder
        }
        const QRectF box(option.rect.center().x() - styleIconWidth / 2.0, option.rect.top() + 5, styleIconWidth,
                         styleIconWidth * apothem);
        bench_.painter.paintTile(*painter, {dressed, style.folder}, tile, Placement::filling(box));
    }

private:
    Workbench bench_;
    const std::vector<SavedStyle>& offered_;
};

} // namespace

StyleDialog::StyleDialog(const Workbench& bench, QWidget* parent)
    : QDialog(parent), bench_(bench), gallery_(new QListWidget),
      delete_(pushButton("deleteStyle", tr("Delete my style"), [this] { deleteCurrent(); })) {
    setWindowTitle(tr("Tile style"));
    gallery_->setObjectName("styleGallery");
    gallery_->setAccessibleName(tr("Styles"));
    gallery_->setFlow(QListView::LeftToRight);
    gallery_->setItemDelegate(new StyleSwatch(bench_, offered_, gallery_));
    gallery_->setFixedHeight(styleIconWidth + 2 * fontMetrics().height() + 6);
    connect(gallery_, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QListWidgetItem* item = gallery_->selectedItems().value(0)) {
            wear(offered_.at(gallery_->row(item)));
        }
    });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(pushButton("saveStyle", tr("Save as my style…"), [this] { saveAsOwn(); }),
                       QDialogButtonBox::ResetRole);
    buttons->addButton(delete_, QDialogButtonBox::ResetRole);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new StyleForm(bench_);
    form->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 46);
    auto* layout = new QGridLayout(this);
    layout->addWidget(gallery_, 0, 0, 1, 2);
    layout->addWidget(new StyleSample(bench_), 1, 0);
    layout->addWidget(form, 1, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    listStyles();
    bench_.follow(this, [this] { markCurrent(); });
    resize(fittedToScreen({900, 680}, *this));
}

void StyleDialog::listStyles() {
    const QSignalBlocker quiet(gallery_);
    offered_.clear();
    for (std::size_t i = 0; i < TileStyle::baseSpellings.size(); ++i) {
        const auto base = static_cast<TileStyle::Base>(i);
        offered_.push_back({styleName(base), {.base = base}});
    }
    std::ranges::copy(savedStyles(), std::back_inserter(offered_));
    gallery_->clear();
    for (const SavedStyle& style : offered_) {
        (new QListWidgetItem(style.name, gallery_))->setToolTip(plainToolTip(style.name));
    }
    markCurrent();
}

// An adjusted style is none of those on offer, so that a click on its base takes the adjustments back.
void StyleDialog::markCurrent() {
    const QSignalBlocker quiet(gallery_);
    int row = gallery_->currentRow();
    if (row < 0 || offered_[row].style != bench_.pack().style) {
        row = static_cast<int>(std::ranges::find(offered_, bench_.pack().style, &SavedStyle::style) - offered_.begin());
    }
    const bool listed = row < gallery_->count();
    gallery_->clearSelection();
    if (listed) {
        gallery_->setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
    }
    delete_->setEnabled(listed && !offered_[row].folder.isEmpty());
}

void StyleDialog::wear(const SavedStyle& offered) {
    if (const auto failure = copyPictures(pictureFiles({.style = offered.style}), offered.folder, bench_.folder())) {
        tell(this, *failure);
    } else {
        bench_.document.edit({tr("Change style"), "packStyle"}, [&](Pack& pack) { pack.style = offered.style; });
    }
    markCurrent();
}

void StyleDialog::saveAsOwn() {
    constexpr int longestName = 60;
    const QString name = QInputDialog::getText(this, tr("Save as my style"),
                                               tr("It will be offered for all your packs, under this name:"),
                                               QLineEdit::Normal, localized(bench_.pack().name))
                             .simplified()
                             .left(longestName);
    const auto isNamesake = [&](const SavedStyle& one) { return one.name == name && !one.folder.isEmpty(); };
    if (name.isEmpty() ||
        (std::ranges::any_of(offered_, isNamesake) && !agreesTo(this, tr("Replace your style “%1”?").arg(name)))) {
        return;
    }
    if (const auto failure = saveStyle(name, bench_.pack().style, bench_.folder())) {
        tell(this, *failure);
    }
    listStyles();
}

void StyleDialog::deleteCurrent() {
    const SavedStyle saved = offered_.at(gallery_->currentRow());
    if (agreesTo(this, tr("Delete your style “%1”? Packs that use it keep their look.").arg(saved.name)) &&
        !deleteStyle(saved)) {
        tell(this, tr("The folder %1 cannot be deleted.").arg(saved.folder));
    }
    listStyles();
}

QWidget* styleButton(const Workbench& bench) {
    auto* button = new QPushButton;
    const auto saved = std::make_shared<std::vector<SavedStyle>>(savedStyles());
    const auto name = [bench, button, saved] {
        const TileStyle& style = bench.pack().style;
        const QString base = styleName(style.base);
        const auto own = std::ranges::find(*saved, style, &SavedStyle::style);
        button->setText((style == TileStyle{.base = style.base} ? base
                         : own != saved->end()                  ? withoutShortcut(own->name)
                                                                : StyleDialog::tr("%1, adjusted").arg(base)) +
                        "…");
    };
    QObject::connect(button, &QPushButton::clicked, button, [bench, button, saved, name] {
        auto* dialog = new StyleDialog(bench, button);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QDialog::finished, button, [saved, name] {
            *saved = savedStyles();
            name();
        });
        dialog->open();
    });
    bench.follow(button, name);
    return button;
}

} // namespace hexwright
