#include "app/setup/faction_picker.h"

#include "app/narration/faction_text.h"
#include "app/session/game_plan.h"
#include "editor/text/entry_text.h"
#include "editor/text/rules_text.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/pack_labels.h"
#include "editor/widgets/painted_icon.h"
#include "editor/widgets/searching.h"
#include "editor/widgets/text_box.h"
#include "editor/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMouseEvent>
#include <QPainter>
#include <QSettings>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace hexwright {
namespace {

const char* const untickedKey = "newGame/unticked";
constexpr int difficultyRole = Qt::UserRole;
constexpr int wordsRole = Qt::UserRole + 1;
constexpr QSize factionIconSize(60, 52);

// The HQ over the name, with the tick in one corner and a pip for each degree of difficulty in the other.
class FactionDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QPalette& palette = option.palette;
        const QRect box = option.rect;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(palette.highlight(), 1) : Qt::NoPen);
            painter->setBrush(mixed(palette.base().color(), palette.highlight().color(), 0.3));
            painter->drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }
        const QRect picture({box.center().x() - factionIconSize.width() / 2 + 1, box.top() + 5}, factionIconSize);
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, picture);
        const int difficulty = index.data(difficultyRole).toInt();
        painter->setPen(QPen(palette.placeholderText(), 1));
        for (int pip = 0; difficulty > 0 && pip < static_cast<int>(Difficulty::Hard); ++pip) {
            painter->setBrush(pip < difficulty ? palette.text() : QBrush());
            painter->drawEllipse(QPointF(box.right() - 6, box.top() + 22 - 7 * pip), 2.3, 2.3);
        }
        painter->setPen(palette.text().color());
        painter->setFont(scaledFont(option.font, 0.92));
        painter->drawText(box.adjusted(0, factionIconSize.height() + 6, 0, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                          index.data().toString());
        QStyleOptionViewItem tick = option;
        tick.rect = tickIn(box);
        tick.state = QStyle::State_Enabled | (isTicked(index) ? QStyle::State_On : QStyle::State_Off);
        option.widget->style()->drawPrimitive(QStyle::PE_IndicatorItemViewItemCheck, &tick, painter, option.widget);
        painter->restore();
    }

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
        if (mouse == nullptr) {
            return QStyledItemDelegate::editorEvent(event, model, option, index);
        }
        if (!tickIn(option.rect).adjusted(-3, -3, 3, 3).contains(mouse->pos())) {
            return false;
        }
        if (event->type() == QEvent::MouseButtonRelease) {
            model->setData(index, isTicked(index) ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
        }
        return true;
    }

private:
    static QRect tickIn(const QRect& box) { return {box.topLeft() + QPoint(3, 3), QSize(14, 14)}; }
    static bool isTicked(const QModelIndex& index) { return index.data(Qt::CheckStateRole).toInt() == Qt::Checked; }
};

QListWidget* iconList(const QString& name) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setFrameShape(QFrame::NoFrame);
    return list;
}

QString wordsAbout(const Pack& pack, const QString& label) {
    QStringList words{label, QString::fromStdString(pack.name.in("en") + ' ' + pack.name.in("pl")),
                      localized(pack.idea), difficultyName(pack.difficulty)};
    for (const Tile& tile : pack.tiles) {
        words << localized(tile.name);
    }
    return searchable(words.join(' '));
}

} // namespace

FactionPicker::FactionPicker(std::vector<PackFile> factions)
    : factions_(ownFirst(std::move(factions))), title_(makeLabel(Tone::Caption)), all_(new QCheckBox(tr("Tick all"))),
      random_(makeToolButton("randomFaction", Icon::Dice, [] { return tr("Random, of those ticked"); })),
      gallery_(iconList("factions")), name_(makeLabel(Tone::Heading)), idea_(makeLabel(Tone::Body)),
      tiles_(iconList("factionTiles")), rules_(new TextBox) {
    buildGallery();
    buildDetails();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addLayout(buildHeading());
    column->addWidget(gallery_, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{name_, idea_, tiles_, rules_}) {
        column->addWidget(part);
    }
    setFocusProxy(gallery_);
    noteTicks();
}

