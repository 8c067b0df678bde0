#include "app/table/game_table.h"

#include "app/board/board_view.h"
#include "app/board/tile_strip.h"
#include "app/narration/event_text.h"
#include "app/narration/prompt_text.h"
#include "app/table/log_view.h"
#include "app/table/tile_card.h"
#include "app/table/tracker_view.h"
#include "app/table/transport_bar.h"

#include <QApplication>
#include <QMetaMethod>
#include <QPushButton>
#include <QToolButton>

namespace hexwright {
bool GameTable::acceptsActions() const {
    return match_ && playback_.live() && match_->waitsForPerson();
}

void GameTable::beginDecision() {
    const State& state = match_->state();
    std::vector<Action> legal;
    if (match_->waitsForPerson()) {
        legal = referee_->isChecked() && !state.asking() ? refereeActions(match_->rules(), state)
                                                         : legalActions(match_->rules(), state);
    }
    std::erase_if(legal, [this](const Action& action) { return guide_.allows && !guide_.allows(action); });
    composer_.reset(match_->rules(), state, std::move(legal));
    if (composer_.tile() != TileId::None) {
        card_->showTile(match_->sides(), composer_.tile());
    }
    note_ = {};
    handIndex_ = -1;
    pointed_ = {};
}

void GameTable::onMoved() {
    const Scene* scene = playback_.scene();
    if (scene != nullptr && scene->events.front().kind == EventKind::Played &&
        scene->events.front().tile != TileId::None) {
        card_->showTile(match_->sides(), scene->events.front().tile);
    }
    refresh();
    if (playback_.live()) {
        if (isVisible()) {
            match_->wakeComputer();
        }
        emit settled();
    } else if (playback_.paused()) {
        match_->stopThinking();
    }
}

void GameTable::refresh() {
    if (!match_) {
        return;
    }
    const QWidget* focused = QApplication::focusWidget();
    const bool hadFocus = isAncestorOf(focused);
    refreshHand();
    refreshPrompt();
    refreshChoices();
    refreshBoard();
    const Scene* scene = playback_.scene();
    log_->present(*match_, playback_.decision(), scene != nullptr ? scene->lastEvent : std::numeric_limits<int>::max());
    if (tracker_->isVisible()) {
        tracker_->present(match_->sides(), playback_.state());
    }
    transport_->present(match_->record().last(), static_cast<int>(options_.pace));
    undo_->setEnabled(match_->canUndo() && !guide_.allows);
    hintButton_->setEnabled(acceptsActions() && !referee_->isChecked() && !guide_.allows);
    referee_->setEnabled(!match_->record().loneBattle && !guide_.allows);
    if (hadFocus && !(focused->isVisible() && focused->isEnabled())) {
        board_->setFocus();
    }
}

void GameTable::refreshHand() {
    const State& state = playback_.state();
    const bool acting = acceptsActions();
    handTiles_ = acting ? composer_.tileOptions() : std::vector<TileId>();
    const bool asked = !handTiles_.empty();
    if (!asked && !state.over() && !match_->record().loneBattle) {
        handTiles_.assign(state[state.turn.seat].hand.begin(), state[state.turn.seat].hand.end());
    }
    if (handIndex_ < 0 || handIndex_ >= std::ssize(handTiles_) || handTiles_[handIndex_] != composer_.tile()) {
        handIndex_ = static_cast<int>(std::ranges::find(handTiles_, composer_.tile()) - handTiles_.begin());
    }
    std::vector<TileStrip::Item> items;
    for (int i = 0; i < std::ssize(handTiles_); ++i) {
        const TileId tile = handTiles_[i];
        const bool discardable = acting && !asked && composer_.allows({ActionKind::Discard, tile});
        const bool usable = asked || composer_.canPlay(tile) || (discardable && state.turn.mustDiscard);
        items.push_back({.tile = tile,
                         .selected = acting && !asked && i == handIndex_,
                         .dimmed = acting && !usable,
                         .discardable = discardable,
                         .key = acting && i < 9 ? QString::number(i + 1) : QString()});
    }
    hand_->setItems(match_->sides(), items);
}

QString GameTable::promptNow() const {
    const Sides& sides = *match_->sides();
    const State& state = playback_.state();
    if (const Scene* scene = playback_.scene()) {
        const auto first = scene->lastEvent + 1 - static_cast<int>(scene->events.size());
        return scene->events.front().kind == EventKind::Hit ? EventText::of(sides, scene->events.front())
               : scene->events.size() == 1
                   ? EventText::of(sides, match_->record().decisions[playback_.decision()], first)
                   : EventText::of(sides, scene->events.back());
    }
    if (state.over()) {
        return PromptText::outcome(sides, state) + ". " + PromptText::verdict(state);
    }
    if (!playback_.live()) {
        return tr("An earlier moment of the game.");
    }
    if (match_->finished()) {
        return tr("The battle is over.");
    }
    if (hasHint() && hintOnBoard_) {
        return tr("This is how the computer would play it.");
    }
    return match_->waitsForPerson() ? PromptText::expected(sides, composer_)
                                    : tr("%1 is thinking…").arg(sides.name(state.toMove()));
}

// The manual abilities that have come up since a person last acted, and any chain of triggers that was stopped.
QString GameTable::reminders() const {
    const GameRecord& record = match_->record();
    QStringList lines;
    for (int i = record.last(); i >= 0; --i) {
        const Decision& decision = record.decisions[i];
        for (const Event& event : decision.events) {
            if (event.kind == EventKind::Reminder || event.kind == EventKind::ChainStopped) {
                lines << EventText::of(*match_->sides(), event);
            }
        }
        if (decision.seat != Seat::None && !record.computers[decision.seat] &&
            !(decision.action && decision.action->byReferee())) {
            break;
        }
    }
    lines.removeDuplicates();
    return lines.mid(0, 3).join('\n');
}

void GameTable::refreshPrompt() {
    const State& state = playback_.state();
    const bool guided = playback_.live() && guide_.prompt;
    Wording note = [&] {
        const QString where =
            PromptText::stage(state) + (state.over() ? QString() : " · " + match_->sides()->name(state.toMove()));
        if (!playback_.live()) {
            return where + " · " +
                   (playback_.paused() ? tr("Paused: Space runs on, End returns to the present.")
                                       : tr("Space pauses, End skips."));
        }
        return guided && acceptsActions() && composer_.partial() ? promptNow()
               : match_->record().loneBattle                     ? QString()
                                                                 : where;
    };
    PromptBar::Mood mood = PromptBar::Mood::Quiet;
    if (playback_.live() && note_) {
        note = note_;
        mood = mood_;
    } else if (hasHint()) {
        note = [this] { return PromptText::hint(*match_->sides(), hint_); };
        mood = PromptBar::Mood::Notable;
    } else if (playback_.live() && !reminders().isEmpty()) {
        note = [this] { return reminders(); };
        mood = PromptBar::Mood::Notable;
    }
    const QString prompt = options_.versionsOf(guided ? guide_.prompt : [this] { return promptNow(); }).join('\n');
    const Seat seat = state.result.winners.empty() ? state.toMove() : *state.result.winners.begin();
    prompt_->present(match_->sides(), seat, prompt,
                     mood == PromptBar::Mood::Quiet ? note() : options_.versionsOf(note).join('\n'), mood);
}

void GameTable::setNote(const Wording& note, PromptBar::Mood mood) {
    note_ = note;
    mood_ = mood;
    refresh();
}

void GameTable::refreshChoices() {
    const auto worded = [this](const Wording& text) { return options_.versionsOf(text).join(" / "); };
    std::vector<ChoiceBar::Choice> list;
    const bool acting = acceptsActions();
    const bool previewing = hasHint() && hintOnBoard_;
    if (previewing) {
        list.push_back(
            {worded([] { return tr("Follow the hint"); }), [this] { followHint(hint_.steps.size()); }, true});
        if (hint_.steps.size() > 1) {
            list.push_back({worded([] { return tr("Only the first step"); }), [this] { followHint(1); }});
        }
        list.push_back({worded([] { return tr("Hide the hint"); }), [this] { cancel(); }});
    } else if (playback_.live() && !acting && !match_->finished()) {
        list.push_back({worded([] { return tr("Move now"); }), [this] { match_->hurry(); }});
    }
    for (const Action& action : acting && !previewing ? composer_.choices() : std::vector<Action>()) {
        const bool main = list.empty() && !composer_.partial() &&
                          (composer_.tile() != TileId::None || action.kind == ActionKind::Accept);
        list.push_back({worded([&] { return PromptText::choice(*match_->sides(), composer_, action); }),
                        [this, action] { handle(composer_.advance(action)); }, main, cellsOf(match_->state(), action)});
    }
    if (acting && composer_.canGoBack()) {
        list.push_back({worded([] { return tr("Cancel"); }), [this] { cancel(); }});
    }
    if (playback_.live() && guide_.extras) {
        std::ranges::copy(guide_.extras(), std::back_inserter(list));
    } else if (!playback_.live()) {
        list.push_back({worded([this] { return playback_.paused() ? tr("Back to the present") : tr("Skip"); }),
                        [this] { playback_.skipToEnd(); }, playback_.paused()});
        if (playback_.paused() && isSignalConnected(QMetaMethod::fromSignal(&GameTable::branchRequested))) {
            const int decision = playback_.decision() - (playback_.scene() != nullptr ? 1 : 0);
            list.push_back({worded([] { return tr("Play on from here"); }),
                            [this, decision] { emit branchRequested(std::max(0, decision)); }});
        }
    }
    choices_->present(std::move(list));
    const auto& hand = match_->state()[match_->state().turn.seat].hand;
    endTurn_->setText(worded([] { return tr("End turn"); }));
    endTurn_->setVisible(!match_->finished());
    endTurn_->setEnabled(acting && composer_.allows({ActionKind::End}));
    endTurn_->setDefault(acting && !previewing && composer_.tile() == TileId::None &&
                         std::ranges::none_of(hand, [this](TileId tile) { return composer_.canPlay(tile); }));
}

} // namespace hexwright
