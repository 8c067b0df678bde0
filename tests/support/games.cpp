#include "tests/support/games.h"

#include "editor/library/pack_files.h"
#include "editor/text/problem_text.h"
#include "engine/standing/standing.h"

#include "engine/changes/budget.h"
#include "engine/changes/pieces.h"
#include <stdexcept>

namespace hexwright::test {
namespace {

std::vector<int> census(const Rulebook& rules, const State& state) {
    std::vector<int> copies(rules.tiles.size());
    const auto count = [&](std::span<const TileId> tiles) {
        std::ranges::for_each(tiles, [&](TileId tile) { ++copies[indexOf(tile)]; });
    };
    for (const PlayerState& player : state.players) {
        count(player.pile);
        count(player.hand);
        count(player.reserve);
        count(player.aside);
        count(player.discards);
        count(player.pool);
    }
    for (const Cell cell : state.board.occupied) {
        ++copies[indexOf(rules[state.board.units[cell].tile].front)];
    }
    for (const Cell cell : state.board.grounded) {
        ++copies[indexOf(state.board.foundations[cell].tile)];
    }
    // Cards are spent, and the table's tiles belong to no player's piles.
    for (std::size_t tile = 0; tile < copies.size(); ++tile) {
        copies[tile] = rules.tiles[tile].entry == Entry::Card || waitsElsewhere(rules.tiles[tile]) ? 0 : copies[tile];
    }
    return copies;
}

} // namespace

QString messagesOf(const Problems& problems) {
    QStringList lines;
    for (const Problem& problem : problems) {
        lines << diagnostic(problem, "file");
    }
    return lines.join('\n');
}

std::shared_ptr<const Pack> packFrom(const std::string& yaml) {
    PackReading reading = readPack(yaml, standardDefinitions());
    if (!reading.ok()) {
        throw std::runtime_error(messagesOf(reading.problems).toStdString());
    }
    return std::make_shared<const Pack>(std::move(reading.pack));
}

std::shared_ptr<const Pack> builtIn(std::string_view id) {
    return builtInPack(id)->pack;
}

std::shared_ptr<const Rulebook> rulebookOf(const Setup& setup) {
    Problems problems;
    auto rules = compile(setup, problems);
    if (rules == nullptr) {
        throw std::runtime_error(messagesOf(problems).toStdString());
    }
    return rules;
}

Setup setupOf(const std::vector<std::string>& factions, Mode mode) {
    constexpr std::array ids{"red", "blue", "green", "gold"};
    Setup setup{.mode = mode};
    for (const std::string& faction : factions) {
        setup.players.push_back({ids.at(setup.players.size()), builtIn(faction)});
    }
    return setup;
}

std::vector<std::string> builtInFactions() {
    std::vector<std::string> ids;
    for (const PackFile& file : builtInPacks()) {
        if (file.pack->kind == PackKind::Faction) {
            ids.push_back(file.pack->id);
        }
    }
    return ids;
}

const std::vector<std::string>& baseFactions() {
    static const std::vector<std::string> ids = [] {
        std::vector<std::string> found;
        for (const PackFile& file : baseFactionFiles()) {
            found.push_back(file.pack->id);
        }
        return found;
    }();
    return ids;
}

std::vector<Placement> randomPlacements(const Rulebook& rules, int count, Random& random) {
    std::vector<Cell> cells;
    for (const Cell cell : CellSet::all()) {
        cells.push_back(cell);
    }
    random.shuffle(cells);
    std::vector<Placement> placements;
    const auto place = [&](TileId tile) {
        placements.push_back({cells[placements.size()], tile, allDirections[random.below(sideCount)]});
    };
    std::vector<std::vector<TileId>> piles;
    for (const Seat seat : rules.seats) {
        std::ranges::for_each(rules[seat].hqs, place);
        std::ranges::copy_if(rules[seat].pile, std::back_inserter(piles.emplace_back()),
                             [&](TileId tile) { return isUnit(rules[tile].type); });
        random.shuffle(piles.back());
    }
    for (std::size_t drawn = 0; drawn < cellCount; ++drawn) {
        for (const auto& pile : piles) {
            if (drawn < pile.size() && std::ssize(placements) < count) {
                place(pile[drawn]);
            }
        }
    }
    return placements;
}

State stateWith(const Rulebook& rules, const std::vector<Placement>& placements) {
    State state;
    state.turn.stage = TurnStage::Acting;
    for (const Placement& placement : placements) {
        state.board.add(rules, placement.cell, placement.tile, placement.facing);
    }
    refresh(rules, state);
    return state;
}

std::vector<PlainUnit> plainUnitsOf(const Rulebook& rules, const std::vector<Placement>& placements) {
    std::vector<PlainUnit> units;
    for (const Placement& placement : placements) {
        const Axial at = axialOf(placement.cell);
        units.push_back(
            {at.q, at.r, indexOf(rules[placement.tile].owner), rules[placement.tile].tile, indexOf(placement.facing)});
    }
    return units;
}

QString playRandomGame(const Rulebook& rules, std::uint64_t seed, const std::function<QString(const State&)>& alsoCheck,
                       Observer* observer) {
    constexpr int longestGame = 50'000;
    State state = newGame(rules, seed);
    const std::vector<int> atFirst = census(rules, state);
    Random random(seed, 99);
    std::vector<Offer> offers;
    for (int actions = 0; !state.over(); ++actions) {
        listOffers(rules, state, offers);
        QString fault = offers.empty() ? "nobody can act" : actions == longestGame ? "the game does not end" : "";
        if (fault.isEmpty()) {
            const Offer& offer = offers[random.below(static_cast<int>(offers.size()))];
            const Direction facing = *(offer.facings.empty() ? Directions::all() : offer.facings).begin();
            const Direction other = allDirections[random.below(sideCount)];
            apply(rules, state,
                  offer.facings.empty() ? offer.action : offer.facing(offer.facings.has(other) ? other : facing),
                  observer);
            fault = state.work >= budget::whole       ? "more than a chain of triggers is left out"
                    : census(rules, state) != atFirst ? "a tile is lost or doubled"
                    : alsoCheck                       ? alsoCheck(state)
                                                      : "";
        }
        if (!fault.isEmpty()) {
            return QString("seed %1, action %2: %3").arg(seed).arg(actions).arg(fault);
        }
    }
    return {};
}

} // namespace hexwright::test
