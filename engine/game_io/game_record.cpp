#include "engine/game_io/game_record.h"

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

} // namespace

GameRecord GameRecord::begin(std::shared_ptr<const Rulebook> rules, const State& origin, bool loneBattle) {
    GameRecord record{.rules = std::move(rules), .origin = std::make_shared<State>(origin), .loneBattle = loneBattle};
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

bool GameRecord::take(const WrittenAction& written, Problems& problems) {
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
