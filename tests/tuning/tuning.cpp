#include "tests/tuning/tuning.h"

#include "engine/ai/evaluation.h"
#include "engine/ai/player.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace hexwright::test {
namespace {

constexpr int weightCount = 4 * factorCount;
using Row = std::array<double, weightCount>;
constexpr std::array quarters{&Weights::ownEarly, &Weights::ownLate, &Weights::enemyEarly, &Weights::enemyLate};

double chanceOf(double thousandths) {
    return 1 / (1 + std::exp(-thousandths / 1000));
}

Row rowOf(const Reading& reading) {
    const double late = static_cast<double>(reading.lateness) / Reading::fullyLate;
    Row row{};
    for (int i = 0; i < factorCount; ++i) {
        row[i] = reading.own.amounts[i] * (1 - late);
        row[factorCount + i] = reading.own.amounts[i] * late;
        row[2 * factorCount + i] = reading.enemy.amounts[i] * (1 - late);
        row[3 * factorCount + i] = reading.enemy.amounts[i] * late;
    }
    return row;
}

// Tiles off the board say more about how a game has gone than about what keeping one is worth, so these are not fitted.
double stiffnessOf(Factor factor) {
    constexpr std::array fixed{Factor::Spares, Factor::HeldUnits, Factor::HeldBattles, Factor::HeldOthers,
                               Factor::HeldPair};
    return std::ranges::count(fixed, factor) > 0 ? 1e9 : 100;
}

// Gaussian elimination. The matrix is positive definite, so it needs no pivoting.
Row solve(std::vector<Row> matrix, Row right) {
    for (int pivot = 0; pivot < weightCount; ++pivot) {
        for (int row = 0; row < weightCount; ++row) {
            const double share = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
            for (int column = pivot; column < weightCount; ++column) {
                matrix[row][column] -= share * matrix[pivot][column];
            }
            right[row] -= share * right[pivot];
        }
    }
    for (int row = 0; row < weightCount; ++row) {
        right[row] /= matrix[row][row];
    }
    return right;
}

} // namespace

std::vector<Sample> selfPlay(const Rulebook& rules, const Weights& weights, std::uint64_t seed) {
    constexpr int randomOneIn = 40;
    constexpr float lambda = 0.7F; // how far a position's outcome looks past the next one's evaluation
    ComputerPlayer player(rules, {.weights = weights}, Random(seed, 5));
    ComputerPlayer stray(rules, Playstyle::of(Level::Random), Random(seed, 6));
    Evaluator evaluator(rules, weights);
    Random random(seed, 7);
    std::vector<Sample> samples;
    std::vector<Seat> movers;
    State state = newGame(rules, seed);
    while (!state.over()) {
        const bool placing = state.turn.stage == TurnStage::PlacingHqs;
        const bool strays = random.below(placing ? 3 : randomOneIn) == 0;
        applyWithinTurn(rules, state, (strays ? stray : player).choose(state));
        if (!state.over() && isPaused(state)) {
            State scratch = state;
            movers.push_back(state.turn.seat);
            samples.push_back({evaluator.read(scratch, state.turn.seat)});
        }
        if (placing || isPaused(state)) {
            resume(rules, state);
        }
    }
    const Seat first{0};
    float chance = state.result.winners.empty() ? 0.5F : state.result.winners.has(first) ? 1.0F : 0.0F;
    for (std::size_t i = samples.size(); i-- > 0;) {
        const auto forMover = [&](float one) { return movers[i] == first ? one : 1 - one; };
        samples[i].outcome = forMover(chance);
        chance =
            lambda * chance + (1 - lambda) * forMover(static_cast<float>(chanceOf(weigh(samples[i].reading, weights))));
    }
    return samples;
}

Weights fitWeights(std::span<const Sample> samples, const Weights& start) {
    Row origin{};
    for (int i = 0; i < weightCount; ++i) {
        origin[i] = (start.*quarters[i / factorCount]).amounts[i % factorCount] / 1000.0;
    }
    Row weights = origin;
    for (int step = 0; step < 3; ++step) {
        std::vector<Row> curvature(weightCount);
        Row slope{};
        for (const Sample& sample : samples) {
            const Row row = rowOf(sample.reading);
            const double chance = chanceOf(1000 * std::inner_product(row.begin(), row.end(), weights.begin(), 0.0));
            for (int i = 0; i < weightCount; ++i) {
                slope[i] += (sample.outcome - chance) * row[i];
                const double scale = chance * (1 - chance) * row[i];
                for (int j = 0; scale != 0 && j < weightCount; ++j) {
                    curvature[i][j] += scale * row[j];
                }
            }
        }
        for (int i = 0; i < weightCount; ++i) {
            const double stiffness = stiffnessOf(static_cast<Factor>(i % factorCount));
            curvature[i][i] += stiffness;
            slope[i] -= stiffness * (weights[i] - origin[i]);
        }
        std::ranges::transform(weights, solve(curvature, slope), weights.begin(), std::plus());
    }
    Weights fitted;
    for (int i = 0; i < weightCount; ++i) {
        (fitted.*quarters[i / factorCount]).amounts[i % factorCount] =
            static_cast<std::int16_t>(std::lround(weights[i] * 1000));
    }
    return fitted;
}

QString withWeights(QString table, const Weights& weights) {
    const auto rewrite = [&](const QString& name, Factor factor) {
        QStringList row{name};
        for (const auto quarter : quarters) {
            row << QString::number((weights.*quarter)[factor]);
        }
        table.replace(QRegularExpression(R"(FACTOR\()" + name + R"(,[^)]*\))"), "FACTOR(" + row.join(", ") + ")");
    };
#define FACTOR(name, ...) rewrite(#name, Factor::name);
#include "engine/ai/factors.def"
#undef FACTOR
    return table;
}

} // namespace hexwright::test
