#include "app/sandbox/sandbox_view.h"

#include "app/board/board_view.h"
#include "app/board/tile_strip.h"
#include "app/panels/tile_card.h"
#include "app/records/game_files.h"
#include "app/session/game_plan.h"
#include "app/table/exports.h"
#include "app/table/game_table.h"
#include "editor/text/problem_text.h"
#include "editor/widgets/encoding_dialog.h"

#include "app/sandbox/kept_layout.h"
#include "editor/widgets/pack_labels.h"
#include <QComboBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace hexwright {
namespace {

constexpr int pathRole = Qt::UserRole + 1;

} // namespace

SandboxView::SandboxView(PackLibrary& library) : library_(library) {
    keeping_.setSingleShot(true);
    keeping_.setInterval(500); // a turn of the wheel is many changes
    connect(&keeping_, &QTimer::timeout, this, [this] {
        keepFailure_ = keepLayout(layout_, position_);
        if (keepFailure_) {
            present();
        }
    });
}

SandboxView::~SandboxView() {
    if (keeping_.isActive()) {
        keepLayout(layout_, position_);
    }
}

void SandboxView::begin() {
    Problems damage;
    if (const auto kept = resumes_ ? keptLayout(damage) : std::nullopt) {
        change([&](SandboxLayout& layout) { layout = *kept; });
    }
    if (position_.rules == nullptr) {
        if (resumes_ && QFileInfo::exists(keptLayoutPath())) {
            const QString aside = keptLayoutPath() + ".damaged";
            QFile::remove(aside);
            QFile::rename(keptLayoutPath(), aside);
            Exports::warn(this, tr("The last layout cannot be brought back. Its file is kept as “%1”.").arg(aside),
                          damage);
        }
        const std::vector<PackFile> factions = ofKind(packsOnOffer(library_, std::nullopt), PackKind::Faction);
        change([&](SandboxLayout& layout) {
            layout.seed = freshSeed();
            for (const PackFile& file : std::span(factions).first(2)) {
                layout.factions.push_back(layout.take(file));
            }
        });
    }
    history_.clear();
    keeping_.stop(); // a look at the page must not replace what another window keeps
    if (edited_) {
        updatePack(PackFile(*edited_));
    }
}

void SandboxView::showEvent(QShowEvent* /*event*/) {
    build();
    card_->setOptions(TableOptions::load());
    setFocusProxy(currentWidget());
}

void SandboxView::change(const std::function<void(SandboxLayout&)>& edit) {
    SandboxLayout changed = layout_;
    edit(changed);
    refusal_.clear();
    if (const auto position = changed.position(refusal_)) {
        history_.push_back(std::exchange(layout_, std::move(changed)));
        adopt(*position);
    }
    // A change that was refused may have selected a cell for the tile that it brought.
    selected_ = layout_.pieceAt(selected_) != nullptr ? selected_ : Cell::None;
    if (position_.rules != nullptr) {
        present();
    }
}

void SandboxView::changeSelected(const std::function<void(SandboxLayout&, SandboxLayout::Piece&)>& edit) {
    if (layout_.pieceAt(selected_) != nullptr) {
        change([&](SandboxLayout& layout) { edit(layout, *layout.pieceAt(selected_)); });
    }
}

void SandboxView::adopt(const Position& position) {
    position_ = position;
    sides_ = std::make_shared<Sides>(position.rules, layout_.folders());
    side_ = std::min<int>(side_, std::ssize(layout_.factions) - 1);
    selected_ = layout_.pieceAt(selected_) != nullptr ? selected_ : Cell::None;
    refusal_.clear();
    if (resumes_) {
        keeping_.start();
    }
}

void SandboxView::undo() {
    if (!history_.empty()) {
        SandboxLayout earlier = history_.back();
        history_.pop_back();
        // The packs stay as the editor last left them.
        for (const auto& [key, file] : layout_.packs) {
            if (const std::string old = earlier.keyOf(file); !old.empty() && !file.path.isEmpty()) {
                earlier.replace(old, file);
            }
        }
        if (const auto position = earlier.position(refusal_)) {
            layout_ = std::move(earlier);
            adopt(*position);
        }
        present();
    }
}

void SandboxView::updatePack(const PackFile& file) {
    if (!file.ok) {
        return;
    }
    edited_ = file;
    if (board_ == nullptr) {
        return;
    }
    if (!layout_.keyOf(file).empty()) {
        const std::size_t steps = history_.size();
        change([&](SandboxLayout& layout) { layout.take(file); });
        history_.resize(steps);
    }
    listPacks();
}

void SandboxView::movePack(const QString& from, const PackFile& file) {
    const auto follow = [&](SandboxLayout& layout) {
        for (auto& [key, held] : layout.packs) {
            held.path = held.path == from ? file.path : held.path;
        }
    };
    follow(layout_);
    std::ranges::for_each(history_, follow);
    edited_.reset();
    updatePack(file);
}

