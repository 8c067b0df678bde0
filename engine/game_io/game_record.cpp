#include "engine/game_io/game_record.h"

#include "engine/changes/pieces.h"
#include "engine/game/forecast.h"
#include "engine/game_io/action_text.h"

namespace hexwright {
namespace {

struct EventList final : Observer {
    void notice(const Event& event, const State& /*state*/) override { events.push_back(event); }
    std::vector<Event> events;
};

struct BeatList final : Observer {
    void notice(const Event& event, const State& state) override { beats.push_back({event, state}); }
    std::vector<Beat> beats;
};

State opened(const GameRecord& record, Observer& observer) {
    State state = *record.origin;
    if (record.loneBattle) {
        beginLoneBattle(*record.rules, state, state.turn.seat, &observer);
    } else {
        start(*record.rules, state, &observer);
    }
    return state;
}

std::string forfeitText(const Rulebook& rules, Seat seat, Forfeit how) {
    return (how == Forfeit::Resigned ? "resign " : "out-of-time ") + rules.player(seat).id;
}

// Nobody, if several sides would be left.
Seats winnersWithout(const Rulebook& rules, const State& state, Seat seat) {
    const Seats rest = rules.seats - state.out - rules[seat].allies;
    return !rest.empty() && (rest - rules[*rest.begin()].allies).empty() ? rest : Seats();
}

void concede(const Rulebook& rules, State& state, Seat seat, Observer& observer) {
    Table table{rules, state, &observer};
    if (const Seats winners = winnersWithout(rules, state, seat); !winners.empty()) {
        state.result = {Verdict::HqFell, winners};
        state.question = {};
        table.tell(EventKind::GameEnded);
        return;
    }
    state.fallen |= seat;
    if (rules.forPoints()) { // where no HQ falls, so the rules put nobody out
        state.out |= seat;
        table.tell(EventKind::PlayerOut, seat);
        for (const Cell cell : CellSet(state.board.owned[seat])) {
            if (!table.tileAt(cell).shared) {
                removeUnit(table, cell);
            }
        }
        boardChanged(table);
    }
    start(rules, state, &observer);
}

} // namespace

GameRecord GameRecord::begin(std::shared_ptr<const Rulebook> rules, const State& origin, bool loneBattle) {
    GameRecord record{{}, std::move(rules), std::make_shared<State>(origin), {}, loneBattle};
    EventList told;
    const auto after = std::make_shared<State>(opened(record, told));
    record.decisions.push_back({.events = std::move(told.events), .after = after});
    return record;
}

const State& GameRecord::stateAfter(int index) const {
    while (index >= 0 && !decisions[index].after) {
        --index;
    }
    return index < 0 ? *origin : *decisions[index].after;
}

std::vector<Beat> GameRecord::beatsOf(int index) const {
    BeatList told;
    if (index == 0) {
        opened(*this, told);
    } else if (decisions[index].action && decisions[index - 1].after) {
        State state = *decisions[index - 1].after;
        apply(*rules, state, *decisions[index].action, &told);
    } else if (decisions[index].forfeit && decisions[index - 1].after) {
        State state = *decisions[index - 1].after;
        concede(*rules, state, decisions[index].seat, told);
    }
    return told.beats.size() == decisions[index].events.size() ? std::move(told.beats) : std::vector<Beat>();
}

void GameRecord::take(const Action& action) {
    const auto after = std::make_shared<State>(state());
    Decision decision{
        .seat = after->toMove(), .text = actionText(*rules, *after, action), .action = action, .after = after};
    EventList told;
    apply(*rules, *after, action, &told);
    decision.events = std::move(told.events);
    decisions.push_back(std::move(decision));
}

bool GameRecord::mayForfeit(Seat seat) const {
    const State& now = state();
    return !loneBattle && !now.over() && (rules->seats - now.out).has(seat) &&
           (!winnersWithout(*rules, now, seat).empty() || (now.turn.number > 0 && !now.asking()));
}

void GameRecord::forfeit(Seat seat, Forfeit how) {
    const auto after = std::make_shared<State>(state());
    EventList told;
    concede(*rules, *after, seat, told);
    decisions.push_back({seat, forfeitText(*rules, seat, how), std::move(told.events), std::nullopt, after, how});
}

bool GameRecord::take(const WrittenAction& written, Problems& problems) {
    for (const Seat seat : rules->seats) {
        for (const Forfeit how : {Forfeit::Resigned, Forfeit::OutOfTime}) {
            if (written.text != forfeitText(*rules, seat, how)) {
                continue;
            }
            const bool allowed = mayForfeit(seat);
            allowed ? forfeit(seat, how) : problems.push_back({Fault::IllegalAction, {written.text}, written.at});
            return allowed;
        }
    }
    const auto action = readAction(*rules, state(), written.text, problems, written.at);
    if (!action) {
        return false;
    }
    if (whyNot(*rules, state(), *action)) {
        problems.push_back({Fault::IllegalAction, {written.text}, written.at});
        return false;
    }
    take(*action);
    return true;
}

void GameRecord::rewindTo(int index) {
    while (index > 0 && !decisions[index].after) {
        --index;
    }
    decisions.resize(index + 1);
}

} // namespace hexwright
