#include "engine/puzzles/finder.h"

#include "engine/ai/greedy.h"
#include "engine/ai/look_ahead.h"
#include "engine/changes/budget.h"
#include "engine/changes/ending.h"
#include "engine/game/forecast.h"
#include "engine/game/turn.h"
#include "engine/standing/standing.h"

namespace hexwright {
namespace {

// A turn with more ways to play it is no pleasure to solve.
constexpr std::int64_t largestFoundProof = 40'000;
// Of a game's actions and chained triggers. Only a pack that runs away comes near it.
constexpr int longestSourceGame = 1500;
constexpr int gamesBeforeThinning = 48;

Seat solverOf(int game) {
    return static_cast<Seat>(game % 2);
}

bool showsPack(const Puzzle& puzzle, const Pack& pack) {
    const Rulebook& rules = *puzzle.rules;
    const auto isOwn = [&](TileId tile) { return tile != TileId::None && rules[tile].pack->id == pack.id; };
    for (const Cell cell : puzzle.state.board.occupied) {
        if (isOwn(puzzle.state.board.units[cell].tile)) {
            return true;
        }
    }
    return std::ranges::any_of(puzzle.solution, [&](const Action& action) {
        return action.kind != ActionKind::Discard && isOwn(action.tile);
    });
}

// `greedy` sees no gain in a Player Substitution, and an add-on that enters by one would never be shown.
Action sourceAction(const Rulebook& rules, const State& state, Random& random) {
    if (!state.asking() && maySubstitute(rules, state)) {
        std::vector<Fan> fans;
        listFans(rules, state, fans);
        std::erase_if(fans, [](const Fan& fan) { return fan.action.kind != ActionKind::Substitute; });
        if (!fans.empty()) {
            return randomAction(fans, random);
        }
    }
    return greedyAction(rules, imagined(rules, state, random), random);
}

// Of the turn, once its forced discard is made.
std::vector<Fan> fansAfterDiscarding(const Rulebook& rules, State state) {
    state.turn.mustDiscard = false;
    std::vector<Fan> fans;
    listFans(rules, state, fans);
    return fans;
}

bool mayFight(const Rulebook& rules, const State& state) {
    return state.board.vacant().size() <= 2 ||
           std::ranges::any_of(fansAfterDiscarding(rules, state), [&](const Fan& fan) {
               return fan.action.rule != RuleId::None && startsABattle(rules[fan.action.rule]);
           });
}

bool isLastTurn(const State& state) {
    return state.ending.stage != Ending::Stage::NotYet && (state.ending.owed - state.out - state.turn.seat).empty();
}

// A guess that spares the searches which would only run out: each unit's choices, times those of the tiles.
struct TurnSize {
    double ways = 1;
    Cell busiest = Cell::None; // of the units that are no HQ
};

TurnSize sizeOfTurn(const Rulebook& rules, const State& state) {
    std::map<std::pair<Cell, TileId>, double> choices;
    forEachDistinct(fansAfterDiscarding(rules, state), [&](const Action& action) {
        ++choices[{action.cell, action.tile}];
    });
    TurnSize size;
    double most = 0;
    std::vector<double> ofTiles{1, 1};
    for (const auto& [source, count] : choices) {
        if (source.second != TileId::None) {
            ofTiles.push_back(count);
            continue;
        }
        size.ways *= source.first == Cell::None ? count : 1 + count;
        if (count > most && (state.board.occupied - state.board.with(Feature::Hq)).has(source.first)) {
            most = count;
            size.busiest = source.first;
        }
    }
    std::ranges::sort(ofTiles, std::greater());
    size.ways *= ofTiles[0] * ofTiles[1];
    return size;
}

// Nothing if it is too large to prove. For a faction that has few turns of any other kind, it `mayThin` the board of
// the units that have the most to do.
std::optional<State> provable(const Rulebook& rules, State state, bool mayThin) {
    for (TurnSize size; (size = sizeOfTurn(rules, state)).ways > largestFoundProof / 2.0;) {
        if (!mayThin || size.busiest == Cell::None) {
            return std::nullopt;
        }
        const Unit unit = state.board.take(rules, size.busiest);
        state[rules[unit.tile].owner].discards.push(rules[unit.tile].front);
        state.board.markers.removeIf(
            [&](const Marker& marker) { return marker.cell == size.busiest || marker.giver == unit.id; });
        refresh(rules, state);
    }
    return state;
}

// The position, with the HQ at stake wounded to just where `greedy` fails. Few turns of a game are that close by
// themselves.
std::optional<State> sharpened(const Rulebook& rules, State state, Goal goal) {
    const Seat seat = state.turn.seat;
    State fought = state;
    fightLoneBattle(rules, fought, seat);
    Cell hq = Cell::None;
    int damage = -1;
    const CellSet own = state.board.owned[seat];
    for (const Cell cell : state.board.with(Feature::Hq) & (goal == Goal::Win ? CellSet::all() - own : own)) {
        const Unit& unit = state.board.units[cell];
        const Cell after = fought.board.cellOf(unit.id);
        const int taken =
            (after == Cell::None ? rules[unit.tile].endurance + 1 : fought.board.units[after].wounds) - unit.wounds;
        if (taken > damage) {
            damage = taken;
            hq = cell;
        }
    }
    if (hq == Cell::None) {
        return std::nullopt;
    }
    Unit& unit = state.board.units[hq];
    const int whole = rules[unit.tile].endurance + 1;
    const int health = whole - unit.wounds;
    const int step = goal == Goal::Win ? 1 : -1;
    for (int left = goal == Goal::Win ? std::min(damage + 1, health) : damage; left > 0 && left <= health;
         left += step) {
        unit.wounds = static_cast<std::uint8_t>(whole - left);
        refresh(rules, state);
        if (!greedySolves(rules, state, goal, 1)) {
            return state;
        }
    }
    return std::nullopt;
}

std::optional<State> candidateAt(const Rulebook& rules, const State& state, Goal goal) {
    if (state.ending.stage != Ending::Stage::NotYet) {
        return goal == Goal::Win && isLastTurn(state) ? std::optional(state) : std::nullopt;
    }
    return goal == Goal::Survive || mayFight(rules, state) ? sharpened(rules, state, goal) : std::nullopt;
}

} // namespace

bool mayWinNow(const Rulebook& rules, const State& state) {
    constexpr int withinABattle = 10;
    constexpr int withinAnInstant = 2;
    const Seat seat = state.turn.seat;
    if (isLastTurn(state)) {
        return true;
    }
    int lacking = rules.forPoints() ? winningScore - state.points[seat] : std::numeric_limits<int>::max();
    for (const Cell cell : rules.forPoints() ? CellSet() : state.board.with(Feature::Hq)) {
        const Unit& hq = state.board.units[cell];
        if (!rules[seat].allies.has(rules[hq.tile].owner)) {
            lacking = std::min(lacking, rules[hq.tile].endurance + 1 - hq.wounds);
        }
    }
    return lacking <= withinAnInstant || (lacking <= withinABattle && mayFight(rules, state));
}

std::shared_ptr<const Rulebook> PuzzleSource::rulesOf(int game, Problems& problems) const {
    Random random(seed, game);
    std::vector<std::shared_ptr<const Pack>> others = factions;
    std::erase_if(others, [&](const auto& faction) { return faction->id == pack->id; });
    random.shuffle(others);
    Setup setup{.players = {{"red", others.front()}, {"blue", others.front()}}, .seed = random.next() >> 40U};
    PlayerSetup& solver = setup.players[indexOf(solverOf(game))];
    solver.faction = pack->kind == PackKind::Faction ? pack : others.back();
    if (pack->kind != PackKind::Faction) {
        solver.addOns = {pack};
        setup.faqSubstitution = pack->enters == Entry::Substitution;
    }
    return compile(std::move(setup), problems);
}

std::optional<Puzzle> PuzzleSource::puzzleIn(int game) const {
    Problems problems;
    const auto rules = rulesOf(game, problems);
    if (!rules) {
        return std::nullopt;
    }
    Random random(rules->setup.seed, maxSeats);
    State state = newGame(*rules);
    int examined = 6 + random.below(10); // the boards of the first turns are too bare
    int tooLarge = 0;                    // in a row; such a game seldom gets smaller again
    for (int length = 0; !state.over() && tooLarge < 2 && length < longestSourceGame; ++length) {
        const bool begins = state.turn.number > examined && state.turn.seat == solverOf(game) && !state.asking();
        examined = begins ? state.turn.number : examined;
        const auto small = begins ? provable(*rules, state, game >= gamesBeforeThinning) : std::nullopt;
        tooLarge = !begins ? tooLarge : small ? 0 : tooLarge + 1;
        if (const auto candidate = small ? candidateAt(*rules, *small, goal) : std::nullopt) {
            Examination found = examine(rules, *candidate, goal, largestFoundProof);
            if (found.flaw == Flaw::None && found.puzzle->ideas() > 1 && showsPack(*found.puzzle, *pack)) {
                return std::move(found.puzzle);
            }
        }
        apply(*rules, state, sourceAction(*rules, state, random));
        length += budget::chainedSince(0, state.work);
    }
    return std::nullopt;
}

} // namespace hexwright
