#pragma once

#include "engine/ai/evaluation.h"

#include <atomic>
#include <limits>

namespace hexwright {

// One way to play on until the player has nothing more to decide.
struct Line {
    FixedList<Action, 24> actions;
    int value = 0;
};

// A beam search over the rest of a turn.
class TurnSearch {
public:
    struct Effort {
        int width = 3;         // lines kept at each action
        int results = 1;       // lines to give back
        std::int64_t work = 0; // after which it settles for what it has
        const std::atomic<bool>* stop = nullptr;
    };

    TurnSearch(const Rulebook& rules, Evaluator& evaluator) : rules_(rules), evaluator_(evaluator) {}

    // For State::toMove(): the best first, and at least one. A line may stop short of `end`.
    std::vector<Line> search(const State& start, const Effort& effort, Random& random);

    // When the line has been played and the turn ended, before the next player draws.
    State endOf(const State& start, const Line& line);
    // Plays the best line to that point, if a turn is under way.
    void playTurn(State& state, const Effort& effort, Random& random);

private:
    struct Node {
        State state;
        Line line;
        int promise = 0;
        int opening = 0; // which forced discard it comes from
    };
    struct Child {
        int parent = 0;
        Action action;
        int promise = 0;
        int luck = 0;
        bool asking = false;
    };

    void addOpenings(const State& state, const Line& line);
    Evaluator::Judgement judgeAnswered(State& state, int questions);
    void expand(int parent);
    void keep(const Child& child);
    void record(const Line& line, const Action* last, int value);
    [[nodiscard]] bool stillDeciding(const State& state) const;
    [[nodiscard]] bool spent() const;

    const Rulebook& rules_;
    Evaluator& evaluator_;
    Effort effort_;
    Random* random_ = nullptr;
    Seat seat_{};
    int widthEach_ = 1;
    std::vector<Node> beam_;
    std::vector<Node> nextBeam_;
    std::vector<std::vector<Child>> children_; // for each opening, the best first
    std::vector<Line> results_;
    std::vector<Fan> fans_;
    State trial_;
};

} // namespace hexwright