QLayout* FactionPicker::buildHeading() {
    QLineEdit* search = searchField(tr("Find a faction"), gallery_);
    search->setObjectName("factionSearch");
    search->setToolTip(tr("By its name, its idea, its difficulty or one of its tiles"));
    search->setMinimumWidth(90);
    search->setMaximumWidth(150);
    all_->setObjectName("tickAll");
    all_->setToolTip(tr("Ticks or clears the factions in view. The ticks matter only to the random choice."));
    random_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(search, &QLineEdit::textChanged, this, &FactionPicker::filter);
    connect(all_, &QCheckBox::clicked, this, &FactionPicker::tickShown);
    connect(random_, &QToolButton::clicked, this, &FactionPicker::pickAtRandom);
    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(search);
    heading->addWidget(all_);
    heading->addWidget(random_);
    return heading;
}

void FactionPicker::buildGallery() {
    gallery_->setAccessibleName(tr("Factions"));
    gallery_->setItemDelegate(new FactionDelegate(gallery_));
    noMatch_ = plainLabel(Tone::Quiet, tr("No faction matches your search."));
    noMatch_->setObjectName("noFaction");
    (new QVBoxLayout(gallery_->viewport()))->addWidget(noMatch_, 0, Qt::AlignCenter);
    noMatch_->setWordWrap(false);
    const QStringList unticked = QSettings().value(untickedKey).toStringList();
    for (const PackFile& file : factions_) {
        const Pack& pack = *file.pack;
        auto* item = new QListWidgetItem(labelAmong(factions_, file), gallery_);
        const auto hq = std::ranges::find(pack.tiles, TileType::Hq, &Tile::type);
        if (hq != pack.tiles.end()) {
            const QPixmap picture = QPixmap::fromImage(painter_.tileImage(file, *hq, 144));
            QIcon icon(picture);
            icon.addPixmap(picture, QIcon::Selected);
            item->setIcon(icon);
        }
        // The file that follows a shared name takes two lines more.
        const int lines = item->text() == labelAmong({}, file) ? 2 : 4;
        item->setSizeHint({90, factionIconSize.height() + 6 + lines * fontMetrics().height()});
        item->setCheckState(unticked.contains(file.path) ? Qt::Unchecked : Qt::Checked);
        item->setData(difficultyRole, static_cast<int>(pack.difficulty));
        item->setData(wordsRole, wordsAbout(pack, item->text()));
        QStringList tip{localized(pack.name), localized(pack.idea),
                        pack.difficulty == Difficulty::Unrated ? QString() : difficultyName(pack.difficulty),
                        file.builtIn() ? QString() : file.path};
        tip.removeAll(QString());
        item->setToolTip(plainToolTip(tip.join('\n')));
    }
    connect(gallery_, &QListWidget::itemChanged, this, &FactionPicker::noteTicks);
    connect(gallery_, &QListWidget::currentRowChanged, this,
            [this](int row) { emit picked(factions_.at(std::max(row, 0))); });
}

void FactionPicker::buildDetails() {
    name_->setObjectName("factionName");
    idea_->setObjectName("factionIdea");
    tiles_->setAccessibleName(tr("The faction's tiles"));
    tiles_->setFixedHeight(2 * 52 + 2);
    tiles_->viewport()->setBackgroundRole(QPalette::Window);
    rules_->setObjectName("factionRules");
    rules_->setAccessibleName(tr("Rules"));
    rules_->setReadOnly(true);
    rules_->setTabChangesFocus(true);
    rules_->setFrameShape(QFrame::NoFrame);
    rules_->viewport()->setBackgroundRole(QPalette::Window);
    rules_->document()->setDocumentMargin(0);
    rules_->setFixedHeight(4 * fontMetrics().lineSpacing() + 4);
    connect(tiles_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            const Pack& pack = *factions_[described_].pack;
            rules_->setPlainText(tiles_->item(row)->data(Qt::AccessibleTextRole).toString() + '\n' +
                                 tileRules(pack, pack.tiles[row]).join(' '));
        }
    });
}

void FactionPicker::present(const QString& title, const PackFile& chosen, std::vector<PackFile> taken) {
    const QSignalBlocker quiet(gallery_);
    taken_ = std::move(taken);
    title_->setText(title);
    gallery_->setCurrentRow(indexOfPack(factions_, chosen));
    if (gallery_->currentRow() != described_) {
        describe(gallery_->currentRow());
    }
}