void SandboxView::tryTile(const PackFile& file, const QString& tileId) {
    build();
    setCurrentIndex(0);
    if (!file.ok) {
        refusal_ = file.problems;
        present();
        return;
    }
    updatePack(file);
    packs_->setCurrentIndex(packs_->findData(file.path, pathRole));
    showPalette();
    const Tile* tile = file.pack->tile(tileId.toStdString());
    if (tile == nullptr) {
        return;
    }
    const auto there = std::ranges::find_if(layout_.pieces, [&](const SandboxLayout::Piece& piece) {
        return piece.pack == layout_.keyOf(file) && piece.tile == tile->id;
    });
    const CellSet vacant = position_.state.board.vacant();
    const Cell middle = cellAt({0, 0});
    const Cell cell = tile->type == TileType::Instant        ? Cell::None
                      : vacant.has(middle) || vacant.empty() ? middle
                                                             : vacant.first();
    selected_ = there != layout_.pieces.end() ? there->cell : cell;
    if (there == layout_.pieces.end()) {
        change([&](SandboxLayout& layout) { layout.put({side_, layout.take(file), tile->id, cell}); });
    }
    present();
}

void SandboxView::copyBoard(const Sides& sides, const State& state) {
    build();
    change([&](SandboxLayout& layout) {
        SandboxLayout copy = SandboxLayout::of(sides, state);
        copy.seed = layout.seed;
        layout = copy;
    });
    setCurrentIndex(0);
    board_->setFocus();
}

void SandboxView::openPosition() {
    const QString path = Exports::askForGame(this, {});
    if (path.isEmpty()) {
        return;
    }
    Inputs inputs = askingInputs(this);
    const LoadedGame loaded = loadGame(path, &library_, &inputs);
    if (inputs.undecoded) {
        return;
    }
    if (!loaded.record) {
        Exports::warnOfDamage(this, path, loaded.problems);
        return;
    }
    // A bare position is taken as it is written, before its player draws.
    const GameRecord& record = *loaded.record;
    copyBoard(Sides(record.rules, loaded.folders), record.last() == 0 ? *record.origin : record.state());
}

void SandboxView::listPacks() {
    const QVariant current = packs_->currentData(pathRole);
    offered_ = packsOnOffer(library_, edited_);
    packs_->clear();
    for (const PackFile& file : offered_) {
        packs_->addItem(labelAmong(offered_, file), QString::fromStdString(file.pack->id));
        packs_->setItemData(packs_->count() - 1, file.path, pathRole);
    }
    packs_->setCurrentIndex(std::max(0, packs_->findData(current, pathRole)));
    showPalette();
}

void SandboxView::choosePack() {
    if (PackFile file = offered_.at(packs_->currentIndex()); !settleEncoding(this, library_, file)) {
        packs_->setCurrentIndex(0);
    }
    listPacks();
}

// Tiles are shown and explained through a rulebook, so the palette has one of its own.
void SandboxView::showPalette() {
    PackFile file = offered_.at(packs_->currentIndex());
    auto asFaction = std::make_shared<Pack>(*file.pack);
    asFaction->kind = PackKind::Faction;
    for (Tile& tile : asFaction->tiles) {
        tile.replaces.clear();
    }
    const auto rules = compile({.players = {{seatId(0), asFaction}, {seatId(1), asFaction}}}, refusal_);
    paletteSides_ = rules ? std::make_shared<Sides>(rules, PictureFolders{{file}}) : nullptr;
    held_ = TileId::None;
    present();
}

void SandboxView::putFromPalette(SandboxLayout& layout, TileId tile, Cell cell) const {
    layout.put({side_, layout.take(offered_.at(packs_->currentIndex())), paletteSides_->rules()[tile].tile->id, cell,
                heldFacing_});
}

void SandboxView::takeFromPalette(TileId tile) {
    held_ = tile;
    selected_ = Cell::None;
    refusal_.clear();
    board_->setFocus();
    present();
}

void SandboxView::addToHand() {
    change([this](SandboxLayout& layout) { putFromPalette(layout, held_, Cell::None); });
}

void SandboxView::clickCell(Cell cell) {
    if (cell == Cell::None) {
        return;
    }
    if (held_ != TileId::None) {
        const TileId tile = std::exchange(held_, TileId::None);
        selected_ = paletteSides_->rules()[tile].type == TileType::Instant ? Cell::None : cell;
        change([&](SandboxLayout& layout) { putFromPalette(layout, tile, selected_); });
    } else if (const Cell from = std::exchange(selected_, cell);
               from != Cell::None && layout_.pieceAt(cell) == nullptr) {
        change([&](SandboxLayout& layout) { layout.pieceAt(from)->cell = cell; });
    } else {
        selected_ = layout_.pieceAt(cell) != nullptr ? cell : Cell::None;
        refusal_.clear();
        present();
    }
}

