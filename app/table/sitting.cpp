#include "app/table/sitting.h"

#include "app/narration/refusal_text.h"

namespace hexwright {

Sitting::Sitting() {
    connect(&playback_, &Playback::moved, this, &Sitting::onMoved);
}

void Sitting::setGame(GameRecord record, const PictureFolders& folders, bool fromStart) {
    // The old match goes last: the composer and the playback refer to it until they are given the new one.
    const std::unique_ptr<Match> old = std::exchange(match_, std::make_unique<Match>(std::move(record)));
    sides_ = std::make_shared<Sides>(match_->record().rules, folders);
    connect(match_.get(), &Match::advanced, this, [this] {
        hint_.follow(match_->record().decisions.back().action);
        catchUp();
    });
    connect(match_.get(), &Match::driversChanged, this, [this] {
        hint_.steps.clear();
        catchUp();
    });
    connect(match_.get(), &Match::rewound, this, [this] {
        emit recordCut();
        hint_.steps.clear();
        beginDecision();
        playback_.skipToEnd();
        emit recordChanged();
    });
    connect(match_.get(), &Match::hinted, this, [this](const TurnPlan& plan) {
        beginDecision();
        hint_ = plan;
        hintOnBoard_ = true;
        emit changed();
    });
    refereeing_ = false;
    hint_.steps.clear();
    emit recordCut();
    beginDecision();
    playback_.watch(*match_, fromStart);
}

void Sitting::setGuide(Guide guide) {
    guide_ = std::move(guide);
    if (match_) {
        beginDecision();
        emit changed();
    }
}

void Sitting::setNote(const Wording& text, PromptBar::Mood mood) {
    note_ = {text, mood};
    emit changed();
}

void Sitting::loadOptions() {
    setOptions(TableOptions::load());
}

void Sitting::saveOptions(const TableOptions& options) {
    options.save();
    setOptions(options);
}

void Sitting::setOptions(const TableOptions& options) {
    options_ = options;
    playback_.setOptions(options);
    emit optionsChanged();
    emit changed();
}

void Sitting::setInSight(bool inSight) {
    inSight_ = inSight;
    pace();
}

// The computers wait until what has happened so far has been seen.
void Sitting::pace() {
    if (match_) {
        match_->setHeld(!inSight_ || !playback_.live());
    }
}

void Sitting::setRefereeing(bool refereeing) {
    refereeing_ = refereeing;
    match_->dropHint();
    hint_.steps.clear();
    beginDecision();
    emit changed();
}

bool Sitting::acceptsActions() const {
    return match_ && playback_.live() && match_->waitsFor(Driver::PersonHere);
}

void Sitting::beginDecision() {
    seat_ = match_->seatHere();
    decisionNumber_ = match_->decisionNumber();
    composer_.reset(match_->rules(), match_->state(),
                    refereeing_ && !match_->state().asking() ? match_->refereeActionsFor(seat_)
                                                             : match_->actionsFor(seat_));
    if (composer_.tile() != TileId::None) {
        emit tileCameUp(composer_.tile());
    }
    note_ = {};
    emit decisionBegan();
}

void Sitting::catchUp() {
    beginDecision();
    emit recordChanged();
    playback_.catchUp();
}

void Sitting::onMoved() {
    const Scene* scene = playback_.scene();
    if (scene != nullptr && scene->events.front().kind == EventKind::Played &&
        scene->events.front().tile != TileId::None) {
        emit tileCameUp(scene->events.front().tile);
    }
    emit changed();
    pace();
}

void Sitting::submit(const Action& action) {
    match_->submit(seat_, decisionNumber_, action);
}

void Sitting::handle(const Composer::Reply& reply) {
    if (!acceptsActions()) {
        return;
    }
    emit acted();
    hintOnBoard_ = false;
    if (reply.done) {
        submit(*reply.done);
    } else if (reply.refusal) {
        const bool offScript = match_->scripted() && reply.refusal == Refusal::NotAnOption;
        setNote(
            [offScript, why = *reply.refusal] {
                return offScript ? tr("The rules allow that, but this lesson asks for something else.") : describe(why);
            },
            PromptBar::Mood::Wrong);
    } else {
        setNote({}, PromptBar::Mood::Quiet);
    }
}

void Sitting::attempt(const Action& action) {
    if (acceptsActions()) {
        handle(composer_.advance(action));
    }
}

void Sitting::cancel() {
    if (acceptsActions()) {
        if (!composer_.back() || hintOnBoard_) {
            hint_.steps.clear();
        }
        handle({});
    }
}

void Sitting::face(Direction facing) {
    composer_.face(facing);
    emit changed();
}

void Sitting::turn(int steps) {
    composer_.turn(steps);
    emit changed();
}

void Sitting::askForHint() {
    if (match_->askForHint(seat_)) {
        setNote([] { return tr("Looking for a good move…"); }, PromptBar::Mood::Notable);
    }
}

void Sitting::followHint(std::size_t steps) {
    emit acted();
    for (; steps > 0 && !hint_.steps.empty(); --steps) {
        const Action next = hint_.steps.front().action;
        submit(next);
    }
}

} // namespace hexwright
