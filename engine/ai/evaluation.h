#pragma once

#include "engine/ai/network.h"
#include "engine/ai/survey.h"
#include "engine/game/game.h"

namespace hexwright {

constexpr int certainWin = 30'000;

// Equal for boards that fight the same battle.
std::uint64_t boardKey(const State& state);

class Evaluator {
public:
    Evaluator(const Rulebook& rules, const Weights* weights);

    struct Judgement {
        int value = 0;   // for the seat, if the turn ended here: the log-odds of winning, in thousandths
        int promise = 0; // the same with a bonus for a Battle in hand that is worth playing
    };
    // Both fight battles on the state, which is of no use afterwards. It must have no open question.
    Judgement judge(State& state, Seat seat);
    Reading read(State& state, Seat seat);

    // Counts battles and actions tried. Budgets are in this, never in time.
    std::int64_t work = 0;

private:
    struct Remembered {
        std::uint64_t key = 0;
        Reading reading;
    };

    void readBoard(State& state, Seat seat, Reading& reading);
    void readNextBattle(State& state, Seat seat, std::array<int, 2> health, Reading& reading);

    [[nodiscard]] int healthOfSide(const State& state, Seat seat, bool own) const;

    const Rulebook& rules_;
    Surveyor surveyor_;
    Network network_;
    std::vector<Remembered> remembered_;
};

} // namespace hexwright
