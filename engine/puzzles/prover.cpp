#include "engine/puzzles/prover.h"

#include "engine/changes/budget.h"
#include "engine/game/forecast.h"

#include <unordered_set>
#include <utility>

namespace hexwright {
namespace {

constexpr int deepestProof = 60;

template <typename... Bytes>
std::uint64_t digest(int kind, Bytes... parts) {
    static_assert(sizeof...(parts) <= 8);
    std::uint64_t packed = 0;
    ((packed = packed << 8U | static_cast<std::uint8_t>(parts)), ...);
    return Random(packed, kind).next();
}

// Equal for states with no open question from which the same can be done. It is a sum, and units go by their cells, so
// that the order of actions does not tell two states apart.
std::uint64_t quietKey(const Rulebook& rules, const State& state) {
    const Board& board = state.board;
    const auto cellOf = [&](UnitId id) { return id == UnitId::None ? Cell::None : board.cellOf(id); };
    const Turn& turn = state.turn;
    std::uint64_t key = digest(0, turn.fresh, turn.mustDiscard, turn.tilesLeft, turn.orders, turn.ordersGiven,
                               turn.takings, state.fallen.bits(), state.ending.stage) +
                        (turn.walker == UnitId::None
                             ? 0
                             : digest(1, cellOf(turn.walker), turn.stepsTaken, turn.stepsGiven, turn.walksByInstant));
    for (const Cell cell : board.occupied) {
        const Unit& unit = board.units[cell];
        key += digest(2, cell, unit.tile, unit.facing, unit.wounds, unit.rescues, cellOf(unit.holder));
    }
    for (const Cell cell : board.grounded) {
        const Unit& ground = board.foundations[cell];
        key += digest(3, cell, ground.tile, ground.facing, ground.wounds);
    }
    for (const Marker& marker : board.markers) {
        key += digest(4, marker.kind, marker.place, marker.cell, marker.carrier, marker.seat, cellOf(marker.giver),
                      marker.times, marker.due);
    }
    for (const Use& use : state.uses) {
        key +=
            digest(5, use.rule, static_cast<unsigned>(use.rule) >> 8U, cellOf(use.unit), cellOf(use.giver), use.seat);
    }
    for (const Seat seat : rules.seats) {
        const PlayerState& player = state[seat];
        int zone = 0;
        for (const std::span<const TileId> tiles : std::initializer_list<std::span<const TileId>>{
                 player.hand, player.reserve, player.aside, player.pool, player.discards}) {
            std::ranges::for_each(tiles, [&](TileId tile) { key += digest(6, seat, zone, tile); });
            ++zone;
        }
        key += digest(7, seat, state.points[seat], player.pile.size());
    }
    return key;
}

} // namespace

bool drawsWith(const Rulebook& rules, State& state, const Action& action) {
    PerSeat<Tiles> piles;
    for (const Seat seat : rules.seats) {
        piles[seat] = state[seat].pile;
    }
    applyWithinTurn(rules, state, action);
    // Tiles may have been put on a pile, or under it.
    return std::ranges::any_of(rules.turnOrder, [&](Seat seat) {
        return piles[seat] != state[seat].pile && !piles[seat].empty() &&
               std::ranges::search(state[seat].pile, piles[seat]).empty();
    });
}

std::uint64_t gistOf(const Action& action) {
    std::uint64_t key = digest(0, action.kind, action.kind == ActionKind::Substitute ? TileId::None : action.tile,
                               action.cell, action.rule);
    for (const Pick pick : action.picks) {
        key = pick.kind == PickKind::Facing ? key : Random(key, pick.value).next();
    }
    return key;
}

void Prover::allow(std::int64_t actions, const std::atomic<bool>* stop) {
    if (exhausted_) {
        known_.clear();
    }
    exhausted_ = false;
    limit_ = tried_ + actions;
    stop_ = stop;
}

Trying Prover::play(State& state, const Action& action) const {
    bool alone = state.battle.active() && state.battle.cause == BattleCause::Alone;
    if (drawsWith(rules_, state, action)) {
        return Trying::Gambled;
    }
    if (goal_ == Goal::Win) {
        return state.result.winners.has(solver_) ? Trying::Solved
               : state.over() || isPaused(state) ? Trying::Failed
                                                 : Trying::Open;
    }
    if (!alone && !state.over() && isPaused(state)) {
        alone = true;
        beginLoneBattle(rules_, state, solver_);
    }
    if (!(state.fallen & rules_[solver_].allies).empty()) {
        return alone && state.asking() ? Trying::Open : Trying::Failed;
    }
    if (state.over()) {
        return state.result.winners.has(solver_) ? Trying::Solved : Trying::Failed;
    }
    return alone && !state.asking() ? Trying::Solved : Trying::Open;
}

int Prover::distance(const State& state, int depth) {
    if (state.asking()) {
        return best(state, depth).second;
    }
    const auto [entry, isNew] = known_.try_emplace(quietKey(rules_, state), never);
    int& found = entry->second; // which, unlike the iterator, outlives a rehash
    if (isNew) {
        found = best(state, depth).second;
    }
    return found;
}

std::pair<Action, int> Prover::best(const State& state, int depth) {
    if (std::ssize(levels_) <= depth) {
        levels_.resize(depth + 1);
    }
    Level& level = levels_[depth];
    listFans(rules_, state, level.fans);
    const bool solving = ours(state);
    std::optional<Action> chosen;
    int steps = solving ? never : 0;
    forEachDistinct(level.fans, [&](const Action& action) {
        exhausted_ = exhausted_ || tried_ >= limit_ || depth >= deepestProof || (stop_ != nullptr && *stop_);
        chosen = chosen.value_or(action);
        if (exhausted_ || steps == (solving ? 1 : never)) {
            return;
        }
        level.trial = state;
        const Trying trying = play(level.trial, action);
        tried_ += 1 + budget::chainedSince(state.asking() ? state.work : 0, level.trial.work);
        const int rest = trying == Trying::Open     ? distance(level.trial, depth + 1)
                         : trying == Trying::Solved ? 0
                                                    : never;
        if (solving ? rest + 1 < steps : rest > steps) {
            steps = rest + (solving ? 1 : 0);
            chosen = action;
        }
    });
    return {chosen.value_or(Action()), exhausted_ ? never : steps};
}

std::vector<Action> Prover::solution(State state) {
    std::vector<Action> actions;
    Trying trying = solvable(state) ? Trying::Open : Trying::Failed;
    while (trying == Trying::Open && !exhausted_ && state.battle.cause != BattleCause::Alone) {
        actions.push_back(next(state));
        trying = play(state, actions.back());
    }
    return exhausted_ ? std::vector<Action>() : actions;
}

// The solutions of so many deeds, each a sorted list of gists.
struct Prover::Census {
    std::size_t most = 0;
    std::size_t deeds = 0;
    bool hasLonger = true;
    std::vector<std::vector<std::uint64_t>> found;
    std::unordered_set<std::uint64_t> seen;

