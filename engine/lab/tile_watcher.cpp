#include "engine/lab/tile_watcher.h"

namespace hexwright {

TileWatcher::TileWatcher(const Rulebook& rules, Seat seat, const Roster& roster, const State& opening)
    : rules_(rules), seat_(seat), roster_(roster), tiles_(roster.tiles.size()), earlyCopies_(roster.tiles.size()),
      fired_(roster.abilities.size()) {
    const Tiles& pile = opening[seat].pile;
    for (int i = pile.size() - pile.size() / 3; i < pile.size(); ++i) {
        ++earlyCopies_[indexOf(pile[i]) - rules[seat].firstTile];
    }
}

TileTally* TileWatcher::own(TileId tile) {
    const int place = indexOf(tile) - rules_[seat_].firstTile;
    return place >= 0 && place < std::ssize(tiles_) ? &tiles_[indexOf(rules_[tile].front) - rules_[seat_].firstTile]
                                                    : nullptr;
}

void TileWatcher::fire(int ability) {
    if (ability >= 0) {
        ++fired_[ability];
    }
}

void TileWatcher::notice(const Event& event, const State& state) {
    const auto count = [&](std::int64_t TileTally::*figure) {
        if (TileTally* tile = own(event.tile)) {
            ++(tile->*figure);
        }
    };
    switch (event.kind) {
    case EventKind::Placed: count(&TileTally::played); break;
    case EventKind::Discarded: count(&TileTally::discarded); break;
    case EventKind::Played:
        lastPlayed_ = event.tile;
        count(&TileTally::played);
        noteUse(event);
        break;
    case EventKind::Used: noteUse(event); break;
    case EventKind::Saved:
        if (TileTally* medic = own(event.fromTile)) {
            ++medic->uses;
            fire(roster_.tiles[medic - tiles_.data()].medic);
        }
        break;
    case EventKind::Hit: noteHit(event, state); break;
    case EventKind::Wounded: credit(event, state, false); break;
    case EventKind::Destroyed:
        credit(event, state, true);
        count(&TileTally::lost);
        break;
    case EventKind::Removed: count(&TileTally::lost); break;
    case EventKind::BattleBegan: noteStanding(state); break;
    default: break;
    }
}

void TileWatcher::noteUse(const Event& event) {
    TileTally* tile = own(event.tile);
    if (tile != nullptr) {
        ++tile->uses;
    }
    if (event.rule != RuleId::None && rules_[event.rule].owner == seat_) {
        fire(roster_.abilityOfRule[static_cast<std::size_t>(event.rule)]);
    }
}

// A hit is told just before it joins the others. Medics may yet cancel it, so it counts only once it lands.
void TileWatcher::noteHit(const Event& event, const State& state) {
    const bool byAbility = event.rule != RuleId::None;
    dealers_.resize(state.resolution.hits.size());
    dealers_.emplace_back(byAbility && rules_[event.rule].instant       ? lastPlayed_
                          : byAbility && event.fromTile == TileId::None ? state.lastActor
                                                                        : event.fromTile);
}

void TileWatcher::credit(const Event& event, const State& state, bool lethal) {
    const auto& hits = state.resolution.hits;
    for (int i = 0; i < std::min<int>(hits.size(), std::ssize(dealers_)); ++i) {
        const Hit& hit = hits[i];
        std::optional<TileId>& dealer = dealers_[i];
        if (!dealer || hit.cancelled || hit.target != event.cell || hit.lethal != lethal ||
            (!lethal && hit.wounds != event.amount)) {
            continue;
        }
        const TileRules& victim = rules_[event.tile];
        if (TileTally* tile = own(*dealer); tile != nullptr && victim.owner != seat_) {
            const int wounds =
                lethal ? std::max(victim.endurance + 1 - state.board.units[event.cell].wounds, 1) : event.amount;
            tile->wounds += wounds;
            tile->hqWounds += victim.type == TileType::Hq ? wounds : 0;
        }
        dealer.reset();
        return;
    }
}

void TileWatcher::noteStanding(const State& state) {
    const auto note = [&](TileId id) {
        if (const TileTally* tile = own(id)) {
            std::ranges::for_each(roster_.tiles[tile - tiles_.data()].standing, [&](int ability) { fire(ability); });
        }
    };
    for (const Cell cell : state.board.owned[seat_] - state.standing.netted) {
        note(state.board.units[cell].tile);
    }
    for (const Cell cell : state.board.grounded) {
        note(state.board.foundations[cell].tile);
    }
    std::ranges::for_each(roster_.playerStanding, [&](int ability) { fire(ability); });
}

void TileWatcher::addGame(Tally& tally, GameRef game) const {
    tally.tiles.resize(tiles_.size());
    tally.abilities.resize(fired_.size());
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
        const TileTally& tile = tiles_[i];
        tally.tiles[i] += tile;
        tally.tiles[i].busiest +=
            {static_cast<int>(2 * (tile.played + tile.wounds + tile.uses) + tile.discarded), game};
    }
    for (std::size_t i = 0; i < fired_.size(); ++i) {
        tally.abilities[i] += {fired_[i], fired_[i] > 0 ? 1 : 0, {fired_[i], game}};
    }
}

void TileWatcher::addDeal(Tally& tally, int score) const {
    for (std::size_t i = 0; i < earlyCopies_.size(); ++i) {
        tally.tiles[i].early.add(earlyCopies_[i]);
        tally.tiles[i].earlyScore += earlyCopies_[i] * score;
    }
}

} // namespace hexwright
