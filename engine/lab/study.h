#pragma once

#include "engine/lab/roster.h"
#include "engine/lab/sweep.h"
#include "engine/lab/tally.h"

namespace hexwright {

enum class StudyKind : std::uint8_t {
    Balance,    // one army against each opponent
    CrossTable, // the opponents against each other; with two levels, each way round
    Comparison, // two versions against each opponent
    Sweep,      // a version for each setting of a knob
};
inline constexpr std::array<std::string_view, 4> studyKindSpellings{"balance", "cross", "compare", "sweep"};

constexpr int usualGames = 400;
constexpr int mostGames = 1'000'000'000;

struct StudyPlan {
    StudyKind kind = StudyKind::Balance;
    std::vector<Army> versions; // none in a cross table; the first is what the others are compared with
    std::vector<Army> opponents;
    Sweep sweep; // that made the versions
    std::array<Level, 2> levels{Level::Easy, Level::Easy};
    int games = 0; // of each version in each pairing
    std::uint64_t seed = 0;
    bool watchTiles = false; // of each version; not in a cross table

    [[nodiscard]] bool comparesLevels() const { return levels[0] != levels[1]; }
};

// All the versions of a pairing play on the same draws. Different pairings have different ones.
struct Pairing {
    struct Version {
        Duel duel;
        std::array<Roster, 2> rosters; // of its first army, in even and in odd games
    };

    int row = 0; // in a cross table, the first army's place among the opponents
    int opponent = 0;
    std::vector<Version> versions;
};

// By pairing, then by version.
using Tallies = std::vector<std::vector<Tally>>;

// A plan, compiled. It never changes, and any number of threads may share it.
struct Study {
    StudyPlan plan;
    std::vector<Pairing> pairings;

    // Null, with problems, if any two armies cannot meet. The packs must have no errors.
    static std::shared_ptr<const Study> of(StudyPlan plan, Problems& problems);

    [[nodiscard]] int versionCount() const { return std::max(static_cast<int>(plan.versions.size()), 1); }
    [[nodiscard]] std::int64_t gameCount() const { return std::ssize(pairings) * versionCount() * plan.games; }
    [[nodiscard]] const Army& firstArmy(const Pairing& pairing, int version) const;
    [[nodiscard]] const Roster& roster(int version) const { return pairings.front().versions[version].rosters[0]; }

    // Adds a deal's games to a tally for each version. Stopping leaves the tallies uneven.
    void playDeal(int pairing, int deal, std::vector<Tally>& tallies, const std::atomic<bool>& stop) const;
    [[nodiscard]] std::optional<GameRecord> replay(GameRef game, const std::atomic<bool>& stop) const;
};

} // namespace hexwright
