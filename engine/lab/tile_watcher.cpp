#include "engine/lab/tile_watcher.h"

namespace hexwright {

TileWatcher::TileWatcher(const Rulebook& rules, Seat seat, const Roster& roster, const State& opening)
    : rules_(rules), seat_(seat), roster_(roster), tiles_(roster.tiles.size()), earlyCopies_(roster.tiles.size()),
      abilities_(roster.abilities.size()) {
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

int TileWatcher::abilityOf(RuleId rule) const {
    return rule != RuleId::None && rules_[rule].owner == seat_ ? roster_.abilityOfRule[static_cast<std::size_t>(rule)]
                                                               : -1;
}

bool TileWatcher::isMarker(int ability) const {
    return ability >= 0 && roster_.abilities[ability].working == Roster::Working::Marker;
}

void TileWatcher::fire(int ability) {
    if (ability >= 0) {
        ++abilities_[ability].times;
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
    case EventKind::Marked: fire(roster_.abilityOfMarker[indexOf(event.marker)]); break;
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

// A marker counts when it is put down, and what it does is no use of the tile that carries it.
void TileWatcher::noteUse(const Event& event) {
    const int ability = abilityOf(event.rule);
    if (isMarker(ability)) {
        return;
    }
    if (TileTally* tile = own(event.tile)) {
        ++tile->uses;
    }
    fire(ability);
}

// A hit is told just before it joins the others. Medics may yet cancel it, so it counts only once it lands.
void TileWatcher::noteHit(const Event& event, const State& state) {
    const bool byAbility = event.rule != RuleId::None;
    const int ability = abilityOf(event.rule);
    const TileId tile = byAbility && rules_[event.rule].instant       ? lastPlayed_
                        : byAbility && event.fromTile == TileId::None ? state.lastActor
                                                                      : event.fromTile;
    dealers_.resize(state.resolution.hits.size());
    dealers_.emplace_back(Dealer{isMarker(ability) ? TileId::None : tile, ability});
}

void TileWatcher::credit(const Event& event, const State& state, bool lethal) {
    const auto& hits = state.resolution.hits;
    for (int i = 0; i < std::min<int>(hits.size(), std::ssize(dealers_)); ++i) {
        const Hit& hit = hits[i];
        std::optional<Dealer>& dealer = dealers_[i];
        if (!dealer || hit.cancelled || hit.target != event.cell || hit.lethal != lethal ||
            (!lethal && hit.wounds != event.amount)) {
            continue;
        }
        const TileRules& victim = rules_[event.tile];
        const int wounds =
            lethal ? std::max(victim.endurance + 1 - state.board.units[event.cell].wounds, 1) : event.amount;
        const auto addTo = [&](auto* tally) {
            if (tally != nullptr && !rules_[seat_].allies.has(victim.owner)) {
                tally->wounds += wounds;
                tally->hqWounds += victim.type == TileType::Hq ? wounds : 0;
            }
        };
        addTo(own(dealer->tile));
        addTo(dealer->ability >= 0 ? &abilities_[dealer->ability] : nullptr);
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
    tally.abilities.resize(abilities_.size());
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
        const TileTally& tile = tiles_[i];
        tally.tiles[i] += tile;
        tally.tiles[i].busiest +=
            {static_cast<int>(2 * (tile.played + tile.wounds + tile.uses) + tile.discarded), game};
    }
    for (std::size_t i = 0; i < abilities_.size(); ++i) {
        AbilityTally ability = abilities_[i];
        ability.games = ability.times > 0 ? 1 : 0;
        ability.busiest = {static_cast<int>(ability.times + ability.wounds), game};
        tally.abilities[i] += ability;
    }
}

void TileWatcher::addDeal(Tally& tally, int score) const {
    for (std::size_t i = 0; i < earlyCopies_.size(); ++i) {
        tally.tiles[i].early.add(earlyCopies_[i]);
        tally.tiles[i].earlyScore += earlyCopies_[i] * score;
    }
}

} // namespace hexwright
