#include "app/session/turn_plan.h"

namespace hexwright {
namespace {

// Far more than any published faction's turn; a pack may allow one without end.
constexpr std::size_t longestPlan = 40;

// Keeps the board as it stood when the first thing came that the player could not plan past.
struct Horizon final : Observer {
    void notice(const Event& event, const State& state) override {
        const bool passes = event.kind == EventKind::TurnBegan || event.kind == EventKind::BattleBegan;
        if (!board && (passes || event.kind == EventKind::Drew)) {
            board = state.board;
            turnIsOver = passes;
        }
    }

    std::optional<Board> board;
    bool turnIsOver = false;
};

} // namespace

TurnPlan TurnPlan::of(const Rulebook& rules, State state, Level level, Random random, const std::atomic<bool>* hurry) {
    ComputerPlayer player(rules, Playstyle::of(level), random);
    const Seat seat = state.toMove();
    TurnPlan plan;
    if (state.battle.active()) {
        return {{{player.choose(state, hurry), state}}, state.board, true};
    }
    Horizon horizon;
    while (!horizon.board && !state.over() && state.toMove() == seat && plan.steps.size() < longestPlan) {
        plan.steps.push_back({player.choose(state, hurry), state});
        apply(rules, state, plan.steps.back().action, &horizon);
    }
    plan.board = horizon.board.value_or(state.board);
    plan.reachesTheEnd = horizon.turnIsOver || state.over() || state.turn.seat != seat;
    return plan;
}

void TurnPlan::follow(const std::optional<Action>& taken) {
    if (!steps.empty() && steps.front().action == taken) {
        steps.pop_front();
    } else {
        steps.clear();
    }
}

} // namespace hexwright
