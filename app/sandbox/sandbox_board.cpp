#include "app/sandbox/sandbox_board.h"

#include "app/board/board_view.h"
#include "app/panels/board_stage.h"
#include "app/panels/prompt_bar.h"
#include "app/panels/tile_card.h"
#include "app/sandbox/layout_position.h"
#include "editor/text/language.h"
#include "editor/text/problem_text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QToolButton>

namespace hexwright {

SandboxBoard::SandboxBoard(Sandbox& sandbox, TileCard& card)
    : sandbox_(sandbox), card_(card), prompt_(new PromptBar), board_(new BoardView) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new BoardStage(prompt_, board_), 1);
    layout->addLayout(buildTools());
    connect(board_, &BoardView::cursorMoved, this, &SandboxBoard::presentBoard);
    connect(board_, &BoardView::cellClicked, &sandbox_, &Sandbox::clickCell);
    connect(board_, &BoardView::turned, this, &SandboxBoard::turn);
    connect(board_, &BoardView::cancelled, this, [this] { sandbox_.hold({}); });
    connect(&sandbox_, &Sandbox::changed, this, &SandboxBoard::present);
    onLanguage(this, [this] { present(); });
}

QLayout* SandboxBoard::buildTools() {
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
    const auto changeSide = [](SandboxLayout& layout, SandboxLayout::Piece& piece) {
        SandboxLayout::Piece turncoat = piece;
        turncoat.side = (piece.side + 1) % static_cast<int>(layout.factions.size());
        layout.put(turncoat);
    };
    pieceTools_ = {
        add(makeToolButton("pieceLeft", Icon::TurnLeft, [] { return tr("Turn left (Q)"); }), [this] { turn(-1); }),
        add(makeToolButton("pieceRight", Icon::TurnRight, [] { return tr("Turn right (E)"); }), [this] { turn(1); }),
        add(makeButton("pieceWound", [] { return tr("Wound"); }), [this] { sandbox_.wound(1); }),
        add(makeButton("pieceHeal", [] { return tr("Heal"); }), [this] { sandbox_.wound(-1); }),
        add(makeButton("pieceSide", [] { return tr("Change its side"); }),
            [this, changeSide] { sandbox_.changeSelected(changeSide); }),
        add(makeToolButton("pieceRemove", Icon::Delete, [] { return tr("Remove"); }),
            [this] { sandbox_.removeSelected(); })};
    tools->addStretch();
    add(makeToolButton("sandboxUndo", Icon::Undo, [] { return tr("Undo (Ctrl+Z)"); }), [this] { sandbox_.undo(); });
    return tools;
}

void SandboxBoard::turn(int steps) {
    if (sandbox_.held().tile() == nullptr && sandbox_.selected() == Cell::None) {
        sandbox_.select(board_->cursorCell());
    }
    sandbox_.turn(steps);
}

void SandboxBoard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete) {
        sandbox_.removeSelected();
    } else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal || event->key() == Qt::Key_Minus) {
        sandbox_.wound(event->key() == Qt::Key_Minus ? -1 : 1);
    } else {
        event->ignore();
    }
}

QString SandboxBoard::prompt() const {
    const Sandbox::Held& held = sandbox_.held();
    switch (held.kind) {
    case Sandbox::Held::Kind::Nothing: break;
    case Sandbox::Held::Kind::Tile:
        return (held.tile()->type == TileType::Instant ? tr("%1: play it now, or put it in the hand.")
                                                       : tr("%1: click a cell for it. The wheel turns it."))
            .arg(localized(held.tile()->name));
    case Sandbox::Held::Kind::Marker:
        return (held.carrier() == Word::WhatPlayer       ? tr("%1: click a side at the right. Esc puts it away.")
                : held.carrier() == Word::WhatUnit       ? tr("%1: click a unit. Esc puts it away.")
                : held.carrier() == Word::WhatFoundation ? tr("%1: click a foundation. Esc puts it away.")
                                                         : tr("%1: click a cell. Esc puts it away."))
            .arg(nameOf(*held.marker()));
    case Sandbox::Held::Kind::Eraser: return tr("Click a cell or a side to take its markers off.");
    }
    return sandbox_.selected() != Cell::None ? tr("Turn the tile with the wheel, or click an empty cell to move it.")
                                             : tr("Pick any tile at the left, and put it on the board.");
}

void SandboxBoard::present() {
    if (!sandbox_.isLaid()) {
        return;
    }
    for (QWidget* tool : pieceTools_) {
        tool->setEnabled(sandbox_.selected() != Cell::None);
    }
    const auto error = std::ranges::find(sandbox_.refusal(), Severity::Error, &Problem::severity);
    const bool refused = error != sandbox_.refusal().end();
    prompt_->present(sandbox_.sides(), static_cast<Seat>(sandbox_.side()), prompt(),
                     refused             ? describe(*error)
                     : sandbox_.notice() ? sandbox_.notice()()
                                         : tr("Red marks show what a battle would do now."),
                     refused             ? PromptBar::Mood::Wrong
                     : sandbox_.notice() ? PromptBar::Mood::Notable
                                         : PromptBar::Mood::Quiet);
    presentBoard();
}

void SandboxBoard::presentBoard() {
    const Cell cursor = board_->cursorCell();
    const Cell selected = sandbox_.selected();
    BoardPicture picture{.sides = sandbox_.sides(),
                         .state = sandbox_.position().state,
                         .selected = selected,
                         .traced = cursor == Cell::None ? selected : cursor};
    if (const Tile* held = sandbox_.held().tile();
        held != nullptr && cursor != Cell::None && held->type != TileType::Instant) {
        const SandboxLayout trial = sandbox_.withHeldAt(cursor);
        if (Problems ignored; const auto position = positionOf(trial, ignored)) {
            picture = {.sides = std::make_shared<Sides>(position->rules, trial.folders()),
                       .state = position->state,
                       .traced = cursor,
                       .ghost = cursor};
        }
    }
    picture.forecast = forecastOf(picture.sides->rules(), picture.state);
    if (!card_.showCell(picture.sides, picture.state, cursor, picture.forecast) &&
        !card_.showCell(picture.sides, picture.state, selected, picture.forecast)) {
        card_.follow(picture.sides, picture.state, picture.forecast);
    }
    board_->setPicture(std::move(picture));
}

} // namespace hexwright
