#include "engine/ai/player.h"

#include "engine/rules/forecast.h"
#include "engine/rules/policy.h"

namespace hexwright {
namespace {

constexpr int won = 100'000;
constexpr int tileInHand = 2;

// How many lines of play are kept at each action of a turn.
int beamWidthOf(Level level) {
    constexpr std::array widths{0, 1, 3, 8, 20};
    return widths[static_cast<std::size_t>(level)];
}

struct Line {
    State state;
    Action first;
    int score = 0;
    bool finished = false;
};

} // namespace

struct ComputerPlayer::Mind {
    const Rulebook& rules;
    Level level;
    Random random;
    std::vector<Offer> offers; std::vector<Fan> fans;

    std::vector<Action> distinctActions(const State& state) {
        listOffers(rules, state, offers);
        std::vector<Action> actions;
        for (const Offer& offer : offers) {
            if (offer.facings.empty()) {
                actions.push_back(offer.action);
            }
            for (const Direction facing : offer.distinct) {
                actions.push_back(offer.facing(facing));
            }
        }
        return actions;
    }

    // The piles in an order of the player's own imagining.
    State guess(State state) {
        for (const Seat seat : rules.seats) {
            std::ranges::sort(state[seat].pile);
            random.shuffle(state[seat].pile);
        }
        return state;
    }

    // The board after the battle that would follow.
    [[nodiscard]] int score(State state, Seat seat) const {
        while (state.asking() && !state.over()) {
            apply(rules, state,
                  state.battle.active() ? answerByPolicy(rules, state) : legalActions(rules, state).front());
        }
        if (state.over()) {
            return state.result.winners.empty() ? 0 : state.result.winners.has(seat) ? won : -won;
        }
        const int now = boardWorth(rules, state, seat) + tileInHand * state[seat].hand.size();
        fightLoneBattle(rules, state, seat);
        return now + boardWorth(rules, state, seat);
    }

    Action search(const State& start, const std::atomic<bool>* stop) {
        const Seat seat = start.toMove();
        std::vector<Line> beam{{guess(start)}};
        for (int depth = 0;; ++depth) {
            std::vector<Line> next;
            for (const Line& line : beam) {
                if (line.finished) {
                    next.push_back(line);
                    continue;
                }
                for (const Action& action : distinctActions(line.state)) {
                    Line longer{line.state, depth == 0 ? action : line.first};
                    // Ending the turn is judged where it stands, before the next player draws.
                    if (action.kind != ActionKind::End) {
                        apply(rules, longer.state, action);
                    }
                    longer.finished = action.kind == ActionKind::End || longer.state.toMove() != seat ||
                                      longer.state.turn.number != start.turn.number;
                    longer.score =
                        4 * score(longer.state, seat) + (action.kind == ActionKind::End ? 3 : random.below(3));
                    const auto place =
                        std::ranges::find_if(next, [&](const Line& other) { return other.score < longer.score; });
                    if (place - next.begin() < beamWidthOf(level)) {
                        next.insert(place, longer);
                        next.resize(std::min<std::size_t>(next.size(), beamWidthOf(level)));
                    }
                }
            }
            std::ranges::stable_sort(next, std::greater(), &Line::score);
            beam = std::move(next);
            constexpr int longestLine = 8;
            if (level == Level::Greedy || depth == longestLine || std::ranges::all_of(beam, &Line::finished) ||
                (stop != nullptr && *stop)) {
                return beam.front().first;
            }
        }
    }
};

ComputerPlayer::ComputerPlayer(const Rulebook& rules, Level level, Random random)
    : mind_(new Mind{rules, level, random}) {}

ComputerPlayer::ComputerPlayer(ComputerPlayer&&) noexcept = default;

ComputerPlayer::~ComputerPlayer() = default;

Action ComputerPlayer::choose(const State& state, const std::atomic<bool>* stop) {
    if (mind_->level == Level::Random) { listFans(mind_->rules, state, mind_->fans); return randomAction(mind_->fans, mind_->random); }
    const std::vector<Action> actions = mind_->distinctActions(state);
    if (actions.size() == 1 || mind_->level == Level::Random) {
        return actions[mind_->random.below(static_cast<int>(actions.size()))];
    }
    return mind_->search(state, stop);
}

} // namespace hexwright
