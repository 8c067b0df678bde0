#include "tests/tuning/learner.h"

#include <bit>
#include <cmath>

namespace hexwright::test {
namespace {

constexpr float lambda = 0.3F;      // how far a position's target looks past the next one's evaluation
constexpr float levelWeight = 0.3F; // of an error that all attempts of a turn share, which changes no choice
constexpr int batch = 64;
constexpr int linearUnits = 4; // start so far above 0 that they never bend
constexpr float decay = 0.7F;  // of the others

float logistic(float logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

std::int16_t rounded(float value) {
    return static_cast<std::int16_t>(std::lround(value));
}

// Too few games say anything of these, so they were chosen by matches, and are not learnt. In thousandths of the
// log-odds.
ReadingBytes givenWorths() {
    Reading worth;
    for (const auto& [side, sign] : {std::pair(&worth.own, 1), std::pair(&worth.enemy, -1)}) {
        side->fortunes.set(Fortune::OtherDamage, sign * -40);
        side->now.set(Factor::OpenPower, sign * 80);
        side->after.set(Factor::OpenPower, sign * 30);
    }
    return std::bit_cast<ReadingBytes>(worth);
}

} // namespace

Learner::Learner(std::span<const PlayedGame> games) {
    std::array<double, inputCount> sums{};
    std::array<double, inputCount> squares{};
    double count = 0;
    for (const PlayedGame& game : games) {
        for (const TriedTurn& turn : game.turns) {
            const auto bytes = std::bit_cast<ReadingBytes>(turn.back().turn.reading);
            for (int i = 0; i < inputCount; ++i) {
                sums[i] += bytes[i];
                squares[i] += bytes[i] * bytes[i];
            }
            ++count;
        }
    }
    const auto noise = [&](float size) { return size * static_cast<float>(random_.below(2001) - 1000) / 1000; };
    for (int i = 0; i < inputCount; ++i) {
        const double mean = sums[i] / count;
        means_[i] = static_cast<float>(mean);
        scales_[i] = static_cast<float>(1 / std::sqrt(squares[i] / count - mean * mean + 0.5));
        std::ranges::generate(weights_[i], [&] { return squares[i] > 0 ? noise(0.03F) : 0; });
    }
    for (int i = 0; i < Weights::hidden; ++i) {
        weights_[outputs][i] = i % 2 == 0 ? 0.2F : -0.2F;
        weights_[biases][i] = i < linearUnits ? 30 : 0;
    }
    restoreGiven();
}

void Learner::restoreGiven() {
    const ReadingBytes given = givenWorths();
    for (int input = 0; input < inputCount; ++input) {
        const float worth = static_cast<float>(given[input]) / 1000 / scales_[input];
        for (int i = 0; given[input] != 0 && i < Weights::hidden; ++i) {
            weights_[input][i] = i < linearUnits ? worth / linearUnits / weights_[outputs][i] : 0;
        }
    }
}

Learner::Scaled Learner::scaled(const Reading& reading) const {
    const auto bytes = std::bit_cast<ReadingBytes>(reading);
    Scaled inputs;
    for (int i = 0; i < inputCount; ++i) {
        inputs[i] = (static_cast<float>(bytes[i]) - means_[i]) * scales_[i];
    }
    return inputs;
}

float Learner::chanceOf(const Scaled& inputs, Row& hidden) const {
    Row sums = weights_[biases];
    for (int input = 0; input < inputCount; ++input) {
#pragma GCC unroll 8
        for (int i = 0; i < Weights::hidden; ++i) {
            sums[i] += inputs[input] * weights_[input][i];
        }
    }
    float value = weights_[offset][0];
    for (int i = 0; i < Weights::hidden; ++i) {
        hidden[i] = std::max(sums[i], 0.0F);
        value += hidden[i] * weights_[outputs][i];
    }
    return logistic(value);
}

void Learner::addSlope(const Exercise& exercise, Matrix& slope) const {
    const std::size_t count = exercise.turn->size();
    std::array<Scaled, 4> inputs;
    std::array<Row, 4> hidden;
    std::array<float, 4> errors{};
    float shared = 0;
    for (std::size_t way = 0; way < count; ++way) {
        inputs[way] = scaled((*exercise.turn)[way].turn.reading);
        errors[way] = chanceOf(inputs[way], hidden[way]) - exercise.targets[way];
        shared += errors[way] / static_cast<float>(count);
    }
    for (std::size_t way = 0; way < count; ++way) {
        const float error = errors[way] - (1 - levelWeight) * shared;
        Row back;
        for (int i = 0; i < Weights::hidden; ++i) {
            back[i] = hidden[way][i] > 0 ? error * weights_[outputs][i] : 0;
            slope[biases][i] += i < linearUnits ? 0 : back[i];
        }
        slope[offset][0] += error;
        for (int input = 0; input < inputCount; ++input) {
#pragma GCC unroll 8
            for (int i = 0; i < Weights::hidden; ++i) {
                slope[input][i] += inputs[way][input] * back[i];
            }
        }
    }
}

// Adam, with weight decay.
void Learner::step(const Matrix& slope, float rate) {
    for (std::size_t row = 0; row < slope.size(); ++row) {
        for (int i = 0; i < Weights::hidden; ++i) {
            float& momentum = momentum_[row][i];
            float& spread = spread_[row][i];
            momentum += 0.1F * (slope[row][i] - momentum);
            spread += 0.01F * (slope[row][i] * slope[row][i] + 1e-6F - spread);
            momentum = std::abs(momentum) < 1e-12F ? 0 : momentum;
            weights_[row][i] -= rate * (momentum / (std::sqrt(spread) + 0.01F) +
                                        (row < biases && i >= linearUnits ? decay : 0.02F) * weights_[row][i]);
        }
    }
}

double Learner::learn(std::span<const PlayedGame> games, float rate) {
    const Weights whole = weights();
    Network network(whole);
    const auto forFirst = [&](const Milestone& milestone) {
        if (milestone.outcome >= 0) {
            return milestone.outcome;
        }
        const float chance = logistic(static_cast<float>(network.weigh(milestone.reading)) / 1000);
        return milestone.byFirst ? chance : 1 - chance;
    };
    std::vector<Exercise> exercises;
    double loss = 0;
    for (const PlayedGame& game : games) {
        float surprise = 0; // what the rest of the game adds to the value of a reply
        for (auto turn = game.turns.rbegin(); turn != game.turns.rend(); ++turn) {
            Exercise& exercise = exercises.emplace_back(Exercise{&*turn});
            for (std::size_t way = 0; way < turn->size(); ++way) {
                const float target = forFirst((*turn)[way].reply) + surprise;
                exercise.targets[way] = (*turn)[way].turn.byFirst ? target : 1 - target;
            }
            const float own = forFirst(turn->front().turn);
            surprise = lambda * (forFirst(turn->front().reply) + surprise - own);
            loss += (own - game.outcome) * (own - game.outcome);
        }
    }
    random_.shuffle(exercises);
    for (std::size_t first = 0; first + batch <= exercises.size(); first += batch) {
        Matrix slope{};
        for (const Exercise& exercise : std::span(exercises).subspan(first, batch)) {
            addSlope(exercise, slope);
        }
        // It slows down over the pass, so that it ends on no chance wobble.
        step(slope, rate * (1 - static_cast<float>(first) / static_cast<float>(exercises.size())));
        restoreGiven();
    }
    return loss / static_cast<double>(exercises.size());
}

Weights Learner::weights() const {
    Weights whole;
    for (int i = 0; i < Weights::hidden; ++i) {
        float bias = weights_[biases][i] * Weights::one;
        for (int input = 0; input < inputCount; ++input) {
            whole.inputs[input][i] = rounded(weights_[input][i] * scales_[input] * Weights::one);
            bias -= static_cast<float>(whole.inputs[input][i]) * means_[input];
        }
        whole.biases[i] = rounded(bias);
        whole.outputs[i] = rounded(weights_[outputs][i] * 1000);
    }
    whole.offset = rounded(weights_[offset][0] * 1000);
    return whole;
}

Weights firstGuess() {
    Reading worth;
    for (const auto& [side, sign] : {std::pair(&worth.own, 1), std::pair(&worth.enemy, -1)}) {
        side->fortunes.set(Fortune::Health, sign * 20);
        side->fortunes.set(Fortune::Damage, sign * -10);
        side->now.set(Factor::Units, sign * 8);
        side->after.set(Factor::Units, sign * 8);
        side->now.set(Factor::Covered, sign);
    }
    // One unit for a lead and one for a lag.
    Weights weights{.outputs = {10 * Weights::one, -10 * Weights::one}};
    const auto bytes = std::bit_cast<ReadingBytes>(worth);
    for (int input = 0; input < inputCount; ++input) {
        weights.inputs[input] = {bytes[input], static_cast<std::int16_t>(-bytes[input])};
    }
    return weights;
}

std::string textOf(const Weights& weights) {
    const auto textOfRow = [](const Weights::Row& row) {
        std::string text;
        for (const std::int16_t weight : row) {
            text += (text.empty() ? "{" : ",") + std::to_string(weight);
        }
        return text + "},\n";
    };
    std::string text = "// Written by `./dev tune`: the members of Weights, in their order.\n{{\n";
    for (const Weights::Row& row : weights.inputs) {
        text += textOfRow(row);
    }
    return text + "}},\n" + textOfRow(weights.biases) + textOfRow(weights.outputs) + std::to_string(weights.offset) +
           "\n";
}

} // namespace hexwright::test