QIcon FactionPicker::iconOf(const PackFile& faction) const {
    return gallery_->item(indexOfPack(factions_, faction))->icon();
}

void FactionPicker::describe(int row) {
    const QSignalBlocker quiet(tiles_);
    const PackFile& file = factions_.at(row);
    const Pack& pack = *file.pack;
    described_ = row;
    name_->setText(localized(pack.name).simplified() +
                   (pack.difficulty == Difficulty::Unrated ? QString() : "  ·  " + difficultyName(pack.difficulty)));
    idea_->setText(localized(pack.idea).simplified());
    rules_->setPlainText(FactionText::introduction(pack));
    tiles_->clear();
    // Two rows hold the kinds of the largest published faction.
    const int width = pack.tiles.size() > 20 ? 51 : 62;
    tiles_->setIconSize({width - 2, (width - 8) * 7 / 8});
    for (const Tile& tile :
         std::span(pack.tiles).first(std::min<std::size_t>(pack.tiles.size(), capacity::tileKinds))) {
        const QString copies = "×" + QString::number(tile.count);
        auto* item = new QListWidgetItem(tiles_);
        item->setSizeHint({width, 52});
        item->setIcon(paintedIcon([this, &file, &tile, copies](QPainter& on, const QRectF& box, const QColor& ink) {
            painter_.paintTile(on, file, tile, Placement::filling(box.adjusted(-3, 0, 3, 0)));
            on.setPen(ink);
            on.setFont(scaledFont(font(), 0.8, QFont::DemiBold));
            on.drawText(box.adjusted(0, 0, 7, 3), Qt::AlignRight | Qt::AlignBottom,
                        tile.count == 1 ? QString() : copies);
        }));
        item->setData(Qt::AccessibleTextRole, localized(tile.name) + ' ' + copies);
        item->setToolTip(plainToolTip(localized(tile.name) + ' ' + copies + '\n' + tileRules(pack, tile).join('\n')));
    }
}

// Whoever types a faction's name means that faction, and not one with a tile of that name.
void FactionPicker::filter(const QString& words) {
    const auto isNamed = [&](int row) { return matchesSearch(searchable(gallery_->item(row)->text()), words); };
    bool named = false;
    for (int row = 0; row < gallery_->count(); ++row) {
        named = named || isNamed(row);
    }
    for (int row = 0; row < gallery_->count(); ++row) {
        gallery_->setRowHidden(row, named ? !isNamed(row)
                                          : !matchesSearch(gallery_->item(row)->data(wordsRole).toString(), words));
    }
    noteTicks();
}

void FactionPicker::tickShown(bool on) {
    {
        const QSignalBlocker quiet(gallery_);
        for (int row = 0; row < gallery_->count(); ++row) {
            if (!gallery_->isRowHidden(row)) {
                gallery_->item(row)->setCheckState(on ? Qt::Checked : Qt::Unchecked);
            }
        }
    }
    noteTicks();
}

void FactionPicker::noteTicks() {
    QStringList unticked;
    bool allShown = true;
    bool anyShown = false;
    for (int row = 0; row < gallery_->count(); ++row) {
        anyShown = anyShown || !gallery_->isRowHidden(row);
        if (gallery_->item(row)->checkState() != Qt::Checked) {
            unticked << factions_[row].path;
            allShown = allShown && gallery_->isRowHidden(row);
        }
    }
    all_->setChecked(anyShown && allShown);
    all_->setEnabled(anyShown);
    noMatch_->setVisible(!anyShown);
    random_->setEnabled(unticked.size() < gallery_->count());
    QSettings().setValue(untickedKey, unticked);
}

void FactionPicker::pickAtRandom() {
    std::vector<int> ticked;
    std::vector<int> fresh;
    for (int row = 0; row < gallery_->count(); ++row) {
        if (gallery_->item(row)->checkState() == Qt::Checked) {
            ticked.push_back(row);
            if (indexOfPack(taken_, factions_[row]) < 0) {
                fresh.push_back(row);
            }
        }
    }
    const std::vector<int>& rows = fresh.empty() ? ticked : fresh;
    gallery_->setCurrentRow(rows[freshSeed() % rows.size()]);
}

} // namespace hexwright
