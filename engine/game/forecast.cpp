#include "engine/game/forecast.h"

#include "engine/battle/battle.h"
#include "engine/game/policy.h"
#include "engine/game/turn.h"

namespace hexwright {
namespace {

class OutcomeSearch {
public:
    OutcomeSearch(const Rulebook& rules, const Board& before, int mostAnswers)
        : rules_(rules), before_(before), answersLeft_(mostAnswers) {}

    bool explore(const State& state) {
        if (!state.asking()) {
            record(state.board);
            return true;
        }
        for (const Action& action : legalActions(rules_, state)) {
            const auto next = std::make_unique<State>(state);
            apply(rules_, *next, action);
            answers_.push_back(action);
            if (--answersLeft_ < 0 || !explore(*next)) {
                return false;
            }
            answers_.pop_back();
        }
        return true;
    }

    std::vector<Outcome> outcomes;

private:
    void record(const Board& after) {
        Outcome outcome{.answers = answers_};
        for (const Cell cell : before_.occupied) {
            if (const Cell now = after.cellOf(before_.units[cell].id); now == Cell::None) {
                outcome.destroyed |= cell;
            } else if (now != cell) {
                outcome.moved[cell] = now;
            }
        }
        for (const Cell cell : before_.grounded) {
            outcome.destroyed |= after.cellOf(before_.foundations[cell].id) == Cell::None ? cell : CellSet();
        }
        for (const Cell cell : after.occupied) {
            if (after.units[cell].wounds > 0) {
                outcome.wounds[cell] = after.units[cell].wounds;
            }
        }
        const auto same = [&](const Outcome& other) {
            return other.destroyed == outcome.destroyed && other.wounds == outcome.wounds &&
                   other.moved == outcome.moved;
        };
        if (std::ranges::none_of(outcomes, same)) {
            outcomes.push_back(std::move(outcome));
        }
    }

    const Rulebook& rules_;
    const Board& before_;
    int answersLeft_;
    std::vector<Action> answers_;
};

} // namespace

void beginLoneBattle(const Rulebook& rules, State& state, Seat starter, Observer* observer) {
    Table table{rules, state, observer};
    state.result = {};
    beginBattle(table, BattleCause::Alone, starter);
    advance(table);
}

void fightLoneBattle(const Rulebook& rules, State& state, Seat starter, Observer* observer) {
    for (beginLoneBattle(rules, state, starter, observer); state.asking();) {
        apply(rules, state, answerByPolicy(rules, state), observer);
    }
}

std::optional<std::vector<Outcome>> battleOutcomes(const Rulebook& rules, const State& state, Seat starter,
                                                   int mostAnswers) {
    State fought = state;
    beginLoneBattle(rules, fought, starter);
    OutcomeSearch search(rules, state.board, mostAnswers);
    return search.explore(fought) ? std::optional(std::move(search.outcomes)) : std::nullopt;
}

} // namespace hexwright
