#pragma once

#include "engine/lab/sweep.h"

namespace hexwright {

enum class StudyKind : std::uint8_t {
    Balance,    // one army against each opponent
    CrossTable, // the opponents against each other; with two kinds of player, each way round
    Comparison, // two versions against each opponent
    Sweep,      // a version for each setting of a dial
};
inline constexpr std::array<std::string_view, 4> studyKindSpellings{"balance", "cross", "compare", "sweep"};

constexpr int usualGames = 400;
constexpr int mostGames = 1'000'000'000;

// What the lab's page or the command line asks. Each kind of study reads only the parts that it needs.
struct StudyRequest {
    StudyKind kind = StudyKind::Balance;
    Army subject;     // not in a cross table
    Army alternative; // in a comparison
    Sweep sweep;      // of the subject
    std::vector<Army> opponents;
    std::array<Playstyle, 2> players; // of the subject, and of its opponents
    int games = usualGames;           // of each version in each pairing
    std::uint64_t seed = 0;
    bool watchTiles = false; // of each version; not in a cross table
    LabFormat format;        // a cross table has only duels

    [[nodiscard]] bool comparesPlayers() const { return players[0] != players[1]; }
    // Who meets whom: the first army's place among the opponents in a cross table, or else 0, and its opponent's.
    [[nodiscard]] std::vector<std::pair<int, int>> meetings() const;
    // 0 if the request lacks something. It compiles and copies no pack.
    [[nodiscard]] std::int64_t gameCount() const;
};

// A request, with the armies that it measures.
struct StudyPlan : StudyRequest {
    std::vector<Army> versions; // none in a cross table; the first is what the others are compared with
    std::vector<int> settings;  // of a sweep's dial, in each version

    // The request must have games to play.
    static StudyPlan of(const StudyRequest& request);
    // The versions, and then the opponents.
    [[nodiscard]] std::vector<Army> armies() const;
};

} // namespace hexwright
