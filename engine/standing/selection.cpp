#include "engine/standing/selection.h"
#include "engine/standing/measures.h"

namespace hexwright {
namespace {

// As a common or a neutral unit sees them.
[[gnu::noinline]] CellSet strangersSide(const Scope& scope, Word side) {
    const State& state = scope.state;
    const CellSet foes = foesOf(state, scope.bearer.cell);
    const CellSet friends =
        state.standing.rare.neutral.has(scope.bearer.cell) ? CellSet() : state.board.occupied - foes;
    return side == Word::SideAny     ? state.board.occupied
           : side == Word::SideEnemy ? foes
           : side == Word::SideAlly  ? CellSet()
                                     : friends;
}

inline CellSet unitsOnSide(const Scope& scope, Word side) {
    if (scope.rules.hasStrangers && scope.bearer.place == Place::Unit && scope.bearer.marker == MarkerId::None &&
        isStranger(scope.state, scope.bearer.cell)) [[unlikely]] {
        return strangersSide(scope, side);
    }
    const Standing& standing = scope.state.standing;
    const Seat own = scope.bearer.seat;
    switch (as<Side>(side)) {
    case Side::SideOwn: return standing.units[own];
    case Side::SideFriend: return standing.friends[own];
    case Side::SideAlly: return standing.friends[own] - standing.units[own];
    case Side::SideEnemy: return enemiesOf(scope.state, own);
    case Side::SideAny: break;
    }
    return scope.state.board.occupied;
}

CellSet woundedUnits(const Scope& scope) {
    // V3.4: in the points game there is always something to heal.
    return scope.state.board.wounded() | (scope.rules.forPoints() ? scope.state.board.with(Feature::Hq) : CellSet());
}

// With armor on the edge that a line from the bearer would arrive at.
[[gnu::noinline]] CellSet armoredUnits(const Scope& scope) {
    const Board& board = scope.state.board;
    CellSet cells;
    for (const Cell cell : board.occupied) {
        const Edges armor = faceAt(scope.rules, scope.state, cell).armor;
        const bool faces = linesFrom(cell, directionsOf(armor, board.units[cell].facing)).has(scope.bearer.cell);
        cells |= faces || (scope.bearer.cell == Cell::None && !armor.empty()) ? cell : CellSet();
    }
    return cells;
}

// `ofUnits` is false for cells and foundations, which only have the qualities of a place.
[[gnu::always_inline]] inline CellSet withQuality(const Scope& scope, Word quality, bool ofUnits) {
    const State& state = scope.state;
    const auto units = [&](CellSet cells) { return ofUnits ? cells : CellSet(); };
    switch (as<UnitKind>(quality)) {
    case UnitKind::KindHq: return units(state.board.with(Feature::Hq));
    case UnitKind::KindWarrior: return units(state.board.with(Feature::Warrior));
    case UnitKind::KindModule: return units(state.board.with(Feature::Module));
    case UnitKind::KindImplant: return units(state.board.with(Feature::Implant));
    }
    switch (as<Quality>(quality)) {
    case Quality::IsSelf: return scope.bearer.cell;
    case Quality::IsInner: return innerCells();
    case Quality::IsInBattle: return state.battle.raging() ? CellSet::all() : CellSet();
    case Quality::IsNetted: return units(state.standing.netted);
    case Quality::IsDisarmed: return units(disarmed(scope.rules, state));
    case Quality::IsWounded: return units(woundedUnits(scope));
    case Quality::IsTakenOver: return units(state.standing.takenOver);
    case Quality::IsInTurn: return units(state.standing.units[state.turn.seat]);
    case Quality::IsArmored: return units(armoredUnits(scope));
    case Quality::IsKin:
        return units(state.board.owned[scope.bearer.tile != TileId::None ? scope.rules[scope.bearer.tile].owner
                                                                         : scope.bearer.seat]);
    case Quality::IsFought: return units(state.battle.fought);
    case Quality::IsDoomed: return units(state.resolution.doomed);
    case Quality::IsControlled: return units(state.standing.rare.controlled);
    }
    return {};
}

CellSet byQualities(const Scope& scope, const Selector& selector, CellSet cells, bool ofUnits) {
    if (!selector.kinds.empty()) {
        CellSet kinds;
        selector.kinds.forEach([&](Word kind) { kinds |= withQuality(scope, kind, ofUnits); });
        cells &= kinds;
    }
    selector.is.forEach([&](Word quality) { cells &= withQuality(scope, quality, ofUnits); });
    selector.isNot.forEach([&](Word quality) {
        const bool sparesFewer = quality == Word::KindHq && selector.openHqs && scope.rules.intricate;
        cells -= withQuality(scope, quality, ofUnits) -
                 (sparesFewer ? withTrait(scope.rules, scope.state, Word::OpenToInstants) : CellSet());
    });
    return cells;
}

CellSet carriersOf(const State& state, const MarkerKinds& kinds, Place place) {
    CellSet cells;
    for (const Marker& marker : state.board.markers) {
        cells |= marker.place == place && kinds[indexOf(marker.kind)] ? marker.cell : CellSet();
    }
    return cells;
}

bool sharesAName(const Kit& kit, const AbilityNames& names) {
    return std::ranges::any_of(kit.nameList, [&](int name) { return names[name]; });
}

bool hasAbility(const Scope& scope, const AbilityNames& names, Cell cell, const TileRules& tile) {
    const auto given = [&](const Standing::Grant& grant) {
        return grant.receivers.has(cell) && sharesAName(scope.rules[grant.ability], names);
    };
    return sharesAName(tile.kit, names) ||
           (isUnit(tile.type) && std::ranges::any_of(scope.state.standing.grants, given));
}

[[gnu::noinline]] int amountIn(const Scope& scope, const Selector& selector, const Selection& found) {
    const State& state = scope.state;
    if (selector.measure != Word::Item) {
        return measureOf(scope, selector.measure, found);
    }
    if (selector.markers.none() || !wordIs(selector.reach.sole(), Property::Named)) {
        return found.size();
    }
    return static_cast<int>(std::ranges::count_if(state.board.markers, [&](const Marker& marker) {
        return selector.markers[indexOf(marker.kind)] && liesOn(marker, found);
    }));
}

[[gnu::noinline]] bool isWithinBounds(const Scope& scope, const Selector& selector, const Selection& found) {
    const int amount = amountIn(scope, selector, found);
    return amount >= selector.atLeast && amount <= selector.atMost &&
           (selector.moreThan == SelectorId::None || amount > amountFound(scope, selector.moreThan));
}

[[gnu::always_inline]] inline bool counts(const Scope& scope, const Selector& selector, const Selection& found) {
    const bool anyWillDo = selector.atLeast == 1 && selector.atMost > limits::health &&
                           selector.measure == Word::Item && selector.moreThan == SelectorId::None;
    return anyWillDo ? !found.empty() : isWithinBounds(scope, selector, found);
}

bool fitsDetails(const Scope& scope, const Selector& selector, Place place, Cell cell) {
    const State& state = scope.state;

    if (place != Place::Cell) {
        const Unit& unit = (place == Place::Unit ? state.board.units : state.board.foundations)[cell];
        const TileRules& tile = scope.rules[unit.tile];
        const Tags tags = tile.tags | (place == Place::Unit ? state.standing.rare.tags[cell] : 0);
        if ((selector.tags != 0 && (tags & selector.tags) == 0) || (tags & selector.noTags) != 0 ||
            unit.wounds < selector.minWounds || unit.wounds > selector.maxWounds ||
            (selector.asksForAbilities && !hasAbility(scope, selector.abilities, cell, tile))) {
            return false;
        }
    }
    if (selector.having == SelectorId::None) {
        return true;
    }
    const Selector& having = scope.rules[selector.having];
    return counts(scope, having,
                  having.from == SelectorId::None ? selectFrom(scope, having, {.cells = cell})
                                                  : select(scope, selector.having));
}

[[gnu::noinline]] CellSet byDetails(const Scope& scope, const Selector& selector, CellSet cells, Place place) {
    if (selector.asksForMarkers) {
        cells &= selector.markers.any() ? carriersOf(scope.state, selector.markers, place) : cells;
        cells -= carriersOf(scope.state, selector.noMarkers, place);
    }
    if (selector.except != SelectorId::None) {
        const Selection excepted = select(scope, selector.except);
        cells -= excepted.cells | excepted.foundations;
    }
    for (const Cell cell : cells) {
        cells -= fitsDetails(scope, selector, place, cell) ? CellSet() : cell;
    }
    return cells;
}

CellSet matching(const Scope& scope, const Selector& selector, CellSet cells, Place place) {
    const Board& board = scope.state.board;
    if (place == Place::Unit) {
        cells &=
            unitsOnSide(scope, selector.side) | (selector.heldOwnUnitsToo ? board.owned[scope.bearer.seat] : CellSet());
    } else if (place == Place::Foundation) {
        cells &= board.grounded;
        for (const Cell cell : cells) {
            cells -= seatsOnSide(scope, selector.side).has(scope.rules[board.foundations[cell].tile].owner) ? CellSet()
                                                                                                            : cell;
        }
    } else if (selector.what == Word::WhatEmpty) {
        cells -= board.occupied;
    }
    cells = selector.hasQualities && cells.any() ? byQualities(scope, selector, cells, place == Place::Unit) : cells;
    return selector.hasDetails && cells.any() ? byDetails(scope, selector, cells, place) : cells;
}

// NJ1.1
CellSet joinedTo(const Scope& scope, const Selector& selector, CellSet origin, CellSet members) {
    const Selection bridges = selector.through != SelectorId::None ? select(scope, selector.through) : Selection();
    const CellSet covered = scope.state.board.owned[scope.bearer.seat] & scope.state.battle.spared; // SR3.6
    const CellSet carriers = members | bridges.cells | bridges.foundations | covered;
    CellSet joined = origin;
    for (CellSet fresh = origin; fresh.any();) {
        const Cell cell = fresh.first();
        const CellSet next = (around(cell) & carriers) - joined;
        joined |= next;
        fresh = (fresh - cell) | next;
    }
    return joined & members;
}

// The nearest on each line, or else all that are nearest.
CellSet nearestOf(const Selector& selector, CellSet origin, CellSet cells) {
    CellSet nearest;
    for (const Cell from : origin) {
        if (selector.reach.meets({Word::ReachLine, Word::ReachLinked})) {
            for (const Direction side : allDirections) {
                const CellSet line = cells & lineFrom(from, side);
                nearest |= line.any() ? line.firstAlong(side) : CellSet();
            }
            continue;
        }
        int steps = 0;
        while (steps < maxDistance && (cells & within(from, steps)).empty()) {
            ++steps;
        }
        nearest |= cells & within(from, steps);
    }
    return nearest;
}

Seats matchingPlayers(const Scope& scope, const Selector& selector, CellSet cells) {
    Seats seats = selector.reach.has(Word::ReachAnywhere) ? scope.rules.seats : Seats();
    seats |= selector.reach.has(Word::ReachSelf) ? selfOf(scope.bearer).seats : Seats();
    seats |= selector.reach.has(Word::ReachTarget) && scope.frame != nullptr ? (*scope.frame)[Register::Target].seats
                                                                             : Seats();
    seats |= selector.reach.has(Word::ReachSubject) && scope.trigger != nullptr ? scope.trigger->player : Seats();
    for (const Cell cell : cells& scope.state.board.occupied) {
        seats |= scope.state.standing.controller[cell];
    }
    seats = (seats & scope.rules.seats) -
            (selector.except != SelectorId::None ? select(scope, selector.except).seats : Seats());
    const Seats inTurn = scope.state.turn.seat;
    seats = (selector.is.has(Word::IsInTurn) ? seats & inTurn : seats) -
            (selector.isNot.has(Word::IsInTurn) ? inTurn : Seats());
    Seats marked;
    for (const Marker& marker : scope.state.board.markers) {
        if (marker.place == Place::Player) {
            marked |= selector.markers[indexOf(marker.kind)] ? marker.carrier : Seats();
            seats = seats - (selector.noMarkers[indexOf(marker.kind)] ? marker.carrier : Seats());
        }
    }
    return (seats & seatsOnSide(scope, selector.side) & (selector.markers.any() ? marked : seats)) - scope.state.out;
}

// `self` is whatever the bearer is, unless the selector says what it wants.
Word whatOf(const Scope& scope, const Selector& selector) {
    if (selector.reach == Reaches(Word::ReachSubject) && scope.trigger != nullptr &&
        scope.trigger->player != Seat::None) {
        return Word::WhatPlayer;
    }
    if (selector.what != Word::WhatUnit || selector.reach != Reaches(Word::ReachSelf)) {
        return selector.what;
    }
    switch (scope.bearer.place) {
    case Place::Unit: return Word::WhatUnit;
    case Place::Foundation: return Word::WhatFoundation;
    case Place::Cell: return Word::WhatCell;
    default: return Word::WhatPlayer;
    }
}

[[gnu::noinline]] Selection selectInFull(const Scope& scope, const Selector& selector, const Selection& origin) {
    if (selector.asPicked && scope.frame != nullptr && !selector.foundationsToo) {
        return (*scope.frame)[Register::Target];
    }
    const CellSet from = origin.cells | origin.foundations;
    const CellSet reached = reachedCells(scope, selector, from);
    const Word what = whatOf(scope, selector);
    Place place = Place::Cell;
    switch (as<What>(what)) {
    case What::WhatUnit: place = Place::Unit; break;
    case What::WhatFoundation: place = Place::Foundation; break;
    case What::WhatCell:
    case What::WhatEmpty: break;
    case What::WhatPlayer: {
        const bool wrongTime = selector.is.has(Word::IsInBattle)
                                   ? !scope.state.battle.raging()
                                   : selector.isNot.has(Word::IsInBattle) && scope.state.battle.raging();
        return {.seats = wrongTime ? Seats() : matchingPlayers(scope, selector, reached)};
    }
    }
    CellSet cells = matching(scope, selector, reached - scope.state.battle.spared, place);
    if (selector.reach.has(Word::ReachGroup)) {
        cells = joinedTo(scope, selector, from, cells);
    }
    if (selector.first && !(selector.shoots && scope.rules.hasRelays)) {
        cells = nearestOf(selector, from, cells);
    }
    if (place == Place::Foundation) {
        return {.foundations = cells};
    }
    return {cells, selector.foundationsToo ? matching(scope, selector, reached, Place::Foundation) : CellSet()};
}

} // namespace

Seats seatsOnSide(const Scope& scope, Word side) {
    const Seat own = scope.bearer.seat;
    const Seats allies = scope.rules[own].allies;
    switch (as<Side>(side)) {
    case Side::SideOwn: return own;
    case Side::SideFriend: return allies;
    case Side::SideAlly: return allies - own;
    case Side::SideEnemy: return scope.rules.seats - allies;
    case Side::SideAny: break;
    }
    return scope.rules.seats;
}

Selection selfOf(const Bearer& bearer) {
    const CellSet cell = bearer.gone ? CellSet() : bearer.cell;
    switch (bearer.place) {
    case Place::Unit:
    case Place::Cell: return {.cells = cell};
    case Place::Foundation: return {.foundations = cell};
    default: return {.seats = bearer.carrier != Seat::None ? bearer.carrier : bearer.seat};
    }
}

[[gnu::noinline]] CellSet unitsLike(const Scope& scope, const Selector& selector, CellSet cells) {
    const State& state = scope.state;
    cells &= unitsOnSide(scope, selector.side) - state.battle.spared;

    if (selector.kinds == Qualities(Word::KindHq) && (selector.is | selector.isNot).empty()) {
        cells &= state.board.with(Feature::Hq);
    } else if (selector.hasQualities && cells.any()) {
        cells = byQualities(scope, selector, cells, true);
    }
    return selector.hasDetails && cells.any() ? byDetails(scope, selector, cells, Place::Unit) : cells;
}

Selection selectFrom(const Scope& scope, const Selector& selector, const Selection& origin) {
    const CellSet from = origin.cells | origin.foundations;
    if (!selector.plain || from.several()) {
        return selectInFull(scope, selector, origin);
    }
    return {unitsLike(scope, selector, plainReach(selector, from.first()))};
}

[[gnu::noinline]] Selection select(const Scope& scope, SelectorId id) {
    const Selector& selector = scope.rules[id];
    const Bearer& bearer = scope.bearer;
    if (selector.from != SelectorId::None) {
        return selectFrom(scope, selector, select(scope, selector.from));
    }
    if (selector.plain) {
        return {unitsLike(scope, selector, plainReach(selector, bearer.cell))};
    }
    if (selector.itself && bearer.place == Place::Unit) {
        return {unitsLike(scope, selector, bearer.gone ? CellSet() : bearer.cell)};
    }
    return selectInFull(scope, selector, standpointOf(bearer));
}

[[gnu::noinline]] int amountFound(const Scope& scope, SelectorId id) {
    return amountIn(scope, scope.rules[id], select(scope, id));
}

bool holds(const Scope& scope, SelectorId condition) {
    return counts(scope, scope.rules[condition], select(scope, condition));
}

[[gnu::noinline]] bool holdsAll(const Scope& scope, const Conditions& conditions) {
    const auto met = [&](SelectorId condition) { return holds(scope, condition); };
    return std::ranges::all_of(conditions.required, met) && std::ranges::none_of(conditions.forbidden, met);
}

} // namespace hexwright
