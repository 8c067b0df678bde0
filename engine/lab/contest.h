#pragma once

#include "engine/ai/player.h"
#include "engine/game_io/game_record.h"
#include "engine/lab/estimate.h"

namespace hexwright {

// A faction with its add-ons.
struct Army {
    std::shared_ptr<const Pack> faction;
    std::vector<std::shared_ptr<const Pack>> addOns;

    [[nodiscard]] std::vector<std::shared_ptr<const Pack>> packs() const;
    // "borgo+footballers"
    [[nodiscard]] std::string id() const;
    // With another pack in the place of one of its own. An add-on may give way to none.
    [[nodiscard]] Army with(const std::shared_ptr<const Pack>& old, const std::shared_ptr<const Pack>& pack) const;
};

// How many play, and to what end. Side 0 is the army that is measured; in a Loner game it is the Loner.
struct LabFormat {
    Mode mode = Mode::Deathmatch;
    int players = 2;

    [[nodiscard]] bool inTeams() const { return mode == Mode::Teams || mode == Mode::TeamPoints; }
    [[nodiscard]] Scoring scoring() const;
    // The army, then the opponent at that place and as many of the next ones as there are seats.
    [[nodiscard]] std::vector<Army> tableOf(const Army& army, const std::vector<Army>& opponents, int place) const;
    bool operator==(const LabFormat&) const = default;
};

// What a game came to for side 0, or the sum of a deal's games.
struct GameFigures {
    int score = 0;
    int starterScore = 0;
    int margin = 0; // over the best of its enemies
    int length = 0;
};

// One army against one to three others, ready to play any game of an endless series. The games come in deals: each
// army draws the same tiles in all of a deal's games, and they move round the seats. A game depends on nothing but the
// seed and its number.
class Contest {
public:
    // Nothing, with problems, if they cannot meet. The second player plays all armies but the first.
    static std::optional<Contest> between(const std::vector<Army>& armies, const std::array<Playstyle, 2>& players,
                                          std::uint64_t seed, Problems& problems, LabFormat format = {});

    [[nodiscard]] const Rulebook& rulesOf(int game) const { return *seatings_[game % seatings_.size()]; }
    // `side` is the army's place in the list.
    [[nodiscard]] static Seat seatOf(int side, int game, LabFormat format = {});

    // False if an ability or the mode fixes who starts.
    [[nodiscard]] bool alternates() const;

    [[nodiscard]] State opening(int game) const;
    [[nodiscard]] std::vector<ComputerPlayer> playersOf(int game) const; // by seat
    // Plays the opening out. False if it was stopped.
    bool play(int game, State& state, Observer* observer, const std::atomic<bool>& stop) const;
    [[nodiscard]] GameFigures figuresOf(int game, const State& end) const;
    // The same game, with its history. Nothing if it was stopped.
    [[nodiscard]] std::optional<GameRecord> replay(int game, const std::atomic<bool>& stop) const;

private:
    [[nodiscard]] Random streamOf(int game, int which) const;

    LabFormat format_;
    std::vector<std::shared_ptr<const Rulebook>> seatings_; // for each game of a deal
    std::vector<std::shared_ptr<const State>> newGames_;    // to copy, and put the piles in order
    std::vector<std::vector<std::uint64_t>> copyKeys_;      // by side, for each tile of its unshuffled pile
    std::array<Playstyle, 2> players_;
    std::uint64_t seed_ = 0;
};

} // namespace hexwright
