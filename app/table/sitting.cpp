#include "app/table/sitting.h"

#include "app/narration/refusal_text.h"
#include "app/narration/why_text.h"

namespace hexwright {

Sitting::Sitting() {
    connect(&playback_, &Playback::moved, this, &Sitting::onMoved);
}

void Sitting::setGame(GameRecord record, const PictureFolders& folders, bool fromStart) {
    setMatch(std::make_shared<Match>(std::move(record)), folders, fromStart);
}

void Sitting::setFolders(const PictureFolders& folders) {
    sides_ = std::make_shared<Sides>(match_->record(), folders, sides_->audience());
    emit sidesChanged();
    emit changed();
}

void Sitting::setMatch(std::shared_ptr<Match> match, const PictureFolders& folders, bool fromStart) {
    // The old match goes last: the composer and the playback refer to it until they are given the new one.
    const std::shared_ptr<Match> old = std::exchange(match_, std::move(match));
    if (old) {
        old->disconnect(this);
        old->setClockStopped(true);
    }
    sides_ =
        std::make_shared<Sides>(match_->record(), folders, Audience::ofTable(match_->record(), options_.bilingual));
    connect(match_.get(), &Match::clockChanged, this, &Sitting::clockChanged);
    connect(match_.get(), &Match::termsChanged, this, [this] {
        reword();
        pace();
        emit recordChanged();
    });
    connect(match_.get(), &Match::advanced, this, [this] {
        hint_.follow(match_->record().decisions.back().action);
        catchUp();
    });
    connect(match_.get(), &Match::driversChanged, this, [this] {
        hint_.steps.clear();
        makeSides();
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
        ways_ = plan.alternatives;
        ways_.insert(ways_.begin(), plan);
        showHintedWay(0);
    });
    refereeing_ = paused_ = seen_ = false;
    hint_.steps.clear();
    emit sidesChanged();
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
    reword();
}

void Sitting::makeSides() {
    const GameRecord& record = match_->record();
    const Audience audience = Audience::ofTable(record, options_.bilingual);
    const auto isKnown = [&](Seat seat) { return sides_->person(seat) == personAt(record, seat); };
    if (audience != sides_->audience() || !std::ranges::all_of(record.rules->turnOrder, isKnown)) {
        sides_ = std::make_shared<Sides>(record, sides_->folders(), audience);
        emit sidesChanged();
    }
}

void Sitting::reword() {
    if (match_) {
        makeSides();
    }
    emit changed();
}

Audience Sitting::reader() const {
    const auto asked = query();
    return asked || acceptsActions()
               ? Audience::ofSeat(match_->record(), asked ? asked->seat : seat_, options_.bilingual)
               : sides_->audience();
}

std::optional<Sitting::Query> Sitting::query() const {
    if (resigning_ != Seat::None) {
        return Query{resigning_,
                     [this] { return tr("%1: do you resign?").arg(sides_->player(resigning_).in(Form::Nom)); },
                     [] { return tr("Resign"); }, [] { return tr("Play on"); }};
    }
    if (!match_->proposal()) {
        return std::nullopt;
    }
    const Proposal proposal = *match_->proposal();
    const Seat seat = *proposal.awaited.begin();
    const auto text = [this, proposal, seat] {
        const auto named = [this](Seat whom) { return sides_->player(whom).in(Form::Nom); };
        // At one screen the question names who is to answer; from elsewhere, who asks.
        const bool shared = match_->isShared();
        switch (proposal.wish) {
        case Wish::Hints:
            return shared ? tr("%1 would like to allow hints for everybody.").arg(named(proposal.by))
                          : tr("%1: may everybody take hints for the rest of this game?").arg(named(seat));
        case Wish::Referee:
            return shared ? tr("%1 would like to allow the referee's tools for everybody.").arg(named(proposal.by))
                          : tr("%1: may everybody use the referee's tools for the rest of this game?").arg(named(seat));
        case Wish::Undo: return tr("%1 would like to take back their last action.").arg(named(proposal.by));
        case Wish::Again:
        case Wish::Resign: break;
        }
        return tr("%1 would like to play the next game.").arg(named(proposal.by));
    };
    return Query{seat, text, [] { return tr("I agree"); }, [] { return tr("I do not agree"); }};
}

void Sitting::askToResign() {
    if (match_->mayResign(match_->seatHere())) {
        resigning_ = match_->seatHere();
        playback_.skipToEnd();
    }
}

void Sitting::answerQuery(bool yes) {
    const Seat seat = query().value_or(Query()).seat;
    emit acted();
    if (std::exchange(resigning_, Seat::None) == Seat::None) {
        match_->answerProposal(seat, yes);
    } else if (!yes || !match_->resign(seat) || match_->isShared()) {
        pace();
        emit changed();
    }
}

void Sitting::setPaused(bool paused) {
    paused_ = paused;
    pace();
    emit changed();
}

void Sitting::setInSight(bool inSight) {
    inSight_ = inSight;
    pace();
}

// The computers and the clock wait until what has happened so far has been seen. Looking back wins no time.
void Sitting::pace() {
    if (match_) {
        seen_ = seen_ || playback_.live();
        match_->setClockStopped(!inSight_ || paused_ || !seen_);
        match_->setHeld(!inSight_ || paused_ || !playback_.live() || query());
        emit clockChanged();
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
    return match_ && playback_.live() && match_->waitsFor(Driver::PersonHere) && resigning_ == Seat::None &&
           !match_->proposal();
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
    resigning_ = Seat::None;
    emit decisionBegan();
}

void Sitting::catchUp() {
    seen_ = false;
    beginDecision();
    emit recordChanged();
    playback_.catchUp();
}

void Sitting::onMoved() {
    if (std::exchange(hintIsOfThePast_, false)) {
        match_->dropHint();
        hint_.steps.clear();
        note_ = {};
    }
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
    if (std::exchange(paused_, false)) {
        pace();
    }
    if (reply.done) {
        submit(*reply.done);
    } else if (reply.refusal) {
        const bool offScript = match_->scripted() && reply.refusal == Refusal::NotAnOption;
        setNote(
            [offScript, own = guide_.offScript, why = *reply.refusal] {
                return !offScript ? describe(why)
                       : own      ? own()
                                  : tr("The rules allow that, but this lesson asks for something else.");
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

void Sitting::pickCell(Cell cell) {
    const bool idle = !composer_.partial() && composer_.tile() == TileId::None;
    const Composer::Reply reply = composer_.pickCell(cell);
    handle(reply);
    const auto reasons = [this, cell] { return WhyText::actionsAt(*sides_, match_->state(), cell).join('\n'); };
    if (idle && acceptsActions() && (reply.refusal == Refusal::CannotMove || reply.refusal == Refusal::Netted) &&
        !reasons().isEmpty()) {
        setNote(reasons, PromptBar::Mood::Wrong);
    }
}

// False if the turn cannot go on as it was: what the tile sets off may end it, or call for a choice.
bool Sitting::confirmWaitingTile() {
    if (!acceptsActions() || !composer_.turning() || !composer_.allows({ActionKind::End})) {
        return true;
    }
    const int turn = match_->state().turn.number;
    const Composer::Reply reply = composer_.confirm();
    if (reply.refusal == Refusal::NothingChanges) {
        return true;
    }
    handle(reply);
    return reply.done && match_->state().turn.number == turn && composer_.allows({ActionKind::End});
}

void Sitting::pickTile(TileId tile) {
    const bool anotherInstant = match_->rules()[tile].type == TileType::Instant && tile != composer_.tile();
    if (!anotherInstant || confirmWaitingTile()) {
        handle(composer_.pickTile(tile));
    }
}

void Sitting::endTurn() {
    const Action end{ActionKind::End};
    if (!acceptsActions() || !composer_.allows(end)) {
        attempt(end);
    } else if (confirmWaitingTile()) {
        emit acted();
        paused_ = false;
        submit(end);
    }
}

void Sitting::cancel() {
    if (query()) {
        answerQuery(false);
    } else if (hintIsOfThePast_) {
        onMoved();
    } else if (acceptsActions()) {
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

bool Sitting::mayTakeHint() const {
    if (!playback_.live()) {
        return playback_.paused() && match_->mayTakeHintAfter(playback_.lastWholeDecision());
    }
    return acceptsActions() && !refereeing_ && (guide_.hint || match_->mayTakeHint(seat_));
}

void Sitting::askForHint() {
    if (!mayTakeHint()) {
        return;
    }
    if (const auto own = guide_.hint) {
        own();
        return;
    }
    if (playback_.live()) {
        match_->askForHint(seat_);
    } else {
        playback_.seek(playback_.lastWholeDecision());
        hint_.steps.clear();
        hintIsOfThePast_ = match_->askForHintAfter(playback_.decision());
    }
    setNote([] { return tr("Looking for a good move…"); }, PromptBar::Mood::Notable);
}

void Sitting::showHintedWay(int way) {
    way_ = way;
    hint_ = ways_.at(way);
    hintOnBoard_ = true;
    emit changed();
}

void Sitting::followHint(std::size_t steps) {
    paused_ = false;
    emit acted();
    for (; steps > 0 && !hint_.steps.empty(); --steps) {
        const Action next = hint_.steps.front().action;
        submit(next);
    }
}

} // namespace hexwright
