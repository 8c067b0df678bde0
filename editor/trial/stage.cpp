#include "editor/trial/stage.h"

#include "editor/library/pack_files.h"
#include "engine/standing/standing.h"

#include <sstream>

namespace hexwright {
namespace {

struct Props {
    YamlNode root;
    Pack cast;

    [[nodiscard]] const std::vector<YamlNode>& list(std::string_view key) const { return root.find(key)->items; }
};

const Props& props() {
    static const Props loaded = [] {
        Problems none;
        YamlNode root = parseYaml(readFile(":/trial.yaml", none, limits::fileBytes).value(), none).value();
        Pack cast = readPack(root, standardDefinitions()).pack;
        return Props{std::move(root), std::move(cast)};
    }();
    return loaded;
}

std::string carrierFor(AbilityHost host) {
    switch (host) {
    case AbilityHost::Granted: return "giver";
    case AbilityHost::Foundation: return "ground";
    case AbilityHost::Action: return "deed";
    case AbilityHost::Unit:
    case AbilityHost::Edge:
    case AbilityHost::Player: break;
    }
    return "bearer";
}

template <typename Visit>
void forEachTermInUse(const Sketch& sketch, const Visit& visit) {
    for (const int index : sketch.sheetsInUse()) {
        forEachTerm(sketch.sheets[index].definition.body, visit);
    }
}

bool speaksOf(const Sketch& sketch, std::initializer_list<Word> words) {
    bool found = false;
    forEachTermInUse(sketch, [&](const Term& term) { found = found || std::ranges::count(words, term.word) > 0; });
    return found;
}

std::vector<std::string> namesUnder(const Sketch& sketch, std::initializer_list<Word> keys) {
    std::vector<std::string> names;
    forEachTermInUse(sketch, [&](const Term& term) {
        for (const Term& item : term.parts) {
            if (std::ranges::count(keys, term.word) > 0 && std::ranges::count(names, item.name) == 0) {
                names.push_back(item.name);
            }
        }
    });
    return names;
}

// Every unit has the tags that the ability looks for, and its own unit the marks that it speaks of.
Pack castFor(const Sketch& sketch) {
    using enum Word;
    Pack cast = props().cast;
    const std::vector<std::string> tags = namesUnder(sketch, {Tag, WhichTag});
    for (Tile& tile : cast.tiles) {
        tile.tags = tile.type == TileType::Hq ? tile.tags : tags;
    }
    Tile& bearer = *std::ranges::find(cast.tiles, "bearer", &Tile::id);
    EdgeMarks& front = bearer.edges.front();
    const bool shoots = speaksOf(sketch, {EachRanged, DoRanged, HoldRanged, RangedToMelee, RangedToPiercing}) ||
                        (speaksOf(sketch, {ByShot}) && speaksOf(sketch, {WhenHitting, WhenWounding, WhenKilling}));
    front.ranged = shoots ? 1 : 0;
    front.piercing = speaksOf(sketch, {EachPiercing}) ? 1 : 0;
    front.melee = !shoots || speaksOf(sketch, {EachMelee, MeleeToRanged}) ? 1 : 0;
    front.armor = speaksOf(sketch, {EachArmor});
    front.net = speaksOf(sketch, {EachNet});
    if (speaksOf(sketch, {EachLink, ReachLinked})) {
        for (const Edge edge : {Edge::Front, Edge::FrontLeft, Edge::BackLeft}) {
            bearer.edges[indexOf(edge)].link = true;
        }
    }
    return cast;
}

std::shared_ptr<const Rulebook> gameOf(Pack own, const Pack& cast) {
    Problems problems;
    own.id = "own";
    own.name = Field("name", props().root.find("x-own-name"), {}, problems).text();
    own.color = props().root.find("x-own-color")->text;
    own.nameForms = cast.nameForms;
    borrowDefinitions(own, standardDefinitions());
    return compile({.players = {{.id = "own", .faction = std::make_shared<Pack>(std::move(own))},
                                {.id = "enemy", .faction = std::make_shared<Pack>(cast)}}},
                   problems);
}

} // namespace

std::optional<Stage> Stage::of(const Sketch& sketch) {
    if (hasErrors(sketch.problems())) {
        return std::nullopt;
    }
    const Pack cast = castFor(sketch);
    const std::string carrier = carrierFor(sketch.host);
    Pack own = sketch.packAround(*cast.tile(carrier));
    Tile able = std::move(own.tiles.front());
    if (able.type == TileType::Instant && !sketch.main().definition.name.empty()) {
        able.name = sketch.main().definition.name;
    }
    own.tiles = cast.tiles;
    *std::ranges::find(own.tiles, carrier, &Tile::id) = std::move(able);

    Stage stage;
    stage.rules = gameOf(std::move(own), cast);
    stage.plainRules = gameOf(cast, cast);
    stage.host_ = sketch.host;
    stage.fillsPool_ = !speaksOf(sketch, {Word::ToPool});
    stage.soughtMarkers_ = namesUnder(sketch, {Word::Marker, Word::CostMarker});
    const Term& first = sketch.main().definition.body;
    const bool arrives =
        (whenOf(first) == Word::WhenPlaced && !first.has(Word::Who)) || whenOf(first) == Word::WhenInHand;
    stage.bearerZone_ =
        first.choiceOf(Word::WhileIn, arrives && sketch.host != AbilityHost::Player ? Word::InHand : Word::Item);
    return stage.rules && stage.plainRules ? std::optional(std::move(stage)) : std::nullopt;
}

// A foundation is tried bare, under an enemy and under a unit of its own side.
int Stage::variantCount() const {
    return host_ == AbilityHost::Foundation ? 3 : 1;
}

// If the ability looks for markers, each position comes again with some already there.
int Stage::positionCount() const {
    return static_cast<int>(props().list("x-positions").size()) * variantCount() * (soughtMarkers_.empty() ? 1 : 2);
}

void Stage::addPiece(State& state, const std::string& piece, int variant) const {
    std::string at;
    std::string side;
    std::string name;
    std::string facing;
    int wounds = 0;
    std::istringstream(piece) >> at >> side >> name >> facing >> wounds;
    const Cell cell = *cellNamed(at);
    const bool isBearer = name == "bearer";
    const bool onGround = isBearer && host_ == AbilityHost::Foundation;
    const Seat seat = side == "own" && !(onGround && variant == 1) ? ownSeat : enemySeat;
    const bool secondHq = name == "hq" && (state.board.with(Feature::Hq) & state.board.owned[seat]).any();
    if (secondHq || state.board.occupied.has(cell) || (isBearer && bearerZone_ != Word::Item) ||
        (onGround && variant == 0)) {
        return;
    }
    state.board.add(*rules, cell, rules->tileNamed(seat, isBearer && seat == enemySeat ? "guard" : name),
                    *directionNamed(facing));
    state.board.units[cell].wounds = wounds;
}

void Stage::fillZones(State& state) const {
    for (const Seat seat : rules->seats) {
        const auto fill = [&](Word zone) {
            for (const YamlNode& name : props().list("x-" + std::string(spelling(zone)))) {
                state[seat].in(zone).push(rules->tileNamed(seat, name.text));
            }
        };
        std::ranges::for_each(std::array{Word::InHand, Word::InPile, Word::InDiscards}, fill);
        if (fillsPool_) {
            fill(Word::InPool);
        }
    }
    if (host_ == AbilityHost::Action) {
        state[ownSeat].hand.push(rules->tileNamed(ownSeat, "deed"));
    } else if (bearerZone_ != Word::Item) {
        state[ownSeat]
            .in(bearerZone_)
            .push(rules->tileNamed(ownSeat, host_ == AbilityHost::Foundation ? "ground" : "bearer"));
    }
}

void Stage::addMarkers(State& state) const {
    constexpr int several = 3;
    for (const std::string& name : soughtMarkers_) {
        const MarkerId kind = rules->markerNamed(ownSeat, name);
        if (kind == MarkerId::None) {
            continue;
        }
        int left = (*rules)[kind].supply;
        for (const Cell cell : {centreCell, neighbour(centreCell, Direction::North)}) {
            const int wanted = !state.board.occupied.has(cell) ? 0 : (*rules)[kind].several ? several : 1;
            for (int i = 0; i < wanted && left > 0; ++i, --left) {
                state.board.markers.push({.kind = kind, .cell = cell, .seat = ownSeat});
            }
        }
    }
}

State Stage::position(int index) const {
    const std::vector<YamlNode>& positions = props().list("x-positions");
    const int count = static_cast<int>(positions.size());
    State state;
    if (host_ == AbilityHost::Foundation && bearerZone_ == Word::Item) {
        state.board.add(*rules, centreCell, rules->tileNamed(ownSeat, "ground"), Direction::North);
    } else if (host_ == AbilityHost::Granted) {
        addPiece(state, "c4 own giver north 0", 0);
    }
    for (const auto* pieces : {&positions[index / variantCount() % count].items, &props().list("x-usual")}) {
        for (const YamlNode& piece : *pieces) {
            addPiece(state, piece.text, index % variantCount());
        }
    }
    fillZones(state);
    if (index >= count * variantCount()) {
        addMarkers(state);
    }
    state = inTurnOf(state, ownSeat);
    refresh(*rules, state);
    return state;
}

State Stage::withoutAbility(const State& state) const {
    State plain{.turn = state.turn, .players = state.players};
    for (const Cell cell : state.board.occupied) {
        plain.board.put(*plainRules, cell, state.board.units[cell]);
    }
    plain.board.foundations = state.board.foundations;
    plain.board.grounded = state.board.grounded;
    plain.board.lastId = state.board.lastId;
    refresh(*plainRules, plain);
    return plain;
}

State inTurnOf(State state, Seat seat) {
    state.battle = {};
    state.turn = {.number = static_cast<std::uint16_t>(3 + indexOf(seat)),
                  .place = static_cast<std::uint8_t>(seat),
                  .seat = seat,
                  .stage = TurnStage::Acting,
                  .tilesLeft = 255};
    return state;
}

} // namespace hexwright
