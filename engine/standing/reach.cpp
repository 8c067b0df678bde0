#include "engine/standing/selection.h"

namespace hexwright {
namespace {

// An ability of the whole tile that speaks of "this edge" means the front one.
Directions ownSides(const Scope& scope, Cell cell) {
    const Board& board = scope.state.board;
    return !scope.bearer.sides.empty()
               ? scope.bearer.sides
               : (scope.bearer.place == Place::Foundation ? board.foundations : board.units)[cell].facing;
}

Directions linksOf(const Scope& scope, Cell cell) {
    const Board& board = scope.state.board;
    if (scope.bearer.place == Place::Foundation && cell == scope.bearer.cell && board.grounded.has(cell)) {
        return directionsOf(scope.rules[board.foundations[cell].tile].face.link, board.foundations[cell].facing);
    }
    return board.occupied.has(cell) ? sidesWith(scope.rules, scope.state, cell, Word::EachLink) : Directions();
}

// UR2.1. Its two neighbours on the tile's side may be off the board, so it is found by its coordinates.
CellSet cornerCells(const Scope& scope, Cell cell) {
    CellSet cells;
    for (const Direction side : ownSides(scope, cell)) {
        const Directions pairs = scope.bearer.allSides;
        if (pairs.has(turned(side, 1)) || pairs.size() < 2) {
            cells |= cellAt(stepFrom(stepFrom(axialOf(cell), side), turned(side, 1)));
        }
    }
    return cells;
}

CellSet pointingAt(const Scope& scope, const Selector& selector, Cell cell) {
    const Board& board = scope.state.board;
    CellSet cells;
    for (const Cell other : around(cell) & board.occupied) {
        Directions sides = selector.abilities.none() ? linksOf(scope, other) : Directions();
        for (const auto& [name, edges] : tileAt(scope.rules, scope.state, other).kit.edgeMarks) {
            sides |= selector.abilities[name] ? directionsOf(edges, board.units[other].facing) : Directions();
        }
        cells |= around(other, sides).has(cell) ? other : CellSet();
    }
    return cells;
}

CellSet markedBy(const Board& board, Cell cell) {
    CellSet cells;
    for (const Marker& marker : board.markers) {
        cells |= marker.giver != UnitId::None && board.cellOf(marker.giver) == cell ? marker.cell : CellSet();
    }
    return cells;
}

CellSet cellsBetween(Cell cell, CellSet others) {
    CellSet cells;
    for (const Cell other : others) {
        if (const auto side = directionBetween(cell, other)) {
            cells |= lineFrom(cell, *side) & lineFrom(other, opposite(*side));
        }
    }
    return cells;
}

CellSet measuredFrom(const Scope& scope, const Selector& selector, Word reach, Cell cell, CellSet origin) {
    const int distance = std::max(selector.distance, 1);
    switch (reach) {
    case Word::ReachHere: return cell;
    case Word::ReachAdjacent: return around(cell);
    case Word::ReachLinked: return linesFrom(cell, linksOf(scope, cell)) & within(cell, distance);
    case Word::ReachEdge: return around(cell, ownSides(scope, cell));
    case Word::ReachCorner: return cornerCells(scope, cell);
    case Word::ReachLine:
        return linesFrom(cell, scope.bearer.sides.empty() ? Directions::all() : scope.bearer.sides) &
               within(cell, selector.distance > 0 ? distance : maxDistance);
    case Word::ReachPath: return pathCells(scope, cell, distance);
    case Word::ReachRange: return within(cell, distance) - cell;
    case Word::ReachArea: return within(cell, distance);
    case Word::ReachBetween: return cellsBetween(cell, origin);
    case Word::ReachAttacked:
        return scope.state.board.occupied.has(cell) ? attackedBy(scope.rules, scope.state, cell) : CellSet();
    case Word::ReachPointing: return pointingAt(scope, selector, cell);
    default: return markedBy(scope.state.board, cell);
    }
}

CellSet cellsOf(const Selection& selection) {
    return selection.cells | selection.foundations;
}

CellSet namedCells(const Scope& scope, const Selector& selector, Word reach) {
    switch (reach) {
    case Word::ReachSelf: return scope.bearer.gone && selector.what == Word::WhatUnit ? CellSet() : scope.bearer.cell;
    case Word::ReachGiver: return scope.bearer.giver;
    case Word::ReachSubject: return scope.trigger != nullptr ? scope.trigger->subject : CellSet();
    case Word::ReachOther: return scope.trigger != nullptr ? scope.trigger->other : CellSet();
    case Word::ReachOrigin:
        return scope.frame != nullptr ? cellsOf((*scope.frame)[Register::Origin]) : scope.bearer.cell;
    default:
        if (scope.frame != nullptr) {
            return cellsOf((*scope.frame)[Register::Target]);
        }
        return selector.standingTarget != SelectorId::None ? cellsOf(select(scope, selector.standingTarget))
                                                           : CellSet();
    }
}

} // namespace

CellSet pathCells(const Scope& scope, Cell from, int steps) {
    const CellSet enemies = enemiesOf(scope.state, scope.bearer.seat);
    CellSet cells = steps > 0 ? around(from, ownSides(scope, from)) : CellSet();
    for (int step = 1; step < steps; ++step) {
        for (const Cell cell : cells - enemies) {
            cells |= around(cell);
        }
    }
    return cells;
}

Directions sidesWith(const Rulebook& rules, const State& state, Cell cell, Word mark) {
    const Face face = faceAt(rules, state, cell);
    Edges edges = mark == Word::EachArmor  ? face.armor
                  : mark == Word::EachNet  ? face.net
                  : mark == Word::EachLink ? face.link
                                           : Edges();
    for (const Edge edge : mark < Word::EachArmor ? face.attacking : Edges()) {
        const Face::Attack& attack = face.attack[indexOf(edge)];
        edges |= (mark == Word::EachMelee    ? attack.melee
                  : mark == Word::EachRanged ? attack.ranged
                                             : attack.piercing) > 0
                     ? edge
                     : Edges();
    }
    return directionsOf(edges, state.board.units[cell].facing);
}

CellSet reachedCells(const Scope& scope, const Selector& selector, CellSet origin) {
    CellSet cells;
    selector.reach.forEach([&](Word reach) {
        if (reach >= Word::ReachTriangle || reach == Word::ReachGroup) {
            cells = CellSet::all();
        } else if (reach <= Word::ReachOrigin) {
            cells |= namedCells(scope, selector, reach);
        } else {
            for (const Cell cell : origin) {
                cells |= measuredFrom(scope, selector, reach, cell, origin) - within(cell, selector.minDistance - 1);
            }
        }
    });
    return cells;
}

} // namespace hexwright
