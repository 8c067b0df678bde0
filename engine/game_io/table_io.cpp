#include "engine/game_io/table_io.h"

namespace hexwright {
namespace {

// `valueOf` gives a null node for a seat that needs no entry.
template <typename ValueOf>
YamlNode seatsNode(const Rulebook& rules, const ValueOf& valueOf) {
    YamlNode map = YamlNode::flowMap();
    for (const Seat seat : rules.seats) {
        if (YamlNode value = valueOf(seat); !value.isNull()) {
            map.add(rules.player(seat).id, std::move(value));
        }
    }
    return map;
}

YamlNode numbersNode(const Rulebook& rules, const PerSeat<int>& numbers) {
    return seatsNode(rules, [&](Seat seat) { return YamlNode::number(numbers[seat]); });
}

YamlNode personNode(const Person& person) {
    YamlNode map = YamlNode::flowMap();
    if (!person.name.empty()) {
        map.add("name", YamlNode::string(person.name));
    }
    if (!person.language.empty()) {
        map.add("language", YamlNode::string(person.language));
    }
    return map.items.empty() ? YamlNode() : map;
}

template <typename Read>
void readSeats(const Rulebook& rules, const Field& field, const Read& read) {
    for (const Field& entry : field.entries()) {
        if (const Seat seat = rules.seatNamed(entry.key()); seat == Seat::None) {
            entry.report(Fault::UnknownPlayer, {entry.key(), ""});
        } else {
            read(seat, entry);
        }
    }
}

} // namespace

YamlNode tableNode(const Rulebook& rules, const TableTerms& terms) {
    YamlNode table = YamlNode::blockMap().add("casual", YamlNode::flag(terms.casual));
    table.add("computers", seatsNode(rules, [&](Seat seat) {
                  const auto level = terms.computers[seat];
                  return level ? YamlNode::string(levelSpellings[static_cast<int>(*level)]) : YamlNode();
              }));
    const auto addIf = [&](bool used, std::string_view key, const YamlNode& value) {
        if (used) {
            table.add(key, value);
        }
    };
    const YamlNode people = seatsNode(rules, [&](Seat seat) { return personNode(terms.people[seat]); });
    addIf(!people.items.empty(), "people", people);
    YamlNode agreed = YamlNode::flowList();
    for (std::size_t aid = 0; aid < aidSpellings.size(); ++aid) {
        if (terms.agreed[aid]) {
            agreed.add(YamlNode::string(aidSpellings[aid]));
        }
    }
    addIf(!agreed.items.empty(), "agreed", agreed);
    addIf(terms.drawn, "drawn", YamlNode::flag(true));
    addIf(terms.practice, "practice", YamlNode::flag(true));
    addIf(terms.clock.seconds > 0, "clock",
          YamlNode::flowMap()
              .add("seconds", YamlNode::number(terms.clock.seconds))
              .add("increment", YamlNode::number(terms.clock.increment))
              .add("milliseconds-left", numbersNode(rules, terms.clock.left)));
    addIf(terms.series.games > 1, "match",
          YamlNode::flowMap()
              .add("games", YamlNode::number(terms.series.games))
              .add("game", YamlNode::number(terms.series.number))
              .add("wins", numbersNode(rules, terms.series.wins)));
    return table;
}

TableTerms readTable(const Rulebook& rules, const Field& field) {
    Record table(field);
    TableTerms terms{
        .casual = table["casual"].flag(true), .drawn = table["drawn"].flag(), .practice = table["practice"].flag()};
    readSeats(rules, table["computers"], [&](Seat seat, const Field& level) {
        terms.computers[seat] = level.choice(levelSpellings, Level::Normal);
    });
    readSeats(rules, table["people"], [&](Seat seat, const Field& entry) {
        Record person(entry);
        const std::vector<std::string> languages{"en", "pl"};
        const auto language = person["language"].oneOf(languages);
        terms.people[seat] = {person["name"].string(), language ? languages[*language] : std::string()};
        person.finish();
    });
    for (const Field& aid : table["agreed"].list()) {
        terms.agreed[static_cast<std::size_t>(aid.choice(aidSpellings, Aid::Hints))] = true;
    }
    Record clock(table["clock"]);
    const int seconds = clock["seconds"].number(0, ChessClock::mostSeconds);
    terms.clock = ChessClock::set(seconds, clock["increment"].number(0, ChessClock::mostSeconds));
    readSeats(rules, clock["milliseconds-left"], [&](Seat seat, const Field& left) {
        terms.clock.left[seat] = left.number(0, ChessClock::mostSeconds * 1000);
    });
    clock.finish();
    Record match(table["match"]);
    terms.series.games = match["games"].number(1, mostGamesInSeries, 1);
    terms.series.number = match["game"].number(1, terms.series.games, 1);
    readSeats(rules, match["wins"],
              [&](Seat seat, const Field& wins) { terms.series.wins[seat] = wins.number(0, terms.series.number - 1); });
    match.finish();
    table.finish();
    return terms;
}

} // namespace hexwright
