#include "engine/lab/contest.h"

#include "engine/changes/ending.h"

namespace hexwright {
namespace {

// A pile is ordered by a lot that each copy draws under its own name. Two versions of a pack thus draw the tiles that
// they share in the same order, even if one has more, which no shuffle would do.
std::vector<std::uint64_t> copyKeysOf(const Rulebook& rules, Seat seat) {
    std::vector<std::uint64_t> keys;
    std::map<std::string, std::uint64_t> copies;
    for (const TileId id : rules[seat].pile) {
        const Tile& tile = *rules[id].tile;
        const std::string& name = tile.replaces.empty() ? tile.id : tile.replaces;
        std::uint64_t key = copies[name]++;
        for (const char letter : name) {
            key = Random(key, static_cast<unsigned char>(letter)).next();
        }
        keys.push_back(key);
    }
    return keys;
}

} // namespace

std::vector<std::shared_ptr<const Pack>> Army::packs() const {
    std::vector all{faction};
    all.insert(all.end(), addOns.begin(), addOns.end());
    return all;
}

std::string Army::id() const {
    std::string joined = faction->id;
    for (const auto& addOn : addOns) {
        joined += "+" + addOn->id;
    }
    return joined;
}

Army Army::with(const std::shared_ptr<const Pack>& old, const std::shared_ptr<const Pack>& pack) const {
    Army army = *this;
    army.faction = faction == old ? pack : faction;
    std::ranges::replace(army.addOns, old, pack);
    std::erase(army.addOns, nullptr);
    return army;
}

Scoring LabFormat::scoring() const {
    return mode == Mode::Loner ? Scoring{2, 2} : Scoring{inTeams() ? 2 : players, players};
}

std::vector<Army> LabFormat::tableOf(const Army& army, const std::vector<Army>& opponents, int place) const {
    std::vector armies{army};
    for (int side = 1; side < players; ++side) {
        armies.push_back(opponents[(place + side - 1) % opponents.size()]);
    }
    return armies;
}

std::optional<Contest> Contest::between(const std::vector<Army>& armies, const std::array<Playstyle, 2>& players,
                                        std::uint64_t seed, Problems& problems, LabFormat format) {
    constexpr std::array<const char*, maxSeats> ids{"red", "blue", "green", "gold"};
    Contest contest;
    contest.format_ = format;
    contest.players_ = players;
    contest.seed_ = seed;
    for (int game = 0; game < format.scoring().games; ++game) {
        Setup setup{std::vector<PlayerSetup>(armies.size()), format.mode};
        for (int side = 0; side < format.players; ++side) {
            const int seat = indexOf(seatOf(side, game, format));
            setup.players[seat] = {ids[seat], armies[side].faction, armies[side].addOns};
        }
        const auto& rules = contest.seatings_.emplace_back(compile(std::move(setup), problems));
        if (!rules) {
            return std::nullopt;
        }
        contest.newGames_.push_back(std::make_shared<State>(newGame(*rules)));
    }
    for (int side = 0; side < format.players; ++side) {
        contest.copyKeys_.push_back(copyKeysOf(contest.rulesOf(0), seatOf(side, 0, format)));
    }
    return contest;
}

Seat Contest::seatOf(int side, int game, LabFormat format) {
    if (format.mode == Mode::Loner) {
        return static_cast<Seat>(side == 0 ? 0 : 1 + (side - 1 + game) % 2);
    }
    return static_cast<Seat>((side + game) % format.players);
}

bool Contest::alternates() const {
    return format_.mode != Mode::Loner &&
           std::ranges::all_of(seatings_, [&](const auto& rules) { return rules->turnOrder == rulesOf(0).turnOrder; });
}

// Of the seed's streams, each deal has one for each pile, and then one for each player in each of its games.
Random Contest::streamOf(int game, int which) const {
    const std::uint64_t games = seatings_.size();
    return Random(seed_, game / games * format_.players * (1 + games) + which);
}

State Contest::opening(int game) const {
    const Rulebook& rules = rulesOf(game);
    State state = *newGames_[game % newGames_.size()];
    for (int side = 0; side < format_.players; ++side) {
        const Seat seat = seatOf(side, game, format_);
        const std::uint64_t deal = streamOf(game, side).next();
        const int size = static_cast<int>(copyKeys_[side].size());
        std::array<std::uint64_t, capacity::tiles> lots; // with the tile in the lowest byte
        for (int i = 0; i < size; ++i) {
            lots[i] = Random(deal, copyKeys_[side][i]).next() << 8U | indexOf(rules[seat].pile[i]);
        }
        std::sort(lots.begin(), lots.begin() + size);
        for (int i = 0; i < size; ++i) {
            state[seat].pile[i] = static_cast<TileId>(lots[i] & 0xFFU);
        }
    }
    return state;
}

std::vector<ComputerPlayer> Contest::playersOf(int game) const {
    const int games = format_.scoring().games;
    std::vector<ComputerPlayer> players;
    for (const Seat seat : rulesOf(game).seats) {
        int side = 0;
        while (seatOf(side, game, format_) != seat) {
            ++side;
        }
        players.emplace_back(rulesOf(game), players_[std::min(side, 1)],
                             streamOf(game, format_.players + games * side + game % games));
    }
    return players;
}

bool Contest::play(int game, State& state, Observer* observer, const std::atomic<bool>& stop) const {
    const Rulebook& rules = rulesOf(game);
    std::vector<ComputerPlayer> players = playersOf(game);
    while (!state.over() && !stop.load(std::memory_order_relaxed)) {
        apply(rules, state, players[indexOf(state.toMove())].choose(state, &stop), observer);
    }
    return !stop;
}

GameFigures Contest::figuresOf(int game, const State& end) const {
    const Rulebook& rules = rulesOf(game);
    const auto scoreOf = [&](Seat seat) {
        return end.result.winners.empty() ? 1 : end.result.winners.has(seat) ? format_.scoring().sides : 0;
    };
    const Seat seat = seatOf(0, game, format_);
    int best = std::numeric_limits<int>::min();
    for (const Seat enemy : rules.seats - rules[seat].allies) {
        best = std::max(best, standingScore(rules, end, enemy));
    }
    return {scoreOf(seat), scoreOf(rules.turnOrder.front()), standingScore(rules, end, seat) - best, end.turn.number};
}

std::optional<GameRecord> Contest::replay(int game, const std::atomic<bool>& stop) const {
    GameRecord record = GameRecord::begin(seatings_[game % seatings_.size()], opening(game));
    for (int side = 0; side < format_.players; ++side) {
        record.computers[seatOf(side, game, format_)] = players_[std::min(side, 1)].level;
    }
    std::vector<ComputerPlayer> players = playersOf(game);
    while (!record.state().over() && !stop) {
        record.take(players[indexOf(record.state().toMove())].choose(record.state(), &stop));
    }
    return stop ? std::nullopt : std::optional(std::move(record));
}

} // namespace hexwright
