#pragma once

#include "engine/lab/roster.h"
#include "engine/lab/study_plan.h"
#include "engine/lab/tally.h"

namespace hexwright {

// All the versions of a pairing play on the same draws. Different pairings have different ones.
struct Pairing {
    struct Version {
        Contest contest;
        std::vector<Roster> rosters; // of its first army, in each game of a deal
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
    static std::shared_ptr<const Study> of(const StudyRequest& request, Problems& problems);

    [[nodiscard]] int versionCount() const { return std::max(static_cast<int>(plan.versions.size()), 1); }
    [[nodiscard]] std::int64_t gameCount() const { return plan.gameCount(); }
    [[nodiscard]] const Army& firstArmy(const Pairing& pairing, int version) const;
    [[nodiscard]] const Roster& roster(int version) const { return pairings.front().versions[version].rosters[0]; }

    [[nodiscard]] Tallies emptyTallies() const;
    // Adds a deal's games to a tally for each version. Stopping leaves the tallies uneven.
    void playDeal(int pairing, int deal, std::vector<Tally>& tallies, const std::atomic<bool>& stop) const;
    // Nothing if it was stopped, or the study has no such game.
    [[nodiscard]] std::optional<GameRecord> replay(GameRef game, const std::atomic<bool>& stop) const;
};

} // namespace hexwright
