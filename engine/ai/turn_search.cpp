#include "engine/ai/turn_search.h"

#include "engine/ai/look_ahead.h"
#include "engine/game/setting_up.h"

namespace hexwright {
namespace {

// A line may get this much worse on its way to something better.
constexpr int tolerance = 60;
constexpr int answersAhead = 2;
constexpr int fewAnswers = 8;
constexpr int mostOpeningActions = 3;
constexpr std::size_t mostOpenings = 16;

} // namespace

bool TurnSearch::stillDeciding(const State& state) const {
    if (state.turn.stage == TurnStage::PlacingHqs) {
        return isSettingUp(rules_, state);
    }
    return state.toMove() == seat_ && !isPaused(state);
}

bool TurnSearch::spent() const {
    return evaluator_.work > effort_.work || (effort_.stop != nullptr && *effort_.stop);
}

// Lines of equal value are nearly always the same line in another order, or with a facing that does not matter.
void TurnSearch::record(const Line& line, const Action* last, int value) {
    const auto place = std::ranges::find_if(results_, [&](const Line& other) { return other.value <= value; });
    if (place - results_.begin() == effort_.results || (place != results_.end() && place->value == value)) {
        return;
    }
    Line& added = *results_.insert(place, line);
    added.value = value;
    if (last != nullptr) {
        added.actions.push(*last);
    }
    results_.resize(std::min<std::size_t>(results_.size(), effort_.results));
}

void TurnSearch::keep(const Child& child) {
    std::vector<Child>& kept = children_[beam_[child.parent].opening];
    const auto place = std::ranges::find_if(kept, [&](const Child& other) { return other.promise <= child.promise; });
    if (place != kept.end() && place->promise == child.promise && !child.asking) {
        *place = child.luck > place->luck ? child : *place;
        return;
    }
    // A question has few answers, and the worth of one often shows only after the next.
    const std::size_t room = widthEach_ + (child.asking ? 1 : 0);
    if (static_cast<std::size_t>(place - kept.begin()) < room) {
        kept.insert(place, child);
        kept.resize(std::min(kept.size(), std::max(room, kept.size() - 1)));
    }
}

// R2.2: what to discard shows only in what is done with the rest, so each choice gets a beam of its own.
void TurnSearch::addOpenings(const State& state, const Line& line) {
    const bool opens = state.turn.mustDiscard && !state.asking() && stillDeciding(state);
    if (!opens || line.actions.size() == mostOpeningActions) {
        beam_.push_back({state, line, std::numeric_limits<int>::min() / 2, static_cast<int>(beam_.size())});
        return;
    }
    std::vector<Fan> fans;
    listFans(rules_, state, fans);
    forEachDistinct(fans, [&](const Action& action) {
        if (beam_.size() >= mostOpenings && !line.actions.empty() && action != fans.front().action) {
            return;
        }
        const auto next = std::make_unique<State>(state);
        Line longer = line;
        longer.actions.push(action);
        playOn(rules_, *next, action, seat_, evaluator_.work);
        addOpenings(*next, longer);
    });
}

// An action that asks its own player something, such as how to turn a unit, is worth as much as its best answer.
Evaluator::Judgement TurnSearch::judgeAnswered(State& state, int questions) {
    FixedList<Action, fewAnswers + 1> answers;
    if (questions > 0 && state.asking() && !state.over() && !state.battle.active()) {
        std::vector<Fan> fans;
        listFans(rules_, state, fans);
        forEachDistinct(fans, [&](const Action& answer) {
            if (!answers.full()) {
                answers.push(answer);
            }
        });
    }
    if (answers.empty() || answers.full()) {
        answerTheRest(rules_, state, evaluator_.work);
        return evaluator_.judge(state, seat_);
    }
    Evaluator::Judgement best{-2 * certainWin, -2 * certainWin};
    for (const Action& answer : answers) {
        State next = state;
        playOn(rules_, next, answer, seat_, evaluator_.work);
        const Evaluator::Judgement judged = judgeAnswered(next, questions - 1);
        best = {std::max(best.value, judged.value), std::max(best.promise, judged.promise)};
    }
    return best;
}

void TurnSearch::expand(int parent) {
    const Node& node = beam_[parent];
    listFans(rules_, node.state, fans_);
    forEachDistinct(fans_, [&](const Action& action) {
        if (action.kind == ActionKind::End || (!results_.empty() && spent())) {
            return;
        }
        trial_ = node.state;
        playOn(rules_, trial_, action, seat_, evaluator_.work);
        const bool goesOn = stillDeciding(trial_) && node.line.actions.size() + 1 < node.line.actions.capacity;
        const bool asking = goesOn && trial_.asking();
        // The HQs of one player are placed together, and a line that has placed fewer would look safer.
        const bool whole = !goesOn || (!trial_.turn.mustDiscard && trial_.turn.stage != TurnStage::PlacingHqs);
        const auto [value, promise] = judgeAnswered(trial_, asking && !node.state.asking() ? answersAhead : 0);
        if (whole || results_.empty()) {
            // One less, so that the same line with its answers comes first.
            record(node.line, &action, whole ? value - (asking ? 1 : 0) : -2 * certainWin);
        }
        if (goesOn && (asking || !whole || node.state.asking() || promise > node.promise - tolerance)) {
            keep({parent, action, promise, random_->below(1024), asking});
        }
    });
}

State TurnSearch::endOf(const State& start, const Line& line) {
    State state = start;
    for (const Action& action : line.actions) {
        playOn(rules_, state, action, start.toMove(), evaluator_.work);
    }
    answerTheRest(rules_, state, evaluator_.work);
    if (!state.over() && state.turn.stage == TurnStage::Acting && !state.turn.mustDiscard) {
        applyWithinTurn(rules_, state, {.kind = ActionKind::End});
        answerTheRest(rules_, state, evaluator_.work);
    }
    return state;
}

void TurnSearch::playTurn(State& state, const Effort& effort, Random& random) {
    if (!state.over() && !isPaused(state)) {
        state = endOf(state, search(state, effort, random).front());
    }
}

std::vector<Line> TurnSearch::search(const State& start, const Effort& effort, Random& random) {
    effort_ = effort;
    effort_.work += evaluator_.work;
    random_ = &random;
    seat_ = start.toMove();
    beam_.clear();
    results_.clear();
    addOpenings(start, {});
    for (Node& node : beam_) {
        const bool mayStop = !node.state.asking() && node.state.turn.stage != TurnStage::PlacingHqs &&
                             (!node.state.turn.mustDiscard || !stillDeciding(node.state));
        if (mayStop) {
            trial_ = node.state;
            record(node.line, nullptr, evaluator_.judge(trial_, seat_).value);
        }
    }
    children_.resize(beam_.size());
    widthEach_ = std::max(1, effort.width / static_cast<int>(beam_.size()));
    std::erase_if(beam_, [&](const Node& node) { return !stillDeciding(node.state); });
    while (!beam_.empty() && (results_.empty() || !spent())) {
        std::ranges::for_each(children_, [](std::vector<Child>& kept) { kept.clear(); });
        for (int parent = 0; parent < std::ssize(beam_); ++parent) {
            expand(parent);
        }
        nextBeam_.clear();
        for (const std::vector<Child>& kept : children_) {
            for (const Child& child : kept) {
                Node& node = nextBeam_.emplace_back(beam_[child.parent]);
                playOn(rules_, node.state, child.action, seat_, evaluator_.work);
                node.line.actions.push(child.action);
                node.promise = child.promise;
            }
        }
        std::swap(beam_, nextBeam_);
    }
    return results_;
}

} // namespace hexwright
