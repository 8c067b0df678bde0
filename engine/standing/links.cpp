#include "engine/standing/links.h"

#include "engine/standing/auras.h"

namespace hexwright {
namespace {

// False if `bent` would change nothing.
bool mayBend(const Rulebook& rules, const State& state, const Spread& spread) {
    const Standing& standing = state.standing;
    return rules.traits.meets({Word::Spy, Word::NoAlliedEffects}) || standing.takenOver.has(spread.giver) ||
           standing.rare.sharing[standing.controller[spread.giver]].any() || isStranger(state, spread.giver);
}

// Calls visit(gift, giver, receivers).
template <typename Visit>
void forEachGift(const Rulebook& rules, const State& state, CellSet givers, const Visit& visit) {
    const Standing& standing = state.standing;
    const auto give = [&](const Gift& gift, const Spread& spread) {
        const bool bends = rules.bendsLinks && mayBend(rules, state, spread);
        if (const CellSet cells = bends ? bent(rules, state, spread) : spread.cells; cells.any()) {
            visit(gift, spread.giver, cells);
        }
    };
    for (const Cell cell : (givers & state.board.with(featureOf(Layer::Links))) - standing.netted -
                               standing.rare.frozen - state.battle.spared) {
        const TileRules& tile = tileAt(rules, state, cell);
        Seat seat = standing.controller[cell];
        if (standing.takenOver.has(cell)) [[unlikely]] {
            if (seat = standing.worksFor[cell]; seat == Seat::None) {
                continue;
            }
        }
        const CellSet reached = linkedFrom(rules, state, cell);
        if (tile.toFriends.any) {
            give(tile.toFriends, {cell, seat, reached & standing.friends[seat], true, reached});
        }
        if (tile.toEnemies.any) {
            give(tile.toEnemies, {cell, seat, reached & enemiesOf(state, seat), true});
        }
    }
}

template <int Sign>
void addValues(Standing& standing, CellSet cells, const Values added) {
    for (const Cell cell : cells) {
        for (int value = 0; value < valueCount; ++value) {
            standing.values[cell].amounts[value] += Sign * added.amounts[value];
        }
    }
}

} // namespace

CellSet bent(const Rulebook& rules, const State& state, const Spread& spread) {
    const Standing& standing = state.standing;
    const Board& board = state.board;
    const Seat controller = standing.controller[spread.giver];
    CellSet cells = spread.cells;
    // AD2.1, AD3.1
    if (rules.hasStrangers && isStranger(state, spread.giver) && !standing.takenOver.has(spread.giver)) {
        const CellSet foes = foesOf(state, spread.giver);
        const CellSet friends = standing.rare.neutral.has(spread.giver) ? CellSet() : board.occupied - foes;
        return !spread.alongLinks     ? cells
               : spread.offered.any() ? spread.offered & friends
                                      : linkedFrom(rules, state, spread.giver) & foes;
    }
    // NJ1.2, NJ1.4
    if (const CellSet motherland = standing.rare.sharing[controller];
        spread.alongLinks && (cells & motherland).any() && board.with(Feature::Module).has(spread.giver)) {
        cells |= motherland;
    }
    if (standing.takenOver.has(spread.giver) && spread.alongLinks &&
        (cells & standing.rare.sharingTaken[spread.seat]).any()) {
        cells |= standing.rare.sharingTaken[spread.seat];
    }
    // NY2
    const CellSet givers = board.with(Feature::Module) | board.with(Feature::Hq) |
                           (spread.alongLinks ? board.with(Feature::Giver) : CellSet()); // SR2.2
    if (rules.traits.has(Word::Spy) && givers.has(spread.giver)) {
        const CellSet spies = withTrait(rules, state, Word::Spy) -
                              (standing.takenOver.has(spread.giver) ? standing.friends[controller] : CellSet());
        cells |= spies & around(spread.giver) & spread.offered;
    }
    // D2.6
    const CellSet allied = cells & (standing.friends[spread.seat] - standing.units[spread.seat]);
    return allied.any() ? cells - (allied & withTrait(rules, state, Word::NoAlliedEffects)) : cells;
}

void tend(Standing& standing, Cell medic, CellSet cells, bool optional) {
    if (medic == Cell::None) {
        return;
    }
    for (const Cell cell : cells - medic) {
        standing.medics[cell] = (standing.tended.has(cell) ? standing.medics[cell] : CellSet()) | medic;
        standing.tended |= cell;
    }
    if (optional) {
        standing.rare.optionalMedics |= medic;
    }
}

void settleLinks(const Rulebook& rules, State& state) {
    Standing& standing = state.standing;
    forEachGift(rules, state, CellSet::all(), [&](const Gift& gift, Cell giver, CellSet cells) {
        addValues<1>(standing, cells, gift.values);
        standing.retimed |= gift.tempo ? cells : CellSet();
        if (gift.medic) {
            tend(standing, giver, cells, false);
        }
    });
}

bool withdraw(const Rulebook& rules, State& state, CellSet falling) {
    const Board& board = state.board;
    Standing& standing = state.standing;
    const CellSet working = (board.with(featureOf(Layer::Control)) | board.with(featureOf(Layer::Values)) |
                             board.with(featureOf(Layer::Turn))) -
                            standing.netted;
    if (rules.intricate || !rules.giftsAreSummed || (falling & (working | standing.netting)).any()) {
        return false;
    }
    forEachGift(rules, state, falling, [&](const Gift& gift, Cell giver, CellSet cells) {
        addValues<-1>(standing, cells, gift.values);
        for (const Cell cell : gift.medic ? cells : CellSet()) {
            standing.tended -= (standing.medics[cell] -= giver).empty() ? cell : CellSet();
        }
    });
#pragma GCC unroll 4
    for (int seat = 0; seat < maxSeats; ++seat) {
        standing.units.values[seat] -= falling;
        standing.friends.values[seat] -= falling;
    }
    for (Standing::Grant& grant : standing.grants) {
        grant.receivers -= falling;
    }
    standing.netted -= falling;
    return true;
}

} // namespace hexwright
