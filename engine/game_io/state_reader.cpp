#include "engine/game_io/state_reader.h"

#include "engine/changes/ending.h"
#include "engine/changes/markers.h"
#include "engine/game_io/position_words.h"
#include "engine/pack/spelling.h"
#include "engine/rulebook/seating.h"
#include "engine/standing/standing.h"
#include "engine/state/random.h"

namespace hexwright {
namespace {

constexpr int usualTurn = 3; // the first with a full draw
constexpr int lastTurn = 9999;
constexpr int mostListed = 4000; // of markers, and of uses

class StateReader {
public:
    explicit StateReader(const Rulebook& rules) : rules_(rules) {}

    State read(Record& root, std::vector<Record>& players) {
        readTurn(root);
        const std::vector<Field> entries = root["board"].list(2 * cellCount);
        std::vector<Record> units(entries.begin(), entries.end());
        std::vector<std::pair<Cell, bool>> places;
        places.reserve(units.size());
        for (Record& unit : units) {
            places.push_back(readUnit(unit));
        }
        // Markers come second, since one may name a giver that is listed after its carrier.
        for (std::size_t i = 0; i < units.size(); ++i) {
            for (const Field& marker : units[i]["markers"].list()) {
                readMarker(marker, places[i].second ? Place::Foundation : Place::Unit, places[i].first);
            }
            units[i].finish();
        }
        for (const Field& marker : root["markers"].list()) {
            readMarker(marker, Place::Cell, Cell::None);
        }
        for (const Seat seat : rules_.seats) {
            readPlayer(seat, players[indexOf(seat)]);
        }
        readProgress(root["progress"]);
        readEnd(root);
        refresh(rules_, state_);
        for (std::size_t i = 0; i < units.size(); ++i) {
            if (places[i].first != Cell::None && !places[i].second) {
                settleUnit(places[i].first, entries[i]);
            }
        }
        return state_;
    }

private:
    static Cell cellOf(const Field& field) {
        std::vector<std::string> names;
        for (const Cell cell : CellSet::all()) {
            names.push_back(spelling(cell));
        }
        return static_cast<Cell>(field.oneOf(names).value_or(cellCount));
    }

    [[nodiscard]] Seat seatOf(const Field& field) const {
        const Seat seat = rules_.seatNamed(field.keyword());
        if (seat == Seat::None && field.node().isScalar()) {
            std::vector<std::string> ids;
            std::ranges::transform(rules_.setup.players, std::back_inserter(ids), &PlayerSetup::id);
            field.report(Fault::UnknownPlayer, {field.node().text, nearest(field.node().text, ids)});
        }
        return seat;
    }

    [[nodiscard]] Seats seatsOf(const Field& field) const {
        Seats seats;
        for (const Field& item : field.list(maxSeats)) {
            seats |= rules_.seats & seatOf(item);
        }
        return seats;
    }

    [[nodiscard]] TileId tileOf(const Field& field, Seat seat) const {
        const TileId tile = rules_.tileNamed(seat, field.keyword());
        if (tile == TileId::None && seat != Seat::None && field.node().isScalar()) {
            std::vector<std::string> names;
            for (const TileId id : rules_.tilesOf(seat)) {
                names.push_back(rules_[id].name);
            }
            field.report(Fault::UnknownTile,
                         {field.node().text, rules_.player(seat).id, nearest(field.node().text, names)});
        }
        return tile;
    }

    // "c3", or "c3/foundation"
    [[nodiscard]] UnitId pieceOf(const Field& field) const {
        const std::string name = field.keyword();
        const bool foundation = name.ends_with(foundationSuffix);
        const Cell cell = foundation ? cellNamed(name.substr(0, 2)).value_or(Cell::None) : cellOf(field);
        return (foundation ? state_.board.foundations : state_.board.units)[cell].id;
    }

    void readTurn(Record& root) {
        Turn& turn = state_.turn;
        turn.number = root["turn"].number(0, lastTurn, usualTurn);
        turn.stage = turn.number == 0 ? TurnStage::PlacingHqs : TurnStage::Starting;
        const Seat named = seatOf(root["to-move"]);
        turn.seat = named != Seat::None ? named : turn.number == 0 ? rules_.turnOrder.front() : Seat{};
        turn.place = std::ranges::find(rules_.turnOrder, turn.seat) - rules_.turnOrder.begin();
        turn.opener = turn.number == 0 ? turn.place : 0;
    }

