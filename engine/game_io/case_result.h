#pragma once

#include "engine/game_io/game_record.h"

// What a case's `expect` can say of a state.
namespace hexwright {

inline constexpr std::array<std::string_view, 7> pieceResultKeys{"player",  "tile",   "facing",    "wounds",
                                                                 "markers", "netted", "controller"};
inline constexpr std::array<std::string_view, 10> playerResultKeys{"hand", "pile",    "reserve", "aside", "discards",
                                                                   "pool", "markers", "health",  "score", "out"};

// Every key, by cell or by player where it has a value for each.
YamlNode wholeResult(const Rulebook& rules, const State& state);

// What `exact` takes a key for that is not listed.
YamlNode usualResult(std::string_view key);
YamlNode usualOfPiece(std::string_view key, const YamlNode& piece);

// The case, with the record's actions, and expecting exactly what has come of them.
YamlNode withResult(YamlNode position, const GameRecord& record);

// The board that an `expect` lists, without the tiles and markers that the rules no longer have. It is only to look at.
State expectedState(const GameRecord& record, const YamlNode& expect);

} // namespace hexwright
