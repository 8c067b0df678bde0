#pragma once

#include "engine/game_io/game_record.h"

// How one game leads to another: a rematch, the next of a match, or a copy from an earlier moment.
namespace hexwright {

// If the terms ask for a draw, the seed makes it, and the players take their seats in that order.
std::optional<GameRecord> firstGameOf(Setup setup, TableTerms terms, Problems& problems);

// The same players and terms from the beginning.
GameRecord rematchOf(const GameRecord& record, std::uint64_t seed);

// With this game, if it is over.
PerSeat<int> winsInSeries(const GameRecord& record);
// Those with the most wins; nobody if they are of several sides.
Seats seriesLeaders(const GameRecord& record);
// This game is over, and those that are left can still change who wins the match.
bool hasNextGame(const GameRecord& record);
// The factions stay where they are, and each player moves on by one seat.
GameRecord nextGameOf(const GameRecord& record, std::uint64_t seed);

// A casual copy up to that decision, which has no clock and counts for nothing.
GameRecord practiceFrom(GameRecord record, int decision);

} // namespace hexwright
