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

inline CellSet linkingAmong(const State& state, CellSet givers) {
    return (givers & state.board.with(featureOf(Layer::Links))) - state.standing.netted - state.battle.spared;
}

inline bool linksRunStraight(const Rulebook& rules, const State& state) {
    const Standing& standing = state.standing;
    return !rules.bendsLinks && (standing.takenOver | standing.rare.frozen | standing.rare.reshaped).empty();
}

template <typename Visit>
[[gnu::noinline]] void forEachBentGift(const Rulebook& rules, const State& state, CellSet linking, const Visit& visit) {
    const Standing& standing = state.standing;
    const auto offer = [&](const Gift& gift, const Spread& spread) {
        const bool bends = rules.bendsLinks && mayBend(rules, state, spread);
        if (const CellSet cells = bends ? bent(rules, state, spread) : spread.cells; cells.any()) {
            visit(gift, spread.giver, cells);
        }
    };
    for (const Cell cell : linking - standing.rare.frozen) {
        const TileRules& tile = tileAt(rules, state, cell);
        Seat seat = standing.controller[cell];
        if (standing.takenOver.has(cell)) [[unlikely]] {
            if (seat = standing.worksFor[cell]; seat == Seat::None) {
                continue;
            }
        }
        const CellSet reached = linkedFrom(rules, state, cell);
        if (tile.toFriends.any) {
            offer(tile.toFriends, {cell, seat, reached & standing.friends[seat], true, reached});
        }
        if (tile.toEnemies.any) {
            offer(tile.toEnemies, {cell, seat, reached & enemiesOf(state, seat), true});
        }
    }
}

// Calls visit(gift, giver, receivers).
template <typename Visit>
void forEachGift(const Rulebook& rules, const State& state, CellSet givers, const Visit& visit) {
    const CellSet linking = linkingAmong(state, givers);
    if (linking.any() && !linksRunStraight(rules, state)) [[unlikely]] {
        forEachBentGift(rules, state, linking, visit);
        return;
    }
    for (const Cell cell : linking) {
        const CellSet reached = around(cell, stanceAt(rules, state, cell).link) & state.board.occupied;
        if (reached.empty()) {
            continue;
        }
        const TileRules& tile = tileAt(rules, state, cell);
        const CellSet friends = state.standing.friends[state.standing.controller[cell]];
        if ((reached & friends).any()) {
            visit(tile.toFriends, cell, reached & friends);
        }
        if (tile.toEnemies.any) [[unlikely]] {
            visit(tile.toEnemies, cell, reached - friends);
        }
    }
}

// Units that do more to the standing than net and give along links.
inline CellSet meddlers(const Board& board) {
    return board.with(featureOf(Layer::Control)) | board.with(featureOf(Layer::Values)) |
           board.with(featureOf(Layer::Turn));
}

template <int Sign>
void addValues(Standing& standing, CellSet cells, const Values added) {
    for (const Cell cell : cells) {
        for (int value = 0; value < valueCount; ++value) {
            standing.values[cell].amounts[value] += Sign * added.amounts[value];
        }
    }
}

inline void give(Standing& standing, const Gift& gift, Cell giver, CellSet cells) {
    addValues<1>(standing, cells, gift.values);
    if (gift.tempo) {
        standing.retimed |= cells;
    }
    if (gift.medic) {
        tend(standing, giver, cells, false);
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

[[gnu::flatten]] void settleLinks(const Rulebook& rules, State& state) {
    forEachGift(rules, state, CellSet::all(),
                [&](const Gift& gift, Cell giver, CellSet cells) { give(state.standing, gift, giver, cells); });
}

[[gnu::flatten]] bool enlist(const Rulebook& rules, State& state, Cell cell) {
    const Board& board = state.board;
    Standing& standing = state.standing;
    if (!rules.quickPhases || rules.bendsLinks || state.resolution.stale || state.battle.active() ||
        (meddlers(board) | (board.with(Feature::Netter) & (around(cell) | cell))).any()) {
        return false;
    }
    const Seat owner = standing.controller[cell] = board.owner[cell];
    standing.units[owner] |= cell;
    for (const Seat ally : rules[owner].allies) {
        standing.friends[ally] |= cell;
    }
    standing.values[cell] = {};
    standing.tended -= cell;
    forEachGift(rules, state, around(cell) | cell, [&](const Gift& gift, Cell giver, CellSet cells) {
        give(standing, gift, giver, giver == cell ? cells : cells & cell);
    });
    return true;
}

[[gnu::noinline]] bool followsFromLinks(const Rulebook& rules, const State& state) {
    const Board& board = state.board;
    if (!rules.nearsighted || (board.with(Feature::Farseeing) | state.standing.rare.reshaped).any()) {
        return false;
    }
    for (const Cell cell : board.grounded) {
        if (rules[board.foundations[cell].tile].kit.farseeing) {
            return false;
        }
    }
    for (const Cell cell : state.standing.netting) {
        if (board.units[cell].wounds > tileAt(rules, state, cell).endurance) { // M2.6
            return false;
        }
    }
    return std::ranges::none_of(board.markers, [&](const Marker& marker) { return rules[marker.kind].kit.farseeing; });
}

bool leaveOnlyGifts(const Rulebook& rules, const State& state, CellSet falling) {
    const Standing::Rare& rare = state.standing.rare;
    const CellSet special =
        meddlers(state.board) | state.board.with(featureOf(Layer::Traits)) | rare.traited | rare.roused;
    return (falling & special).empty() && state.battle.spared == Cell::None && followsFromLinks(rules, state);
}

bool withdraw(const Rulebook& rules, State& state, CellSet falling) {
    const Board& board = state.board;
    Standing& standing = state.standing;
    const CellSet working = meddlers(board) - standing.netted;
    if (!rules.giftsAreSummed || (falling & (working | standing.netting)).any()) {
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
