#include "engine/review/scales.h"

#include "engine/ai/look_ahead.h"
#include "engine/game/policy.h"
#include "engine/game/setting_up.h"
#include "engine/puzzles/finder.h"
#include "engine/standing/standing.h"

#include <set>

namespace hexwright {
namespace {

constexpr TurnSearch::Effort effortOfAReply{.width = 1, .work = 2'500};
constexpr TurnSearch::Effort effortAfterADraw{.width = 3, .work = 4'000};
constexpr int mostCandidates = 20;
constexpr std::size_t longestCourse = 200;
constexpr std::uint64_t firstChoosingDraw = 1000; // clear of those that a prospect rests on
constexpr std::uint64_t firstLuckDraw = 2000;

// `playOn` keeps its answers to itself, so they are found again by where they lead.
Action answerLeadingTo(const Rulebook& rules, const State& state, Seat player, const State& foreseen) {
    std::vector<Fan> fans;
    listFans(rules, state, fans);
    std::optional<Action> found;
    int tries = 40;
    forEachDistinct(fans, [&](const Action& answer) {
        if (!found && tries-- > 0) {
            State trial = state;
            std::int64_t work = 0;
            playOn(rules, trial, answer, player, work);
            found = outcomeKey(rules, trial) == outcomeKey(rules, foreseen) ? std::optional(answer) : std::nullopt;
        }
    });
    return found ? *found : firstAnswer(rules, state);
}

// Equal for courses that differ only in order, facings and discards.
std::uint64_t ideaOf(const Course& course) {
    std::uint64_t sum = 0;
    for (const Action& action : course.actions) {
        sum += action.kind == ActionKind::Discard ? 0 : gistOf(action);
    }
    return sum;
}

} // namespace

std::uint64_t outcomeKey(const Rulebook& rules, const State& state) {
    std::uint64_t key = boardKey(state) + static_cast<std::uint64_t>(state.result.verdict);
    for (const Seat seat : rules.seats) {
        for (const TileId tile : state[seat].hand) {
            key += Random(indexOf(tile)).next();
        }
    }
    return key;
}

Scales::Scales(const Rulebook& rules, const State& state, const Thoroughness& thoroughness,
               const std::atomic<bool>* stop)
    : rules_(rules), thoroughness_(thoroughness), stop_(stop), random_(state.turn.number),
      start_(imagined(rules, state, random_)),
      seat_(state.over() || isPaused(state) ? state.turn.seat : state.toMove()),
      ownTurn_(seat_ == state.turn.seat && state.turn.stage != TurnStage::PlacingHqs &&
               state.battle.cause != BattleCause::Alone),
      sides_(sideLeaders(rules)), evaluator_(rules, thoroughness_.style.weights), search_(rules, evaluator_) {}

bool Scales::isOpen(const State& state) const {
    if (state.over() || state.toMove() != seat_) {
        return false;
    }
    return state.asking() ||
           (state.turn.stage == TurnStage::PlacingHqs ? isSettingUp(rules_, state) : ownTurn_ && !isPaused(state));
}

// False if nothing can be foreseen past it.
bool Scales::extend(Course& course, const Action& action) const {
    course.actions.push_back(action);
    State after = course.state;
    course.draws = drawsWith(rules_, after, action) && after.turn.stage != TurnStage::PlacingHqs;
    if (!course.draws) {
        course.state = after;
    }
    return !course.draws;
}

void Scales::follow(Course& course, std::span<const Action> own) {
    const State& state = course.state;
    for (const Action& action : own) {
        if (course.draws || !isOpen(state) || whyNot(rules_, state, action)) {
            return;
        }
        State foreseen = state;
        playOn(rules_, foreseen, action, seat_, evaluator_.work);
        for (bool goesOn = extend(course, action); goesOn && !state.over() && state.asking() &&
                                                   state.toMove() != seat_ && course.actions.size() < longestCourse;) {
            goesOn = extend(course, answerLeadingTo(rules_, state, seat_, foreseen));
        }
    }
}

void Scales::close(Course& course) const {
    const State& state = course.state;
    while (!course.draws && !state.over() && course.actions.size() < longestCourse) {
        if (state.asking()) {
            extend(course, state.battle.step == Battle::Step::Phases ? answerByPolicy(rules_, state)
                                                                     : firstAnswer(rules_, state));
        } else if (ownTurn_ && isOpen(state)) {
            extend(course, state.turn.mustDiscard ? firstAnswer(rules_, state) : Action{.kind = ActionKind::End});
        } else {
            return;
        }
    }
}

Course Scales::courseOf(std::span<const Action> own) {
    Course course{.state = start_};
    follow(course, own);
    if (!course.draws && isOpen(course.state)) {
        const SearchBudget& budget = thoroughness_.style.budget;
        const Line line = search_.search(course.state, {budget.width, 1, budget.search, stop_}, random_).front();
        follow(course, line.actions);
    }
    close(course);
    return course;
}

// A beam can miss a win that takes several quiet steps, and is too hopeful of the answers.
std::vector<Course> Scales::candidates() {
    const SearchBudget& budget = thoroughness_.style.budget;
    std::vector<Course> found;
    std::set<std::uint64_t> seen;
    const auto add = [&](Course course) {
        close(course);
        const std::uint64_t key = outcomeKey(rules_, course.state) + (course.draws ? gistOf(course.actions.back()) : 0);
        if (!course.actions.empty() && seen.insert(key).second) {
            found.push_back(std::move(course));
        }
    };
    if (ownTurn_ && !start_.asking() && mayWinNow(rules_, start_)) {
        Prover prover(rules_, Goal::Win, seat_);
        prover.allow(std::max<std::int64_t>(budget.search, 60'000), stop_);
        Course win{.state = start_};
        for (const Action& action : prover.solution(start_)) {
            extend(win, action);
        }
        if (win.state.over()) {
            add(std::move(win));
        }
    }
    const int wanted = std::clamp(budget.candidates, 6, mostCandidates);
    for (const Line& line : search_.search(start_, {budget.width, wanted, budget.search, stop_}, random_)) {
        Course course{.state = start_};
        follow(course, line.actions);
        add(std::move(course));
    }
    if (found.empty()) {
        found.push_back({.state = start_});
        extend(found.back(), firstAnswer(rules_, start_));
    }
    return found;
}

// Successive halving, in which a course that only turns a tile of a better one another way goes last.
std::vector<Course> Scales::best(int wanted) {
    std::vector<Course> courses = candidates();
    std::vector<std::pair<double, const Course*>> field;
    for (const Course& course : courses) {
        // What the evaluation makes of it counts as much as two replies, and a win ends the matter.
        const double own = course.state.result.winners.has(seat_) ? 1e6
                           : course.draws ? 2 * expectedIn(afterReply(course, firstChoosingDraw - 1))[seat_]
                                          : 2 * expectedIn(course.state)[seat_];
        field.emplace_back(own, &course);
    }
    const std::int64_t limit = evaluator_.work + thoroughness_.style.budget.replies;
    const bool won = courses.front().state.result.winners.has(seat_);
    std::uint64_t draw = firstChoosingDraw;
    for (int draws = 3; std::ssize(field) > wanted; draws += draws / 2) {
        for (int i = 0; i < draws && ownTurn_ && !won && evaluator_.work < limit && !stopped(); ++i, ++draw) {
            for (auto& entry : field) {
                entry.first += expectedIn(afterReply(*entry.second, draw))[seat_];
            }
        }
        std::ranges::stable_sort(field, std::greater(), &std::pair<double, const Course*>::first);
        if (wanted > 1) {
            std::set<std::uint64_t> ideas;
            std::set<const Course*> firsts;
            for (const auto& entry : field) {
                firsts.insert(ideas.insert(ideaOf(*entry.second)).second ? entry.second : nullptr);
            }
            std::ranges::stable_partition(field, [&](const auto& entry) { return firsts.contains(entry.second); });
        }
        field.resize(std::max<std::size_t>(wanted, field.size() / 2));
    }
    std::vector<Course> chosen;
    std::ranges::transform(field, std::back_inserter(chosen), [](const auto& entry) { return *entry.second; });
    return chosen;
}

State Scales::afterReply(const Course& course, std::uint64_t draw) {
    Random random(start_.turn.number, 1 + draw);
    State state = imagined(rules_, course.state, random);
    if (course.draws) {
        playOn(rules_, state, course.actions.back(), seat_, evaluator_.work);
    }
    if (!ownTurn_) {
        return state;
    }
    search_.playTurn(state, effortAfterADraw, random);
    if (!state.over() && isPaused(state)) {
        resume(rules_, state);
        answerTheRest(rules_, state, evaluator_.work);
        search_.playTurn(state, effortOfAReply, random);
    }
    return state;
}

Chances Scales::expectedIn(const State& state) {
    Chances own;
    double sum = 0;
    for (const Seat side : sides_) {
        if (sides_.size() == 2 && side == sides_.back()) {
            own[side] = 1 - sum;
        } else {
            State trial = state;
            answerTheRest(rules_, trial, evaluator_.work);
            const int value = evaluator_.judge(trial, side).value;
            own[side] = std::abs(value) >= certainWin && trial.over() ? (value > 0 ? 1 : 0) : chanceOf(value / 1000.0);
        }
        sum += own[side];
    }
    Chances chances;
    for (const Seat seat : rules_.seats) {
        chances[seat] = own[*rules_[seat].allies.begin()] / sum;
    }
    return chances;
}

double Scales::calibrated(double expected) const {
    return sides_.size() == 2 ? fittedCalibration(expected, latenessOf(rules_, start_)) : expected;
}

Prospect Scales::prospectOf(const Course& course) {
    Prospect prospect;
    const bool settled = course.state.over();
    const int draws = settled || (!ownTurn_ && !course.draws) ? 1 : thoroughness_.draws;
    for (int draw = 0; draw < draws && (draw == 0 || !stopped()); ++draw) {
        const State state = afterReply(course, draw);
        const Chances chances = expectedIn(state);
        for (const Seat seat : rules_.seats) {
            prospect.chances[seat] += chances[seat];
        }
        prospect.risk += !settled && state.over() && chances[seat_] == 0 ? 1 : 0;
        prospect.samples.push_back(chances[seat_]);
    }
    const auto count = static_cast<double>(prospect.samples.size());
    prospect.risk /= count;
    prospect.expected = prospect.chances[seat_] / count;
    const double own = settled ? prospect.expected : calibrated(prospect.expected);
    for (const Seat seat : rules_.seats) {
        prospect.chances[seat] = rules_[seat_].allies.has(seat) ? own
                                 : sides_.size() == 2           ? 1 - own
                                                                : prospect.chances[seat] / count;
    }
    return prospect;
}

// The real draw and the others get the same quick search, so that only the tiles differ.
double Scales::luckOf(std::span<const TileId> drawn) {
    State undrawn = start_;
    PlayerState& player = undrawn[seat_];
    int count = 0;
    for (const TileId tile : drawn) {
        if (player.hand.remove(tile)) {
            player.pile.push(tile);
            ++count;
        }
    }
    if (count == 0 || start_.asking() || start_[seat_].pile.empty()) {
        return 0;
    }
    const auto average = [&](const State& from, int tiles, int draws) {
        double sum = 0;
        for (int draw = 0; draw < draws; ++draw) {
            Random random(start_.turn.number, firstLuckDraw + draw);
            State state = imagined(rules_, from, random);
            for (int i = 0; i < tiles; ++i) {
                state[seat_].hand.push(state[seat_].pile.pop());
            }
            refresh(rules_, state);
            search_.playTurn(state, {effortAfterADraw.width, 1, effortAfterADraw.work, stop_}, random);
            sum += expectedIn(state)[seat_];
        }
        return calibrated(sum / draws);
    };
    return average(start_, 0, 2) - average(undrawn, count, std::max(1, thoroughness_.draws / 2));
}

} // namespace hexwright
