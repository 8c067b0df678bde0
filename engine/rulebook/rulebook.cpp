#include "engine/rulebook/rulebook.h"

#include "engine/rulebook/ability_compiler.h"
#include "engine/rulebook/seating.h"
#include "engine/rulebook/shortcuts.h"

namespace hexwright {
namespace {

Face faceOf(const Tile& tile) {
    Face face;
    for (const Edge edge : allEdges) {
        const EdgeMarks& marks = tile.edge(edge);
        face.attack[indexOf(edge)] = {static_cast<std::uint8_t>(marks.melee), static_cast<std::uint8_t>(marks.ranged),
                                      static_cast<std::uint8_t>(marks.piercing)};
        face.attacking |= marks.attacks() ? edge : Edges();
        face.shooting |= marks.ranged + marks.piercing > 0 ? edge : Edges();
        face.armor |= marks.armor ? edge : Edges();
        face.net |= marks.net ? edge : Edges();
        face.link |= marks.link ? edge : Edges();
    }
    return face;
}

Directions distinctFacingsOf(const Tile& tile) {
    for (const int period : {1, 2, 3}) {
        if (std::equal(tile.edges.begin() + period, tile.edges.end(), tile.edges.begin())) {
            return Directions::fromBits((1U << period) - 1);
        }
    }
    return Directions::all();
}

// What a tile is even under a net is printed on it, and need not be worked out again and again.
void foldInnateTraits(TileRules& tile) {
    std::erase_if(tile.kit.auras[static_cast<int>(Layer::Traits)], [&](const Aura& aura) {
        const bool innate = aura.span == Aura::Span::Self && aura.evenNetted && aura.conditions.empty() &&
                            aura.against == SelectorId::None && (!aura.traits.empty() || aura.tags != 0);
        if (innate) {
            tile.traits |= aura.traits;
            tile.tags |= aura.tags;
        }
        return innate;
    });
}

void noteFeatures(TileRules& tile) {
    const auto note = [&](Feature feature, bool has) { tile.features |= has ? 1U << static_cast<int>(feature) : 0; };
    note(static_cast<Feature>(tile.type), isUnit(tile.type));
    note(Feature::Netter, !tile.face.net.empty());
    note(Feature::Fighter, tile.initiative != 0);
    note(Feature::Active, tile.kit.moments.meets(activatedMoments));
    note(Feature::Reactive, !(tile.kit.moments - activatedMoments).empty());
    note(Feature::Traited, !tile.traits.empty());
    for (const int value : tile.tile->initiative) {
        note(featureOfInitiative(value), true);
    }
    for (int layer = 0; layer < layerCount; ++layer) {
        note(featureOf(static_cast<Layer>(layer)), !tile.kit.auras[layer].empty());
    }
    for (const Aura& aura : tile.kit.auras[static_cast<int>(Layer::Control)]) {
        tile.scoper = tile.scoper || aura.verb == Word::DoTakeover;
        tile.holder = tile.holder || (aura.verb == Word::DoControl && aura.plain);
    }
}

// What a copy gets is a granted kit. It does not copy in its turn, or two copies would feed each other.
AbilityId copyOf(Rulebook& rules, Kit kit, bool grants) {
    if (grants) {
        kit = {.auras = kit.auras};
    }
    for (int layer = 0; layer < layerCount; ++layer) {
        std::erase_if(kit.auras[layer],
                      [&](const Aura& aura) { return aura.plain != grants || wordIs(aura.verb, Property::Copies); });
        kit.layers[layer] = !kit.auras[layer].empty();
    }
    return append<AbilityId>(rules.granted, std::move(kit));
}

void finishTiles(Rulebook& rules) {
    for (TileRules& tile : rules.tiles) {
        if (rules.copies) {
            tile.copiedAbilities = copyOf(rules, tile.kit, false);
            tile.copiedGrants = copyOf(rules, tile.kit, true);
            tile.copiedAttacks = append<std::uint16_t>(rules.addedFaces,
                                                       Face{tile.face.attack, tile.face.attacking, tile.face.shooting});
        }
        foldInnateTraits(tile);
        noteFeatures(tile);
    }
}

void compileAbilities(TileId id, TileRules& tile, AbilityCompiler& compiler) {
    const Tile& written = *tile.tile;
    for (const Mention& ability : written.abilities) {
        compiler.attach(tile.kit, ability.id, {}, id);
    }
    std::map<std::string, Edges> edgeMarks;
    for (const Edge edge : allEdges) {
        for (const Mention& ability : written.edge(edge).abilities) {
            edgeMarks[ability.id] |= edge;
        }
    }
    for (const auto& [ability, edges] : edgeMarks) {
        compiler.attach(tile.kit, ability, edges, id);
    }
    compiler.attachEffects(tile.kit, written.grants, Aura::Span::LinkedFriends);
    compiler.attachEffects(tile.kit, written.inflicts, Aura::Span::LinkedEnemies);
    for (const std::string& tag : written.tags) {
        tile.tags |= compiler.tag(tag);
    }
    if (const Definition* action = tile.pack->definitions.ability(written.action.id)) {
        tile.actions = compiler.rulesOf(*action, tile.type == TileType::Instant ? Usage::Instant : Usage::Implant);
    }
}

std::vector<const Pack*> packsOf(const PlayerSetup& player) {
    std::vector<const Pack*> packs{player.faction.get()};
    for (const auto& addOn : player.addOns) {
        packs.push_back(addOn.get());
    }
    return packs;
}

void listTiles(Rulebook& rules, Seat seat) {
    SeatRules& player = rules.players[seat];
    player.firstTile = static_cast<int>(rules.tiles.size());
    const std::vector<const Pack*> packs = packsOf(rules.player(seat));
    for (const Pack* pack : packs) {
        for (const Tile& tile : pack->tiles) {
            if (++player.tileKinds > capacity::tileKinds) {
                throw OverCapacity{"tiles", capacity::tileKinds};
            }
            const bool clashes = pack != packs.front() && std::ranges::count_if(packs, [&](const Pack* other) {
                                                              return other->tile(tile.id) != nullptr;
                                                          }) > 1;
            TileRules made{.face = faceOf(tile),
                           .type = tile.type,
                           .owner = seat,
                           .distinctFacings = distinctFacingsOf(tile),
                           .name = clashes ? pack->id + "/" + tile.id : tile.id,
                           .pack = pack,
                           .tile = &tile};
            made.endurance = tile.type == TileType::Hq ? startingHealth(rules.setup, seat, tile) - 1 : tile.toughness;
            for (const int value : tile.initiative) {
                made.initiative |= 1U << value;
            }
            rules.intricate = rules.intricate || tile.type == TileType::Foundation;
            rules.tiles.push_back(std::move(made));
        }
    }
}

void compileSeat(Rulebook& rules, AbilityCompiler::Names& names, Seat seat) {
    for (const Pack* pack : packsOf(rules.player(seat))) {
        AbilityCompiler compiler(rules, names, seat, *pack);
        for (const Definition& marker : pack->definitions.markers) {
            compiler.marker(marker.id);
        }
        for (const Mention& ability : pack->playerAbilities) {
            compiler.attach(rules.players[seat].kit, ability.id);
            rules.intricate = true;
        }
        for (const TileId tile : rules.tilesOf(seat)) {
            if (rules[tile].pack == pack) {
                compileAbilities(tile, rules.tiles[indexOf(tile)], compiler);
            }
        }
    }
}

// An ability that adds marks or speaks of an edge can tell apart facings that look alike.
bool facingAlwaysMatters(const Rulebook& rules) {
    return !rules.addedFaces.empty() || std::ranges::any_of(rules.selectors, [](const Selector& selector) {
        return selector.reach.meets({Word::ReachEdge, Word::ReachPath});
    });
}

} // namespace

std::vector<TileId> Rulebook::tilesOf(Seat seat) const {
    std::vector<TileId> ids(players[seat].tileKinds);
    std::ranges::generate(ids, [next = players[seat].firstTile]() mutable { return static_cast<TileId>(next++); });
    return ids;
}

TileId Rulebook::tileNamed(Seat seat, std::string_view name) const {
    for (const TileId id : tilesOf(seat)) {
        const TileRules& tile = (*this)[id];
        if (tile.name == name || tile.pack->id + "/" + tile.tile->id == name) {
            return id;
        }
    }
    return TileId::None;
}

MarkerId Rulebook::markerNamed(Seat seat, std::string_view name) const {
    const auto found = std::ranges::find_if(
        markers, [&](const MarkerRules& marker) { return marker.owner == seat && marker.name == name; });
    return found == markers.end() ? MarkerId::None : static_cast<MarkerId>(found - markers.begin());
}

Seat Rulebook::seatNamed(std::string_view id) const {
    const auto found = std::ranges::find(setup.players, id, &PlayerSetup::id);
    return found == setup.players.end() ? Seat::None : static_cast<Seat>(found - setup.players.begin());
}

std::shared_ptr<const Rulebook> compile(Setup setup, Problems& problems) {
    if (!checkSetup(setup, problems)) {
        return nullptr;
    }
    auto rules = std::make_shared<Rulebook>();
    rules->setup = std::move(setup);
    rules->seats = Seats::fromBits((1U << rules->setup.players.size()) - 1);
    rules->furtherStep = RuleId{};
    rules->rules.push_back(furtherStepRule());
    try {
        for (const Seat seat : rules->seats) {
            listTiles(*rules, seat);
        }
        AbilityCompiler::Names names;
        for (const Seat seat : rules->seats) {
            compileSeat(*rules, names, seat);
        }
        finishTiles(*rules);
    } catch (const OverCapacity& over) {
        problems.push_back({Fault::TooManyToPlay, {over.what, std::to_string(over.limit)}});
        return nullptr;
    }
    if (rules->copies || rules->moments.has(Word::WhenTurned)) {
        for (TileRules& tile : rules->tiles) {
            tile.distinctFacings = Directions::all();
        }
    } else if (facingAlwaysMatters(*rules)) {
        for (TileRules& tile : rules->tiles) {
            tile.distinctFacings = tile.kit.rules.empty() && tile.kit.layers.none() && rules->addedFaces.empty()
                                       ? tile.distinctFacings
                                       : Directions::all();
        }
    }
    findShortcuts(*rules);
    return seatPlayers(*rules, problems) ? rules : nullptr;
}

} // namespace hexwright
