#pragma once

#include "engine/game_io/game_record.h"

// What can be read from a game's events: the last turns, and the whole game in figures.
namespace hexwright {

// What the others have done since the player on turn last played, as far as the board still shows it.
struct LastTurns {
    struct Mark {
        Seat seat = Seat::None;
        TileId tile = TileId::None;
        Cell cell = Cell::None;
        Cell from = Cell::None; // if it has come from another cell
    };

    std::vector<Mark> changed; // placed, moved or turned
    std::vector<Mark> fallen;
    PerSeat<std::vector<TileId>> played; // instants and cards
};

// As things stand after that decision.
LastTurns lastTurnsOf(const GameRecord& record, int decision);

struct GameTally {
    struct Side {
        int placed = 0;
        int lost = 0;
        std::map<TileId, int> hqWounds; // dealt to enemy HQs, by the tile that dealt them; None for any other cause
    };
    struct Point {
        int turn = 0;
        PerSeat<int> scores; // at its end: HQ health, or points
        bool battle = false;
    };

    PerSeat<Side> sides;
    std::vector<Point> course;
    int battles = 0;
};

GameTally tallyOf(const GameRecord& record);

// The side of a team game that the seat is on, from 0. Nothing for a player who has no ally.
std::optional<int> teamOf(const Rulebook& rules, Seat seat);
// Its points in a game for points, or else its HQ's health.
int scoreOf(const Rulebook& rules, const State& state, Seat seat);

} // namespace hexwright
