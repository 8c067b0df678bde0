#include "app/sandbox/sandbox_view.h"

#include "app/board/board_view.h"
#include "app/panels/tile_card.h"
#include "app/records/game_files.h"
#include "app/sandbox/kept_layout.h"
#include "app/sandbox/layout_position.h"
#include "app/sandbox/sandbox_board.h"
#include "app/sandbox/sandbox_palette.h"
#include "app/sandbox/side_list.h"
#include "app/sandbox/test_maker.h"
#include "app/session/game_plan.h"
#include "app/table/exports.h"
#include "app/table/game_table.h"
#include "editor/library/pack_library.h"
#include "editor/text/language.h"
#include "editor/widgets/encoding_dialog.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QPushButton>

namespace hexwright {

SandboxView::SandboxView(PackLibrary& library) : library_(library) {
    keeping_.setSingleShot(true);
    keeping_.setInterval(500); // a turn of the wheel is many changes
    connect(&keeping_, &QTimer::timeout, this, &SandboxView::keep);
    connect(&sandbox_, &Sandbox::laidOut, this, [this] {
        if (resumes_) {
            keeping_.start();
        }
    });
}

// The parts refer to the sandbox, so they go first.
SandboxView::~SandboxView() {
    if (keeping_.isActive()) {
        keepLayout(sandbox_.layout(), sandbox_.position());
    }
    while (count() > 0) {
        delete widget(count() - 1);
    }
}

void SandboxView::keep() {
    if (const auto failure = keepLayout(sandbox_.layout(), sandbox_.position())) {
        sandbox_.say([failure] { return tr("This layout cannot be kept for the next start: %1").arg(*failure); });
    }
}

// Built when it is first needed: most runs never open this page.
void SandboxView::build() {
    if (board_ != nullptr) {
        return;
    }
    card_ = new TileCard;
    palette_ = new SandboxPalette(sandbox_, library_);
    board_ = new SandboxBoard(sandbox_, *card_);
    auto* page = new QWidget;
    auto* columns = new QHBoxLayout(page);
    columns->setContentsMargins({});
    columns->setSpacing(0);
    columns->addWidget(palette_, 1);
    columns->addWidget(board_, 2);
    columns->addWidget(buildRightColumn());
    addWidget(page);
    page->setFocusProxy(&board_->view());
    auto* table = new GameTable;
    addWidget(table);
    play_ = new SandboxPlay(*table, keeper_);

    connect(palette_, &SandboxPalette::pointed, card_, &TileCard::showTile);
    connect(palette_, &SandboxPalette::picked, this, &SandboxView::showLayout);
    connect(palette_, &SandboxPalette::dragged, &board_->view(), &BoardView::pointAt);
    connect(palette_, &SandboxPalette::dropped, this, [this] { sandbox_.clickCell(board_->view().cursorCell()); });
    connect(palette_, &SandboxPalette::playRequested, this, &SandboxView::playHeldTile);
    connect(card_, &TileCard::ruleRequested, this, &SandboxView::ruleRequested);
    connect(play_, &SandboxPlay::left, this, &SandboxView::showLayout);
    connect(play_, &SandboxPlay::resultKept, this, &SandboxView::layOut);
    begin();
}

QWidget* SandboxView::buildRightColumn() {
    auto* sides = new SideList(sandbox_);
    connect(sides, &SideList::pointed, card_, &TileCard::showTile);
    auto* column = new QWidget;
    column->setFixedWidth(290);
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(5);
    layout->addWidget(sides, 4);
    layout->addWidget(card_, 1);
    layout->addLayout(buildButtons());
    return column;
}

QLayout* SandboxView::buildButtons() {
    auto* buttons = new QGridLayout;
    const auto add = [&](QPushButton* button, const std::function<void()>& run) {
        connect(button, &QPushButton::clicked, this, run);
        buttons->addWidget(button, buttons->count() / 2, buttons->count() % 2);
        return button;
    };
    add(makeButton("openPosition", [] { return tr("Open position…"); }),
        [this] { openPosition(Exports::askForGame(this, {})); });
    add(makeButton("savePosition", [] { return tr("Save position…"); }), [this] {
        const Position position = gamePositionOf(sandbox_.layout());
        Exports::savePosition(this, *position.rules, position.state);
    });
    add(makeButton("savePicture", [] { return tr("Save picture…"); }), [this] {
        const BoardPicture picture{.sides = sandbox_.sides(), .state = sandbox_.position().state};
        Exports::savePicture(this, boardImage(picture, palette(), 1400), picture.sides->pictures());
    });
    add(makeButton("playOn", [] { return tr("Play on"); }), [this] {
        const Position position = gamePositionOf(sandbox_.layout());
        emit playRequested(GameRecord::begin(position.rules, position.state), sandbox_.layout().folders());
    });
    add(makeButton("clear", [] { return tr("Clear"); }), [this] {
        sandbox_.change([](SandboxLayout& layout) {
            layout.pieces.clear();
            layout.tokens.clear();
        });
    });
    QPushButton* turn = add(makeButton("playTurn", [] { return tr("Play a turn"); }), [this] {
        showTable();
        play_->playTurn(sandbox_.layout());
    });
    onLanguage(turn, [turn] { turn->setToolTip(tr("Play the tiles in the hand and use abilities, with no draw.")); });
    const auto fight = [this] {
        showTable();
        play_->fight(sandbox_.layout());
    };
    add(makeButton("makePuzzle", [] { return tr("Make a puzzle"); }),
        [this] { emit puzzleRequested(turnPositionOf(sandbox_.layout()), sandbox_.layout().folders()); });
    add(makeButton("fight", [] { return tr("Fight the battle"); }), fight)->setDefault(true);
    return buttons;
}

void SandboxView::begin() {
    Problems damage;
    if (const auto kept = resumes_ ? keptLayout(damage) : std::nullopt) {
        sandbox_.change([&](SandboxLayout& layout) { layout = *kept; });
    }
    if (!sandbox_.isLaid()) {
        if (resumes_ && QFileInfo::exists(keptLayoutPath())) {
            const QString aside = keptLayoutPath() + ".damaged";
            QFile::remove(aside);
            QFile::rename(keptLayoutPath(), aside);
            Exports::warn(this, tr("The last layout cannot be brought back. Its file is kept as “%1”.").arg(aside),
                          damage);
        }
        const std::vector<PackFile> factions = ofKind(library_.packsOnOffer(), PackKind::Faction);
        sandbox_.change([&](SandboxLayout& layout) {
            layout.seed = freshSeed();
            for (const PackFile& file : std::span(factions).first(2)) {
                layout.factions.push_back(layout.take(file));
            }
        });
    }
    sandbox_.forgetSteps();
    keeping_.stop(); // a look at the page must not replace what another window keeps
    palette_->showTilesOf(sandbox_.side());
    for (const OpenPack& open : library_.openPacks()) {
        if (open.playable && open.modified) {
            sandbox_.updatePack(*open.playable);
        }
    }
}

void SandboxView::showEvent(QShowEvent* /*event*/) {
    build();
    card_->setOptions(TableOptions::load());
    setFocusProxy(currentWidget());
}

void SandboxView::showLayout() {
    setCurrentIndex(0);
    board_->view().setFocus();
}

void SandboxView::showTable() {
    setCurrentIndex(1);
}

void SandboxView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(currentIndex() == 0 && event->matches(QKeySequence::Undo));
    if (event->isAccepted()) {
        sandbox_.undo();
    }
}

