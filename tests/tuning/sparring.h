#pragma once

#include "engine/rulebook/setup.h"
#include "engine/state/random.h"

namespace hexwright::test {

// The factions that the evaluation learns from: twelve built-in ones, and random packs. It never sees the other eight.
class Sparring {
public:
    Sparring();

    // Games with abilities take several times as long.
    [[nodiscard]] Setup duel(Random& random, bool withAbilities) const;

private:
    using Packs = std::vector<std::shared_ptr<const Pack>>;

    Packs base_;
    Packs later_;
    Packs ordinary_; // random tiles with the base game's marks
    Packs wild_;     // random abilities
};

} // namespace hexwright::test
