#include "app/sandbox/sandbox_view.h"

#include "app/board/board_view.h"
#include "app/board/tile_strip.h"
#include "app/panels/tile_card.h"
#include "app/session/game_plan.h"
#include "app/table/exports.h"
#include "app/table/game_table.h"
#include "editor/library/pack_library.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace hexwright {

// Built when it is first needed: most runs never open this page.
void SandboxView::build() {
    if (board_ != nullptr) {
        return;
    }
    auto* page = new QWidget;
    auto* columns = new QHBoxLayout(page);
    columns->setContentsMargins({});
    columns->setSpacing(0);
    columns->addWidget(buildPalette(), 1);
    columns->addWidget(buildCentre(), 2);
    columns->addWidget(buildSides());
    addWidget(page);
    page->setFocusProxy(board_);
    battle_ = new GameTable;
    addWidget(battle_);
    const auto back = [this] {
        setCurrentIndex(0);
        board_->setFocus();
    };
    battle_->addCommand([] { return tr("Back to the sandbox"); }, {}, back);
    battle_->sitting().setGuide({.extras = [this, back] {
        std::vector<ChoiceBar::Choice> choices{{tr("Back to the sandbox"), back, battle_->match()->finished()}};
        if (battle_->match()->finished()) {
            choices.push_back({tr("Watch again"), [this] { fight(); }});
            choices.push_back({tr("Keep this result"),
                               [this] { copyBoard(*battle_->sitting().sides(), battle_->match()->state()); }});
        }
        return choices;
    }});

    begin();
    connect(&library_, &PackLibrary::changed, this, &SandboxView::listPacks);
    onLanguage(this, [this] { listPacks(); });
}

QWidget* SandboxView::buildPalette() {
    packs_ = new QComboBox;
    packs_->setObjectName("sandboxPack");
    packs_->setMaxVisibleItems(24);
    palette_ = new TileStrip(110, false);
    palette_->setObjectName("palette");
    palette_->setPickable();
    toHand_ = makeButton("toHand", [] { return tr("Put it in the hand"); });
    auto* column = new QWidget;
    column->setMinimumWidth(170);
    column->setMaximumWidth(280);
    auto* layout = new QVBoxLayout(column);
    QLabel* caption = makeLabel(Tone::Caption, [] { return tr("Tiles"); });
    caption->setBuddy(packs_);
    layout->addWidget(caption);
    layout->addWidget(packs_);
    layout->addWidget(palette_, 1);
    layout->addWidget(toHand_);
    connect(packs_, &QComboBox::activated, this, &SandboxView::choosePack);
    connect(palette_, &TileStrip::pointed, this, [this](TileId tile) { card_->showTile(paletteSides_, tile); });
    connect(palette_, &TileStrip::picked, this, &SandboxView::takeFromPalette);
    connect(palette_, &TileStrip::dragged, this, [this](QPoint global) { board_->pointAt(global); });
    connect(palette_, &TileStrip::dropped, this, [this] { clickCell(board_->cursorCell()); });
    connect(toHand_, &QPushButton::clicked, this, &SandboxView::addToHand);
    return column;
}

QWidget* SandboxView::buildCentre() {
    prompt_ = new PromptBar;
    board_ = new BoardView;
    auto* tools = new QHBoxLayout;
    tools->setContentsMargins(8, 7, 8, 7);
    tools->setSpacing(5);
    const auto add = [&](QAbstractButton* button, const std::function<void()>& run) {
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QAbstractButton::clicked, this, run);
        if (qobject_cast<QPushButton*>(button) != nullptr) {
            onLanguage(button, [button] {
                button->setMinimumWidth(button->fontMetrics().horizontalAdvance(button->text()) + 16);
            });
        }
        tools->addWidget(button);
        return button;
    };
    pieceTools_ = {
        add(makeToolButton("pieceLeft", Icon::TurnLeft, [] { return tr("Turn left (Q)"); }), [this] { turn(-1); }),
        add(makeToolButton("pieceRight", Icon::TurnRight, [] { return tr("Turn right (E)"); }), [this] { turn(1); }),
        add(makeButton("pieceWound", [] { return tr("Wound"); }), [this] { wound(1); }),
        add(makeButton("pieceHeal", [] { return tr("Heal"); }), [this] { wound(-1); }),
        add(makeButton("pieceSide", [] { return tr("Change its side"); }),
            [this] {
                changeSelected([](SandboxLayout& layout, SandboxLayout::Piece& piece) {
                    SandboxLayout::Piece turncoat = piece;
                    turncoat.side = (piece.side + 1) % static_cast<int>(layout.factions.size());
                    layout.put(turncoat);
                });
            }),
        add(makeToolButton("pieceRemove", Icon::Delete, [] { return tr("Remove"); }), [this] {
            changeSelected([](SandboxLayout& layout, SandboxLayout::Piece& piece) { layout.remove(&piece); });
        })};
    tools->addStretch();
    add(makeToolButton("sandboxUndo", Icon::Undo, [] { return tr("Undo (Ctrl+Z)"); }), [this] { undo(); });

    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(prompt_);
    layout->addWidget(board_, 1);
    layout->addLayout(tools);
    connect(board_, &BoardView::cursorMoved, this, &SandboxView::presentBoard);
    connect(board_, &BoardView::cellClicked, this, &SandboxView::clickCell);
    connect(board_, &BoardView::turned, this, &SandboxView::turn);
    connect(board_, &BoardView::cancelled, this, [this] {
        held_ = TileId::None;
        selected_ = Cell::None;
        present();
    });
    return centre;
}

