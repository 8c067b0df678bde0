#include "app/session/match.h"

namespace hexwright {
namespace {

bool revealsSomething(const Event& event) {
    return event.kind == EventKind::Drew || event.kind == EventKind::TurnBegan ||
           event.kind == EventKind::BattleBegan || event.kind == EventKind::GameEnded;
}

// The engine never lists these.
std::vector<Action> refereeActions(const Rulebook& rules, const State& state) {
    std::vector<Action> actions;
    const auto offer = [&](ActionKind kind, Cell cell, std::initializer_list<Pick> picks = {},
                           TileId tile = TileId::None) {
        Action action{kind, tile, cell};
        for (const Pick pick : picks) {
            action.picks.push(pick);
        }
        if (!whyNot(rules, state, action)) {
            actions.push_back(action);
        }
    };
    for (const Cell cell : CellSet::all()) {
        offer(ActionKind::RefereeWound, cell);
        offer(ActionKind::RefereeHeal, cell);
        for (const Cell to : state.board.occupied.has(cell) ? state.board.vacant() | cell : CellSet()) {
            for (const Direction facing : allDirections) {
                offer(ActionKind::RefereeMove, cell, {Pick::of(to), Pick::of(facing)});
            }
        }
        offer(ActionKind::RefereeRemove, cell);
        for (const ActionKind kind : {ActionKind::RefereeMark, ActionKind::RefereeUnmark}) {
            for (std::size_t marker = 0; marker < rules.markers.size(); ++marker) {
                if (rules.markers[marker].lastingStep == nullptr) {
                    offer(kind, cell, {{PickKind::Number, static_cast<std::uint8_t>(marker)}});
                }
            }
        }
    }
    for (const TileId tile : rules.tilesOf(state.turn.seat)) {
        offer(ActionKind::RefereeDraw, Cell::None, {}, tile);
    }
    return actions;
}

Driver driverFor(std::optional<Level> computer) {
    return computer ? Driver::Computer : Driver::PersonHere;
}

} // namespace

// Not `whyNot`, which also passes an action that is only begun.
bool isLegal(const Rulebook& rules, const State& state, const Action& action) {
    const std::vector<Action> legal = action.byReferee() ? refereeActions(rules, state) : legalActions(rules, state);
    return std::ranges::find(legal, action) != legal.end();
}

Match::Match(GameRecord record, Seats here, Company company) : Match(std::move(record)) {
    company_ = std::move(company);
    setClockStopped(true);
    setSeatsHere(here);
}

void Match::setSeatsHere(Seats here) {
    stopThinking();
    for (const Seat seat : rules().seats) {
        drivers_[seat] = here.has(seat) ? driverFor(record_.computers[seat]) : Driver::Elsewhere;
    }
    emit driversChanged();
    letComputerMove();
}

void Match::adopt(GameRecord record, bool cut) {
    stopThinking();
    planned_.steps.clear();
    const bool grew = record.last() > record_.last();
    record_ = std::move(record);
    sinceCharged_.start();
    decisionNumber_ += cut || grew ? 1 : 0;
    if (cut) {
        emit rewound();
    } else if (grew) {
        emit advanced();
    } else {
        emit termsChanged();
    }
    letComputerMove();
}

void Match::setProposal(const std::optional<Proposal>& proposal) {
    if (std::exchange(proposal_, proposal) != proposal) {
        emit termsChanged();
    }
}

Match::Match(GameRecord record) : record_(std::move(record)), decisionNumber_(record_.last() + 1) {
    for (const Seat seat : rules().seats) {
        drivers_[seat] = driverFor(record_.computers[seat]);
    }
    ticks_.setInterval(200);
    connect(&ticks_, &QTimer::timeout, this, [this] { passTime(static_cast<int>(sinceCharged_.restart())); });
    setClockStopped(false);
    letComputerMove();
}

bool Match::finished() const {
    return state().over() || (record_.loneBattle && !state().asking());
}

Driver Match::driver(Seat seat) const {
    return indexOf(seat) < maxSeats ? drivers_[seat] : Driver::Nobody;
}

bool Match::isPerson(Seat seat) const {
    switch (driver(seat)) {
    case Driver::PersonHere: return true;
    case Driver::Nobody:
    case Driver::Elsewhere:
    case Driver::Computer: break;
    }
    return false;
}

bool Match::personDecides(Seat seat) const {
    return !finished() && seat == state().toMove() && isPerson(seat);
}

Seat Match::seatHere() const {
    if (waitsFor(Driver::PersonHere)) {
        return state().toMove();
    }
    for (const Seats seats : {rules().seats - state().out, state().out}) {
        for (const Seat seat : seats) {
            if (driver(seat) == Driver::PersonHere) {
                return seat;
            }
        }
    }
    return Seat::None;
}

void Match::setComputer(Seat seat, std::optional<Level> level) {
    if (isShared()) {
        return;
    }
    stopThinking();
    planned_.steps.clear();
    proposal_.reset();
    record_.computers[seat] = level;
    drivers_[seat] = driverFor(level);
    emit driversChanged();
    letComputerMove();
}

void Match::setPeople(const PerSeat<Person>& people) {
    if (std::exchange(record_.people, people) != people) {
        emit termsChanged();
    }
}

std::vector<Action> Match::actionsFor(Seat seat) const {
    std::vector<Action> actions = personDecides(seat) ? legalActions(rules(), state()) : std::vector<Action>();
    std::erase_if(actions, [this](const Action& action) { return scripted() && !script_(action); });
    return actions;
}

std::vector<Action> Match::refereeActionsFor(Seat seat) const {
    return mayReferee(seat) ? refereeActions(rules(), state()) : std::vector<Action>();
}

std::optional<Rejection> Match::submit(Seat seat, int decisionNumber, const Action& action) {
    if (decisionNumber != decisionNumber_ || finished()) {
        return Rejection::Stale;
    }
    if (!personDecides(seat)) {
        return Rejection::WrongSeat;
    }
    if (!isLegal(rules(), state(), action)) {
        return Rejection::Illegal;
    }
    if (action.byReferee() ? !mayReferee(seat) : scripted() && !script_(action)) {
        return Rejection::NotPermitted;
    }
    take(action);
    return std::nullopt;
}

void Match::take(const Action& action) {
    stopThinking();
    chargeClock();
    const Turn turn = state().turn;
    record_.take(action);
    ChessClock& clock = record_.clock;
    if (turn.number > 0 && state().turn.number != turn.number && isPerson(turn.seat) && clock.left[turn.seat] > 0) {
        clock.left[turn.seat] =
            std::min(clock.left[turn.seat] + clock.increment * 1000, ChessClock::mostSeconds * 1000);
    }
    planned_.follow(action);
    goOn();
}

void Match::forfeit(Seat seat, Forfeit how) {
    stopThinking();
    chargeClock();
    planned_.steps.clear();
    proposal_.reset();
    record_.forfeit(seat, how);
    goOn();
}

void Match::goOn() {
    ++decisionNumber_;
    emit advanced();
    letComputerMove();
}

bool Match::resign(Seat seat) {
    const bool allowed = mayResign(seat);
    if (allowed && company_) {
        company_->ask(Wish::Resign, seat, 0);
    } else if (allowed) {
        forfeit(seat, Forfeit::Resigned);
    }
    return allowed;
}

bool Match::mayPropose(Seat seat, Aid aid) const {
    return !scripted() && !finished() && !proposal_ && isPerson(seat) && !record_.allows(aid);
}

bool Match::propose(Seat seat, Aid aid) {
    if (!mayPropose(seat, aid)) {
        return false;
    }
    const Wish wish = aid == Aid::Hints ? Wish::Hints : Wish::Referee;
    if (company_) {
        company_->ask(wish, seat, 0);
        return true;
    }
    Seats others;
    for (const Seat other : rules().seats - state().out - seat) {
        others |= isPerson(other) ? other : Seats();
    }
    proposal_ = {wish, seat, others.empty() ? seat : others};
    emit termsChanged();
    return true;
}

bool Match::answerProposal(Seat seat, bool agrees) {
    if (!proposal_ || !isPerson(seat) || !proposal_->awaited.has(seat)) {
        return false;
    }
    if (company_) {
        company_->answer(agrees);
        return true;
    }
    proposal_->awaited = proposal_->awaited - seat;
    if (!agrees || proposal_->awaited.empty()) {
        record_.agreed[static_cast<std::size_t>(proposal_->wish == Wish::Hints ? Aid::Hints : Aid::Referee)] = agrees;
        proposal_.reset();
    }
    emit termsChanged();
    return true;
}

Seat Match::onTheClock() const {
    return ticks_.isActive() && personDecides(state().toMove()) ? state().toMove() : Seat::None;
}

void Match::setClockStopped(bool stopped) {
    if (const bool runs = !stopped && record_.clock.seconds > 0; runs != ticks_.isActive()) {
        chargeClock();
        runs ? ticks_.start() : ticks_.stop();
    }
}

// The time since the last tick. Whoever acts before the flag is seen to fall has acted in time.
void Match::chargeClock() {
    if (const Seat seat = onTheClock(); seat != Seat::None && record_.clock.left[seat] > 0) {
        record_.clock.left[seat] -=
            static_cast<int>(std::min<qint64>(sinceCharged_.elapsed(), record_.clock.left[seat] - 1));
    }
    sinceCharged_.start();
}

void Match::passTime(int milliseconds) {
    if (const Seat seat = onTheClock(); seat != Seat::None) {
        int& left = record_.clock.left[seat];
        const int before = std::exchange(left, std::max(0, left - milliseconds));
        if ((before + 999) / 1000 != (left + 999) / 1000) {
            emit clockChanged();
        }
        callTime();
    }
}

// Where others play on, a player cannot leave in the middle of a question, and gives the first answer instead.
void Match::callTime() {
    const Seat seat = onTheClock();
    while (personDecides(seat) && record_.clock.left[seat] == 0) {
        record_.mayForfeit(seat) ? forfeit(seat, Forfeit::OutOfTime) : take(legalActions(rules(), state()).front());
    }
}

void Match::setScript(Script script) {
    dropHint();
    script_ = std::move(script);
}

std::optional<int> Match::undoPoint() const {
    for (int i = record_.last(); i > 0; --i) {
        const Decision& decision = record_.decisions[i];
        const bool byPerson = isPerson(decision.seat);
        if (decision.forfeit == Forfeit::OutOfTime ||
            (!record_.casual && !isShared() &&
             (!byPerson || decision.forfeit || std::ranges::any_of(decision.events, revealsSomething)))) {
            break;
        }
        if (byPerson) {
            return i - 1;
        }
    }
    return std::nullopt;
}

bool Match::undo(Seat seat) {
    if (!mayUndo(seat)) {
        return false;
    }
    if (company_) {
        company_->ask(Wish::Undo, seat, undoPoint().value());
        return true;
    }
    stopThinking();
    chargeClock();
    planned_.steps.clear();
    record_.rewindTo(undoPoint().value());
    ++decisionNumber_;
    emit rewound();
    letComputerMove();
    return true;
}

bool Match::askForHint(Seat seat) {
    if (!mayTakeHint(seat)) {
        return false;
    }
    if (!adviser_.busy()) {
        adviser_.advise(record_, record_.last(), [this](const TurnPlan& plan) { emit hinted(plan); });
    }
    return true;
}

bool Match::mayTakeHintAfter(int decision) const {
    return !scripted() && (record_.allows(Aid::Hints) || state().over()) && decision >= 0 &&
           decision < record_.last() && record_.decisions[decision].after;
}

bool Match::askForHintAfter(int decision) {
    if (!mayTakeHintAfter(decision)) {
        return false;
    }
    adviser_.advise(record_, decision, [this](const TurnPlan& plan) { emit hinted(plan); });
    return true;
}

void Match::setHeld(bool held) {
    held_ = held && !isShared();
    held_ ? stopThinking() : letComputerMove();
}

void Match::stopThinking() {
    computer_.stop();
    adviser_.stop();
}

void Match::letComputerMove() {
    if (held_ || computer_.busy() || !waitsFor(Driver::Computer)) {
        return;
    }
    const auto move = [this](const TurnPlan& plan) {
        planned_ = plan;
        take(plan.steps.front().action);
    };
    if (planned_.steps.empty()) {
        computer_.think(record_, *record_.computers[state().toMove()], move);
    } else {
        computer_.recall(planned_, move);
    }
}

} // namespace hexwright
