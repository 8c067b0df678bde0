#include "engine/ai/player.h"
#include "engine/changes/ending.h"
#include "engine/game_io/action_text.h"
#include "tests/support/games.h"
#include "tests/support/golden.h"
#include "tests/support/registry.h"

#include <QCryptographicHash>
#include <QTest>

namespace hexwright::test {

// A change that should leave play alone must leave these hashes alone. One that means to move them runs the test with
// HEXWRIGHT_REPIN set, and says why in its commit.
class PinnedGamesTest : public QObject {
    Q_OBJECT

    // Actions go in as text, so that renumbering the engine's enums moves nothing.
    static void play(const Setup& setup, const std::vector<Level>& levels, int seed, QCryptographicHash& hash) {
        const auto rules = rulebookOf(setup);
        std::vector<ComputerPlayer> players;
        for (const Seat seat : rules->seats) {
            players.emplace_back(*rules, Playstyle::of(levels[indexOf(seat)]), Random(seed, 4 + indexOf(seat)));
        }
        ComputerPlayer standIn(*rules, Playstyle::of(Level::Greedy), Random(seed, 8));
        State state = newGame(*rules, seed);
        while (!state.over()) {
            // A whole game at `hard` takes seconds, so it plays only one turn of the middle game.
            const int seat = indexOf(state.toMove());
            const bool rests = levels[seat] == Level::Hard && (state.turn.number < 7 || state.turn.number > 8);
            const Action action = (rests ? standIn : players[seat]).choose(state);
            hash.addData(actionText(*rules, state, action) + "\n");
            apply(*rules, state, action);
        }
        for (const Seat seat : rules->seats) {
            hash.addData(std::to_string(standingScore(*rules, state, seat)) +
                         (state.result.winners.has(seat) ? " wins\n" : "\n"));
        }
    }

    // The faction meets the base factions in turn, from either seat, and every fourth time with the Footballers.
    static QString hashOf(const std::string& faction, Level level) {
        constexpr std::array games{24, 8, 4, 1, 1};
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (int game = 0; game < games.at(static_cast<int>(level)); ++game) {
            Setup setup = setupOf({faction, baseFactions()[(game + faction.size()) % baseFactions().size()]});
            std::vector levels{level, std::min(level, Level::Greedy)};
            if (game % 4 == 3) {
                setup.players[1].addOns = {builtIn("footballers")};
            }
            if (game % 2 == 1) {
                std::swap(setup.players[0], setup.players[1]);
                std::swap(levels[0], levels[1]);
            }
            play(setup, levels, game, hash);
        }
        return hash.result().toHex().left(12);
    }

private slots:
    void seededGamesAreAsPinned() {
        const QString file = "tests/fixtures/pinned-games.txt";
        QString table;
        for (const std::string& faction : builtInFactions()) {
            for (std::size_t level = 0; level < levelSpellings.size(); ++level) {
                table += QString::fromStdString(faction + " " + std::string(levelSpellings[level])).leftJustified(24) +
                         hashOf(faction, static_cast<Level>(level)) + "\n";
            }
        }
        if (qEnvironmentVariableIsSet("HEXWRIGHT_REPIN")) {
            writeFile(HEXWRIGHT_SOURCE_DIR "/" + file, table.toStdString());
        }
        QCOMPARE(table.split('\n'), sourceText(file).split('\n'));
    }
};

HEXWRIGHT_TEST(PinnedGamesTest);

} // namespace hexwright::test

#include "pinned_games_test.moc"
