#pragma once

#include "engine/ai/network.h"
#include "engine/state/random.h"
#include "tests/tuning/self_play.h"

namespace hexwright::test {

// The evaluation's network in real numbers, while it learns by temporal differences.
class Learner {
public:
    // Those games only set the scale of each input.
    explicit Learner(std::span<const PlayedGame> games);

    // One pass over the games, towards what the later positions of each now say. Gives the mean loss on the outcomes.
    double learn(std::span<const PlayedGame> games, float rate);

    [[nodiscard]] Weights weights() const;

private:
    using Row = std::array<float, Weights::hidden>;
    using Scaled = std::array<float, inputCount>;
    // A row for each input, and then the biases, the outputs, and the offset.
    using Matrix = std::array<Row, inputCount + 3>;
    // The attempts of a turn, and the chance that each should be given.
    struct Exercise {
        const TriedTurn* turn = nullptr;
        std::array<float, 4> targets{};
    };
    static constexpr int biases = inputCount;
    static constexpr int outputs = inputCount + 1;
    static constexpr int offset = inputCount + 2;

    [[nodiscard]] Scaled scaled(const Reading& reading) const;
    float chanceOf(const Scaled& inputs, Row& hidden) const;
    void addSlope(const Exercise& exercise, Matrix& slope) const;
    void step(const Matrix& slope, float rate);
    void restoreGiven();

    Random random_{1};
    Scaled means_{};
    Scaled scales_{};
    Matrix weights_{};
    Matrix momentum_{};
    Matrix spread_{};
};

// What the first games are played by: health, and units on the board, now and after a battle.
Weights firstGuess();

// The text of engine/ai/weights.def.
std::string textOf(const Weights& weights);

} // namespace hexwright::test
