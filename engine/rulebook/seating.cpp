#include "engine/rulebook/seating.h"

#include <utility>

namespace hexwright {
namespace {

constexpr int lonersOpponentHealth = 13;

bool inTeams(Mode mode) {
    return mode == Mode::Teams || mode == Mode::TeamPoints;
}

std::pair<int, int> playerRange(Mode mode) {
    if (inTeams(mode)) {
        return {4, 4};
    }
    return mode == Mode::Loner ? std::pair(3, 3) : std::pair(2, maxSeats);
}

int hqCount(const Pack& faction) {
    int count = 0;
    for (const Tile& tile : faction.tiles) {
        count += tile.type == TileType::Hq ? tile.count : 0;
    }
    return count;
}

Seats alliesOf(Mode mode, Seat seat) {
    if (inTeams(mode)) {
        return Seats::fromBits(indexOf(seat) % 2 == 0 ? 0b0101 : 0b1010);
    }
    return mode == Mode::Loner && indexOf(seat) > 0 ? Seats::fromBits(0b110) : seat;
}

bool playerIs(const Rulebook& rules, Seat seat, Word trait) {
    return std::ranges::any_of(rules[seat].kit.auras[static_cast<int>(Layer::Traits)],
                               [&](const Aura& aura) { return aura.traits.has(trait); });
}

// D1.2, VE1, V5.1, V6.3
std::vector<Seat> turnOrderOf(const Rulebook& rules) {
    const Mode mode = rules.setup.mode;
    std::vector<Seat> order;
    for (const Seat seat : rules.seats) {
        order.push_back(seat);
    }
    if (mode == Mode::Loner) {
        return {order[0], order[1], order[0], order[2]};
    }
    const auto rank = [&](Seat seat) {
        return playerIs(rules, seat, Word::PlaysFirst)                    ? 0
               : playerIs(rules, seat, Word::PlaysLast) && !inTeams(mode) ? 2
                                                                          : 1;
    };
    if (inTeams(mode)) {
        std::rotate(order.begin(), std::ranges::min_element(order, {}, rank), order.end());
    } else {
        std::ranges::stable_sort(order, {}, rank);
    }
    return order;
}

// The copies of an add-on's tiles that the player takes.
std::vector<TileId> pickedFrom(const Rulebook& rules, Seat seat, const Pack& addOn, Problems& problems) {
    const auto& picks = rules.player(seat).picks;
    std::vector<TileId> picked;
    for (const TileId id : rules.tilesOf(seat)) {
        const Tile& tile = *rules[id].tile;
        if (rules[id].pack != &addOn) {
            continue;
        }
        const auto copies =
            picks ? std::ranges::count_if(*picks,
                                          [&](const std::string& name) { return rules.tileNamed(seat, name) == id; })
                  : tile.count;
        if (copies > tile.count) {
            problems.push_back({Fault::NotInReserve, {tile.id, std::to_string(tile.count)}});
        }
        picked.insert(picked.end(), copies, id);
    }
    if (addOn.pick > 0 && std::ssize(picked) > addOn.pick) {
        if (picks) {
            problems.push_back({Fault::TooManyPicked, {addOn.id, std::to_string(addOn.pick)}});
        }
        picked.resize(addOn.pick);
    }
    return picked;
}

void shuffleIn(const Rulebook& rules, Seat seat, const std::vector<TileId>& picked, std::vector<TileId>& pile,
               Problems& problems) {
    const Pack& faction = *rules.player(seat).faction;
    for (const TileId id : picked) {
        const Tile& tile = *rules[id].tile;
        const auto replaced = std::ranges::find_if(pile, [&](TileId other) {
            return rules[other].pack == &faction && rules[other].tile->id == tile.replaces;
        });
        if (tile.replaces.empty()) {
            pile.push_back(id);
        } else if (replaced != pile.end()) {
            *replaced = id;
        } else {
            const Tile* original = faction.tile(tile.replaces);
            const auto needed = std::ranges::count_if(
                picked, [&](TileId other) { return rules[other].tile->replaces == tile.replaces; });
            problems.push_back(
                {Fault::TooFewToReplace,
                 {tile.id, tile.replaces, std::to_string(needed),
                  std::to_string(original != nullptr && original->type != TileType::Hq ? original->count : 0)}});
            return;
        }
    }
}

void dealTiles(Rulebook& rules, Seat seat, Problems& problems) {
    SeatRules& player = rules.players[seat];
    const PlayerSetup& setup = rules.player(seat);
    for (const TileId id : rules.tilesOf(seat)) {
        if (rules[id].pack == setup.faction.get()) {
            std::vector<TileId>& zone = rules[id].type == TileType::Hq ? player.hqs : player.pile;
            zone.insert(zone.end(), rules[id].tile->count, id);
        }
    }
    for (const std::string& name : setup.picks.value_or(std::vector<std::string>())) {
        if (const TileId id = rules.tileNamed(seat, name);
            id == TileId::None || rules[id].pack == setup.faction.get()) {
            problems.push_back({Fault::UnknownTile, {name, setup.id, ""}});
        }
    }
    for (const auto& addOn : setup.addOns) {
        const std::vector<TileId> picked = pickedFrom(rules, seat, *addOn, problems);
        if (addOn->enters == Entry::Substitution) {
            player.reserve.insert(player.reserve.end(), picked.begin(), picked.end());
        } else {
            shuffleIn(rules, seat, picked, player.pile, problems);
        }
    }
    const auto limit = [&](const char* what, std::size_t count, int most) {
        if (std::cmp_greater(count, most)) {
            problems.push_back({Fault::TooManyToPlay, {what, std::to_string(most)}});
        }
    };
    limit("hq", player.hqs.size(), capacity::hqs);
    limit("reserve", player.reserve.size(), capacity::reserve);
    limit("count", player.hqs.size() + player.pile.size() + player.reserve.size(), capacity::tiles);
}

} // namespace

bool checkSetup(const Setup& setup, Problems& problems) {
    const std::size_t before = problems.size();
    if (const auto [least, most] = playerRange(setup.mode);
        std::ssize(setup.players) < least || std::ssize(setup.players) > most) {
        problems.push_back({Fault::PlayerCount, {std::to_string(least), std::to_string(most)}});
    }
    for (const PlayerSetup& player : setup.players) {
        if (player.faction->kind != PackKind::Faction) {
            problems.push_back({Fault::NotAFaction, {player.faction->id}});
        }
        if (setup.mode == Mode::Loner && &player != setup.players.data() && hqCount(*player.faction) > 1) {
            problems.push_back({Fault::SeveralHqsInTeam, {player.faction->id}});
        }
        for (auto addOn = player.addOns.begin(); addOn != player.addOns.end(); ++addOn) {
            const Pack& pack = **addOn;
            if (pack.kind != PackKind::AddOn) {
                problems.push_back({Fault::NotAnAddOn, {pack.id}});
            } else if (pack.bans(*player.faction)) {
                problems.push_back({Fault::AddOnBanned, {pack.id, player.faction->id}});
            } else if (std::any_of(player.addOns.begin(), addOn,
                                   [&](const auto& other) { return other->id == pack.id; })) {
                problems.push_back({Fault::AddOnTwice, {pack.id}});
            }
        }
    }
    return problems.size() == before;
}

int startingHealth(const Setup& setup, Seat seat, const Tile& hq) {
    const int usual =
        setup.mode == Mode::Loner && indexOf(seat) > 0 ? std::min(hq.health, lonersOpponentHealth) : hq.health;
    const int agreed = setup.players[indexOf(seat)].health;
    return agreed > 0 ? std::min(agreed, usual) : usual;
}

bool seatPlayers(Rulebook& rules, Problems& problems) {
    const std::size_t before = problems.size();
    for (const Seat seat : rules.seats) {
        rules.players[seat].allies = alliesOf(rules.setup.mode, seat);
        dealTiles(rules, seat, problems);
    }
    rules.turnOrder = turnOrderOf(rules);
    return problems.size() == before;
}

} // namespace hexwright
