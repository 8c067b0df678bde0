#include "engine/standing/selection.h"

namespace hexwright {
namespace {

// An ability of the whole tile that speaks of "this edge" means the front one.
Directions ownSides(const Scope& scope, Cell cell) {
    const Board& board = scope.state.board;
    const Bearer& bearer = scope.bearer;
    if (!bearer.sides.empty() || (bearer.gone && cell == bearer.cell)) {
        return bearer.sides.empty() ? bearer.front : bearer.sides;
    }
    const Unit& unit =
        (bearer.place == Place::Foundation && cell == bearer.cell ? board.foundations : board.units)[cell];
    return unit.tile != TileId::None ? unit.facing : Directions();
}

Directions linksOf(const Scope& scope, Cell cell) {
    const Board& board = scope.state.board;
    if (scope.bearer.gone && cell == scope.bearer.cell) {
        return scope.bearer.links;
    }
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

CellSet markedBy(const Rulebook& rules, const Board& board, Cell cell) {
    CellSet cells;
    for (const Marker& marker : board.markers) {
        cells |=
            rules[marker.kind].lastingStep == nullptr && board.cellOf(marker.giver) == cell ? marker.cell : CellSet();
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

CellSet cellsOf(const Selection& selection) {
    return selection.cells | selection.foundations;
}

// Onward is the way from the bearer to that cell, and from the bearer's own cell the way of its edge.
Directions headedSides(const Scope& scope, Headings headings, Cell cell) {
    const Cell own = scope.bearer.cell;
    const auto way = own != Cell::None && own != cell ? directionBetween(own, cell) : std::nullopt;
    Directions sides;
    for (const Direction onward : way ? Directions(*way) : own == cell ? ownSides(scope, cell) : Directions()) {
        headings.forEach([&](Word heading) {
            switch (as<Heading>(heading)) {
            case Heading::HeadingOn: sides |= onward; break;
            case Heading::HeadingLeft: sides |= turned(onward, sideCount - 1); break;
            case Heading::HeadingRight: sides |= turned(onward, 1); break;
            case Heading::HeadingBack: sides |= opposite(onward); break;
            }
        });
    }
    return sides;
}

CellSet linesOf(const Scope& scope, const Selector& selector, Cell cell) {
    const Directions sides = !selector.headings.empty()   ? headedSides(scope, selector.headings, cell)
                             : scope.bearer.sides.empty() ? Directions::all()
                                                          : scope.bearer.sides;
    Sight sight(scope.rules, scope.state, scope.bearer.seat, cell);
    sight.ends |=
        selector.stopsAt != SelectorId::None ? cellsOf(select(scope, selector.stopsAt)) - sight.passed : CellSet();
    if ((sight.ends | sight.passed).empty()) {
        return linesFrom(cell, sides);
    }
    CellSet cells;
    for (const Direction side : sides) {
        cells |= sight.line(cell, side);
    }
    return cells;
}

// DM2.2
CellSet shotCells(const Scope& scope, const Selector& selector, Cell from) {
    const Seat seat = scope.bearer.seat;
    const Sight sight(scope.rules, scope.state, seat, from);
    CellSet cells;
    CellSet relays;
    for (const Direction side : scope.bearer.sides.empty() ? Directions::all() : scope.bearer.sides) {
        followShot(scope.state, sight, seat, from, side, 0, relays, [&](Cell cell, Direction /*way*/, int distance) {
            const bool inRange =
                distance >= selector.minDistance && (selector.distance == 0 || distance <= selector.distance);
            cells |= inRange ? cell : CellSet();
            return !(selector.first && inRange && unitsLike(scope, selector, cell).any());
        });
    }
    return cells;
}

CellSet targetCells(const Scope& scope, const Selector& selector) {
    if (scope.frame != nullptr) {
        return cellsOf((*scope.frame)[Register::Target]);
    }
    return selector.standingTarget != SelectorId::None ? cellsOf(select(scope, selector.standingTarget)) : CellSet();
}

CellSet cellsOfReach(const Scope& scope, const Selector& selector, Word reach, CellSet origin) {
    const int distance = std::max(selector.distance, 1);
    // What has left the board still has its cell.
    const bool ofGround = selector.what != Word::WhatUnit && selector.what != Word::WhatPlayer;
    const auto measured = [&](const auto& from) {
        CellSet cells;
        for (const Cell cell : origin) {
            cells |= CellSet(from(cell)) - within(cell, selector.minDistance - 1);
        }
        return cells;
    };
    switch (as<Reach>(reach)) {
    case Reach::ReachSelf: return scope.bearer.gone && !ofGround ? CellSet() : scope.bearer.cell;
    case Reach::ReachGiver: return scope.bearer.giver;
    case Reach::ReachSubject:
        return scope.trigger != nullptr && (ofGround || !scope.trigger->subjectLeft) ? scope.trigger->subject
                                                                                     : CellSet();
    case Reach::ReachOther:
        return scope.trigger != nullptr ? scope.trigger->other | (ofGround ? scope.trigger->otherLeft : CellSet())
                                        : CellSet();
    case Reach::ReachTarget: return targetCells(scope, selector);
    case Reach::ReachOrigin:
        return scope.frame != nullptr ? cellsOf((*scope.frame)[Register::Origin]) : scope.bearer.cell;
    case Reach::ReachHere: return measured([&](Cell cell) { return cell; });
    case Reach::ReachAdjacent: return measured([&](Cell cell) { return around(cell); });
    case Reach::ReachLinked:
        return measured([&](Cell cell) { return alongLinks(scope.state, cell, linksOf(scope, cell), distance); });
    case Reach::ReachEdge: return measured([&](Cell cell) { return around(cell, ownSides(scope, cell)); });
    case Reach::ReachCorner: return measured([&](Cell cell) { return cornerCells(scope, cell); });
    case Reach::ReachLine:
        if (selector.shoots && scope.rules.hasRelays && origin.any()) {
            return shotCells(scope, selector, origin.first());
        }
        return measured([&](Cell cell) {
            return linesOf(scope, selector, cell) & within(cell, selector.distance > 0 ? distance : maxDistance);
        });
    case Reach::ReachPath: return measured([&](Cell cell) { return pathCells(scope, cell, distance); });
    case Reach::ReachRange: return measured([&](Cell cell) { return within(cell, distance) - cell; });
    case Reach::ReachArea: return measured([&](Cell cell) { return within(cell, distance); });
    case Reach::ReachBetween: return measured([&](Cell cell) { return cellsBetween(cell, origin); });
    case Reach::ReachAttacked:
        return measured([&](Cell cell) {
            return scope.state.board.occupied.has(cell) ? attackedBy(scope.rules, scope.state, cell) : CellSet();
        });
    case Reach::ReachPointing: return measured([&](Cell cell) { return pointingAt(scope, selector, cell); });
    case Reach::ReachMarked: return measured([&](Cell cell) { return markedBy(scope.rules, scope.state.board, cell); });
    case Reach::ReachGroup:    // narrowed once its members are known
    case Reach::ReachTriangle: // these two, by a player's pick
    case Reach::ReachRow:
    case Reach::ReachAnywhere: return CellSet::all();
    }
    return {};
}

} // namespace

CellSet pathCells(const Scope& scope, Cell from, int steps) {
    const CellSet enemies = enemiesOf(scope.state, scope.bearer.seat);
    CellSet cells = steps > 0 ? around(from, ownSides(scope, from)) : CellSet();
    for (int step = 1; step < steps; ++step) {
        for (const Cell cell : cells - enemies - scope.state.battle.spared) {
            cells |= around(cell);
        }
    }
    return cells;
}

CellSet alongLinks(const State& state, Cell cell, Directions links, int range) {
    const Standing::Rare& rare = state.standing.rare;
    CellSet cells = linesFrom(cell, links) & within(cell, range);
    cells |= linesFrom(cell, links & rare.longLinks[cell]) & within(cell, rare.linkRange[cell]);
    const Cell covered = state.battle.spared; // SR3.3
    const auto way = covered != Cell::None ? directionBetween(cell, covered) : std::nullopt;
    return way ? cells - lineFrom(covered, *way) : cells;
}

Directions sidesWith(const Rulebook& rules, const State& state, Cell cell, Word mark) {
    const Face face = faceAt(rules, state, cell);
    Edges edges;
    const auto attacking = [&](std::uint8_t Face::Attack::*strength) {
        for (const Edge edge : face.attacking) {
            edges |= face.attack[indexOf(edge)].*strength > 0 ? edge : Edges();
        }
    };
    switch (as<EdgeMark>(mark)) {
    case EdgeMark::EachMelee: attacking(&Face::Attack::melee); break;
    case EdgeMark::EachRanged: attacking(&Face::Attack::ranged); break;
    case EdgeMark::EachPiercing: attacking(&Face::Attack::piercing); break;
    case EdgeMark::EachArmor: edges = face.armor; break;
    case EdgeMark::EachNet: edges = face.net; break;
    case EdgeMark::EachLink: edges = face.link; break;
    }
    return directionsOf(edges, state.board.units[cell].facing);
}

CellSet reachedCells(const Scope& scope, const Selector& selector, CellSet origin) {
    CellSet cells;
    selector.reach.forEach([&](Word reach) { cells |= cellsOfReach(scope, selector, reach, origin); });
    return cells;
}

} // namespace hexwright
