#include "app/setup/add_on_list.h"

#include "app/narration/faction_text.h"
#include "editor/text/entry_text.h"
#include "editor/text/rules_text.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/pack_labels.h"
#include "editor/widgets/painted_icon.h"
#include "editor/widgets/scrolling.h"
#include "engine/rulebook/seating.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace hexwright {
namespace {

const Pack* packOfAddOn(const GamePlan::AddOn& addOn) {
    return addOn.file.pack.get();
}

} // namespace

AddOnList::AddOnList(const std::vector<PackFile>& addOns, GamePlan& plan) : plan_(plan) {
    makePlain(*this, Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->setSpacing(8);
    for (const bool ofTable : {false, true}) {
        layout->addSpacing(ofTable ? 8 : 0);
        layout->addWidget(plainLabel(Tone::Caption, ofTable ? tr("For the whole table") : tr("This player's add-ons")));
        for (const PackFile& file : addOns) {
            if (file.pack->ofTable == ofTable) {
                layout->addWidget(buildRow(file, labelAmong(addOns, file)));
            }
        }
    }
    layout->addStretch();
    setWidget(content);
}

QWidget* AddOnList::buildRow(const PackFile& file, const QString& label) {
    const Pack& pack = *file.pack;
    const QString id = QString::fromStdString(pack.id);
    Row row{file,
            new QCheckBox(withoutShortcut(label)),
            makeLabel(Tone::Quiet),
            makeLabel(Tone::Body),
            new QWidget,
            makeLabel(Tone::Quiet)};
    row.used->setObjectName("addOn-" + id);
    row.used->setFont(scaledFont(font(), 1.05, QFont::DemiBold));
    row.used->setToolTip(plainToolTip(packRules(pack).join('\n')));
    row.ban->setObjectName("ban-" + id);
    row.ban->setForegroundRole(QPalette::Link);
    row.summary->setObjectName("summary-" + id);
    connect(row.used, &QCheckBox::clicked, this, [this, file](bool on) { use(file, on); });
    buildDetails(row);
    auto* below = new QVBoxLayout;
    below->setContentsMargins(20, 0, 0, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{row.summary, row.ban, row.details}) {
        below->addWidget(part);
    }
    auto* widget = new QWidget;
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(row.used);
    layout->addLayout(below);
    rows_.push_back(row);
    return widget;
}

void AddOnList::buildDetails(Row& row) {
    constexpr int columns = 4;
    const PackFile file = row.file;
    const Pack& pack = *file.pack;
    const QString id = QString::fromStdString(pack.id);
    auto* layout = new QVBoxLayout(row.details);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->setSpacing(4);
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    grid->setColumnStretch(columns, 1);
    layout->addLayout(grid);
    for (const Tile& tile :
         std::span(pack.tiles).first(std::min<std::size_t>(pack.tiles.size(), capacity::tileKinds))) {
        auto* button = new QToolButton;
        button->setObjectName("pick-" + QString::fromStdString(tile.id));
        button->setCheckable(!pack.ofTable || isSharedOut(pack));
        button->setIcon(
            paintedIcon([this, file, &tile, button](QPainter& on, const QRectF& box, const QColor& /*ink*/) {
                const bool dim =
                    button->isCheckable() && !button->isChecked() && !(file.pack->ofTable && button->isEnabled());
                if (button->isChecked() && file.pack->ofTable) {
                    on.fillRect(box.adjusted(-3, 0, 3, 0), palette().highlight());
                }
                on.setOpacity(dim ? 0.35 : 1);
                painter_.paintTile(on, file, tile, Placement::filling(box.adjusted(-3, 0, 3, 0)));
            }));
        button->setIconSize({54, 48});
        button->setAutoRaise(true);
        button->setAccessibleName(localized(tile.name));
        button->setToolTip(plainToolTip(localized(tile.name) + "\n" + tileRules(pack, tile).join('\n')));
        if (button->isCheckable()) {
            connect(button, &QToolButton::clicked, this, [this, file, &tile](bool on) { pick(file, tile, on); });
        }
        grid->addWidget(button, static_cast<int>(row.tiles.size()) / columns,
                        static_cast<int>(row.tiles.size()) % columns);
        row.tiles << button;
    }
    layout->addWidget(row.picking);
    if (const QStringList rulings = FactionText::rulings(pack); !rulings.isEmpty()) {
        QLabel* label = plainLabel(Tone::Quiet, rulings.join('\n'));
        label->setObjectName("rulings-" + id);
        layout->addWidget(label);
    }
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
}

QString AddOnList::banOf(const Pack& pack) const {
    if (plan_.hasTooManyFor(pack)) {
        return pack.mostPlayers == 2 ? tr("Its rules allow it only in a duel.")
                                     : tr("Its rules allow at most %1 players.").arg(pack.mostPlayers);
    }
    if (const GamePlan::Player* barred = plan_.barredFrom(pack); pack.ofTable && barred != nullptr) {
        return tr("Its rules do not allow it in a game with %1.").arg(localized(barred->faction.pack->name));
    }
    return banRule(pack, {localized(plan_.players[seat_].faction.pack->name)}) + ' ' + tr("Their opponents may.");
}

QString AddOnList::pickingOf(const Pack& pack) const {
    if (!pack.ofTable) {
        return pack.pick > 0 ? tr("Click the tiles to take, up to %1.").arg(pack.pick)
                             : tr("Click a tile to take it or leave it out.");
    }
    if (!isSharedOut(pack)) {
        return {};
    }
    const int most = std::min(mostPicks(pack, static_cast<int>(plan_.players.size())), pack.tileCount());
    return tr("Click the tiles that player %1 takes, up to %2. Whoever picks none is dealt theirs at random.")
        .arg(seat_ + 1)
        .arg(most);
}

void AddOnList::present(int seat) {
    seat_ = seat;
    const GamePlan::Player& player = plan_.players[seat];
    for (const Row& row : rows_) {
        const Pack& pack = *row.file.pack;
        const bool suits = plan_.suits(pack, player);
        const auto own = std::ranges::find(player.addOns, &pack, packOfAddOn);
        const bool used = suits && (own != player.addOns.end() ||
                                    std::ranges::count(plan_.tableAddOns, row.file.pack, &PackFile::pack) > 0);
        row.used->setChecked(used);
        row.used->setEnabled(suits);
        row.summary->setText(used                ? entryRule(pack.enters, pack.ofTable)
                             : pack.idea.empty() ? entryName(pack.enters)
                                                 : localized(pack.idea));
        row.summary->setVisible(suits);
        row.ban->setText(suits ? QString() : banOf(pack));
        row.ban->setVisible(!suits);
        row.details->setVisible(used);
        row.picking->setText(pickingOf(pack));
        row.picking->setVisible(!row.picking->text().isEmpty());
        for (int i = 0; used && i < row.tiles.size(); ++i) {
            const Tile& tile = pack.tiles[i];
            const bool taken =
                pack.ofTable ? player.shares.contains(pickName(pack, tile)) : !own->leftOut.contains(tile.id);
            row.tiles[i]->setChecked(taken);
            row.tiles[i]->setEnabled(taken || !isSharedOut(pack) || plan_.sharesLeft(pack, tile) > 0);
        }
    }
}

// A game names an add-on's tiles by its id, so it takes only one of those that share it.
void AddOnList::use(const PackFile& file, bool on) {
    const std::string& id = file.pack->id;
    std::erase_if(plan_.tableAddOns, [&](const PackFile& other) { return other.pack->id == id; });
    for (GamePlan::Player& player :
         file.pack->ofTable ? std::span(plan_.players) : std::span(&plan_.players[seat_], 1)) {
        std::erase_if(player.addOns, [&](const GamePlan::AddOn& other) { return other.file.pack->id == id; });
        std::erase_if(player.shares, [&](const std::string& name) { return name.starts_with(id + "/"); });
    }
    if (on && file.pack->ofTable) {
        plan_.tableAddOns.push_back(file);
    } else if (on) {
        plan_.players[seat_].addOns.push_back(wholeAddOn(file));
    }
    emit changed();
}

void AddOnList::pick(const PackFile& file, const Tile& tile, bool on) {
    GamePlan::Player& player = plan_.players[seat_];
    const auto toggle = [](std::set<std::string>& names, const std::string& name, bool in) {
        in ? static_cast<void>(names.insert(name)) : static_cast<void>(names.erase(name));
    };
    if (const auto own = std::ranges::find(player.addOns, file.pack.get(), packOfAddOn); own != player.addOns.end()) {
        toggle(own->leftOut, tile.id, !on);
    } else {
        toggle(player.shares, pickName(*file.pack, tile), on);
    }
    emit changed();
}

} // namespace hexwright
