// tune [GAMES [ROUNDS]]: improves the evaluation's weights by self-play, and prints engine/ai/factors.def.
#include "tests/support/games.h"
#include "tests/tuning/tuning.h"

#include <QCoreApplication>
#include <QFile>

#include <iostream>

int main(int argc, char** argv) {
    using namespace hexwright;
    using namespace hexwright::test;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const int games = arguments.value(1, "4000").toInt();
    const int rounds = arguments.value(2, "4").toInt();
    const std::vector<std::string> factions = builtInFactions();
    Weights weights = tunedWeights;
    std::vector<Sample> samples;
    std::uint64_t seed = 0;
    for (int round = 1; round <= rounds; ++round) {
        // The samples of earlier rounds steady the fit, but come from weaker play.
        samples.erase(samples.begin(), samples.begin() + std::ssize(samples) / 2);
        for (int game = 0; game < games; ++game) {
            Random random(++seed, 3);
            const std::vector<std::string>& pool = game % 2 == 0 ? factions : baseFactions();
            // In a mirror match no factor can stand in for one faction's being the stronger.
            const std::string& faction = pool[random.below(static_cast<int>(pool.size()))];
            std::ranges::copy(selfPlay(*rulebookOf(setupOf({faction, faction})), weights, seed),
                              std::back_inserter(samples));
        }
        weights = fitWeights(samples, weights);
        std::cerr << "Round " << round << " of " << rounds << ": " << samples.size() << " positions\n";
    }
    QFile table(HEXWRIGHT_SOURCE_DIR "/engine/ai/factors.def");
    if (!table.open(QFile::ReadOnly)) {
        return 1;
    }
    std::cout << withWeights(QString::fromUtf8(table.readAll()), weights).toStdString();
}
