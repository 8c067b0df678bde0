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

// The player's ids for the add-on's tiles, each as often as `copies` says.
std::vector<TileId> copiesOf(const Rulebook& rules, Seat seat, const Pack& addOn, const auto& copies) {
    std::vector<TileId> all;
    for (const TileId id : rules.tilesOf(seat)) {
        if (rules[id].pack->id == addOn.id && rules[id].pack->kind == PackKind::AddOn && rules[id].front == id) {
            all.insert(all.end(), copies(id), id);
        }
    }
    return all;
}

std::vector<TileId> wholeSet(const Rulebook& rules, Seat seat, const Pack& addOn) {
    return copiesOf(rules, seat, addOn, [&](TileId id) { return rules[id].tile->count; });
}

std::vector<TileId> namedPicks(const Rulebook& rules, Seat seat, const Pack& addOn) {
    const std::vector<std::string> picks = rules.player(seat).picks.value_or(std::vector<std::string>());
    return copiesOf(rules, seat, addOn, [&](TileId id) {
        return std::ranges::count_if(picks, [&](const std::string& name) { return rules.tileNamed(seat, name) == id; });
    });
}

// AD1.1: the table has one set. Those who name no picks are dealt theirs from what the others leave.
std::vector<TileId> shareOf(const Rulebook& rules, Seat seat, const Pack& addOn, Problems& problems) {
    std::vector<std::string> left;
    std::ranges::transform(wholeSet(rules, seat, addOn), std::back_inserter(left),
                           [&](TileId id) { return rules[id].tile->id; });
    const int each = addOn.pick > 0 ? addOn.pick : static_cast<int>(left.size()) / rules.seats.size();
    for (const Seat other : rules.seats) {
        for (const TileId id : namedPicks(rules, other, addOn)) {
            if (const auto copy = std::ranges::find(left, rules[id].tile->id); copy != left.end()) {
                left.erase(copy);
            } else if (other == seat) {
                problems.push_back({Fault::TakenByAnother, {rules[id].tile->id}});
            }
        }
    }
    if (rules.player(seat).picks) {
        return namedPicks(rules, seat, addOn);
    }
    // Any of their orders, by the seed's digits.
    for (std::uint64_t seed = rules.setup.seed, size = left.size(); size > 1; seed /= size--) {
        std::swap(left[size - 1], left[size - 1 - seed % size]);
    }
    const auto earlier = std::count_if(rules.setup.players.begin(), rules.setup.players.begin() + indexOf(seat),
                                       [](const PlayerSetup& player) { return !player.picks; });
    std::vector<TileId> dealt;
    for (auto i = earlier * each; i < std::min((earlier + 1) * each, std::ssize(left)); ++i) {
        dealt.push_back(rules.tileNamed(seat, addOn.id + "/" + left[i]));
    }
    return dealt;
}

// The copies of an add-on's tiles that the player takes.
std::vector<TileId> pickedFrom(const Rulebook& rules, Seat seat, const Pack& addOn, Problems& problems) {
    if (addOn.ofTable && addOn.enters >= Entry::Board) {
        return wholeSet(rules, seat, addOn);
    }
    const bool named = rules.player(seat).picks.has_value();
    std::vector<TileId> picked = addOn.ofTable ? shareOf(rules, seat, addOn, problems)
                                 : named       ? namedPicks(rules, seat, addOn)
                                               : wholeSet(rules, seat, addOn);
    for (const TileId id : addOn.ofTable ? std::vector<TileId>() : rules.tilesOf(seat)) {
        if (const Tile& tile = *rules[id].tile; std::ranges::count(picked, id) > tile.count) {
            problems.push_back({Fault::NotInReserve, {tile.id, std::to_string(tile.count)}});
        }
    }
    if (const int most = mostPicks(addOn, rules.seats.size()); std::ssize(picked) > most) {
        if (named) {
            problems.push_back({Fault::TooManyPicked, {addOn.id, std::to_string(most)}});
        }
        picked.resize(most);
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
            std::vector<TileId>& zone = rules[id].type == TileType::Hq ? player.hqs
                                        : rules[id].startsByHq         ? player.starters
                                                                       : player.pile;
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
        std::vector<TileId> picked = pickedFrom(rules, seat, *addOn, problems);
        const auto putIn = [&](std::vector<TileId>& zone) { zone.insert(zone.end(), picked.begin(), picked.end()); };
        switch (addOn->enters) {
        case Entry::Pile:
            std::ranges::copy_if(picked, std::back_inserter(player.starters),
                                 [&](TileId id) { return rules[id].startsByHq; });
            std::erase_if(picked, [&](TileId id) { return rules[id].startsByHq; });
            shuffleIn(rules, seat, picked, player.pile, problems);
            break;
        case Entry::Draw: putIn(player.aside); break;
        case Entry::Board: // AD2.2: the last player places the table's.
            picked.resize(!addOn->ofTable || seat == rules.turnOrder.back() ? picked.size() : 0);
            putIn(player.starters);
            break;
        case Entry::Substitution:
        case Entry::Swap:
        case Entry::Beside:
        case Entry::Card: putIn(player.reserve); break;
        }
    }
    rules.hasStarters = rules.hasStarters || !player.starters.empty();
    const auto limit = [&](const char* what, std::size_t count, int most) {
        if (std::cmp_greater(count, most)) {
            problems.push_back({Fault::TooManyToPlay, {what, std::to_string(most)}});
        }
    };
    limit("hq", player.hqs.size(), capacity::hqs);
    limit("reserve", player.reserve.size() + player.aside.size() + player.starters.size(), capacity::reserve);
    limit("count",
          player.hqs.size() + player.pile.size() + player.reserve.size() + player.aside.size() + player.starters.size(),
          capacity::tiles);
}

} // namespace

void shareTableAddOns(Setup& setup) {
    for (const PlayerSetup& bringer : std::vector(setup.players)) {
        for (const auto& addOn : bringer.addOns) {
            for (PlayerSetup& player : addOn->ofTable ? std::span(setup.players) : std::span<PlayerSetup>()) {
                if (std::ranges::none_of(player.addOns, [&](const auto& other) { return other->id == addOn->id; })) {
                    player.addOns.push_back(addOn);
                }
            }
        }
    }
}

int mostPicks(const Pack& addOn, int players) {
    const int share = addOn.ofTable ? addOn.tileCount() / players : 0;
    return addOn.pick > 0 ? std::max(addOn.pick, share) : capacity::tiles;
}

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
            } else if (pack.mostPlayers > 0 && std::ssize(setup.players) > pack.mostPlayers) {
                if (std::ranges::count(problems, Fault::AddOnPlayers, &Problem::fault) == 0) {
                    problems.push_back({Fault::AddOnPlayers, {pack.id, std::to_string(pack.mostPlayers)}});
                }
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
    rules.turnOrder = turnOrderOf(rules);
    for (const Seat seat : rules.seats) {
        rules.players[seat].allies = alliesOf(rules.setup.mode, seat);
        dealTiles(rules, seat, problems);
    }
    return problems.size() == before;
}

} // namespace hexwright
