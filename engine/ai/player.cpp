#include "engine/ai/player.h"

#include "engine/ai/greedy.h"
#include "engine/ai/look_ahead.h"
#include "engine/ai/play_offs.h"
#include "engine/changes/budget.h"
#include "engine/game/setting_up.h"

#include <deque>

namespace hexwright {
namespace {

// Equal for two states in which the same plan holds.
std::uint64_t decisionKey(const State& state) {
    std::uint64_t key = boardKey(state) + state.turn.number;
    for (const TileId tile : state[state.toMove()].hand) {
        key = key * 257 + indexOf(tile);
    }
    const Question& question = state.question;
    for (const std::uint64_t part :
         {std::uint64_t{question.options}, std::uint64_t{question.op}, static_cast<std::uint64_t>(question.ask),
          std::uint64_t{state.turn.abilitiesUsed}}) {
        key = key * 0x9E3779B97F4A7C15U + part;
    }
    return key;
}

// AD6.1. No look ahead reaches that far into a pile: like goes for like, and what there is most of is missed least.
std::pair<bool, int> easeOfGivingUp(const Rulebook& rules, const State& state, const Action& swap) {
    return {rules[swap.tile].type == rules[swap.picks[0].tile()].type, state[state.turn.seat].pile.count(swap.tile)};
}

} // namespace

class ComputerPlayer::Planner {
public:
    Planner(const Rulebook& rules, const Playstyle& style)
        : rules_(rules), budget_(style.budget), evaluator_(rules, style.weights), search_(rules, evaluator_),
          playOffs_(rules, evaluator_, search_) {}

    // The next step of the plan, if things have gone as it foresaw.
    Action choose(const State& state, std::span<const Fan> fans, Random& random, const std::atomic<bool>* stop) {
        bool holds = false;
        if (!plan_.empty() && plan_.front().key == decisionKey(state)) {
            forEachDistinct(fans, [&](const Action& action) { holds = holds || action == plan_.front().action; });
        }
        if (!holds) {
            plan(imagined(rules_, state, random), random, stop);
        }
        const Action action = plan_.front().action;
        plan_.pop_front();
        return action;
    }

    [[nodiscard]] std::int64_t work() const { return evaluator_.work; }

private:
    struct Step {
        std::uint64_t key = 0;
        Action action;
    };

    // Where a battle's triggers set each other off without end, long thought buys nothing.
    [[nodiscard]] bool runsAway(State state) const {
        constexpr int dearestBattle = 100;
        std::int64_t work = 0;
        fightThrough(rules_, state, state.toMove(), work);
        return work > dearestBattle;
    }

    void plan(const State& start, Random& random, const std::atomic<bool>* stop) {
        const Seat seat = start.toMove();
        if (start.turn.number != turn_) {
            turn_ = start.turn.number;
            turnBegan_ = evaluator_.work;
        }
        // A turn that is planned again, after a draw or another player's choice, has only what is left of its budget.
        const std::int64_t left = budget_.replies - (evaluator_.work - turnBegan_);
        const bool placing = start.turn.stage == TurnStage::PlacingHqs;
        const bool weighsReplies = left > 0 && !start.asking() && !placing;
        SearchBudget budget = left > 0 || budget_.replies == 0 ? budget_ : SearchBudget();
        runaway_ = start.asking() ? runaway_ : runsAway(start);
        budget.search /= runaway_ ? 16 : 1;
        constexpr int goodPlaces = 2; // so that games do not all open alike
        const int wanted = weighsReplies ? budget.candidates : placing ? goodPlaces : 1;
        const std::vector<Line> lines = search_.search(start, {budget.width, wanted, budget.search, stop}, random);
        Line line = lines.front();
        if (weighsReplies && lines.size() > 1 && line.value < certainWin / 2) {
            line = playOffs_.best(start, lines, {budget.horizon, left * 3 / 4, stop}, random);
        } else if (placing && lines.back().value > -certainWin) {
            line = lines[random.below(static_cast<int>(lines.size()))];
        }
        plan_.clear();
        State state = start;
        for (const Action& action : line.actions) {
            plan_.push_back({decisionKey(state), action});
            playOn(rules_, state, action, seat, evaluator_.work);
        }
        if (state.toMove() == seat && !state.asking()) {
            plan_.push_back({decisionKey(state), {.kind = ActionKind::End}});
        }
    }

    const Rulebook& rules_;
    SearchBudget budget_;
    Evaluator evaluator_;
    TurnSearch search_;
    PlayOffs playOffs_;
    std::deque<Step> plan_;
    bool runaway_ = false;
    int turn_ = -1;
    std::int64_t turnBegan_ = 0; // in work
};

ComputerPlayer::ComputerPlayer(const Rulebook& rules, const Playstyle& style, Random random)
    : rules_(rules), search_(style.search), random_(random),
      planner_(search_ == Search::Turn ? std::make_unique<Planner>(rules, style) : nullptr) {
    constexpr int usualFans = 32;
    fans_.reserve(usualFans);
}

ComputerPlayer::ComputerPlayer(ComputerPlayer&&) noexcept = default;

ComputerPlayer::~ComputerPlayer() = default;

std::int64_t ComputerPlayer::work() const {
    return planner_ ? planner_->work() : 0;
}

Action ComputerPlayer::choose(const State& state, const std::atomic<bool>* stop) {
    listFans(rules_, state, fans_);
    if (search_ == Search::Random) {
        return randomAction(fans_, random_);
    }
    if (const auto swaps = state.turn.stage == TurnStage::PlacingHqs ? swapsOf(rules_, state) : std::vector<Action>();
        !swaps.empty()) {
        return std::ranges::max(swaps, {}, [&](const Action& swap) { return easeOfGivingUp(rules_, state, swap); });
    }
    // Deep in a long chain of triggers, thought is wasted.
    if (state.asking() && state.work > budget::forChains / 5) {
        return randomAction(fans_, random_);
    }
    return search_ == Search::Greedy ? greedyAction(rules_, imagined(rules_, state, random_), random_)
                                     : planner_->choose(state, fans_, random_, stop);
}

} // namespace hexwright