    // Its cell, and whether it is a foundation.
    std::pair<Cell, bool> readUnit(Record& record) {
        const Field at = record.required("at");
        const Cell cell = cellOf(at);
        const Field name = record.required("tile");
        const TileId tile = tileOf(name, seatOf(record.required("player")));
        std::vector<std::string> facings;
        std::ranges::transform(allDirections, std::back_inserter(facings),
                               [](Direction direction) { return std::string(spelling(direction)); });
        const auto facing = static_cast<Direction>(record["facing"].oneOf(facings).value_or(0));
        const int wounds = record["wounds"].number(0, 255);
        const int rescues = record["rescues"].number(0, infoOf(Word::DoMedicUses).most);
        if (cell == Cell::None || tile == TileId::None) {
            return {Cell::None, false};
        }
        const bool foundation = rules_[tile].type == TileType::Foundation;
        if (rules_[tile].type == TileType::Instant) {
            name.report(Fault::NotABoardTile, {rules_[tile].name});
        } else if ((foundation ? state_.board.grounded : state_.board.occupied).has(cell)) {
            at.report(Fault::CellTaken, {spelling(cell)});
        } else if (foundation && wounds > 0) {
            name.report(Fault::AlreadyDestroyed, {rules_[tile].name, std::to_string(wounds)});
        } else {
            state_.board.add(rules_, cell, tile, facing);
            Unit& unit = (foundation ? state_.board.foundations : state_.board.units)[cell];
            unit.wounds = wounds;
            unit.rescues = rescues;
            elsewhere_[rules_[tile].owner].push_back(rules_[tile].entry == Entry::Beside ? TileId::None
                                                                                         : rules_[tile].front);
            return {cell, foundation};
        }
        return {Cell::None, false};
    }

    void settleUnit(Cell cell, const Field& entry) {
        Unit& unit = state_.board.units[cell];
        if (unit.wounds > enduranceAt(rules_, state_, cell) && !lingerers(rules_, state_).has(cell)) {
            entry.report(Fault::AlreadyDestroyed, {rules_[unit.tile].name, std::to_string(unit.wounds)});
        }
        const Standing::Rare& rare = state_.standing.rare;
        unit.holder = rare.controlled.has(cell) && state_.turn.number > 0 ? state_.board.units[rare.holder[cell]].id
                                                                          : UnitId::None;
    }

    // Without a player, it is the marker of the first who has such markers.
    [[nodiscard]] MarkerId markerOf(const Field& field, Seat owner) const {
        if (const MarkerId own = rules_.markerNamed(owner, field.keyword()); own != MarkerId::None) {
            return own;
        }
        for (const Seats seats : {owner != Seat::None ? rules_[owner].allies : Seats(), rules_.seats}) {
            for (const Seat seat : seats) {
                if (const MarkerId kind = rules_.markerNamed(seat, field.keyword()); kind != MarkerId::None) {
                    return kind;
                }
            }
        }
        std::vector<std::string> names;
        for (const MarkerRules& marker : rules_.markers) {
            if (marker.lastingStep == nullptr) {
                names.push_back(marker.name);
            }
        }
        if (field.node().isScalar()) {
            field.report(Fault::MarkerNotInGame, {field.node().text, nearest(field.node().text, names)});
        }
        return MarkerId::None;
    }

    void readMarker(const Field& field, Place place, Cell cell) {
        Marker marker{.place = place, .cell = cell, .seat = Seat::None};
        if (field.node().isScalar() && place != Place::Cell) {
            marker.kind = markerOf(field, Seat::None);
        } else {
            Record record(field);
            marker.seat = seatOf(record["player"]);
            const Field owner = record["owner"];
            marker.kind = markerOf(record.required("marker"), owner.present() ? seatOf(owner) : marker.seat);
            marker.giver = pieceOf(record["from"]);
            marker.times = record["times"].number(0, 99, 1);
            marker.due = record["due"].flag();
            if (place == Place::Cell) {
                const Field carrier = record["on-player"];
                marker.place = carrier.present() ? Place::Player : Place::Cell;
                marker.carrier = seatOf(carrier);
                marker.cell = carrier.present() ? Cell::None : cellOf(record.required("at"));
            }
            record.finish();
        }
        if (marker.kind == MarkerId::None || (marker.cell == Cell::None && marker.carrier == Seat::None)) {
            return;
        }
        marker.seat = marker.seat == Seat::None ? rules_[marker.kind].owner : marker.seat;
        if (state_.board.markers.size() == mostListed) {
            field.report(Fault::TooMany, {"markers", std::to_string(mostListed)});
        } else {
            state_.board.markers.push(marker);
        }
    }

