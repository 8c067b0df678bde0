// tune [GAMES [ROUNDS]]: learns the evaluation by self-play, and prints engine/ai/weights.def. Each round has GAMES
// more.
#include "tests/support/games.h"
#include "tests/tuning/learner.h"
#include "tests/tuning/sparring.h"

#include <QCoreApplication>
#include <QtConcurrentMap>

#include <iostream>

int main(int argc, char** argv) {
    using namespace hexwright;
    using namespace hexwright::test;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const int step = arguments.value(1, "220").toInt();
    const int rounds = arguments.value(2, "8").toInt();
    const Sparring sparring;
    std::unique_ptr<Learner> learner;
    Weights weights = firstGuess();
    std::vector<PlayedGame> games;
    int seed = 0;
    for (int round = 1; round <= rounds; ++round) {
        // The better it plays, the more its games are worth.
        std::vector<int> seeds(static_cast<std::size_t>(round) * step);
        std::ranges::generate(seeds, [&] { return seed++; });
        const std::vector<PlayedGame> played = QtConcurrent::blockingMapped(seeds, [&](int one) {
            Random random(one, 3);
            return selfPlay(*rulebookOf(sparring.duel(random)), weights, one);
        });
        games.erase(games.begin(), games.begin() + (round > 4 ? step : 0));
        games.insert(games.end(), played.begin(), played.end());
        if (!learner) {
            learner = std::make_unique<Learner>(games);
        }
        double loss = 0;
        for (int pass = round <= 2 ? 16 : round == rounds ? 7 : 4; pass > 0; --pass) {
            loss = learner->learn(games, round == rounds && pass <= 3 ? 0.0006F : 0.002F);
        }
        weights = learner->weights();
        std::cerr << "Round " << round << " of " << rounds << ": a Brier score of " << loss << "\n";
    }
    std::cout << textOf(weights);
}