void SandboxView::updatePack(const PackFile& file) {
    if (file.ok && board_ != nullptr) {
        sandbox_.updatePack(file);
    }
}

void SandboxView::movePack(const QString& from, const PackFile& file) {
    sandbox_.movePack(from, file.path);
    if (play_ != nullptr) {
        play_->movePack(from, file.path);
    }
    updatePack(file);
}

void SandboxView::tryTile(const PackFile& file, const QString& tileId) {
    build();
    setCurrentIndex(0);
    if (!file.ok) {
        sandbox_.refuse(file.problems);
        return;
    }
    updatePack(file);
    palette_->choose(file);
    if (const Tile* tile = file.pack->tile(tileId.toStdString())) {
        sandbox_.tryTile(file, *tile);
    }
}

// The layout stays as it was, so the tile can be played again and again.
void SandboxView::playHeldTile() {
    SandboxLayout layout = sandbox_.withHeldAt(Cell::None);
    layout.toMove = sandbox_.side();
    Problems problems;
    const auto position = positionOf(layout, problems);
    if (!position) {
        sandbox_.refuse(problems);
        return;
    }
    sandbox_.hold({});
    showTable();
    play_->playTurn(layout, position->state[position->state.turn.seat].hand.size() - 1);
}

void SandboxView::copyBoard(const Sides& sides, const State& state) {
    build();
    layOut(sides, state, SandboxLayout::Piles::LeftOut);
}

void SandboxView::layOut(const Sides& sides, const State& state, SandboxLayout::Piles piles) {
    SandboxLayout copy = SandboxLayout::of(sides, state, piles);
    copy.seed = sandbox_.layout().seed;
    const auto differing = copy.catchUpWith(library_.packsOnOffer());
    const bool laid = sandbox_.change([&](SandboxLayout& layout) { layout = copy; });
    if (laid && !(differing.first.empty() && differing.second.empty())) {
        sandbox_.say([differing] {
            return differing.second.empty()
                       ? tr("“%1” has changed since. The board follows the pack as it is now.")
                             .arg(localized(differing.first.front().pack->name))
                       : tr("“%1” no longer has all these tiles, so the board follows the pack as it was.")
                             .arg(localized(differing.second.front().pack->name));
        });
    }
    showLayout();
}

void SandboxView::openPosition(const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    build();
    Inputs inputs = askingInputs(this);
    LoadedGame loaded = loadGame(path, &library_, &inputs);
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

void SandboxView::watchTest(const PackFile& file, const PackTest& test) {
    build();
    updatePack(file);
    palette_->choose(file);
    const CaseRun run = runTest(test, file.pack);
    if (!run.record) {
        sandbox_.refuse(run.problems);
        return;
    }
    layOut(Sides(run.record->rules, foldersOfTests(file)), *run.record->origin, SandboxLayout::Piles::Kept);
    showTable();
    play_->watch(file, test, *run.record);
}

void SandboxView::showGame(const QString& path, const PackFile& pictures, const QString& caption) {
    build();
    LoadedGame loaded = loadGame(path, &library_);
    if (!loaded.record) {
        Exports::warnOfDamage(this, path, loaded.problems);
        return;
    }
    loaded.folders.packs.insert(loaded.folders.packs.begin(), pictures);
    showTable();
    play_->show(std::move(*loaded.record), loaded.folders, caption);
}

} // namespace hexwright
