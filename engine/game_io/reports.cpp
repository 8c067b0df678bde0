#include "engine/game_io/reports.h"

#include "engine/game_io/action_text.h"
#include "engine/standing/standing.h"

namespace hexwright {
namespace {

YamlNode seatName(const Rulebook& rules, Seat seat) {
    return seat == Seat::None ? YamlNode() : YamlNode::string(rules.player(seat).id);
}

YamlNode tileNames(const Rulebook& rules, std::span<const TileId> tiles) {
    YamlNode list = YamlNode::flowList();
    for (const TileId tile : tiles) {
        list.add(YamlNode::string(rules[tile].name));
    }
    return list;
}

YamlNode markerNames(const Rulebook& rules, const State& state, Place place, Cell cell, Seat carrier = Seat::None) {
    std::vector<std::string> names;
    for (const Marker& marker : state.board.markers) {
        if (marker.place == place && marker.cell == cell && marker.carrier == carrier) {
            names.push_back(rules[marker.kind].name);
        }
    }
    std::ranges::sort(names);
    return YamlNode::strings(names);
}

YamlNode pieceReport(const Rulebook& rules, const State& state, Place place, Cell cell) {
    const Unit& unit = (place == Place::Unit ? state.board.units : state.board.foundations)[cell];
    YamlNode map = YamlNode::flowMap()
                       .add("at", YamlNode::string(spelling(cell)))
                       .add("player", seatName(rules, rules[unit.tile].owner));
    map.add("tile", YamlNode::string(rules[unit.tile].name)).add("facing", YamlNode::string(spelling(unit.facing)));
    map.add("wounds", YamlNode::number(unit.wounds)).add("markers", markerNames(rules, state, place, cell));
    if (place == Place::Unit) {
        map.add("netted", YamlNode::flag(state.standing.netted.has(cell)))
            .add("controller", seatName(rules, state.standing.controller[cell]));
    }
    return map;
}

YamlNode playerReport(const Rulebook& rules, const State& state, Seat seat) {
    const PlayerState& player = state[seat];
    YamlNode pile = tileNames(rules, player.pile);
    std::ranges::reverse(pile.items);
    YamlNode map = YamlNode::blockMap()
                       .add("id", seatName(rules, seat))
                       .add("hand", tileNames(rules, player.hand))
                       .add("pile", pile);
    map.add("reserve", tileNames(rules, player.reserve))
        .add("aside", tileNames(rules, player.aside))
        .add("discards", tileNames(rules, player.discards))
        .add("pool", tileNames(rules, player.pool));
    map.add("health", YamlNode::number(healthOf(rules, state, seat)))
        .add("score", YamlNode::number(state.points[seat]));
    return map.add("out", YamlNode::flag(state.out.has(seat)))
        .add("markers", markerNames(rules, state, Place::Player, Cell::None, seat));
}

} // namespace

YamlNode stateReport(const Rulebook& rules, const State& state) {
    YamlNode board = YamlNode::blockList();
    YamlNode foundations = YamlNode::blockList();
    YamlNode markedCells = YamlNode::flowMap();
    for (const Cell cell : CellSet::all()) {
        if (state.board.occupied.has(cell)) {
            board.add(pieceReport(rules, state, Place::Unit, cell));
        }
        if (state.board.grounded.has(cell)) {
            foundations.add(pieceReport(rules, state, Place::Foundation, cell));
        }
        if (const YamlNode names = markerNames(rules, state, Place::Cell, cell); !names.items.empty()) {
            markedCells.add(spelling(cell), names);
        }
    }
    YamlNode players = YamlNode::blockList();
    YamlNode winners = YamlNode::flowList();
    for (const Seat seat : rules.seats) {
        players.add(playerReport(rules, state, seat));
        if (state.result.winners.has(seat)) {
            winners.add(seatName(rules, seat));
        }
    }
    YamlNode legal = YamlNode::blockList();
    for (const Action& action : legalActions(rules, state)) {
        legal.add(YamlNode::string(actionText(rules, state, action)));
    }
    YamlNode report = YamlNode::blockMap()
                          .add("to-move", seatName(rules, state.toMove()))
                          .add("turn", YamlNode::number(state.turn.number));
    report.add("board", board)
        .add("foundations", foundations)
        .add("marked-cells", markedCells)
        .add("players", players)
        .add("legal", legal);
    return report.add("result", state.over() ? YamlNode::flowMap().add("winners", winners) : YamlNode());
}

YamlNode outcomesReport(const Rulebook& rules, const std::vector<Outcome>& outcomes) {
    YamlNode list = YamlNode::blockList();
    for (const Outcome& outcome : outcomes) {
        YamlNode destroyed = YamlNode::flowList();
        for (const Cell cell : outcome.destroyed) {
            destroyed.add(YamlNode::string(spelling(cell)));
        }
        YamlNode wounds = YamlNode::flowMap();
        for (const auto& [cell, total] : outcome.wounds) {
            wounds.add(spelling(cell), YamlNode::number(total));
        }
        YamlNode moved = YamlNode::flowMap();
        for (const auto& [from, to] : outcome.moved) {
            moved.add(spelling(from), YamlNode::string(spelling(to)));
        }
        YamlNode map = YamlNode::flowMap().add("destroyed", destroyed).add("wounds", wounds);
        YamlNode placed = YamlNode::flowList();
        for (const Arrival& arrival : outcome.placed) {
            placed.add(YamlNode::flowMap()
                           .add("at", YamlNode::string(spelling(arrival.cell)))
                           .add("player", seatName(rules, rules[arrival.tile].owner))
                           .add("tile", YamlNode::string(rules[arrival.tile].name)));
        }
        if (!moved.items.empty()) {
            map.add("moved", moved);
        }
        list.add(placed.items.empty() ? map : map.add("placed", placed));
    }
    return YamlNode::blockMap().add("outcomes", list);
}

} // namespace hexwright
