#include "app/setup/add_on_list.h"

#include "editor/text/rules_text.h"
#include "editor/widgets/basics.h"

#include "editor/widgets/pack_labels.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace hexwright {

AddOnList::AddOnList(const std::vector<PackFile>& addOns) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->setSpacing(14);
    const TilePainter painter;
    for (const PackFile& file : addOns) {
        layout->addWidget(buildRow(file, labelAmong(addOns, file), painter));
    }
    layout->addStretch();
    setWidget(content);
}

QWidget* AddOnList::buildRow(const PackFile& file, const QString& label, const TilePainter& painter) {
    constexpr int columns = 3;
    const Pack& pack = *file.pack;
    const QString id = QString::fromStdString(pack.id);
    const std::size_t index = rows_.size();
    Row row{file, new QCheckBox(withoutShortcut(label)), {}, makeLabel(Tone::Body)};
    row.used->setObjectName("addOn-" + id);
    row.used->setFont(scaledFont(font(), 1.1, QFont::DemiBold));
    row.used->setToolTip(plainToolTip(packRules(pack).join('\n')));
    row.ban->setObjectName("ban-" + id);
    row.ban->setForegroundRole(QPalette::Link);
    connect(row.used, &QCheckBox::clicked, this, [this, index](bool on) {
        const Row& clicked = rows_[index];
        const GamePlan::AddOn whole = wholeAddOn(clicked.file);
        for (int i = 0; i < clicked.tiles.size(); ++i) {
            clicked.tiles[i]->setChecked(on && !whole.leftOut.contains(clicked.file.pack->tiles[i].id));
        }
        report(index);
    });
    auto* widget = new QWidget;
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(row.used);
    layout->addWidget(row.ban);
    auto* grid = new QGridLayout;
    grid->setColumnStretch(columns, 1);
    layout->addLayout(grid);
    for (const Tile& tile :
         std::span(pack.tiles).first(std::min<std::size_t>(pack.tiles.size(), capacity::tileKinds))) {
        auto* button = new QToolButton;
        button->setObjectName("pick-" + QString::fromStdString(tile.id));
        button->setCheckable(true);
        const QPixmap picture = QPixmap::fromImage(painter.tileImage(file, tile, 144));
        QIcon icon;
        icon.addPixmap(picture, QIcon::Normal, QIcon::On);
        icon.addPixmap(QIcon(picture).pixmap(picture.size(), QIcon::Disabled), QIcon::Normal, QIcon::Off);
        button->setIcon(icon);
        button->setIconSize({72, 63});
        button->setAutoRaise(true);
        button->setAccessibleName(localized(tile.name));
        button->setToolTip(plainToolTip(localized(tile.name) + "\n" + tileRules(pack, tile).join('\n')));
        connect(button, &QToolButton::clicked, this, [this, index] {
            rows_[index].used->setChecked(std::ranges::any_of(rows_[index].tiles, &QToolButton::isChecked));
            report(index);
        });
        grid->addWidget(button, static_cast<int>(row.tiles.size()) / columns,
                        static_cast<int>(row.tiles.size()) % columns);
        row.tiles << button;
    }
    layout->addWidget(makeLabel(Tone::Quiet, [pick = pack.pick] {
        return pick > 0 ? tr("Click the tiles to take, up to %1.").arg(pick)
                        : tr("Click a tile to take it or leave it out.");
    }));
    if (std::ranges::any_of(pack.tiles, [&](const Tile& tile) { return pack.isProvisional(tile); })) {
        QLabel* notice = makeLabel(Tone::Quiet, [] {
            return tr("The values on these tiles are stand-ins: the printed ones could not be found. If you own the "
                      "tiles, you can put them right.");
        });
        notice->setObjectName("standIns-" + id);
        QPushButton* correct = makeButton("correct-" + id, [] { return tr("Correct the values…"); });
        connect(correct, &QPushButton::clicked, this, [this, file] { emit correctValuesRequested(file); });
        layout->addWidget(notice);
        layout->addWidget(correct, 0, Qt::AlignLeft);
    }
    rows_.push_back(row);
    return widget;
}

void AddOnList::present(const GamePlan::Player& player) {
    for (const Row& row : rows_) {
        const Pack& pack = *row.file.pack;
        const bool banned = pack.bans(*player.faction.pack);
        const auto chosen =
            std::ranges::find(player.addOns, &pack, [](const GamePlan::AddOn& addOn) { return addOn.file.pack.get(); });
        const bool used = chosen != player.addOns.end() && !banned;
        row.used->setChecked(used);
        row.used->setEnabled(!banned);
        for (int i = 0; i < row.tiles.size(); ++i) {
            row.tiles[i]->setChecked(used && !chosen->leftOut.contains(pack.tiles[i].id));
            row.tiles[i]->setEnabled(!banned);
        }
        row.ban->setText(banRule(pack, {localized(player.faction.pack->name)}) + ' ' + tr("Their opponents may."));
        row.ban->setVisible(banned);
    }
}

// A game names an add-on's tiles by its id, so a player takes only one of those that share it.
void AddOnList::report(std::size_t touched) {
    std::vector<GamePlan::AddOn> addOns;
    for (const Row& row : rows_) {
        if (row.used->isChecked() && (&row == &rows_[touched] || row.file.pack->id != rows_[touched].file.pack->id)) {
            addOns.push_back({row.file});
            for (int i = 0; i < row.tiles.size(); ++i) {
                if (!row.tiles[i]->isChecked()) {
                    addOns.back().leftOut.insert(row.file.pack->tiles[i].id);
                }
            }
        }
    }
    emit changed(addOns);
}

} // namespace hexwright
