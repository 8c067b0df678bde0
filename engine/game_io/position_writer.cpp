#include "engine/game_io/position.h"
#include "engine/game_io/position_words.h"
#include "engine/pack/limits.h"

namespace hexwright {
namespace {

class PositionWriter {
public:
    PositionWriter(const Rulebook& rules, const State& state) : rules_(rules), state_(state) {}

    YamlNode write(const std::function<std::string(const Pack&)>& packName) const {
        const Setup& setup = rules_.setup;
        YamlNode root = YamlNode::blockMap().add("format", YamlNode::number(limits::format));
        if (setup.mode != Mode::Deathmatch) {
            root.add("mode", YamlNode::string(modeSpellings[static_cast<std::size_t>(setup.mode)]));
        }
        YamlNode options = YamlNode::flowList();
        for (const auto& [name, on] :
             {std::pair("faq-substitution", setup.faqSubstitution), std::pair("reinforcement", setup.reinforcement)}) {
            if (on) {
                options.add(YamlNode::string(name));
            }
        }
        addIfAny(root, "options", options);
        addIfSet(root, "seed", static_cast<long long>(setup.seed));
        YamlNode players = YamlNode::blockList();
        for (const Seat seat : rules_.seats) {
            players.add(player(seat, packName));
        }
        root.add("players", players).add("board", board());
        addIfAny(root, "markers", markers([](const Marker& marker) {
                     return marker.place == Place::Cell || marker.place == Place::Player;
                 }));
        root.add("turn", YamlNode::number(state_.turn.number)).add("to-move", name(state_.turn.seat));
        if (state_.turn.stage != TurnStage::Starting) {
            root.add("progress", progress());
        }
        addEnd(root);
        return root;
    }

private:
    static void addIfAny(YamlNode& map, std::string_view key, const YamlNode& list) {
        if (!list.items.empty()) {
            map.add(key, list);
        }
    }

    static void addIfSet(YamlNode& map, std::string_view key, long long value, long long usual = 0) {
        if (value != usual) {
            map.add(key, YamlNode::number(value));
        }
    }

    static void addFlag(YamlNode& map, std::string_view key, bool on) {
        if (on) {
            map.add(key, YamlNode::flag(true));
        }
    }

    void addPiece(YamlNode& map, std::string_view key, UnitId id) const {
        if (const Cell cell = state_.board.cellOf(id); cell != Cell::None) {
            map.add(key,
                    YamlNode::string(spelling(cell).append(state_.board.units[cell].id == id ? "" : foundationSuffix)));
        }
    }

    [[nodiscard]] YamlNode name(Seat seat) const { return YamlNode::string(rules_.player(seat).id); }

    [[nodiscard]] YamlNode names(Seats seats) const {
        YamlNode list = YamlNode::flowList();
        for (const Seat seat : seats) {
            list.add(name(seat));
        }
        return list;
    }

    [[nodiscard]] YamlNode names(std::span<const TileId> tiles) const {
        YamlNode list = YamlNode::flowList();
        for (const TileId tile : tiles) {
            list.add(YamlNode::string(rules_[tile].name));
        }
        return list;
    }

    YamlNode player(Seat seat, const std::function<std::string(const Pack&)>& packName) const {
        const PlayerSetup& setup = rules_.player(seat);
        const PlayerState& zones = state_[seat];
        YamlNode map =
            YamlNode::blockMap().add("id", name(seat)).add("faction", YamlNode::string(packName(*setup.faction)));
        YamlNode addOns = YamlNode::flowList();
        for (const auto& addOn : setup.addOns) {
            addOns.add(YamlNode::string(packName(*addOn)));
        }
        addIfAny(map, "add-ons", addOns);
        if (setup.picks) {
            map.add("picks", YamlNode::strings(*setup.picks));
        }
        addIfSet(map, "health", setup.health);
        addIfSet(map, "points", setup.points);
        addIfSet(map, "stream", setup.stream.value_or(indexOf(seat)), indexOf(seat));
        addIfSet(map, "score", state_.points[seat], setup.points);
        YamlNode pile = names(zones.pile);
        std::ranges::reverse(pile.items);
        addIfAny(map, "hand", names(zones.hand));
        map.add("pile", pile);
        if (!setup.addOns.empty()) {
            map.add("reserve", names(zones.reserve));
        }
        if (!zones.aside.empty() || !rules_[seat].aside.empty()) {
            map.add("aside", names(zones.aside));
        }
        addIfAny(map, "discards", names(zones.discards));
        addIfAny(map, "pool", names(zones.pool));
        return map;
    }