    template <typename Zone>
    void readZone(const Field& field, Seat seat, Zone& zone) {
        for (const Field& item : field.list(Zone::capacity - zone.size())) {
            if (const TileId tile = tileOf(item, seat); tile != TileId::None) {
                // Cards and the table's tiles are played from where they lie.
                const bool inReserve = static_cast<const void*>(&zone) == &state_[seat].reserve;
                if (!inReserve && (rules_[tile].entry == Entry::Card || rules_[tile].entry == Entry::Beside)) {
                    item.report(Fault::StaysInReserve, {rules_[tile].name});
                }
                zone.push(rules_[tile].front);
                elsewhere_[seat].push_back(rules_[tile].front);
            }
        }
    }

    // Those of `tiles` that the position has not put anywhere.
    template <typename Zone>
    void fillWithTheRest(const std::vector<TileId>& tiles, Seat seat, Zone& zone) {
        std::vector<TileId> used = elsewhere_[seat];
        for (const TileId tile : tiles) {
            if (const auto copy = std::ranges::find(used, tile); copy != used.end()) {
                used.erase(copy);
            } else {
                zone.push(tile);
            }
        }
    }

    // R9.1
    void checkReserve(const Field& field, Seat seat) const {
        const auto& reserve = state_[seat].reserve;
        // AD6.1: a tile that was swapped out lies there too.
        const bool swaps = std::ranges::any_of(rules_.player(seat).addOns,
                                               [](const auto& addOn) { return addOn->enters == Entry::Swap; });
        for (const TileId tile : rules_.tilesOf(seat)) {
            const Pack& pack = *rules_[tile].pack;
            const bool waits = pack.enters != Entry::Pile && pack.enters != Entry::Draw && pack.enters != Entry::Board;
            const int allowed = waits || swaps ? rules_[tile].tile->count : 0;
            if (reserve.count(tile) > allowed) {
                field.report(Fault::NotInReserve, {rules_[tile].name, std::to_string(allowed)});
            }
        }
        for (const auto& addOn : rules_.player(seat).addOns) {
            const int most = mostPicks(*addOn, rules_.seats.size());
            if (std::ranges::count_if(reserve, [&](TileId tile) { return rules_[tile].pack == addOn.get(); }) > most) {
                field.report(Fault::TooManyPicked, {addOn->id, std::to_string(most)});
            }
        }
    }

    void readPlayer(Seat seat, Record& record) {
        PlayerState& player = state_[seat];
        const SeatRules& given = rules_[seat];
        const Field pile = record["pile"];
        const Field reserve = record["reserve"];
        const Field hand = record["hand"];
        readZone(hand, seat, player.hand);
        readZone(record["discards"], seat, player.discards);
        readZone(record["pool"], seat, player.pool);
        readZone(pile, seat, player.pile);
        std::ranges::reverse(player.pile);
        readZone(reserve, seat, player.reserve);
        checkReserve(reserve, seat);
        const Field aside = record["aside"];
        readZone(aside, seat, player.aside);
        if (!aside.present()) {
            fillWithTheRest(given.aside, seat, player.aside);
        }
        if (!pile.present()) {
            fillWithTheRest(given.pile, seat, player.pile);
            Random(rules_.setup.seed, rules_.player(seat).stream.value_or(indexOf(seat))).shuffle(player.pile);
        }
        if (!reserve.present()) {
            fillWithTheRest(given.reserve, seat, player.reserve);
        }
        if (state_.turn.number == 0 && player.hand.size() + capacity::hqs + capacity::reserve <= capacity::tiles) {
            fillWithTheRest(given.hqs, seat, player.hand);
            fillWithTheRest(given.starters, seat, player.hand);
        }
        const int onBoard =
            state_.board.owned[seat].size() +
            static_cast<int>(std::ranges::count_if(state_.board.foundations.values, [&](const Unit& unit) {
                return unit.tile != TileId::None && rules_[unit.tile].owner == seat;
            }));
        if (onBoard + player.hand.size() + player.pile.size() + player.reserve.size() + player.aside.size() +
                player.discards.size() + player.pool.size() >
            capacity::tiles) {
            (pile.present() ? pile : hand).report(Fault::TooManyToPlay, {"tiles", std::to_string(capacity::tiles)});
        }
        const int score = record["score"].number(0, winningScore, rules_.player(seat).points);
        for (const Seat ally : given.allies) {
            state_.points[ally] = std::max<int>(state_.points[ally], score);
        }
    }