    [[nodiscard]] bool needs(const std::vector<std::uint64_t>& some) const {
        return found.size() <= most &&
               std::ranges::none_of(found, [&](const auto& known) { return std::ranges::includes(some, known); });
    }
};

void Prover::collect(const State& state, const std::vector<std::uint64_t>& deeds, Census& census) {
    if (!state.asking() && !census.seen.insert(quietKey(rules_, state) + deeds.size()).second) {
        return;
    }
    const auto follow = [&](const Action& action) {
        std::vector<std::uint64_t> longer = deeds;
        if (ours(state) && !action.picks.empty() && !state.battle.active() && state.question.ask != Ask::Discard) {
            longer.insert(std::ranges::upper_bound(longer, gistOf(action)), gistOf(action));
        }
        if (exhausted_ || !census.needs(longer)) {
            return;
        }
        if (longer.size() > census.deeds) {
            census.hasLonger = true;
            return;
        }
        const auto after = std::make_unique<State>(state);
        const Trying trying = play(*after, action);
        exhausted_ = ++tried_ >= limit_;
        if (trying == Trying::Solved) {
            census.found.push_back(longer);
        } else if (trying == Trying::Open && solvable(*after)) {
            collect(*after, longer, census);
        }
    };
    if (!ours(state)) {
        follow(next(state));
        return;
    }
    std::vector<Fan> fans;
    listFans(rules_, state, fans);
    forEachDistinct(fans, follow);
}

int Prover::countSolutions(const State& state, int most) {
    Census census{.most = static_cast<std::size_t>(most)};
    for (; std::exchange(census.hasLonger, false) && !exhausted_; ++census.deeds) {
        census.seen.clear();
        collect(state, {}, census);
    }
    return static_cast<int>(census.found.size());
}

} // namespace hexwright
