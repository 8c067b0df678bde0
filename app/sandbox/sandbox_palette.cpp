#include "app/sandbox/sandbox_palette.h"

#include "app/board/tile_strip.h"
#include "editor/library/pack_library.h"
#include "editor/text/rules_text.h"
#include "editor/widgets/encoding_dialog.h"
#include "editor/widgets/pack_icons.h"
#include "editor/widgets/pack_labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace hexwright {
namespace {

constexpr int pathRole = Qt::UserRole + 1;

} // namespace

SandboxPalette::SandboxPalette(Sandbox& sandbox, PackLibrary& library)
    : sandbox_(sandbox), library_(library), packs_(new QComboBox), tiles_(new TileStrip(110, false)),
      markerGrid_(new QGridLayout), buttons_(buildButtons()) {
    packs_->setObjectName("sandboxPack");
    packs_->setMaxVisibleItems(24);
    tiles_->setObjectName("palette");
    tiles_->setPickable();
    markerGrid_->setSpacing(2);
    markerGrid_->setAlignment(Qt::AlignLeft);
    setMinimumWidth(170);
    setMaximumWidth(280);
    QLabel* caption = makeLabel(Tone::Caption, [] { return tr("Tiles"); });
    caption->setBuddy(packs_);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(caption);
    layout->addWidget(packs_);
    layout->addWidget(tiles_, 1);
    layout->addWidget(buttons_);
    layout->addWidget(makeLabel(Tone::Caption, [] { return tr("Markers and control"); }));
    layout->addLayout(markerGrid_);
    connect(packs_, &QComboBox::activated, this, &SandboxPalette::choosePack);
    connect(tiles_, &TileStrip::pointed, this, [this](TileId tile) { emit pointed(sides_, tile); });
    connect(tiles_, &TileStrip::picked, this, [this](TileId tile) {
        const TileId front = sides_->rules()[tile].front;
        sandbox_.hold({Sandbox::Held::Kind::Tile, offered_.at(packs_->currentIndex()), sides_->rules()[front].tile->id,
                       front != tile});
        emit picked();
    });
    connect(tiles_, &TileStrip::dragged, this, &SandboxPalette::dragged);
    connect(tiles_, &TileStrip::dropped, this, &SandboxPalette::dropped);
    connect(&sandbox_, &Sandbox::changed, this, &SandboxPalette::present);
    connect(&sandbox_, &Sandbox::sideChosen, this, &SandboxPalette::showTilesOf);
    connect(&library_, &PackLibrary::changed, this, &SandboxPalette::offer);
    // It catches up with the editor when it is shown, and not at each key stroke.
    connect(&library_, &PackLibrary::openPacksChanged, this, [this] {
        behind_ = true;
        if (isVisible()) {
            offer();
        }
    });
    onLanguage(this, [this] { offer(); });
}

QWidget* SandboxPalette::buildButtons() {
    QPushButton* toHand = makeButton("toHand", [] { return tr("Put it in the hand"); });
    QPushButton* play = makeButton("playHeld", [] { return tr("Play it now"); });
    QToolButton* elsewhere = makeToolButton("toElsewhere", Icon::Menu, [] { return tr("Put it elsewhere"); });
    auto* menu = new QMenu(elsewhere);
    elsewhere->setMenu(menu);
    elsewhere->setPopupMode(QToolButton::InstantPopup);
    for (const Aside aside : std::span(allAsides).subspan(1)) {
        menu->addAction(QString(), this, [this, aside] { sandbox_.putHeldAside(aside); });
    }
    onLanguage(play, [play, menu] {
        play->setToolTip(tr("As in a turn, so that an instant acts, and so does an ability that waits to be placed."));
        menu->actions()[0]->setText(tr("Put it in the pile"));
        menu->actions()[1]->setText(tr("Put it in the pool"));
        menu->actions()[2]->setText(tr("Put it in the discards"));
    });
    connect(toHand, &QPushButton::clicked, this, [this] { sandbox_.putHeldAside(Aside::Hand); });
    connect(play, &QPushButton::clicked, this, &SandboxPalette::playRequested);
    auto* buttons = new QWidget;
    auto* grid = new QGridLayout(buttons);
    grid->setContentsMargins({});
    grid->addWidget(play, 0, 0, 1, 2);
    grid->addWidget(toHand, 1, 0);
    grid->addWidget(elsewhere, 1, 1);
    return buttons;
}

void SandboxPalette::showEvent(QShowEvent* event) {
    if (behind_) {
        offer();
    }
    QWidget::showEvent(event);
}