QWidget* SandboxView::buildSides() {
    auto* column = new QWidget;
    column->setFixedWidth(290);
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(5);
    format_ = new QComboBox;
    format_->setObjectName("sides");
    format_->addItems(QStringList(4, QString()));
    toMove_ = new QComboBox;
    toMove_->setObjectName("toMove");
    onLanguage(format_, [this] {
        const QStringList names{tr("Two sides"), tr("Three sides"), tr("Four sides"), tr("Two teams of two")};
        for (int i = 0; i < names.size(); ++i) {
            format_->setItemText(i, names[i]);
        }
        format_->setAccessibleName(tr("Sides"));
        toMove_->setAccessibleName(tr("Whose turn it is"));
    });
    layout->addWidget(makeLabel(Tone::Caption, [] { return tr("New tiles go to"); }));
    for (int side = 0; side < maxSeats; ++side) {
        SideRow& row = rows_[side];
        row = {new QWidget, new QPushButton, new TileStrip(44, true)};
        row.button->setObjectName("side" + QString::number(side));
        row.button->setCheckable(true);
        row.button->setFocusPolicy(Qt::TabFocus);
        auto* lines = new QVBoxLayout(row.whole);
        lines->setContentsMargins({});
        lines->setSpacing(2);
        lines->addWidget(row.button);
        lines->addWidget(row.hand);
        layout->addWidget(row.whole);
        connect(row.button, &QPushButton::clicked, this, [this, side] {
            side_ = side;
            present();
        });
        connect(row.hand, &TileStrip::pointed, this, [this](TileId tile) { card_->showTile(sides_, tile); });
        connect(row.hand, &TileStrip::picked, this, [this, side](TileId /*tile*/, int index) {
            change([&](SandboxLayout& changed) {
                std::erase_if(changed.pieces, [&](const SandboxLayout::Piece& piece) {
                    return piece.side == side && piece.cell == Cell::None && index-- == 0;
                });
            });
        });
    }
    card_ = new TileCard;
    auto* grid = new QGridLayout;
    grid->addWidget(format_, 0, 0);
    grid->addWidget(toMove_, 0, 1);
    layout->addLayout(grid);
    layout->addWidget(card_, 1);
    auto* buttons = new QGridLayout;
    layout->addLayout(buttons);
    const auto add = [&](const char* name, const Wording& text, const std::function<void()>& run) {
        QPushButton* button = makeButton(name, text);
        connect(button, &QPushButton::clicked, this, run);
        buttons->addWidget(button, buttons->count() / 2, buttons->count() % 2);
        return button;
    };
    add(
        "openPosition", [] { return tr("Open position…"); }, [this] { openPosition(); });
    add(
        "savePosition", [] { return tr("Save position…"); },
        [this] { Exports::savePosition(this, *position_.rules, position_.state); });
    add(
        "savePicture", [] { return tr("Save picture…"); },
        [this] {
            Exports::savePicture(this, boardImage({.sides = sides_, .state = position_.state}, palette(), 1400),
                                 sides_->pictures());
        });
    add(
        "playOn", [] { return tr("Play on"); },
        [this] { emit playRequested(GameRecord::begin(position_.rules, position_.state), layout_.folders()); });
    add(
        "clear", [] { return tr("Clear"); },
        [this] { change([](SandboxLayout& changed) { changed.pieces.clear(); }); });
    QPushButton* fighting = add(
        "fight", [] { return tr("Fight the battle"); }, [this] { fight(); });
    fighting->setDefault(true);

    connect(card_, &TileCard::ruleRequested, this, &SandboxView::ruleRequested);
    connect(toMove_, &QComboBox::activated, this,
            [this](int side) { change([side](SandboxLayout& changed) { changed.toMove = side; }); });
    connect(format_, &QComboBox::activated, this, [this](int index) {
        change([index](SandboxLayout& changed) {
            const int count = std::min(index + 2, maxSeats);
            changed.teams = index == 3;
            changed.factions.resize(count, changed.factions.front());
            changed.toMove %= count;
            std::erase_if(changed.pieces, [count](const SandboxLayout::Piece& piece) { return piece.side >= count; });
        });
    });
    return column;
}

} // namespace hexwright
