#include "engine/lab/duel.h"

namespace hexwright {
namespace {

// Of the seed's streams, each deal has two for its piles and four for the players of its two games.
constexpr std::uint64_t streamsPerDeal = 6;

std::uint64_t streamOf(int game, int which) {
    return static_cast<std::uint64_t>(game / 2) * streamsPerDeal + static_cast<std::uint64_t>(which);
}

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

std::optional<Duel> Duel::between(const std::array<Army, 2>& armies, const std::array<Playstyle, 2>& players,
                                  std::uint64_t seed, Problems& problems) {
    Duel duel;
    duel.players_ = players;
    duel.seed_ = seed;
    for (const int first : {0, 1}) {
        const Army& red = armies[first];
        const Army& blue = armies[1 - first];
        duel.seatings_[first] =
            compile({.players = {{"red", red.faction, red.addOns}, {"blue", blue.faction, blue.addOns}}}, problems);
        if (!duel.seatings_[first]) {
            return std::nullopt;
        }
        duel.newGames_[first] = std::make_shared<State>(newGame(*duel.seatings_[first]));
        duel.copyKeys_[first] = copyKeysOf(*duel.seatings_[first], Seat{});
    }
    return duel;
}

State Duel::opening(int game) const {
    const Rulebook& rules = rulesOf(game);
    State state = *newGames_[game % 2];
    for (const int side : {0, 1}) {
        const Seat seat = seatOf(side, game);
        const std::uint64_t deal = Random(seed_, streamOf(game, side)).next();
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

ComputerPlayer Duel::playerOf(Seat seat, int game) const {
    const int side = seat == seatOf(0, game) ? 0 : 1;
    return {rulesOf(game), players_[side], Random(seed_, streamOf(game, 2 + 2 * side + game % 2))};
}

bool Duel::play(int game, State& state, Observer* observer, const std::atomic<bool>& stop) const {
    const Rulebook& rules = rulesOf(game);
    std::array players{playerOf(Seat{0}, game), playerOf(Seat{1}, game)};
    while (!state.over() && !stop.load(std::memory_order_relaxed)) {
        apply(rules, state, players[indexOf(state.toMove())].choose(state, &stop), observer);
    }
    return !stop;
}

std::optional<GameRecord> Duel::replay(int game, const std::atomic<bool>& stop) const {
    GameRecord record = GameRecord::begin(seatings_[game % 2], opening(game));
    for (const int side : {0, 1}) {
        record.computers[seatOf(side, game)] = players_[side].level;
    }
    std::array players{playerOf(Seat{0}, game), playerOf(Seat{1}, game)};
    while (!record.state().over() && !stop) {
        record.take(players[indexOf(record.state().toMove())].choose(record.state(), &stop));
    }
    return stop ? std::nullopt : std::optional(std::move(record));
}

} // namespace hexwright
