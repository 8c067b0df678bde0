#include "engine/game/setting_up.h"

#include "engine/changes/ending.h"
#include "engine/game/turn.h"
#include "engine/standing/standing.h"
#include "engine/state/random.h"

#include <functional>

namespace hexwright {
namespace {

bool holds(const Rulebook& rules, const State& state, Seat seat, const auto& test) {
    return std::ranges::any_of(state[seat].hand, [&](TileId tile) { return test(rules[tile]); });
}

bool isHqTile(const TileRules& tile) {
    return tile.type == TileType::Hq;
}

CellSet nextTo(CellSet cells) {
    CellSet all;
    for (const Cell cell : cells) {
        all |= around(cell);
    }
    return all;
}

// AD2.2
CellSet cellsForTheTables(const Rulebook& rules, const State& state) {
    const auto waits = [&](Seat seat) { return holds(rules, state, seat, std::mem_fn(&TileRules::shared)); };
    return std::ranges::any_of(rules.turnOrder, waits) ? around(cellAt({})) & state.board.vacant() : CellSet();
}

CellSet cellsFor(const Rulebook& rules, const State& state, Seat seat, const TileRules& tile) {
    const CellSet vacant = state.board.vacant();
    if (!rules.hasStarters) {
        return isHqTile(tile) ? vacant : CellSet();
    }
    if (const CellSet first = cellsForTheTables(rules, state); first.any() || tile.shared) {
        return tile.shared ? first : CellSet();
    }
    if (isHqTile(tile)) { // BE1.2
        const CellSet roomy = vacant & nextTo(vacant);
        return roomy.any() && holds(rules, state, seat, std::mem_fn(&TileRules::startsByHq)) ? roomy : vacant;
    }
    if (holds(rules, state, seat, isHqTile)) {
        return {};
    }
    return tile.startsByHq              ? vacant & nextTo(state.board.with(Feature::Hq) & state.board.owned[seat])
           : tile.entry == Entry::Board ? vacant
                                        : CellSet();
}

bool hasMoreToPlace(const Rulebook& rules, const State& state, Seat seat) {
    return holds(rules, state, seat, [&](const TileRules& tile) { return cellsFor(rules, state, seat, tile).any(); });
}

} // namespace

CellSet cellsToStartOn(const Rulebook& rules, const State& state, TileId tile) {
    return cellsFor(rules, state, state.turn.seat, rules[tile]);
}

bool isSettingUp(const Rulebook& rules, const State& state) {
    return !state.turn.wantsEnd && hasMoreToPlace(rules, state, state.turn.seat);
}

// The first turn is that of whoever placed the first HQ.
bool stepSettingUp(Table& table) {
    State& state = table.state;
    if (isSettingUp(table.rules, state) || table.pauses) {
        return false;
    }
    const bool more =
        std::ranges::any_of(table.rules.turnOrder, [&](Seat seat) { return hasMoreToPlace(table.rules, state, seat); });
    const int opener = state.turn.opener;
    passTurnTo(table.rules, state.turn, more ? 0 : 1, more ? nextPlace(table.rules, state, state.turn.place) : opener,
               more ? TurnStage::PlacingHqs : TurnStage::Starting);
    state.turn.opener = more ? opener : 0;
    if (more && table.rules.hasStrangers) { // they work for whoever's turn it is
        refresh(table.rules, state);
    }
    return true;
}

std::vector<Action> swapsOf(const Rulebook& rules, const State& state) {
    const Seat seat = state.turn.seat;
    std::vector<Action> swaps;
    for (const TileId taken : state[seat].reserve) {
        const bool open = rules[taken].entry == Entry::Swap && holds(rules, state, seat, isHqTile);
        for (const TileId given : open ? rules.tilesOf(seat) : std::vector<TileId>()) {
            Action swap{.kind = ActionKind::Substitute, .tile = given};
            swap.picks.push(Pick::of(taken));
            if (state[seat].pile.has(given) && rules[given].entry != Entry::Swap &&
                std::ranges::count(swaps, swap) == 0) {
                swaps.push_back(swap);
            }
        }
    }
    return swaps;
}

void swapIntoPile(Table& table, TileId given, TileId taken) {
    PlayerState& player = table.state[table.state.turn.seat];
    // The pile is shuffled already, and stays so if any of the copies is as likely to go.
    std::uint64_t order = 0;
    std::ranges::for_each(player.pile, [&](TileId tile) { order = order * 131 + indexOf(tile); });
    int copy = Random(order).below(player.pile.count(given));
    *std::ranges::find_if(player.pile, [&](TileId tile) { return tile == given && copy-- == 0; }) = taken;
    *std::ranges::find(player.reserve, taken) = given;
    table.tell([&] {
        return Event{.kind = EventKind::Substituted,
                     .seat = table.state.turn.seat,
                     .tile = taken,
                     .fromTile = given,
                     .word = Word::ToPile};
    });
}

} // namespace hexwright
