#include "app/session/turn_plan.h"

#include "engine/game/setting_up.h"
#include "engine/review/advice.h"

namespace hexwright {
namespace {

// Far more than any published faction's turn; a pack may allow one without end.
constexpr std::size_t longestPlan = 40;

// Keeps the board as it stood when the first thing came that the plan does not go past.
struct Horizon final : Observer {
    void notice(const Event& event, const State& state) override {
        const bool passes = event.kind == EventKind::TurnBegan || event.kind == EventKind::BattleBegan;
        if (!board && (passes || (event.kind == EventKind::Drew && !knowsAll))) {
            board = state.board;
            turnIsOver = passes;
        }
    }

    bool knowsAll = false; // the draws, and the others' choices
    std::optional<Board> board;
    bool turnIsOver = false;
};

using NextAction = std::function<std::optional<Action>(const State&)>;

TurnPlan planned(const Rulebook& rules, State state, bool knowsAll, const NextAction& next) {
    const Seat seat = state.toMove();
    if (state.battle.active() && !knowsAll) {
        return {{{next(state).value(), state}}, state.board, true};
    }
    TurnPlan plan;
    Horizon horizon;
    horizon.knowsAll = knowsAll;
    while (!horizon.board && !state.over() && (knowsAll || state.toMove() == seat) && plan.steps.size() < longestPlan) {
        const std::optional<Action> action = next(state);
        if (!action) {
            break;
        }
        plan.steps.push_back({*action, state});
        apply(rules, state, *action, &horizon);
    }
    plan.board = horizon.board.value_or(state.board);
    plan.reachesTheEnd = horizon.turnIsOver || state.over() || state.turn.seat != seat;
    return plan;
}

NextAction eachOf(std::span<const Action> actions) {
    return [actions, taken = std::size_t{0}](const State&) mutable {
        return taken < actions.size() ? std::optional(actions[taken++]) : std::nullopt;
    };
}

} // namespace

TurnPlan TurnPlan::of(const Rulebook& rules, const State& state, Level level, Random random,
                      const std::atomic<bool>* hurry) {
    ComputerPlayer player(rules, Playstyle::of(level), random);
    return planned(rules, state, false, [&](const State& now) { return player.choose(now, hurry); });
}

TurnPlan TurnPlan::hint(const Rulebook& rules, const State& state, const std::atomic<bool>* hurry) {
    // No look ahead reaches as far as a swap in the pile, for which the computer has a rule of thumb.
    if (state.turn.stage == TurnStage::PlacingHqs && !swapsOf(rules, state).empty()) {
        return of(rules, state, Level::Hard, Random(0), hurry);
    }
    std::vector<TurnPlan> ways;
    for (const Suggestion& suggestion : adviceFor(rules, state, {}, hurry)) {
        TurnPlan way = planned(rules, state, false, eachOf(suggestion.actions));
        way.chance = suggestion.chance;
        way.reason = suggestion.reason;
        // Two that part only after another player's choice would look the same.
        if (std::ranges::none_of(ways, [&](const TurnPlan& other) {
                return std::ranges::equal(way.steps, other.steps, {}, &Step::action, &Step::action);
            })) {
            ways.push_back(std::move(way));
        }
    }
    TurnPlan best = ways.front();
    best.alternatives.assign(ways.begin() + 1, ways.end());
    return best;
}

TurnPlan TurnPlan::along(const Rulebook& rules, const State& state, std::span<const Action> actions) {
    return planned(rules, state, true, eachOf(actions));
}

void TurnPlan::follow(const std::optional<Action>& taken) {
    if (!steps.empty() && steps.front().action == taken) {
        steps.pop_front();
    } else {
        steps.clear();
    }
}

} // namespace hexwright