void SandboxView::turn(int steps) {
    if (held_ != TileId::None) {
        heldFacing_ = turned(heldFacing_, (steps + sideCount) % sideCount);
        presentBoard();
        return;
    }
    selected_ =
        selected_ == Cell::None && layout_.pieceAt(board_->cursorCell()) != nullptr ? board_->cursorCell() : selected_;
    changeSelected([steps](SandboxLayout& /*layout*/, SandboxLayout::Piece& piece) {
        piece.facing = turned(piece.facing, (steps + sideCount) % sideCount);
    });
}

void SandboxView::wound(int change) {
    changeSelected([change](SandboxLayout& /*layout*/, SandboxLayout::Piece& piece) {
        piece.wounds = std::max(0, piece.wounds + change);
    });
}

void SandboxView::fight() {
    setCurrentWidget(battle_);
    battle_->setGame(GameRecord::begin(position_.rules, position_.state, true), layout_.folders(), true);
}

void SandboxView::keyPressEvent(QKeyEvent* event) {
    if (currentWidget() == battle_) {
        event->ignore();
        return;
    }
    if (event->matches(QKeySequence::Undo)) {
        undo();
    } else if (event->key() == Qt::Key_Delete) {
        changeSelected([](SandboxLayout& layout, SandboxLayout::Piece& piece) { layout.remove(&piece); });
    } else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal || event->key() == Qt::Key_Minus) {
        wound(event->key() == Qt::Key_Minus ? -1 : 1);
    } else {
        event->ignore();
    }
}

void SandboxView::presentBoard() {
    const Cell cursor = board_->cursorCell();
    BoardPicture picture{.sides = sides_,
                         .state = position_.state,
                         .selected = selected_,
                         .traced = cursor == Cell::None ? selected_ : cursor};
    if (held_ != TileId::None && cursor != Cell::None && paletteSides_->rules()[held_].type != TileType::Instant) {
        SandboxLayout trial = layout_;
        putFromPalette(trial, held_, cursor);
        if (Problems ignored; const auto position = trial.position(ignored)) {
            picture = {.sides = std::make_shared<Sides>(position->rules, trial.folders()),
                       .state = position->state,
                       .traced = cursor,
                       .ghost = cursor};
        }
    }
    picture.forecast = forecastOf(picture.sides->rules(), picture.state);
    if (!card_->showCell(picture.sides, picture.state, cursor, picture.forecast)) {
        card_->showCell(picture.sides, picture.state, selected_, picture.forecast);
    }
    board_->setPicture(std::move(picture));
}

void SandboxView::present() {
    const Rulebook& rules = *position_.rules;
    std::vector<TileStrip::Item> tiles;
    for (const TileId tile : paletteSides_ ? paletteSides_->rules().tilesOf(Seat{}) : std::vector<TileId>()) {
        tiles.push_back({.tile = tile, .selected = tile == held_});
    }
    palette_->setItems(paletteSides_, tiles);
    toMove_->clear();
    for (int side = 0; side < maxSeats; ++side) {
        const auto seat = static_cast<Seat>(side);
        rows_[side].whole->setVisible(rules.seats.has(seat));
        if (!rules.seats.has(seat)) {
            continue;
        }
        QPixmap badge(32, 32);
        badge.fill(Qt::transparent);
        QPainter painter(&badge);
        sides_->paintBadge(painter, seat, {16, 16}, 13);
        painter.end();
        rows_[side].button->setIcon(badge);
        rows_[side].button->setText(withoutShortcut(sides_->name(seat)));
        rows_[side].button->setChecked(side == side_);
        tiles.clear();
        for (const TileId tile : position_.state[seat].hand) {
            tiles.push_back({tile});
        }
        rows_[side].hand->setItems(sides_, tiles);
        rows_[side].hand->setToolTip(tr("The hand. Click a tile to take it out."));
        toMove_->addItem(tr("Turn: %1").arg(sides_->name(seat)));
    }
    toMove_->setCurrentIndex(layout_.toMove);
    format_->setCurrentIndex(layout_.teams ? 3 : static_cast<int>(layout_.factions.size()) - 2);
    toHand_->setEnabled(held_ != TileId::None && paletteSides_->rules()[held_].type != TileType::Hq);
    for (QWidget* tool : pieceTools_) {
        tool->setEnabled(selected_ != Cell::None);
    }
    const QString prompt =
        held_ != TileId::None     ? tr("%1: click a cell for it. The wheel turns it.").arg(paletteSides_->name(held_))
        : selected_ != Cell::None ? tr("Turn the tile with the wheel, or click an empty cell to move it.")
                                  : tr("Pick any tile at the left, and put it on the board.");
    const auto error = std::ranges::find(refusal_, Severity::Error, &Problem::severity);
    const QString trouble = error != refusal_.end() ? describe(*error)
                            : keepFailure_ ? tr("This layout cannot be kept for the next start: %1").arg(*keepFailure_)
                                           : QString();
    prompt_->present(sides_, static_cast<Seat>(side_), prompt,
                     trouble.isEmpty() ? tr("Red marks show what a battle would do now.") : trouble,
                     trouble.isEmpty() ? PromptBar::Mood::Quiet : PromptBar::Mood::Wrong);
    presentBoard();
}

} // namespace hexwright
