// calibrate [GAMES]: fits the review's chances to one half of some duels at the level `easy`, and prints the error on
// the other half: that of the constants in engine/review/chances.h, and that of the new fit.
#include "engine/ai/player.h"
#include "engine/review/review.h"
#include "tests/support/games.h"

#include <QCoreApplication>
#include <QtConcurrentMap>

#include <cmath>
#include <iomanip>
#include <iostream>
#include <numeric>

namespace hexwright::test {
namespace {

struct Forecasting {
    double expected = 0;
    double lateness = 0;
    double result = 0;
};
using Forecastings = std::vector<Forecasting>;

// Turns of one game say much the same, so every seventh will do. Those that end the game forecast nothing.
Forecastings forecastingsIn(int game) {
    constexpr int stride = 7;
    Random random(game, 20);
    const std::vector<std::string> factions = builtInFactions();
    const auto any = [&] { return factions[random.below(static_cast<int>(factions.size()))]; };
    const auto rules = rulebookOf(setupOf({any(), any()}));
    GameRecord record = GameRecord::begin(rules, newGame(*rules, random.next()));
    std::array players{ComputerPlayer(*rules, Playstyle::of(Level::Easy), Random(random.next())),
                       ComputerPlayer(*rules, Playstyle::of(Level::Easy), Random(random.next()))};
    while (!record.state().over()) {
        record.take(players[indexOf(record.state().toMove())].choose(record.state()));
    }
    const Seats winners = record.state().result.winners;
    const std::vector<PlayedTurn> turns = turnsOf(record);
    Forecastings found;
    for (std::size_t i = random.below(stride); i + 1 < turns.size(); i += stride) {
        found.push_back({prospectAfter(record, turns[i]).expected,
                         latenessOf(*rules, record.stateAfter(turns[i].first - 1)),
                         winners.empty()              ? 0.5
                         : winners.has(turns[i].seat) ? 1
                                                      : 0});
    }
    return found;
}

// Logistic regression by gradient descent.
Calibration fittedTo(const Forecastings& all) {
    Calibration fit;
    const double rate = 0.2 / static_cast<double>(all.size());
    for (int round = 0; round < 4000; ++round) {
        Calibration next = fit;
        for (const Forecasting& one : all) {
            const double step = rate * (one.result - fit(one.expected, one.lateness));
            next.early += step * logOddsOf(one.expected) * (1 - one.lateness);
            next.late += step * logOddsOf(one.expected) * one.lateness;
            next.shift += step;
        }
        fit = next;
    }
    return fit;
}

void printError(const char* title, const Calibration& calibration, const Forecastings& all) {
    constexpr int bands = 5;
    struct Band {
        int count = 0;
        double said = 0;
        double won = 0;
    };
    std::array<Band, bands> table;
    double squares = 0;
    for (const Forecasting& one : all) {
        const double chance = calibration(one.expected, one.lateness);
        Band& band = table.at(std::min(bands - 1, static_cast<int>(chance * bands)));
        band = {band.count + 1, band.said + chance, band.won + one.result};
        squares += std::pow(chance - one.result, 2);
    }
    std::cout << std::setprecision(2) << title << " {" << calibration.early << ", " << calibration.late << ", "
              << calibration.shift << "}\n"
              << std::setprecision(1);
    double error = 0;
    for (const Band& band : table) {
        error += std::abs(band.said - band.won);
        std::cout << "  " << band.count << " turns: said " << 100 * band.said / std::max(band.count, 1) << "%, won "
                  << 100 * band.won / std::max(band.count, 1) << "%\n";
    }
    const auto count = static_cast<double>(all.size());
    std::cout << "  mean error " << 100 * error / count << " points, Brier score " << std::setprecision(3)
              << squares / count << "\n";
}

} // namespace
} // namespace hexwright::test

int main(int argc, char** argv) {
    using namespace hexwright;
    using namespace hexwright::test;
    const QCoreApplication application(argc, argv);
    std::vector<int> games(std::max(2, QCoreApplication::arguments().value(1, "1600").toInt()));
    std::iota(games.begin(), games.end(), 0);
    std::array<Forecastings, 2> halves;
    std::size_t game = 0;
    for (const Forecastings& some : QtConcurrent::blockingMapped<QList<Forecastings>>(games, forecastingsIn)) {
        std::ranges::copy(some, std::back_inserter(halves.at(game++ % 2)));
    }
    std::cout << std::fixed << halves[1].size() << " turns of " << games.size() / 2 << " games that no fit has seen\n";
    printError("In use", fittedCalibration, halves[1]);
    printError("Fitted now", fittedTo(halves[0]), halves[1]);
}
