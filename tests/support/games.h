#pragma once

#include "engine/game_io/position.h"
#include "engine/state/random.h"
#include "tests/support/plain_resolver.h"

#include <QString>

namespace hexwright::test {

// Throws, with the problems as its message, if the text has errors.
std::shared_ptr<const Pack> packFrom(const std::string& yaml);
std::shared_ptr<const Pack> builtIn(std::string_view id);
std::shared_ptr<const Rulebook> rulebookOf(const Setup& setup);

// Players "red", "blue", "green" and "gold" with those built-in factions.
Setup setupOf(const std::vector<std::string>& factions, Mode mode = Mode::Deathmatch);

std::vector<std::string> builtInFactions();
const std::vector<std::string>& baseFactions();

struct Placement {
    Cell cell;
    TileId tile;
    Direction facing;
};

// Each player's HQs, and then units from the piles in turn, on random cells.
std::vector<Placement> randomPlacements(const Rulebook& rules, int count, Random& random);
State stateWith(const Rulebook& rules, const std::vector<Placement>& placements);
std::vector<PlainUnit> plainUnitsOf(const Rulebook& rules, const std::vector<Placement>& placements);

// Plays random actions to the end, checking after each that no tile is lost or doubled and that somebody can act.
// Returns what went wrong, or nothing.
QString playRandomGame(const Rulebook& rules, std::uint64_t seed,
                       const std::function<QString(const State&)>& alsoCheck = {}, Observer* observer = nullptr);

QString messagesOf(const Problems& problems);

} // namespace hexwright::test
