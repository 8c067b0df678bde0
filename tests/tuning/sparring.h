#pragma once

#include "engine/rulebook/setup.h"
#include "engine/state/random.h"

namespace hexwright::test {

// The factions that the evaluation learns from: twelve built-in ones, and random packs. It never sees the other eight.
class Sparring {
public:
    Sparring();

    [[nodiscard]] Setup duel(Random& random) const;

private:
    using Packs = std::vector<std::shared_ptr<const Pack>>;

    Packs base_;
    Packs lone_; // with no army, and so unlike the rest that they need more games
    Packs later_;
    Packs ordinary_; // random tiles with the base game's marks
    Packs wild_;     // random abilities
};

} // namespace hexwright::test
