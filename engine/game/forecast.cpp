#include "engine/game/forecast.h"

#include "engine/battle/battle.h"
#include "engine/changes/budget.h"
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
        for (const Action& action : answersTo(state)) {
            const auto next = std::make_unique<State>(state);
            apply(rules_, *next, action);
            answers_.push_back(action);
            answersLeft_ -= 1 + budget::chainedSince(state.work, next->work) / 4;
            if (answersLeft_ < 0 || !explore(*next)) {
                return false;
            }
            answers_.pop_back();
        }
        return true;
    }

    std::vector<Outcome> outcomes;

private:
    // After the battle nothing attacks, so one facing of a tile that arrives stands for all.
    [[nodiscard]] std::vector<Action> answersTo(const State& state) const {
        std::vector<Action> answers = legalActions(rules_, state);
        const bool arrives = state.question.ask == Ask::Facing && state.question.cell == Cell::None;
        answers.resize(
            arrives && !state.battle.raging() && !facingMatters(rules_[state.question.tile]) ? 1 : answers.size());
        return answers;
    }

    static bool facingMatters(const TileRules& tile) {
        return !tile.face.net.empty() || !tile.face.link.empty() ||
               tile.kit.moments.meets({Word::WhenPlaced, Word::WhenEntering, Word::WhenAfterBattle});
    }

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
            const Unit& unit = after.units[cell];
            if (before_.cellOf(unit.id) == Cell::None) {
                outcome.placed.push_back({cell, unit.tile});
            } else if (unit.wounds > 0) {
                outcome.wounds[cell] = unit.wounds;
            }
        }
        const auto same = [&](const Outcome& other) {
            return other.destroyed == outcome.destroyed && other.wounds == outcome.wounds &&
                   other.moved == outcome.moved;
        };
        const auto known = std::ranges::find_if(outcomes, same);
        if (known == outcomes.end()) {
            outcomes.push_back(std::move(outcome));
            return;
        }
        for (const Arrival& arrival : outcome.placed) {
            if (std::ranges::count(known->placed, arrival) == 0) {
                known->placed.push_back(arrival);
            }
        }
    }

    const Rulebook& rules_;
    const Board& before_;
    int answersLeft_;
    std::vector<Action> answers_;
};

void beginAlone(Table table, Seat starter, bool imagined) {
    table.state.result = {};
    table.state.work = 0;
    beginBattle(table, BattleCause::Alone, starter);
    table.state.battle.imagined = imagined;
    advance(table);
}

} // namespace

void beginLoneBattle(const Rulebook& rules, State& state, Seat starter, Observer* observer) {
    beginAlone({rules, state, observer}, starter, false);
}

void imagineBattle(const Rulebook& rules, State& state, Seat starter) {
    beginAlone({rules, state, nullptr}, starter, true);
}

void fightLoneBattle(const Rulebook& rules, State& state, Seat starter, Observer* observer) {
    constexpr std::int64_t patience = 1000;
    std::int64_t work = 0;
    for (beginLoneBattle(rules, state, starter, observer); state.asking();) {
        apply(rules, state, work < patience ? answerByPolicy(rules, state, &work) : firstAnswer(rules, state),
              observer);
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