void SandboxPalette::offer() {
    behind_ = false;
    const QVariant current = packs_->currentData(pathRole);
    const QVariant id = packs_->currentData();
    offered_ = library_.packsOnOffer();
    if (visitor_ && indexOfPack(offered_, *visitor_) < 0) {
        offered_.push_back(*visitor_);
    }
    packs_->clear();
    for (const PackFile& file : offered_) {
        packs_->addItem(labelAmong(offered_, file), QString::fromStdString(file.pack->id));
        packs_->setItemData(packs_->count() - 1, file.path, pathRole);
    }
    // By its id if it has been saved under another path.
    const int kept = packs_->findData(current, pathRole);
    packs_->setCurrentIndex(std::max(0, kept >= 0 ? kept : packs_->findData(id)));
    showPack();
}

void SandboxPalette::choose(const PackFile& file) {
    visitor_ = indexOfPack(library_.packsOnOffer(), file) < 0 ? std::optional(file) : std::nullopt;
    offer();
    packs_->setCurrentIndex(indexOfPack(offered_, file));
    showPack();
}

// A tile that has been picked stays so, since it may be meant for that side.
void SandboxPalette::showTilesOf(int side) {
    const SandboxLayout& layout = sandbox_.layout();
    const std::string key = layout.factionOf(side);
    const PackFile file = layout.packs.at(key);
    if (layout.keyOf(file) != key || offered_.at(packs_->currentIndex()).pack == file.pack) {
        return;
    }
    const Sandbox::Held held = sandbox_.held();
    choose(file);
    if (held.tile() != nullptr || held.file.pack == Sandbox::controlPack().pack) {
        sandbox_.hold(held);
    }
}

void SandboxPalette::choosePack() {
    if (PackFile file = offered_.at(packs_->currentIndex()); !settleEncoding(this, library_, file)) {
        packs_->setCurrentIndex(0);
    }
    offer();
}

// Tiles are shown and explained through a rulebook, so the palette has one of its own.
void SandboxPalette::showPack() {
    const PackFile file = offered_.at(packs_->currentIndex());
    auto asFaction = std::make_shared<Pack>(*file.pack);
    asFaction->kind = PackKind::Faction;
    for (Tile& tile : asFaction->tiles) {
        tile.replaces.clear();
    }
    Problems problems;
    const auto rules = compile({.players = {{seatId(0), asFaction}, {seatId(1), asFaction}}}, problems);
    sides_ = rules ? std::make_shared<Sides>(rules, PictureFolders{{file}}) : nullptr;
    markers_.clear();
    clearLayout(markerGrid_);
    for (const PackFile* source : {&file, &Sandbox::controlPack()}) {
        for (const Definition& marker :
             rules || source != &file ? source->pack->definitions.markers : std::vector<Definition>()) {
            addMarker("marker-" + QString::fromStdString(marker.id),
                      nameOf(marker) +
                          (source == &file ? ": " + markerRules(file.pack->definitions, marker) : QString()),
                      definitionIcon(painter_, *source, marker), {Sandbox::Held::Kind::Marker, *source, marker.id});
        }
    }
    addMarker("eraser", tr("Take markers off"), iconOf(Icon::Cancel), {Sandbox::Held::Kind::Eraser});
    if (sandbox_.held().kind != Sandbox::Held::Kind::Nothing) {
        sandbox_.hold({});
    }
    if (!rules) {
        sandbox_.refuse(problems);
    }
    present();
}

void SandboxPalette::addMarker(const QString& name, const QString& label, const QIcon& icon,
                               const Sandbox::Held& held) {
    constexpr int inRow = 5;
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon);
    button->setIconSize({24, 24});
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(label);
    button->setToolTip(plainToolTip(label));
    connect(button, &QToolButton::clicked, this, [this, held](bool on) {
        sandbox_.hold(on ? held : Sandbox::Held());
        emit picked();
    });
    const auto index = static_cast<int>(markers_.size());
    markerGrid_->addWidget(button, index / inRow, index % inRow);
    button->show();
    markers_.emplace_back(button, held);
}

void SandboxPalette::present() {
    const Sandbox::Held& held = sandbox_.held();
    const Tile* heldTile = held.tile();
    std::vector<TileStrip::Item> items;
    for (const TileId tile : sides_ ? sides_->rules().tilesOf(Seat{}) : std::vector<TileId>()) {
        const TileId front = sides_->rules()[tile].front;
        items.push_back({.tile = tile,
                         .selected = heldTile != nullptr && held.file.path == packs_->currentData(pathRole) &&
                                     sides_->rules()[front].tile->id == held.id && held.flipped == (front != tile)});
    }
    tiles_->setItems(sides_, items);
    buttons_->setEnabled(heldTile != nullptr && heldTile->type != TileType::Hq);
    for (const auto& [button, own] : markers_) {
        button->setChecked(own.kind == held.kind && own.id == held.id && own.file.pack == held.file.pack);
    }
}

} // namespace hexwright
