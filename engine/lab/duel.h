#pragma once

#include "engine/ai/player.h"
#include "engine/game_io/game_record.h"

namespace hexwright {

// A faction with its add-ons.
struct Army {
    std::shared_ptr<const Pack> faction;
    std::vector<std::shared_ptr<const Pack>> addOns;

    [[nodiscard]] std::vector<std::shared_ptr<const Pack>> packs() const;
    // "borgo+footballers"
    [[nodiscard]] std::string id() const;
};

// Two armies, ready to play any game of an endless series. Games 2n and 2n + 1 are one deal: each army draws the same
// tiles in both, and they change seats. A game depends on nothing but the seed and its number.
class Duel {
public:
    // Nothing, with problems, if they cannot meet.
    static std::optional<Duel> between(const std::array<Army, 2>& armies, const std::array<Playstyle, 2>& players,
                                       std::uint64_t seed, Problems& problems);

    [[nodiscard]] const Rulebook& rulesOf(int game) const { return *seatings_[game % 2]; }
    // `side` is 0 for the first army and 1 for the second.
    [[nodiscard]] static Seat seatOf(int side, int game) { return static_cast<Seat>((side + game) % 2); }

    // False if an ability fixes who starts.
    [[nodiscard]] bool alternates() const { return rulesOf(0).turnOrder == rulesOf(1).turnOrder; }

    [[nodiscard]] State opening(int game) const;
    // Plays the opening out. False if it was stopped.
    bool play(int game, State& state, Observer* observer, const std::atomic<bool>& stop) const;
    // The same game, with its history. Nothing if it was stopped.
    [[nodiscard]] std::optional<GameRecord> replay(int game, const std::atomic<bool>& stop) const;

private:
    [[nodiscard]] ComputerPlayer playerOf(Seat seat, int game) const;

    std::array<std::shared_ptr<const Rulebook>, 2> seatings_;
    std::array<std::shared_ptr<const State>, 2> newGames_; // to copy, and put the piles in order
    std::array<std::vector<std::uint64_t>, 2> copyKeys_;   // by side, for each tile of its unshuffled pile
    std::array<Playstyle, 2> players_;
    std::uint64_t seed_ = 0;
};

} // namespace hexwright