    void readUse(const Field& field) {
        Record record(field);
        const Field ability = record["ability"];
        const std::vector<RuleId> named = rulesNamed(rules_, ability.keyword());
        const int index = record["rule"].number(0, std::max(0, static_cast<int>(named.size()) - 1));
        if (ability.present() && named.empty()) {
            ability.report(Fault::UnknownAbility, {ability.keyword(), ""});
        }
        const Use use{named.empty() ? RuleId::None : named[index], pieceOf(record["at"]), pieceOf(record["from"]),
                      seatOf(record["player"])};
        state_.uses.push(use);
        record.finish();
    }

    // A turn that is under way.
    void readProgress(const Field& field) {
        if (!field.present()) {
            return;
        }
        Record record(field);
        Turn& turn = state_.turn;
        const int places = static_cast<int>(rules_.turnOrder.size());
        const int place = record["place"].number(0, places - 1, turn.place);
        turn.place = rules_.turnOrder[place] == turn.seat ? place : turn.place;
        turn.opener = record["opener"].number(0, places - 1);
        turn.stage = turn.number == 0 ? TurnStage::PlacingHqs : TurnStage::Acting;
        turn.fresh = record["just-drawn"].flag();
        turn.mustDiscard = record["must-discard"].flag() && !state_[turn.seat].hand.empty();
        turn.drawn = record["drawn"].number(0, capacity::tiles);
        turn.tilesLeft = record["tiles-left"].number(0, 255, 255);
        turn.orders = record["orders"].number(0, 99);
        turn.ordersGiven = record["orders-given"].number(0, 99);
        turn.abilitiesUsed = record["abilities-used"].number(0, 255);
        turn.takings = record["takings"].number(0, capacity::chainDepth);
        turn.walker = pieceOf(record["walker"]);
        turn.stepsTaken = record["steps-taken"].number(0, 255);
        turn.stepsGiven = record["steps-given"].number(0, 255);
        turn.walksByInstant = record["steps-by-instant"].flag();
        for (const Field& use : record["used"].list(mostListed)) {
            readUse(use);
        }
        record.finish();
    }

    void readEnd(Record& root) {
        state_.out = seatsOf(root["out"]);
        state_.fallen = state_.out | seatsOf(root["fallen"]);
        if (const Field field = root["ending"]; field.present()) {
            Record ending(field);
            state_.ending = {ending.required("stage").choice(endingSpellings, Ending::Stage::LastTurns),
                             seatOf(ending.required("starter")), seatsOf(ending["owed"])};
            ending.finish();
        }
        if (const Field field = root["result"]; !field.node().isNull()) {
            Record result(field);
            state_.result = {result["by"].choice(verdictSpellings, Verdict::Health), seatsOf(result["winners"])};
            result.finish();
        }
        if (std::popcount((rules_.seats - state_.out).bits()) < 2 && !state_.over()) {
            root["out"].report(Fault::PlayerCount, {"2", std::to_string(maxSeats)});
        }
    }

    const Rulebook& rules_;
    State state_;
    PerSeat<std::vector<TileId>> elsewhere_;
};

} // namespace

State readStateFields(const Rulebook& rules, Record& root, std::vector<Record>& players) {
    return StateReader(rules).read(root, players);
}

} // namespace hexwright
