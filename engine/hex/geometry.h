#pragma once

#include "engine/hex/cell.h"

#include <algorithm>
#include <span>

namespace hexwright {

// q runs to the right and r down; c3 is (0, 0).
struct Axial {
    int q = 0;
    int r = 0;
};

constexpr Axial axialOf(Cell cell) {
    constexpr std::array columnStarts{0, 3, 7, 12, 16, 19};
    int column = 0;
    while (indexOf(cell) >= columnStarts[column + 1]) {
        ++column;
    }
    const int q = column - 2;
    return {q, indexOf(cell) - columnStarts[column] + std::max(-2, -2 - q)};
}

constexpr Cell cellAt(Axial at) {
    for (const Cell cell : CellSet::all()) {
        if (axialOf(cell).q == at.q && axialOf(cell).r == at.r) {
            return cell;
        }
    }
    return Cell::None;
}

constexpr Axial stepFrom(Axial at, Direction direction) {
    constexpr std::array<Axial, sideCount> steps{{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}};
    return {at.q + steps[indexOf(direction)].q, at.r + steps[indexOf(direction)].r};
}

constexpr int maxDistance = 4;

struct BoardTables {
    PerCell<std::array<Cell, 8>> neighbour;
    PerCell<std::array<CellSet, 8>> line;
    PerCell<std::array<CellSet, 64>> around;
    PerCell<std::array<CellSet, 64>> lines;
    PerCell<PerCell<Directions>> towards;
    PerCell<PerCell<std::uint8_t>> distance;
    PerCell<std::array<CellSet, maxDistance + 1>> within;
};
extern const BoardTables boardTables;

// Cell::None off the board.
inline Cell neighbour(Cell cell, Direction direction) {
    return boardTables.neighbour[cell][indexOf(direction)];
}

// The cells beyond `cell` in that direction, up to the rim.
inline CellSet lineFrom(Cell cell, Direction direction) {
    return boardTables.line[cell][indexOf(direction)];
}

inline CellSet linesFrom(Cell cell, Directions sides) {
    return boardTables.lines[cell][sides.bits()];
}

// The directions of the lines from `cell` that those cells lie on.
inline Directions towards(Cell cell, CellSet others) {
    Directions sides;
    for (const Cell other : others) {
        sides |= boardTables.towards[cell][other];
    }
    return sides;
}

inline CellSet around(Cell cell, Directions sides = Directions::all()) {
    return boardTables.around[cell][sides.bits()];
}

// Includes `cell` itself.
inline CellSet within(Cell cell, int steps) {
    return steps < 0 ? CellSet() : boardTables.within[cell][std::min(steps, maxDistance)];
}

inline int distanceBetween(Cell a, Cell b) {
    return boardTables.distance[a][b];
}

// Nothing if the two are not on one line.
std::optional<Direction> directionBetween(Cell from, Cell to);

// The seven cells that have six neighbours.
CellSet innerCells();

// Groups of cells that an ability can pick as one: three mutual neighbours, or a line from rim to rim.
std::span<const CellSet> allAreas();
constexpr int triangleCount = 24; // they come first

} // namespace hexwright
