#include "app/remote/ledger.h"

#include "app/carriers/sealing.h"
#include "app/session/game_plan.h"
#include "app/session/series.h"
#include "engine/game_io/action_text.h"
#include "engine/game_io/event_io.h"
#include "engine/pack_io/pack_writer.h"

namespace hexwright {
namespace {

constexpr int protocolVersion = 1;
constexpr int stepHashBytes = 16;

void spellOut(const YamlNode& node, QByteArray& text) {
    text.append(node.text).append('(');
    for (const auto* children : {&node.keys, &node.items}) {
        for (const YamlNode& child : *children) {
            spellOut(child, text);
        }
    }
    text.append(')');
}

void spellOut(const Rulebook& rules, const State& state, QByteArray& text) {
    spellOut(positionNode(rules, state, [](const Pack& pack) { return pack.id; }), text);
    text.append(static_cast<char>(indexOf(state.toMove())));
}

QString stateName(const GameRecord& record) {
    QByteArray text;
    spellOut(*record.rules, record.state(), text);
    return hexNameOf(text);
}

// In no order, since a draw moves them.
std::multiset<QByteArray> packsOf(const GameRecord& record) {
    std::multiset<QByteArray> packs;
    for (const PlayerSetup& player : record.rules->setup.players) {
        QByteArray text;
        spellOut(packNode(*player.faction, Detail::SelfContained), text);
        for (const auto& addOn : player.addOns) {
            spellOut(packNode(*addOn, Detail::SelfContained), text);
        }
        packs.insert(text);
    }
    return packs;
}

void playOut(const Rulebook& rules, State state, int stream, QByteArray& text) {
    Random random(1, stream);
    std::vector<Fan> fans;
    for (int left = 200; left > 0 && !state.over(); --left) {
        listFans(rules, state, fans);
        if (fans.empty()) {
            break;
        }
        const Action action = randomAction(fans, random);
        text.append(actionText(rules, state, action));
        apply(rules, state, action);
    }
    spellOut(rules, state, text);
}

std::optional<bool> voteOf(const Members& members, const QString& voter, const QString& asker, int index) {
    if (const auto letter = members.find(voter); letter != members.end()) {
        for (const Vote& vote : letter->second.votes) {
            if (vote.asker == asker && vote.request == index) {
                return vote.agrees;
            }
        }
    }
    return std::nullopt;
}

} // namespace

QString rulesSignature() {
    static const QString signature = [] {
        QByteArray text = QByteArray::number(protocolVersion);
        for (const WordInfo& word : vocabulary()) {
            text.append(word.spelling);
        }
        const std::span<const PackFile> factions = baseFactionFiles();
        for (int i = 0; i < std::ssize(factions); ++i) {
            Problems none;
            const auto rules =
                compile({.players = {{.id = seatId(0), .faction = factions[i].pack},
                                     {.id = seatId(1), .faction = factions[(i + 1) % factions.size()].pack}}},
                        none);
            playOut(*rules, GameRecord::begin(rules, newGame(*rules)).state(), i, text);
        }
        return hexNameOf(text);
    }();
    return signature;
}

QString proofOf(const GameRecord& record) {
    QByteArray text;
    for (int stream = 0; stream < 8; ++stream) {
        playOut(*record.rules, record.state(), stream, text);
    }
    return hexNameOf(text);
}

// Each player's language, which a game between programs has no other use for, carries their old seat along.
std::optional<GameRecord> withSittersMoved(TableTerms terms, PerSeat<Sitter>& sitters,
                                           const std::function<std::optional<GameRecord>(const TableTerms&)>& begin) {
    for (int seat = 0; seat < maxSeats; ++seat) {
        terms.people.values[seat].language = std::to_string(seat);
    }
    std::optional<GameRecord> record = begin(terms);
    const PerSeat<Sitter> before = sitters;
    for (int seat = 0; record && seat < maxSeats; ++seat) {
        sitters.values[seat] = before.values[std::stoi(std::exchange(record->people.values[seat].language, {}))];
    }
    return record;
}

Ledger::Ledger(GameRecord start, const std::vector<Sitter>& seats, QString host)
    : record_(std::move(start)), host_(std::move(host)) {
    for (const Seat seat : record_.rules->seats) {
        sitters_[seat] = seats.at(indexOf(seat));
        record_.computers[seat] = sitters_[seat].computer;
        record_.people[seat] = {sitters_[seat].name.toStdString()};
    }
    record_.casual = false;
    record_.agreed = {};
    stoodAt_ << stateName(record_);
}

bool Ledger::fits(const GameRecord& saved) const {
    return packsOf(saved) == packsOf(record_) && (stoodAt_.contains(stateName(saved)) || saved.last() > record_.last());
}

Seats Ledger::seatsOf(const QString& member) const {
    Seats seats;
    for (const Seat seat : record_.rules->seats) {
        seats |= sitters_[seat].member == member ? seat : Seats();
    }
    return seats;
}

QString Ledger::holder() const {
    return record_.state().over() ? host_ : sitters_[record_.state().toMove()].member;
}

bool Ledger::hasLapsed(const QString& asker, int index, const Request& request) const {
    if (!seatsOf(asker).has(request.seat) || sitters_[request.seat].computer || request.at < gameBegan_ ||
        granted_.contains({asker, index})) {
        return true;
    }
    const bool over = record_.state().over();
    switch (request.wish) {
    case Wish::Hints: return over || record_.allows(Aid::Hints);
    case Wish::Referee: return over || record_.allows(Aid::Referee);
    case Wish::Undo:
        return request.at < std::max(lastUndo_, lastActed_.value(asker)) || request.decision >= record_.last() ||
               !record_.decisions[request.decision].after;
    case Wish::Again: return !over || request.at < lastUndo_ || std::ssize(earlier_) + 1 >= limits::games;
    case Wish::Resign: break;
    }
    return over || request.at < lastUndo_ || record_.state().out.has(request.seat);
}

std::vector<Ledger::Pending> Ledger::pending(const Members& members) const {
    const State& state = record_.state();
    std::set<QString> voters;
    for (const Seat seat : record_.rules->seats - (state.over() ? Seats() : state.out)) {
        if (!sitters_[seat].computer) {
            voters.insert(sitters_[seat].member);
        }
    }
    std::vector<Pending> all;
    for (const auto& [asker, letter] : members) {
        for (int index = 0; index < std::ssize(letter.requests); ++index) {
            Pending one{asker, index, letter.requests[index]};
            bool open = one.request.at <= steps_ && !hasLapsed(asker, index, one.request);
            for (const QString& voter : open&& one.request.wish != Wish::Resign ? voters : std::set<QString>()) {
                const std::optional<bool> vote = voter == asker ? true : voteOf(members, voter, asker, index);
                open = open && vote.value_or(true);
                one.awaited += vote ? QStringList() : QStringList(voter);
            }
            if (open) {
                all.push_back(std::move(one));
            }
        }
    }
    return all;
}

Ledger::Progress Ledger::follow(const Members& members) {
    const auto letter = members.find(holder());
    if (letter == members.end()) {
        return Progress::Waits;
    }
    const std::vector<Step>& written = letter->second.steps;
    const auto step = std::ranges::lower_bound(written, steps_, {}, &Step::number);
    if (step == written.end()) {
        return Progress::Waits;
    }
    Ledger trial = *this;
    const Progress progress = step->number == steps_ ? trial.take(*step, members) : Progress::Wrong;
    if (progress != Progress::Taken) {
        return progress;
    }
    if (trial.hash_ != step->hash) {
        return Progress::Wrong;
    }
    *this = std::move(trial);
    return Progress::Taken;
}

std::optional<Step> Ledger::write(Step step, const Members& members) {
    step.number = steps_;
    if (take(step, members) != Progress::Taken) {
        return std::nullopt;
    }
    step.hash = hash_;
    return step;
}

// Nothing changes unless it is taken.
Ledger::Progress Ledger::take(const Step& step, const Members& members) {
    const QString writer = holder();
    if (step.asker.isEmpty()) {
        if (!act(step)) {
            return Progress::Wrong;
        }
    } else {
        const auto letter = members.find(step.asker);
        if (letter == members.end() || step.request >= std::ssize(letter->second.requests)) {
            return Progress::Waits;
        }
        const std::vector<Pending> all = pending(members);
        const auto asked = std::ranges::find_if(
            all, [&](const Pending& one) { return one.asker == step.asker && one.index == step.request; });
        if (asked != all.end() && !asked->awaited.isEmpty()) {
            return Progress::Waits;
        }
        if (asked == all.end() || !grant(*asked, step.seed)) {
            return Progress::Wrong;
        }
    }
    stoodAt_ << stateName(record_);
    QByteArray text = hash_ + (stoodAt_.last() + step.action + step.asker).toUtf8() + QByteArray::number(step.request);
    for (const Event& event : step.asker.isEmpty() ? record_.decisions.back().events : std::vector<Event>()) {
        spellOut(eventNode(*record_.rules, event), text);
    }
    hash_ = digestOf(text, stepHashBytes);
    lastWriter_ = writer;
    ++steps_;
    return Progress::Taken;
}

bool Ledger::act(const Step& step) {
    if (record_.state().over()) {
        return false;
    }
    const Rulebook& rules = *record_.rules;
    const Seat seat = record_.state().toMove();
    const Turn turn = record_.state().turn;
    const std::string text = step.action.left(1000).toStdString();
    Problems ignored;
    ChessClock& clock = record_.clock;
    if (text == "out-of-time " + rules.player(seat).id && clock.seconds > 0 && record_.mayForfeit(seat)) {
        record_.forfeit(seat, Forfeit::OutOfTime);
    } else if (const auto action = readAction(rules, record_.state(), text, ignored);
               action && isLegal(rules, record_.state(), *action) &&
               (!action->byReferee() || record_.allows(Aid::Referee))) {
        record_.take(*action);
    } else {
        return false;
    }
    const auto withIncrement = [&](Seat whose) {
        return std::min(clock.left[whose] + clock.increment * 1000, ChessClock::mostSeconds * 1000);
    };
    clock.left[seat] = std::min(step.millisecondsLeft, withIncrement(seat));
    // Another's answer has ended this seat's turn.
    if (turn.seat != seat && turn.number > 0 && record_.state().turn.number != turn.number &&
        !sitters_[turn.seat].computer && clock.left[turn.seat] > 0) {
        clock.left[turn.seat] = withIncrement(turn.seat);
    }
    if (!sitters_[seat].computer) {
        lastActed_[sitters_[seat].member] = steps_ + 1;
    }
    return true;
}

bool Ledger::grant(const Pending& granted, int seed) {
    const Request& request = granted.request;
    switch (request.wish) {
    case Wish::Hints: record_.agreed[static_cast<std::size_t>(Aid::Hints)] = true; break;
    case Wish::Referee: record_.agreed[static_cast<std::size_t>(Aid::Referee)] = true; break;
    case Wish::Undo:
        record_.rewindTo(request.decision);
        lastUndo_ = steps_ + 1;
        ++undos_;
        break;
    case Wish::Again: playAgain(seed); break;
    case Wish::Resign:
        if (!record_.mayForfeit(request.seat)) {
            return false;
        }
        record_.forfeit(request.seat, Forfeit::Resigned);
        break;
    }
    granted_.emplace(granted.asker, granted.index);
    return true;
}

void Ledger::playAgain(int seed) {
    earlier_.push_back(record_);
    record_ = withSittersMoved(TableTerms(record_), sitters_, [&](const TableTerms& terms) {
                  GameRecord ended = record_;
                  static_cast<TableTerms&>(ended) = terms;
                  return hasNextGame(ended) ? nextGameOf(ended, seed) : rematchOf(ended, seed);
              }).value();
    gameBegan_ = steps_ + 1;
}

} // namespace hexwright
