#include "app/table/game_table.h"

#include "app/board/board_view.h"
#include "app/board/tile_strip.h"
#include "app/narration/prompt_text.h"
#include "app/narration/refusal_text.h"
#include "app/table/log_view.h"
#include "app/table/player_panel.h"
#include "app/table/tile_card.h"
#include "app/table/tracker_view.h"
#include "app/table/transport_bar.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QTabWidget>
#include <QToolButton>

namespace hexwright {

void GameTable::connectInput() {
    const auto point = [this](CellSet cells) {
        if (match_ && std::exchange(pointed_, cells) != cells) {
            refreshBoard();
        }
    };
    const auto showTile = [this](TileId tile) { card_->showTile(match_->sides(), tile); };
    connect(&playback_, &Playback::moved, this, &GameTable::onMoved);
    connect(&playback_, &Playback::progressed, board_, &BoardView::setProgress);
    connect(board_, &BoardView::cursorMoved, this, [this] {
        if (match_) {
            refreshBoard();
        }
    });
    connect(board_, &BoardView::cellClicked, this, &GameTable::clickCell);
    connect(board_, &BoardView::cancelled, this, &GameTable::cancel);
    connect(board_, &BoardView::confirmed, this, [this] { handle(composer_.confirm()); });
    connect(board_, &BoardView::faced, this, [this](Direction facing) {
        composer_.face(facing);
        refresh();
    });
    connect(board_, &BoardView::turned, this, [this](int steps) {
        composer_.turn(steps);
        areaTurn_ += steps;
        refresh();
    });
    connect(hand_, &TileStrip::pointed, this, showTile);
    connect(hand_, &TileStrip::picked, this, [this](TileId /*tile*/, int index) { pickHandTile(index); });
    connect(hand_, &TileStrip::discarded, this, [this](TileId tile) { attempt({ActionKind::Discard, tile}); });
    connect(hand_, &TileStrip::dragged, board_, &BoardView::pointAt);
    connect(hand_, &TileStrip::dropped, this, &GameTable::dropTile);
    connect(choices_, &ChoiceBar::pointed, this, point);
    connect(log_, &LogView::pointed, this, point);
    // Queued, since going back takes lines out of the log, perhaps the one that was clicked.
    connect(log_, &LogView::chosen, &playback_, qOverload<int, int>(&Playback::seek), Qt::QueuedConnection);
    connect(tracker_, &TrackerView::pointed, this, showTile);
    connect(tabs_, &QTabWidget::currentChanged, this, &GameTable::refresh);
    connect(card_, &TileCard::ruleRequested, this, &GameTable::openRule);
    for (PlayerPanel* panel : panels_) {
        connect(panel, &PlayerPanel::pointed, this, showTile);
    }
    connect(endTurn_, &QPushButton::clicked, this, [this] { attempt({ActionKind::End}); });
    connect(undo_, &QToolButton::clicked, this, [this] { match_->undo(); });
    connect(hintButton_, &QToolButton::clicked, this, [this] {
        match_->askForHint();
        setNote([] { return tr("Looking for a good move…"); }, PromptBar::Mood::Notable);
    });
    connect(referee_, &QToolButton::clicked, this, [this] {
        match_->stopThinking();
        hint_.steps.clear();
        beginDecision();
        onMoved();
    });
    connect(forecast_, &QToolButton::clicked, this, [this](bool on) {
        options_.forecast = on;
        options_.save();
        refresh();
    });
    connect(transport_, &TransportBar::paceStepped, this, [this] {
        options_.pace =
            options_.pace == Pace::Instant ? Pace::Slow : static_cast<Pace>(static_cast<int>(options_.pace) + 1);
        options_.save();
        setOptions(options_);
    });
}

void GameTable::handle(const Composer::Reply& reply) {
    if (!acceptsActions()) {
        return;
    }
    board_->setFocus();
    hintOnBoard_ = false;
    if (reply.done) {
        match_->take(*reply.done);
    } else if (reply.refusal) {
        const bool offScript = guide_.allows && reply.refusal == Refusal::NotAnOption;
        setNote(
            [offScript, why = *reply.refusal] {
                return offScript ? tr("The rules allow that, but this lesson asks for something else.") : describe(why);
            },
            PromptBar::Mood::Wrong);
    } else {
        setNote({}, PromptBar::Mood::Quiet);
    }
}

void GameTable::attempt(const Action& action) {
    if (acceptsActions()) {
        handle(composer_.advance(action));
    }
}

void GameTable::pickHandTile(int index) {
    if (index < std::ssize(handTiles_)) {
        card_->showTile(match_->sides(), handTiles_[index]);
        if (acceptsActions()) {
            handIndex_ = index;
            handle(composer_.pickTile(handTiles_[index]));
        }
    }
}

void GameTable::clickCell(Cell cell) {
    if (!acceptsActions()) {
        return;
    }
    if (hasHint() && hintOnBoard_) {
        handle({}); // what was clicked may not be there yet
    } else if (const auto area = pointedArea()) {
        attempt(*area);
    } else {
        handle(composer_.pickCell(cell));
    }
}

// An instant that asks for nothing, such as a Battle, is played by dropping it anywhere on the board.
void GameTable::dropTile() {
    const Cell cell = board_->cursorCell();
    if (acceptsActions() && cell != Cell::None) {
        const std::vector<Action> offered = composer_.choices();
        const bool plays = !composer_.partial() && !offered.empty() && offered.front().kind == ActionKind::Play &&
                           composer_.allows(offered.front());
        plays ? attempt(offered.front()) : clickCell(cell);
    }
}

void GameTable::cancel() {
    if (acceptsActions()) {
        if (!composer_.back() || hintOnBoard_) {
            hint_.steps.clear();
        }
        handle({});
    }
}

void GameTable::showHint(const TurnPlan& plan) {
    beginDecision();
    hint_ = plan;
    hintOnBoard_ = true;
    refresh();
}

void GameTable::followHint(std::size_t steps) {
    board_->setFocus();
    for (; steps > 0 && !hint_.steps.empty(); --steps) {
        const Action next = hint_.steps.front().action;
        match_->take(next);
    }
}

bool GameTable::runKey(const QKeyEvent& event) {
    const int key = event.key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        if (enter) {
            attempt({ActionKind::End});
        } else if (key == Qt::Key_Z) {
            undo_->click();
        }
        return enter || key == Qt::Key_Z;
    }
    if (key >= Qt::Key_1 && key <= Qt::Key_9) {
        const bool buttons = acceptsActions() && composer_.tileOptions().empty() &&
                             (match_->state().asking() || (composer_.cellOptions().empty() && !composer_.turning() &&
                                                           composer_.unit() != Cell::None));
        buttons ? static_cast<void>(choices_->choose(key - Qt::Key_1)) : pickHandTile(key - Qt::Key_1);
        return true;
    }
    switch (key) {
    case Qt::Key_Return:
    case Qt::Key_Enter: choices_->chooseMain(); break;
    case Qt::Key_Escape: cancel(); break;
    case Qt::Key_Delete:
    case Qt::Key_D:
        if (composer_.tile() != TileId::None) {
            attempt({ActionKind::Discard, composer_.tile()});
        }
        break;
    case Qt::Key_H: hintButton_->click(); break;
    case Qt::Key_F: forecast_->click(); break;
    case Qt::Key_R: referee_->click(); break;
    case Qt::Key_F1: openRule(card_->mainRule()); break;
    case Qt::Key_Space: playback_.setPaused(!playback_.paused()); break;
    case Qt::Key_Comma: playback_.stepBack(); break;
    case Qt::Key_Period: playback_.stepOn(); break;
    case Qt::Key_B: playback_.seekBattle(); break;
    case Qt::Key_Home: playback_.seek(0); break;
    case Qt::Key_End: playback_.skipToEnd(); break;
    default: return false;
    }
    return true;
}

void GameTable::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(match_ && runKey(*event));
}

} // namespace hexwright
