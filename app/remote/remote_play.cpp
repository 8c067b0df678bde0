#include "app/records/autosave.h"
#include "app/remote/remote_game.h"
#include "app/session/game_plan.h"
#include "app/session/series.h"

#include <QDir>

// A RemoteGame once it has begun: between the ledger and the match.
namespace hexwright {

bool RemoteGame::differsInRules(const QString& member) const {
    const auto letter = post_.members().find(member);
    if (letter == post_.members().end()) {
        return false;
    }
    const MemberLetter& own = post_.members().at(me());
    const MemberLetter& other = letter->second;
    return other.rules != own.rules ||
           (!read_.hash.isEmpty() && other.proof.startsWith(read_.hash) && other.proof != own.proof);
}

// Only the host and those with a seat can stop a game for others.
std::optional<Halt> RemoteGame::findHalt() const {
    QStringList players{journal_.invitation.host, me()};
    for (const Sitter& seat : table() ? table()->seats : std::vector<Sitter>()) {
        players << seat.member;
    }
    for (const QString& member : players) {
        if (differsInRules(member)) {
            return Halt{Halt::Cause::RulesDiffer, member};
        }
    }
    if (!start_ && !read_.hash.isEmpty()) {
        return Halt{Halt::Cause::Unreadable};
    }
    for (const QString& member : players) {
        const auto letter = post_.members().find(member);
        if (post_.unsteady().contains(member) || (letter != post_.members().end() && letter->second.stopped)) {
            return Halt{Halt::Cause::GamesDiffer, member};
        }
    }
    return std::nullopt;
}

void RemoteGame::play() {
    std::optional<Halt> halt = findHalt();
    const bool begins = !ledger_ && (!halt || halt->cause == Halt::Cause::GamesDiffer) && start_ &&
                        table()->hasBegun() && table()->game == read_;
    if (begins) {
        ledger_.emplace(*start_, table()->seats, journal_.invitation.host);
    }
    // Programs that have stopped still take the steps that fit, so that each shows the last moment that they agree on.
    for (bool moved = ledger_ && (!halt || halt->cause == Halt::Cause::GamesDiffer); moved;) {
        const Ledger::Progress progress = ledger_->follow(post_.members());
        moved = progress == Ledger::Progress::Taken;
        if (progress == Ledger::Progress::Wrong) {
            halt = Halt{Halt::Cause::GamesDiffer, ledger_->holder()};
        }
        for (const Ledger::Pending& asked : !moved && !halt && ledger_->holder() == me()
                                                ? ledger_->pending(post_.members())
                                                : std::vector<Ledger::Pending>()) {
            moved =
                moved || write({.asker = asked.asker, .request = asked.index, .seed = static_cast<int>(freshSeed())});
        }
    }
    if (begins && !halt && !journal_.savedGame.isEmpty()) {
        const LoadedGame saved = loadGame(journal_.savedGame);
        if (saved.remote == me() && saved.record && !ledger_->fits(*saved.record)) {
            halt = Halt{Halt::Cause::GamesDiffer, me()};
        }
    }
    introduce([&](MemberLetter& own) {
        own.stopped = own.stopped || (halt && halt->cause == Halt::Cause::GamesDiffer);
        own.seenEnd = !halt && ledger_ && ledger_->record().state().over() ? ledger_->steps() : own.seenEnd;
    });
    const bool wasHalted = std::exchange(halt_, halt).has_value();
    if (ledger_) {
        showInMatch();
        if (wasHalted != halt.has_value()) {
            match_->setSeatsHere(halt ? Seats() : ledger_->seatsOf(me()));
        }
    }
}

bool RemoteGame::write(const Step& step) {
    const std::optional<Step> written = ledger_->write(step, post_.members());
    if (written) {
        introduce([&](MemberLetter& own) { own.steps.push_back(*written); });
    }
    return written.has_value();
}

// The match is in the middle of a signal, so all else waits for the next update.
void RemoteGame::writeOwnActions() {
    const GameRecord& played = match_->record();
    while (played.last() > ledger_->record().last()) {
        const Decision& decision = played.decisions[ledger_->record().last() + 1];
        if (!write({.action = QString::fromStdString(decision.text),
                    .millisecondsLeft = played.clock.left[decision.seat]})) {
            introduce([](MemberLetter& own) { own.stopped = true; });
            return;
        }
        shownSteps_ = ledger_->steps();
    }
}

void RemoteGame::showInMatch() {
    const Seats here = ledger_->seatsOf(me());
    const auto current = [&] {
        GameRecord record = ledger_->record();
        for (const Seat seat : level_ ? here : Seats()) {
            record.computers[seat] = level_;
        }
        return record;
    };
    const bool advanced = std::exchange(shownSteps_, ledger_->steps()) != ledger_->steps();
    const bool cut = std::exchange(shownUndos_, ledger_->undos()) != ledger_->undos();
    if (const std::size_t round = ledger_->earlierGames().size();
        std::exchange(shownRound_, round) != round || !match_) {
        if (match_) {
            match_->disconnect(this);
            match_->setProposal({});
        }
        match_ = std::make_shared<Match>(
            current(), halt_ ? Seats() : here,
            Company{std::bind_front(&RemoteGame::ask, this), std::bind_front(&RemoteGame::answer, this)});
        connect(match_.get(), &Match::advanced, this, &RemoteGame::writeOwnActions);
        emit matchChanged();
    } else if (advanced) {
        match_->adopt(current(), cut);
    }
    const auto asked = question();
    Seats people;
    for (const Seat seat : here) {
        people |= ledger_->sitter(seat).computer ? Seats() : seat;
    }
    // A person's seat that a terminal has taken over agrees, as a computer would.
    if (asked && level_) {
        answer(true);
    }
    match_->setProposal(asked && !level_ ? std::optional(Proposal{asked->request.wish, asked->request.seat, people})
                                         : std::nullopt);
}

std::optional<Ledger::Pending> RemoteGame::question() const {
    for (Ledger::Pending& asked :
         ledger_ && !halt_ ? ledger_->pending(post_.members()) : std::vector<Ledger::Pending>()) {
        if (asked.awaited.contains(me())) {
            return std::move(asked);
        }
    }
    return std::nullopt;
}

void RemoteGame::answer(bool agrees) {
    if (const auto asked = question()) {
        introduce([&](MemberLetter& own) { own.votes.push_back({asked->asker, asked->index, agrees}); });
    }
}

void RemoteGame::ask(Wish wish, Seat seat, int decision) {
    const auto isAsked = [&](const Ledger::Pending& one) {
        return one.asker == me() && one.request.wish == wish && (wish != Wish::Resign || one.request.seat == seat);
    };
    if (ledger_ && !halt_ && std::ssize(post_.own().requests) < limits::requests &&
        std::ranges::none_of(ledger_->pending(post_.members()), isAsked)) {
        introduce([&](MemberLetter& own) { own.requests.push_back({wish, ledger_->steps(), seat, decision}); });
    }
}

bool RemoteGame::awaitsUser() const {
    return !halt_ && (match_ ? match_->waitsFor(Driver::PersonHere) || match_->proposal() : mayStart());
}

// Whoever wrote the last step must know that it has arrived, and so must a host, through whom it may have to go.
bool RemoteGame::isSettled() const {
    if (!ledger_ || halt_ || !ledger_->record().state().over()) {
        return false;
    }
    const auto knows = [this](const Sitter& seat) {
        const auto letter = post_.members().find(seat.member);
        return letter != post_.members().end() && (letter->second.seenEnd == ledger_->steps() || letter->second.left);
    };
    return (!hosts() && ledger_->lastWriter() != me()) || std::ranges::all_of(table()->seats, knows);
}

// A game that has stopped keeps the file that it had.
void RemoteGame::keepGames() {
    const bool mailed =
        post_.carrier() == nullptr && (!hasUnmailedNews() || (ledger_ && ledger_->lastWriter() != me()));
    const bool done = ledger_ && ledger_->record().state().over() && !hasNextGame(ledger_->record()) &&
                      (isSettled() || mailed) && ledger_->pending(post_.members()).empty();
    if (std::exchange(journal_.done, done) != done) {
        post_.flushSoon();
    }
    const bool fixed = ledger_ || (start_ && table()->game == read_ && !table()->draft && table()->hasSeatFor(me()));
    const int steps = ledger_ ? ledger_->steps() + 1 : 0;
    if (!fixed || halt_ || (journal_.ofTerminal && journal_.savedGame.isEmpty()) ||
        std::exchange(keptSteps_, steps) == steps) {
        return;
    }
    const std::vector<GameRecord> none;
    const std::vector<GameRecord>& earlier = ledger_ ? ledger_->earlierGames() : none;
    for (; !journal_.ofTerminal; ++journal_.savedRound) {
        const bool ended = journal_.savedRound < std::ssize(earlier);
        const GameRecord& game = ended ? earlier[journal_.savedRound] : *record();
        if (journal_.savedGame.isEmpty()) {
            QDir().mkpath(Autosave::folder());
            journal_.savedGame = Autosave::newPath(game).chopped(gameSuffix.size()) + ' ' + me().left(4) +
                                 QString::number(journal_.savedRound) + gameSuffix;
            post_.flushSoon();
        }
        if (!ended) {
            break;
        }
        keeper_.save(std::exchange(journal_.savedGame, {}), game, {});
    }
    keeper_.save(journal_.savedGame, *record(), me());
}

} // namespace hexwright
