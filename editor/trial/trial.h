#pragma once

#include "editor/sketch/sketch.h"
#include "editor/trial/acts.h"

namespace hexwright {

// What a player could do but for the ability.
struct Prevented {
    Seat seat{};
    TileId tile{};
    Cell cell = Cell::None;
    Refusal why{};
};

// A position that suits an ability, and the ability at work in it.
struct Trial {
    enum class Showing : std::uint8_t { Nothing, Some, All };

    std::shared_ptr<const Rulebook> rules;
    State opening;
    CellSet reach;
    std::vector<Act> acts;              // each starts where the last has ended
    std::optional<Prevented> prevented; // after them
    Showing showing = Showing::Nothing; // of its rules and their deeds
    int position = 0;
};

// In the plainest position that shows the most, looking from position `first` on and round.
// Nothing if the sketch cannot be played.
std::optional<Trial> tryOut(const Sketch& sketch, int first = 0);

} // namespace hexwright
