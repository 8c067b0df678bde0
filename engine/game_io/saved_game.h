#pragma once

#include "engine/game_io/game_record.h"

// A saved game is a position, with the answers given since under `actions`, and three more keys: `packs` holds its
// packs whole, `table` the TableTerms, and `history` what led there. A plain position reads as a new game.
namespace hexwright {

struct SavedGame {
    GameRecord record;
    std::vector<WrittenAction> actions; // still to be taken
};

// The position alone. `findPack` serves the packs that the file does not hold.
std::optional<Position> readGamePosition(const YamlNode& root, const PackFinder& findPack, Problems& problems);

// Nothing if it has errors.
std::optional<SavedGame> readGame(const YamlNode& root, const PackFinder& findPack, Problems& problems);

std::string savedGameText(const GameRecord& record);

// A state with no open question as a position. It holds the packs that are not `known` to every reader.
std::string positionText(const Rulebook& rules, const State& state, const std::function<bool(const Pack&)>& known);

} // namespace hexwright