    template <typename Predicate>
    [[nodiscard]] YamlNode markers(const Predicate& wanted) const {
        YamlNode list = YamlNode::blockList();
        for (const Marker& marker : state_.board.markers) {
            if (!wanted(marker)) {
                continue;
            }
            YamlNode map = YamlNode::flowMap()
                               .add("marker", YamlNode::string(rules_[marker.kind].name))
                               .add("player", name(marker.seat));
            if (rules_[marker.kind].owner != marker.seat) {
                map.add("owner", name(rules_[marker.kind].owner));
            }
            if (marker.place == Place::Cell) {
                map.add("at", YamlNode::string(spelling(marker.cell)));
            } else if (marker.place == Place::Player) {
                map.add("on-player", name(marker.carrier));
            }
            addPiece(map, "from", marker.giver);
            addIfSet(map, "times", marker.times, 1);
            addFlag(map, "due", marker.due);
            list.add(map);
        }
        return list;
    }

    [[nodiscard]] YamlNode board() const {
        YamlNode list = YamlNode::blockList();
        for (const Cell cell : CellSet::all()) {
            for (const Place place : {Place::Foundation, Place::Unit}) {
                const Unit& unit = (place == Place::Unit ? state_.board.units : state_.board.foundations)[cell];
                if (unit.tile == TileId::None) {
                    continue;
                }
                YamlNode map = YamlNode::flowMap()
                                   .add("at", YamlNode::string(spelling(cell)))
                                   .add("player", name(rules_[unit.tile].owner));
                map.add("tile", YamlNode::string(rules_[unit.tile].name))
                    .add("facing", YamlNode::string(spelling(unit.facing)));
                addIfSet(map, "wounds", unit.wounds);
                addIfSet(map, "rescues", unit.rescues);
                addIfAny(map, "markers",
                         markers([&](const Marker& marker) { return marker.place == place && marker.cell == cell; }));
                list.add(map);
            }
        }
        return list;
    }

    [[nodiscard]] YamlNode uses() const {
        YamlNode list = YamlNode::blockList();
        for (const Use& use : state_.uses) {
            // What a giver that has left gave can never be asked for again.
            if (use.giver != UnitId::None && state_.board.cellOf(use.giver) == Cell::None) {
                continue;
            }
            YamlNode map = YamlNode::flowMap();
            if (use.rule != RuleId::None) {
                const std::string& ability = rules_[use.rule].definition->id;
                const std::vector<RuleId> named = rulesNamed(rules_, ability);
                map.add("ability", YamlNode::string(ability));
                addIfSet(map, "rule", std::ranges::find(named, use.rule) - named.begin());
            }
            addPiece(map, "at", use.unit);
            addPiece(map, "from", use.giver);
            if (use.seat != Seat::None) {
                map.add("player", name(use.seat));
            }
            list.add(map);
        }
        return list;
    }

    [[nodiscard]] YamlNode progress() const {
        const Turn& turn = state_.turn;
        YamlNode map = YamlNode::flowMap().add("place", YamlNode::number(turn.place));
        addIfSet(map, "opener", turn.opener);
        addFlag(map, "just-drawn", turn.fresh);
        addFlag(map, "must-discard", turn.mustDiscard);
        addIfSet(map, "drawn", turn.drawn);
        addIfSet(map, "tiles-left", turn.tilesLeft, 255);
        addIfSet(map, "orders", turn.orders);
        addIfSet(map, "orders-given", turn.ordersGiven);
        addIfSet(map, "abilities-used", turn.abilitiesUsed);
        addIfSet(map, "takings", turn.takings);
        addPiece(map, "walker", turn.walker);
        addIfSet(map, "steps-taken", turn.stepsTaken);
        addIfSet(map, "steps-given", turn.stepsGiven);
        addFlag(map, "steps-by-instant", turn.walksByInstant && state_.board.cellOf(turn.walker) != Cell::None);
        addIfAny(map, "used", uses());
        return map;
    }

    void addEnd(YamlNode& root) const {
        addIfAny(root, "out", names(state_.out));
        addIfAny(root, "fallen", names(state_.fallen - state_.out));
        if (const Ending& ending = state_.ending; ending.stage != Ending::Stage::NotYet) {
            YamlNode map = YamlNode::flowMap().add(
                "stage", YamlNode::string(endingSpellings[static_cast<std::size_t>(ending.stage)]));
            root.add("ending", map.add("starter", name(ending.starter)).add("owed", names(ending.owed)));
        }
        if (state_.over()) {
            const YamlNode by = YamlNode::string(verdictSpellings[static_cast<std::size_t>(state_.result.verdict)]);
            root.add("result", YamlNode::flowMap().add("winners", names(state_.result.winners)).add("by", by));
        }
    }

    const Rulebook& rules_;
    const State& state_;
};

} // namespace

YamlNode positionNode(const Rulebook& rules, const State& state,
                      const std::function<std::string(const Pack&)>& packName) {
    return PositionWriter(rules, state).write(packName);
}

} // namespace hexwright
