#include "app/rehearsal/rehearsal_board.h"

#include "app/narration/refusal_text.h"

#include <QBoxLayout>

namespace hexwright {

RehearsalBoard::RehearsalBoard() : board_(new BoardView), log_(new LogView) {
    board_->setFocusPolicy(Qt::NoFocus);
    board_->setMinimumSize(200, 200);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(board_, 2);
    layout->addWidget(log_, 1);
    log_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    clock_.setStartValue(0.0);
    clock_.setEndValue(1.0);
    connect(&clock_, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        if (options_.motion && clock_.state() == QAbstractAnimation::Running) {
            board_->setProgress(progress.toDouble());
        }
    });
    connect(&clock_, &QAbstractAnimation::finished, this, &RehearsalBoard::showNext);
    connect(log_, &LogView::pointed, this, [this](CellSet cells) {
        BoardPicture picture = board_->picture();
        picture.pointed = cells;
        board_->setPicture(std::move(picture));
    });
}

void RehearsalBoard::present(std::shared_ptr<const Trial> trial) {
    trial_ = std::move(trial);
    sides_ = trial_ ? std::make_shared<const Sides>(trial_->rules) : nullptr;
    showOpening();
    if (trial_) {
        log_->showPlaceholder(tr("Choose Try to see it played, with its log here."));
    }
}

void RehearsalBoard::showOpening() {
    clock_.stop();
    log_->forget();
    board_->setPicture(trial_ ? BoardPicture{.sides = sides_, .state = trial_->opening, .lit = trial_->reach}
                              : BoardPicture());
}

void RehearsalBoard::play() {
    showOpening();
    if (!trial_) {
        return;
    }
    options_ = TableOptions::load();
    // The log may look back to how the first act began.
    told_ = trial_->acts.empty() ? GameRecord{.rules = trial_->rules} : trial_->acts.front();
    told_.decisions.clear();
    shots_.clear();
    for (const Act& act : trial_->acts) {
        for (int index = 0; index <= act.last(); ++index) {
            told_.decisions.push_back(act.decisions[index]);
            for (Scene& scene : scenesOf(act, index)) {
                shots_.push_back({std::move(scene), told_.last()});
            }
        }
    }
    next_ = options_.pace == Pace::Instant ? shots_.size() : 0;
    showNext();
}

void RehearsalBoard::showNext() {
    if (next_ == shots_.size()) {
        showEnd();
        return;
    }
    const Shot& shot = shots_[next_++];
    board_->setPicture({.sides = sides_,
                        .state = shot.scene.state,
                        .events = shot.scene.events,
                        .earlierHits = shot.scene.earlierHits,
                        .progress = options_.motion ? 0 : stillProgress});
    log_->present(*sides_, told_, shot.decision, shot.scene.lastEvent);
    clock_.setDuration(shot.scene.millisecondsAt(options_.pace));
    clock_.start();
}

void RehearsalBoard::showEnd() {
    BoardPicture picture{.sides = sides_,
                         .state = trial_->acts.empty() ? trial_->opening : trial_->acts.back().state()};
    log_->present(*sides_, told_, told_.last(), std::numeric_limits<int>::max());
    if (const std::optional<Prevented>& prevented = trial_->prevented) {
        const QString tile = prevented->cell == Cell::None ? sides_->name(prevented->tile)
                                                           : sides_->name(prevented->tile, prevented->cell);
        log_->showPlaceholder(tr("%1 tries %2. %3").arg(sides_->name(prevented->seat), tile, describe(prevented->why)));
        log_->scrollToBottom();
        picture.pointed = prevented->cell;
        picture.labels[prevented->cell] = "×";
    }
    board_->setPicture(std::move(picture));
}

} // namespace hexwright
