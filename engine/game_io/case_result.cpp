#include "engine/game_io/case_result.h"

#include "engine/game_io/reports.h"
#include "engine/pack/spelling.h"
#include "engine/standing/standing.h"

namespace hexwright {
namespace {

const YamlNode& valueUnder(const YamlNode& map, std::string_view key) {
    static const YamlNode none;
    return map.find(key) != nullptr ? *map.find(key) : none;
}

void addUnlessEmpty(YamlNode& map, std::string_view key, YamlNode value) {
    if (!value.items.empty()) {
        map.add(key, std::move(value));
    }
}

YamlNode briefPieces(const YamlNode& pieces) {
    YamlNode brief = YamlNode::blockMap();
    for (std::size_t i = 0; i < pieces.items.size(); ++i) {
        YamlNode piece = pieces.items[i];
        for (const std::string_view key : std::span(pieceResultKeys).subspan(2)) {
            if (sameValue(valueUnder(piece, key), usualOfPiece(key, piece))) {
                piece.erase(key);
            }
        }
        brief.add(pieces.keys[i].text, std::move(piece));
    }
    return brief;
}

void putExpectedMarkers(const Rulebook& rules, State& state, const YamlNode& names, Place place, Cell cell) {
    for (const YamlNode& name : names.items) {
        const auto kind = std::ranges::find(rules.markers, standardSpelling(name.text), &MarkerRules::name);
        if (kind != rules.markers.end()) {
            state.board.markers.push({.kind = static_cast<MarkerId>(kind - rules.markers.begin()),
                                      .place = place,
                                      .cell = cell,
                                      .seat = kind->owner});
        }
    }
}

void putExpectedPiece(const Rulebook& rules, State& state, const YamlNode& piece, Cell cell) {
    Problems ignored;
    const auto field = [&](const std::string& key) { return Field(key, piece.find(key), {}, ignored); };
    const Seat seat = rules.seatNamed(field("player").keyword());
    const TileId tile = seat != Seat::None ? rules.tileNamed(seat, field("tile").keyword()) : TileId::None;
    const bool foundation = tile != TileId::None && rules[tile].type == TileType::Foundation;
    if (tile == TileId::None || rules[tile].type == TileType::Instant ||
        (foundation ? state.board.grounded : state.board.occupied).has(cell)) {
        return;
    }
    const auto* facing = std::ranges::find_if(
        allDirections, [&](Direction direction) { return spelling(direction) == field("facing").keyword(); });
    state.board.add(rules, cell, tile, facing != allDirections.end() ? *facing : Direction::North);
    (foundation ? state.board.foundations : state.board.units)[cell].wounds = field("wounds").number(0, 255);
    putExpectedMarkers(rules, state, field("markers").node(), foundation ? Place::Foundation : Place::Unit, cell);
}

} // namespace

YamlNode wholeResult(const Rulebook& rules, const State& state) {
    YamlNode result = stateReport(rules, state);
    for (const std::string_view key : {"board", "foundations"}) {
        YamlNode byCell = YamlNode::blockMap();
        for (YamlNode piece : result.find(key)->items) {
            const std::string cell = piece.find("at")->text;
            piece.erase("at");
            byCell.add(cell, std::move(piece));
        }
        result.set(key, std::move(byCell));
    }
    for (const std::string_view key : playerResultKeys) {
        YamlNode byPlayer = YamlNode::flowMap();
        for (const YamlNode& player : result.find("players")->items) {
            byPlayer.add(player.find("id")->text, *player.find(key));
        }
        result.add(key, std::move(byPlayer));
    }
    return result.add("asking", YamlNode::flag(state.asking()));
}

YamlNode usualResult(std::string_view key) {
    return key == "score"    ? YamlNode::number(0)
           : key == "asking" ? YamlNode::flag(false)
           : key == "result" ? YamlNode()
                             : YamlNode::flowList();
}

YamlNode usualOfPiece(std::string_view key, const YamlNode& piece) {
    return key == "facing"       ? YamlNode::string(spelling(Direction::North))
           : key == "wounds"     ? YamlNode::number(0)
           : key == "markers"    ? YamlNode::flowList()
           : key == "netted"     ? YamlNode::flag(false)
           : key == "controller" ? valueUnder(piece, "player")
                                 : YamlNode();
}

YamlNode withResult(YamlNode position, const GameRecord& record) {
    const YamlNode whole = wholeResult(*record.rules, record.state());
    YamlNode expect = YamlNode::blockMap().add("exact", YamlNode::flag(true));
    for (const std::string_view key : {"board", "foundations"}) {
        addUnlessEmpty(expect, key, briefPieces(*whole.find(key)));
    }
    addUnlessEmpty(expect, "marked-cells", *whole.find("marked-cells"));
    for (const std::string_view key : playerResultKeys) {
        YamlNode byPlayer = *whole.find(key);
        for (const PlayerSetup& player : record.rules->setup.players) {
            if (key == "health" || key == "out" || sameValue(*byPlayer.find(player.id), usualResult(key))) {
                byPlayer.erase(player.id);
            }
        }
        addUnlessEmpty(expect, key, std::move(byPlayer));
    }
    if (!record.loneBattle) {
        expect.add("to-move", *whole.find("to-move"));
    }
    for (const std::string_view key : {"result", "asking"}) {
        if (!sameValue(*whole.find(key), usualResult(key))) {
            expect.add(key, *whole.find(key));
        }
    }
    YamlNode actions = YamlNode::blockList();
    for (const Decision& decision : std::span(record.decisions).subspan(1)) {
        actions.add(YamlNode::string(decision.text));
    }
    for (const std::string_view key : {"battle", "actions", "outcomes", "expect"}) {
        position.erase(key);
    }
    if (record.loneBattle) {
        position.add("battle", YamlNode::flag(true));
    }
    addUnlessEmpty(position, "actions", std::move(actions));
    return position.add("expect", std::move(expect));
}

State expectedState(const GameRecord& record, const YamlNode& expect) {
    const Rulebook& rules = *record.rules;
    State state{.turn = record.state().turn};
    for (const Cell cell : CellSet::all()) {
        for (const std::string_view key : {"board", "foundations"}) {
            putExpectedPiece(rules, state, valueUnder(valueUnder(expect, key), spelling(cell)), cell);
        }
        putExpectedMarkers(rules, state, valueUnder(valueUnder(expect, "marked-cells"), spelling(cell)), Place::Cell,
                           cell);
    }
    refresh(rules, state);
    // Nets and control are as they were then, whatever today's rules make of that board.
    for (const Cell cell : state.board.occupied) {
        const YamlNode& piece = valueUnder(valueUnder(expect, "board"), spelling(cell));
        state.standing.netted -= cell;
        state.standing.netted |= valueUnder(piece, "netted").text == "true" ? cell : CellSet();
        const Seat controller = rules.seatNamed(valueUnder(piece, "controller").text);
        state.standing.controller[cell] = controller != Seat::None ? controller : state.board.owner[cell];
    }
    return state;
}

} // namespace hexwright
