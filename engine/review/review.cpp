#include "engine/review/review.h"

#include "engine/ai/look_ahead.h"
#include "engine/game_io/action_text.h"
#include "engine/puzzles/prover.h"

#include <cmath>

namespace hexwright {
namespace {

const State& stateBefore(const GameRecord& record, int decision) {
    return *record.decisions[decision - 1].after;
}

bool isPlayersOwn(const GameRecord& record, const PlayedTurn& turn, int decision) {
    return record.decisions[decision].seat == turn.seat && !record.decisions[decision].action->byReferee();
}

// The player's actions from decision `at` until they learn something: a tile is drawn, the referee steps in, or another
// player answers otherwise than was to be expected. It leaves `at` on the next decision.
std::vector<Action> stretchFrom(const GameRecord& record, const PlayedTurn& turn, int& at) {
    const Rulebook& rules = *record.rules;
    std::vector<Action> own;
    for (bool foreseen = true; foreseen && at <= turn.last && isPlayersOwn(record, turn, at);) {
        own.push_back(*record.decisions[at].action);
        State expected = stateBefore(record, at);
        State real = expected;
        std::int64_t work = 0;
        playOn(rules, expected, own.back(), turn.seat, work);
        do {
            foreseen = !drawsWith(rules, real, *record.decisions[at++].action) && foreseen;
        } while (at <= turn.last && record.decisions[at].seat != turn.seat && real.asking());
        foreseen = foreseen && outcomeKey(rules, real) == outcomeKey(rules, expected);
    }
    return own;
}

// What the player has drawn since they last decided anything.
std::vector<TileId> drawnBefore(const GameRecord& record, int decision, Seat seat) {
    std::vector<TileId> drawn;
    for (const Event& event : record.decisions[decision - 1].events) {
        if (event.kind == EventKind::Drew && event.seat == seat && event.word != Word::ToAside) {
            drawn.push_back(event.tile);
        }
    }
    return drawn;
}

// Whether the lead is more than the luck of the sampled draws would give: a standard error of their differences.
bool isClearlyBetter(const Prospect& better, const Prospect& played) {
    const std::size_t count = std::max(better.samples.size(), played.samples.size());
    const double lead = better.expected - played.expected;
    double squares = 0;
    for (std::size_t i = 0; i < count; ++i) {
        squares +=
            std::pow(better.samples[i % better.samples.size()] - played.samples[i % played.samples.size()] - lead, 2);
    }
    return lead > std::sqrt(squares) / static_cast<double>(count);
}

State endOfTurn(const GameRecord& record, const PlayedTurn& turn) {
    State state = stateBefore(record, turn.last);
    applyWithinTurn(*record.rules, state, *record.decisions[turn.last].action);
    std::int64_t work = 0;
    answerTheRest(*record.rules, state, work);
    return state;
}

YamlNode fractionNode(double value) {
    return YamlNode::decimal(std::round(value * 1e4) / 1e4 + 0.0);
}

} // namespace

Mark TurnReview::mark() const {
    const bool missesAWin = !reason.empty() && reason[0].kind == Consequence::Kind::Wins;
    const long points = std::lround(100 * loss); // as they are shown beside it
    return better.empty()              ? Mark::Best
           : points < 5 && !missesAWin ? Mark::Good
           : points < 10               ? Mark::Inaccuracy
           : points < 20               ? Mark::Mistake
                                       : Mark::Blunder;
}

std::vector<PlayedTurn> turnsOf(const GameRecord& record) {
    std::vector<PlayedTurn> turns;
    std::vector<int> unplayable{0};
    for (int i = 1; i <= record.last() && !record.loneBattle; ++i) {
        const Decision& decision = record.decisions[i];
        const Turn& turn = record.stateAfter(i - 1).turn;
        if (decision.forfeit) {
            continue;
        }
        if (turns.empty() || turns.back().number != turn.number) {
            turns.push_back({turn.number, turn.seat, i});
        } else if (turns.back().last != i - 1) { // another player left in the middle of it
            unplayable.push_back(turn.number);
        }
        turns.back().last = i;
        turns.back().hasBattle |= std::ranges::any_of(decision.events, [](const Event& event) {
            return event.kind == EventKind::BattleBegan && event.amount != static_cast<int>(BattleCause::Skirmish);
        });
        if (!decision.action || !record.decisions[i - 1].after) {
            unplayable.push_back(turn.number);
        }
    }
    std::erase_if(turns, [&](const PlayedTurn& turn) { return std::ranges::count(unplayable, turn.number) > 0; });
    return turns;
}

Prospect prospectAfter(const GameRecord& record, const PlayedTurn& turn, const Thoroughness& thoroughness,
                       const std::atomic<bool>* stop) {
    Scales scales(*record.rules, endOfTurn(record, turn), thoroughness, stop);
    return scales.prospectOf({.state = scales.start()});
}

TurnReview reviewTurn(const GameRecord& record, const PlayedTurn& turn, const Thoroughness& thoroughness,
                      const std::atomic<bool>* stop) {
    constexpr int mostStretches = 4;
    constexpr double leastLoss = 0.005;
    const Rulebook& rules = *record.rules;
    const State end = endOfTurn(record, turn);
    TurnReview review{turn};
    std::optional<Chances> chances;
    double worst = -1;
    int stretches = 0;
    for (int at = turn.first; at <= turn.last && stretches < mostStretches;) {
        const int from = at;
        const std::vector<Action> own = stretchFrom(record, turn, at);
        if (own.empty()) {
            ++at;
            continue;
        }
        ++stretches;
        Scales scales(rules, stateBefore(record, from), thoroughness, stop);
        review.luck += scales.luckOf(drawnBefore(record, from, turn.seat));
        const Course played = scales.courseOf(own);
        const Prospect ofPlayed = scales.prospectOf(played);
        if (at > turn.last && !played.draws && outcomeKey(rules, played.state) == outcomeKey(rules, end)) {
            chances = ofPlayed.chances;
        }
        if (played.state.result.winners.has(turn.seat)) {
            continue;
        }
        const Course best = scales.best(1).front();
        if (best.draws == played.draws && outcomeKey(rules, best.state) == outcomeKey(rules, played.state)) {
            continue;
        }
        const Prospect ofBest = scales.prospectOf(best);
        const double loss = ofBest.chances[turn.seat] - ofPlayed.chances[turn.seat];
        if (!best.state.result.winners.has(turn.seat) && (loss < leastLoss || !isClearlyBetter(ofBest, ofPlayed))) {
            continue;
        }
        review.loss = std::min(1.0, review.loss + loss);
        if (loss > worst) {
            worst = loss;
            review.better.clear();
            for (int i = turn.first; i < from; ++i) {
                review.better.push_back(*record.decisions[i].action);
            }
            review.better.insert(review.better.end(), best.actions.begin(), best.actions.end());
            review.reason = reasonFor(consequencesOf(rules, scales.start(), best, ofBest.risk),
                                      consequencesOf(rules, scales.start(), played, ofPlayed.risk));
        }
    }
    review.chances = chances ? *chances : prospectAfter(record, turn, thoroughness, stop).chances;
    return review;
}

std::vector<int> turningPoints(const Rulebook& rules, const std::vector<TurnReview>& turns) {
    constexpr double leastSwing = 0.15;
    constexpr std::size_t most = 3;
    std::vector<std::pair<double, int>> swings;
    for (int i = 0; i < std::ssize(turns); ++i) {
        double swing = turns[i].loss;
        for (const Seat seat : i > 0 ? rules.seats : Seats()) {
            swing = std::max(swing, std::abs(turns[i].chances[seat] - turns[i - 1].chances[seat]));
        }
        if (swing >= leastSwing) {
            swings.emplace_back(swing, i);
        }
    }
    std::ranges::sort(swings, std::greater());
    swings.resize(std::min(swings.size(), most));
    std::vector<int> points;
    std::ranges::transform(swings, std::back_inserter(points), &std::pair<double, int>::second);
    std::ranges::sort(points);
    return points;
}

YamlNode reviewReport(const GameRecord& record, const std::vector<TurnReview>& turns) {
    const Rulebook& rules = *record.rules;
    const std::vector<int> points = turningPoints(rules, turns);
    YamlNode list = YamlNode::blockList();
    for (const TurnReview& review : turns) {
        const PlayedTurn& turn = review.turn;
        YamlNode played = YamlNode::flowList();
        for (int i = turn.first; i <= turn.last; ++i) {
            played.add(YamlNode::string(record.decisions[i].text));
        }
        YamlNode better = YamlNode::flowList();
        State state = stateBefore(record, turn.first);
        for (const Action& action : review.better) {
            better.add(YamlNode::string(actionText(rules, state, action)));
            apply(rules, state, action);
        }
        YamlNode chances = YamlNode::flowList();
        for (const Seat seat : rules.seats) {
            chances.add(fractionNode(review.chances[seat]));
        }
        const bool turning = std::ranges::count(points, std::ssize(list.items)) > 0;
        list.add(YamlNode::blockMap()
                     .add("turn", YamlNode::number(turn.number))
                     .add("player", YamlNode::string(rules.player(turn.seat).id))
                     .add("chance", fractionNode(review.chances[turn.seat]))
                     .add("chances", chances)
                     .add("loss", fractionNode(review.loss))
                     .add("luck", fractionNode(review.luck))
                     .add("mark", YamlNode::string(markSpellings[static_cast<int>(review.mark())]))
                     .add("battle", YamlNode::flag(turn.hasBattle))
                     .add("turning-point", YamlNode::flag(turning))
                     .add("played", played)
                     .add("better", better));
    }
    return YamlNode::blockMap().add("turns", list);
}

} // namespace hexwright
