#include "app/session/series.h"

#include <QCoreApplication>

namespace hexwright {
namespace {

constexpr std::uint64_t streamOfTheDraw = maxSeats + 1;

// Each comes that many seats nearer to the first.
void movePlayers(Setup& setup, TableTerms& terms, int seats, bool withFactions) {
    const std::vector<PlayerSetup> before = setup.players;
    const TableTerms old = terms;
    for (std::size_t to = 0; to < before.size(); ++to) {
        const std::size_t from = (to + seats) % before.size();
        PlayerSetup& player = setup.players[to];
        player = before[withFactions ? from : to];
        player.id = before[to].id;
        player.health = before[from].health;
        player.points = before[from].points;
        terms.computers.values[to] = old.computers.values[from];
        terms.people.values[to] = old.people.values[from];
        terms.series.wins.values[to] = old.series.wins.values[from];
    }
}

std::optional<GameRecord> gameOn(Setup setup, TableTerms terms, Problems& problems) {
    const auto rules = compile(std::move(setup), problems);
    if (!rules) {
        return std::nullopt;
    }
    terms.clock = ChessClock::set(terms.clock.seconds, terms.clock.increment);
    terms.agreed = {};
    terms.practice = false;
    GameRecord record = GameRecord::begin(rules, newGame(*rules));
    static_cast<TableTerms&>(record) = std::move(terms);
    return record;
}

Setup setupAgain(const GameRecord& record, std::uint64_t seed) {
    Setup setup = record.rules->setup;
    setup.seed = seed;
    return setup;
}

// By how many wins the seat's side is ahead of every other.
int leadOf(const GameRecord& record, Seat seat) {
    const PerSeat<int> wins = winsInSeries(record);
    int others = 0;
    for (const Seat other : record.rules->seats - (*record.rules)[seat].allies) {
        others = std::max(others, wins[other]);
    }
    return wins[seat] - others;
}

} // namespace

std::optional<GameRecord> firstGameOf(Setup setup, TableTerms terms, Problems& problems) {
    const int players = static_cast<int>(setup.players.size());
    // People who change factions need something else to be known by.
    for (int i = 0; i < players && terms.series.games > 1; ++i) {
        if (std::string& name = terms.people.values[i].name; name.empty() && !terms.computers.values[i]) {
            name = QCoreApplication::translate("Series", "Player %1").arg(i + 1).toStdString();
        }
    }
    terms.series = {terms.series.games};
    if (terms.drawn && setup.mode != Mode::Loner) {
        movePlayers(setup, terms, Random(setup.seed, streamOfTheDraw).below(players), true);
    }
    return gameOn(std::move(setup), std::move(terms), problems);
}

GameRecord rematchOf(const GameRecord& record, std::uint64_t seed) {
    Problems none;
    return firstGameOf(setupAgain(record, seed), TableTerms(record), none).value_or(record);
}

PerSeat<int> winsInSeries(const GameRecord& record) {
    PerSeat<int> wins = record.series.wins;
    for (const Seat seat : record.state().result.winners) {
        ++wins[seat];
    }
    return wins;
}

Seats seriesLeaders(const GameRecord& record) {
    const PerSeat<int> wins = winsInSeries(record);
    Seats leaders;
    for (const Seat seat : record.rules->seats) {
        leaders |= wins[seat] == std::ranges::max(wins.values) && leadOf(record, seat) > 0 ? seat : Seats();
    }
    return leaders;
}

bool hasNextGame(const GameRecord& record) {
    const int left = record.series.games - record.series.number;
    const Seats leaders = seriesLeaders(record);
    return record.state().over() && left > 0 && (leaders.empty() || leadOf(record, *leaders.begin()) <= left);
}

GameRecord nextGameOf(const GameRecord& record, std::uint64_t seed) {
    Setup setup = setupAgain(record, seed);
    TableTerms terms(record);
    terms.series = {terms.series.games, terms.series.number + 1, winsInSeries(record)};
    movePlayers(setup, terms, 1, false);
    Problems none;
    return gameOn(std::move(setup), std::move(terms), none).value_or(record);
}

GameRecord practiceFrom(GameRecord record, int decision) {
    record.rewindTo(decision);
    record.casual = record.practice = true;
    record.clock = {};
    record.series = {};
    return record;
}

} // namespace hexwright
