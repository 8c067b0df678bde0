#include "engine/ai/play_offs.h"

#include "engine/ai/look_ahead.h"

#include <bit>
#include <memory>

namespace hexwright {
namespace {

constexpr int sure = 1000;
constexpr int drawnInATurn = 3;
constexpr int mostDeals = 96; // in a round
// After the reply and the player's own next turn. The evaluation has learnt to foresee one turn, so it is only from
// here that playing on tells much; and each turn beyond adds as much luck as knowledge.
constexpr int nearHorizon = 2;

// From -sure to sure: the hyperbolic tangent that turns log-odds into a chance, with a tail that never goes flat.
int prospectOf(int value) {
    constexpr std::int64_t unit = 2000;
    constexpr int tail = 30;
    const std::int64_t x = std::clamp<std::int64_t>(value, -3 * unit, 3 * unit);
    const std::int64_t bend = (sure - tail) * x * (27 * unit * unit + x * x) / (unit * (27 * unit * unit + 9 * x * x));
    return static_cast<int>(bend) + tail * value / certainWin;
}

bool isEnding(const State& state) {
    return state.ending.stage != Ending::Stage::NotYet;
}

} // namespace

// Cutting a pile through before it is shuffled anew brings every tile up once, which evens out the luck.
PlayOffs::Deal PlayOffs::dealAfter(Deal deal, const State& start, Random& random) const {
    const int pile = start[nextEnemyOf(rules_, start, start.toMove())].pile.size();
    deal.cut += drawnInATurn;
    return deal.cut + drawnInATurn <= pile ? deal : Deal{random.next()};
}

// False if the game is over.
bool PlayOffs::playTurn(State& state, Random& random) {
    // The last turns allow few draws, so their mistakes do not average out.
    constexpr TurnSearch::Effort usual{.width = 6, .work = 4'000};
    constexpr TurnSearch::Effort careful{.width = 12, .work = 8'000};
    if (!state.over()) {
        resume(rules_, state);
        answerTheRest(rules_, state, evaluator_.work);
    }
    search_.playTurn(state, isEnding(state) ? careful : usual, random);
    return !state.over();
}

int PlayOffs::prospectAfter(const State& after, Seat seat, int horizon, Deal deal) {
    Random random(deal.seed);
    State state = imagined(rules_, after, random);
    for (const Seat other : rules_.seats) {
        if (Tiles& pile = state[other].pile; !pile.empty()) {
            std::ranges::rotate(pile, pile.begin() + deal.cut % pile.size());
        }
    }
    const auto prospect = [&] {
        State trial = state;
        return prospectOf(evaluator_.judge(trial, seat).value);
    };
    std::optional<int> near;
    // Once the end is in sight it is played out, since there a single wound decides. A pack may put it off for ever.
    const int furthest = horizon + 2 * rules_.seats.size();
    for (int turns = 1; playTurn(state, random) && turns < (isEnding(state) ? furthest : horizon); ++turns) {
        if (turns == nearHorizon) {
            near = prospect();
        }
    }
    const int far = prospect();
    return (near.value_or(far) + 2 * far) / 3;
}

Line PlayOffs::best(const State& start, std::span<const Line> lines, const Effort& effort, Random& random) {
    // What the evaluation makes of a turn counts as much as two deals.
    int weight = 2;
    std::vector<std::unique_ptr<Entrant>> field;
    for (const Line& line : lines) {
        field.push_back(
            std::make_unique<Entrant>(Entrant{&line, search_.endOf(start, line), weight * prospectOf(line.value)}));
    }
    const std::int64_t share = effort.work / std::max<int>(1, std::bit_width(field.size()) - 1);
    std::int64_t limit = evaluator_.work;
    Deal deal{random.next()};
    for (int horizon = std::min(effort.horizon, nearHorizon); field.size() > 1; horizon = effort.horizon) {
        // The nearer to even the game stands, the more a choice can change.
        const int lead = field.front()->sum / weight;
        limit += share * std::max(sure / 8, sure - lead * lead / sure) / sure;
        for (int deals = 0; deals < mostDeals && evaluator_.work < limit; ++deals, ++weight) {
            for (const auto& entrant : field) {
                if (effort.stop != nullptr && *effort.stop) {
                    return *field.front()->line;
                }
                entrant->sum += prospectAfter(entrant->after, start.toMove(), horizon, deal);
            }
            deal = dealAfter(deal, start, random);
        }
        std::ranges::stable_sort(field, std::greater(), &Entrant::sum);
        field.resize(field.size() / 2);
    }
    return *field.front()->line;
}

} // namespace hexwright
