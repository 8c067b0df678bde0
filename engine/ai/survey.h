#pragma once

#include "engine/ai/profile.h"
#include "engine/state/state.h"

namespace hexwright {

// Reads what can be seen of a state without fighting on it.
class Surveyor {
public:
    explicit Surveyor(const Rulebook& rules);

    // Of the seat's side, or of all its enemies.
    [[nodiscard]] Amounts<Factor> board(const State& state, Seat seat, bool own) const;
    void readHqs(const State& state, CellSet side, Amounts<Fortune>& fortunes) const;
    // It counts what is in the pile, and never looks at its order.
    void readTiles(const State& state, Seat seat, Amounts<Fortune>& fortunes) const;

    static constexpr int certain = 16; // a chance of 1

private:
    struct Reach;

    [[nodiscard]] Reach reachOf(const State& state, CellSet side, CellSet foes, CellSet fighters) const;
    void readLone(const State& state, CellSet side, CellSet foes, Amounts<Factor>& factors) const;
    void readGround(const State& state, Seats seats, CellSet side, CellSet foes, Amounts<Factor>& factors) const;

    const Rulebook& rules_;
    std::vector<Profile> profiles_; // by tile
    std::vector<char> harmful_;     // by marker
    Seats lone_;                    // whose piles hold hardly an attack
};

} // namespace hexwright
