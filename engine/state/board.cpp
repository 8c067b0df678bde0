#include "engine/state/board.h"

#include <utility>

namespace hexwright {

CellSet Board::wounded() const {
    std::uint32_t cells = 0;
    for (const Cell cell : occupied) {
        cells |= units[cell].wounds > 0 ? 1U << indexOf(cell) : 0;
    }
    return CellSet::fromBits(cells);
}

Cell Board::cellOf(UnitId id) const {
    if (id == UnitId::None) {
        return Cell::None;
    }
    for (const Cell cell : occupied | grounded) {
        if (units[cell].id == id || foundations[cell].id == id) {
            return cell;
        }
    }
    return Cell::None;
}

void Board::put(const Rulebook& rules, Cell cell, Unit unit) {
    const TileRules& tile = rules[unit.tile];
    units[cell] = unit;
    occupied |= cell;
    owned[tile.owner] |= cell;
    owner[cell] = tile.owner;
    for (unsigned rest = tile.features; rest != 0; rest &= rest - 1) {
        featured[std::countr_zero(rest)] |= cell;
    }
}

Unit Board::take(const Rulebook& rules, Cell cell) {
    const TileRules& tile = rules[units[cell].tile];
    occupied -= cell;
    owned[tile.owner] -= cell;
    for (unsigned rest = tile.features; rest != 0; rest &= rest - 1) {
        featured[std::countr_zero(rest)] -= cell;
    }
    return std::exchange(units[cell], {});
}

void Board::clear(CellSet cells) {
    for (const Cell cell : cells) {
        units[cell] = {};
    }
    occupied -= cells;
    const auto takeFrom = [cells](auto& sets) {
#pragma GCC unroll 32
        for (CellSet& set : sets) {
            set -= cells;
        }
    };
    takeFrom(owned.values);
    takeFrom(featured);
}

void Board::add(const Rulebook& rules, Cell cell, TileId tile, Direction facing) {
    do {
        lastId = static_cast<UnitId>(static_cast<int>(lastId) % 255 + 1);
        idsReused = idsReused || lastId == static_cast<UnitId>(255);
    } while (idsReused && cellOf(lastId) != Cell::None);
    const Unit unit{.tile = tile, .id = lastId, .facing = facing};
    if (rules[tile].type == TileType::Foundation) {
        foundations[cell] = unit;
        grounded |= cell;
    } else {
        put(rules, cell, unit);
    }
}

} // namespace hexwright
