#pragma once

#include "engine/ai/factors.h"
#include "engine/game/game.h"

namespace hexwright {

constexpr int certainWin = 30'000;

// Equal for boards that fight the same battle.
std::uint64_t boardKey(const State& state);

// The log-odds in thousandths.
int weigh(const Reading& reading, const Weights& weights);

class Evaluator {
public:
    Evaluator(const Rulebook& rules, const Weights& weights);

    struct Judgement {
        int value = 0;   // for the seat, if the turn ended here
        int promise = 0; // the same with a bonus for a Battle in hand that is worth playing
    };
    // Both fight battles on the state, which is of no use afterwards. It must have no open question.
    Judgement judge(State& state, Seat seat);
    Reading read(State& state, Seat seat);

    // Counts battles and actions tried. Budgets are in this, never in time.
    std::int64_t work = 0;

private:
    using Attributes = std::array<std::int16_t, 8>; // in the order of Factor
    struct Remembered {
        std::uint64_t key = 0;
        Reading reading;
    };

    void readBoard(State& state, Seat seat, Reading& reading);
    void readUnits(const State& state, Seat seat, Factor first, Reading& reading) const;
    void readSurroundings(const State& state, Seat seat, Reading& reading) const;
    void readHand(const State& state, Seat seat, Factors& factors) const;

    [[nodiscard]] int healthOfSide(const State& state, Seat seat, bool own) const;

    const Rulebook& rules_;
    const Weights& weights_;
    std::vector<Attributes> attributes_; // by tile
    std::vector<char> startsBattle_;     // by tile
    std::vector<char> givesPower_;       // by tile
    std::vector<char> takesControl_;     // by tile
    int tilesAtStart_ = 0;
    std::vector<Remembered> remembered_;
};

} // namespace hexwright
