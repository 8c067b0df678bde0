#pragma once

#include "engine/changes/table.h"

// Tiles and markers changing place. Each of these keeps everything that points at a cell in step.
namespace hexwright {

// Works the standing out again, and has the board looked over once the queued triggers have run (F2.3).
void boardChanged(Table& table);

// A unit on a vacant cell, or a foundation.
void placeTile(Table& table, Seat seat, TileId tile, Cell cell, Direction facing);

// Exchanges what stands on two cells, either of which may be vacant, and does no more.
void exchangeCells(Table& table, Cell a, Cell b);
// The standing and the triggers, after units have come to these cells or turned.
void arrived(Table& table, CellSet cells, CellSet turned = {});
void moveUnit(Table& table, Cell from, Cell to, Direction facing, Word verb);
void flipUnit(Table& table, Cell cell);
void moveFoundation(Table& table, Cell from, Cell to);

// Takes it off the board with its markers, and leaves the standing to the caller.
TileId liftUnit(Table& table, Cell cell);
TileId liftFoundation(Table& table, Cell cell);

// AD2.2, AD3.2: it goes to no hand or pile when it leaves the board, but back beside it or out of the game.
inline bool waitsElsewhere(const TileRules& tile) {
    return tile.shared || tile.entry == Entry::Beside;
}

// To the discards or the pool (Z1).
void destroyUnit(Table& table, Cell cell);
// The same for several at once, where no rule runs or waits and nothing carries a marker.
void destroyUnheeded(const Rulebook& rules, State& state, CellSet cells);
void destroyFoundation(Table& table, Cell cell);
// To the discards, without being destroyed.
void removeUnit(Table& table, Cell cell);
void removeFoundation(Table& table, Cell cell);

// After tiles have changed place off the board.
void zonesChanged(Table& table);
void drawTiles(Table& table, Seat seat, int count);
void discardTile(Table& table, Seat seat, TileId tile);

// Outside a hit: no medic takes it. In the points game an HQ's wounds are points for an opponent (V3.3).
void addWounds(Table& table, Cell cell, int wounds, Seat dealer);
void heal(Table& table, Cell cell, int wounds);
void addPoints(Table& table, Seat seat, int points);

} // namespace hexwright
