#include "engine/hex/geometry.h"

#include <vector>

namespace hexwright {
namespace {

constexpr std::array<std::string_view, sideCount> directionSpellings{"north", "north-east", "south-east",
                                                                     "south", "south-west", "north-west"};
constexpr std::array<std::string_view, sideCount> edgeSpellings{"front", "front-right", "back-right",
                                                                "back",  "back-left",   "front-left"};

template <typename Side>
std::optional<Side> sideNamed(const std::array<std::string_view, sideCount>& spellings, std::string_view name) {
    const auto* found = std::ranges::find(spellings, name);
    return found == spellings.end() ? std::nullopt : std::optional(static_cast<Side>(found - spellings.begin()));
}

constexpr BoardTables makeBoardTables() {
    BoardTables tables;
    tables.neighbour[Cell::None].fill(Cell::None);
    for (const Cell cell : CellSet::all()) {
        for (const Direction direction : allDirections) {
            tables.neighbour[cell][indexOf(direction)] = cellAt(stepFrom(axialOf(cell), direction));
        }
    }
    for (const Cell cell : CellSet::all()) {
        for (int side = 0; side < sideCount; ++side) {
            for (Cell on = tables.neighbour[cell][side]; on != Cell::None; on = tables.neighbour[on][side]) {
                tables.line[cell][side] |= on;
                tables.towards[cell][on] = allDirections[side];
            }
        }
        for (unsigned sides = 0; sides < 64; ++sides) {
            for (const Direction direction : Directions::fromBits(sides)) {
                tables.around[cell][sides] |= tables.neighbour[cell][indexOf(direction)];
                tables.lines[cell][sides] |= tables.line[cell][indexOf(direction)];
            }
        }
    }
    for (const Cell cell : CellSet::all()) {
        CellSet reached = cell;
        for (CellSet& ring : tables.within[cell]) {
            ring = reached;
            for (const Cell inside : ring) {
                reached |= tables.around[inside][63];
            }
        }
    }
    for (int a = 0; a <= cellCount; ++a) {
        for (int b = 0; b <= cellCount; ++b) {
            std::uint8_t& steps = tables.distance.values[a].values[b];
            while (steps < maxDistance && !tables.within.values[a][steps].has(static_cast<Cell>(b))) {
                ++steps;
            }
        }
    }
    return tables;
}

} // namespace

constinit const BoardTables boardTables = makeBoardTables();

std::string_view spelling(Direction direction) {
    return directionSpellings[indexOf(direction)];
}

std::string_view spelling(Edge edge) {
    return edgeSpellings[indexOf(edge)];
}

std::optional<Direction> directionNamed(std::string_view name) {
    return sideNamed<Direction>(directionSpellings, name);
}

std::optional<Edge> edgeNamed(std::string_view name) {
    return sideNamed<Edge>(edgeSpellings, name);
}

std::string spelling(Cell cell) {
    if (cell == Cell::None) {
        return "none";
    }
    const Axial at = axialOf(cell);
    return {static_cast<char>('c' + at.q), static_cast<char>('1' + at.r - std::max(-2, -2 - at.q))};
}

std::optional<Cell> cellNamed(std::string_view name) {
    for (const Cell cell : CellSet::all()) {
        if (spelling(cell) == name) {
            return cell;
        }
    }
    return std::nullopt;
}

std::optional<Direction> directionBetween(Cell from, Cell to) {
    for (const Direction direction : allDirections) {
        if (lineFrom(from, direction).has(to)) {
            return direction;
        }
    }
    return std::nullopt;
}

CellSet innerCells() {
    return within(static_cast<Cell>(cellCount / 2), 1);
}

std::span<const CellSet> allAreas() {
    static const std::vector<CellSet> areas = [] {
        std::vector<CellSet> found;
        for (const Cell cell : CellSet::all()) {
            for (const Direction side : {Direction::NorthEast, Direction::SouthEast}) {
                const CellSet triangle = around(cell, Directions(side) | turned(side, 1)) | cell;
                if (triangle.size() == 3) {
                    found.push_back(triangle);
                }
            }
        }
        for (const Cell cell : CellSet::all()) {
            for (const Direction side : {Direction::NorthEast, Direction::SouthEast, Direction::South}) {
                if (neighbour(cell, opposite(side)) == Cell::None) {
                    found.push_back(lineFrom(cell, side) | cell);
                }
            }
        }
        return found;
    }();
    return areas;
}

} // namespace hexwright
