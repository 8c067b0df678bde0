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
void foldInnateTraits(TileRules& tile, const AbilityCompiler::Names& names, bool freezes) {
    std::erase_if(tile.kit.auras[static_cast<int>(Layer::Traits)], [&](const Aura& aura) {
        const bool canBeLost =
            isUnit(tile.type) && (names.silences || (freezes && aura.tags != 0) || aura.given >= 0 ||
                                  (aura.name >= 0 && names.switchedOff.contains(names.abilities[aura.name])));
        const bool innate = !canBeLost && aura.eachEdge == Word::Item && aura.span == Aura::Span::Self &&
                            aura.evenNetted && aura.conditions.empty() && aura.against == SelectorId::None &&
                            (!aura.traits.empty() || aura.tags != 0);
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
    const auto gives = [](const std::vector<Aura>& auras) {
        return std::ranges::any_of(auras, [](const Aura& aura) { return aura.plain && aura.verb != Word::DoPower; });
    };
    note(Feature::Giver, tile.type == TileType::Warrior && std::ranges::any_of(tile.kit.auras, gives));
    note(Feature::Common, tile.tile->allegiance == Allegiance::Common);
    note(Feature::Neutral, tile.tile->allegiance == Allegiance::Neutral);
    for (const int value : tile.tile->initiative) {
        note(featureOfInitiative(value), true);
    }
    for (int layer = 0; layer < layerCount; ++layer) {
        note(featureOf(static_cast<Layer>(layer)), !tile.kit.auras[layer].empty());
    }
    for (const Aura& aura : tile.kit.auras[static_cast<int>(Layer::Control)]) {
        tile.scoper = tile.scoper || aura.verb == Word::DoTakeover;
        tile.freezer = tile.freezer || (aura.verb == Word::DoFreeze && aura.plain);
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

void finishTiles(Rulebook& rules, const AbilityCompiler::Names& names) {
    for (TileRules& tile : rules.tiles) {
        if (rules.copies) {
            tile.copiedAbilities = copyOf(rules, tile.kit, false);
            tile.copiedGrants = copyOf(rules, tile.kit, true);
            tile.copiedAttacks = append<std::uint16_t>(rules.addedFaces,
                                                       Face{tile.face.attack, tile.face.attacking, tile.face.shooting});
        }
        foldInnateTraits(tile, names, rules.freezes);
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
        if (tile.entry == Entry::Card) {
            compiler.attachCard(id, *action);
        }
    }
}

std::vector<const Pack*> packsOf(const PlayerSetup& player) {
    std::vector<const Pack*> packs{player.faction.get()};
    for (const auto& addOn : player.addOns) {
        packs.push_back(addOn.get());
    }
    return packs;
}

void listFace(Rulebook& rules, Seat seat, const Pack& pack, const Tile& tile, std::string name) {
    if (++rules.players[seat].tileKinds > capacity::tileKinds) {
        throw OverCapacity{"tiles", capacity::tileKinds};
    }
    TileRules made{.face = faceOf(tile),
                   .type = tile.type,
                   .owner = seat,
                   .entry = pack.enters,
                   .shared = pack.ofTable && (pack.enters == Entry::Board || pack.enters == Entry::Beside),
                   .startsByHq = pack.startsByHq(tile),
                   .front = static_cast<TileId>(rules.tiles.size()),
                   .distinctFacings = distinctFacingsOf(tile),
                   .name = std::move(name),
                   .pack = &pack,
                   .tile = &tile};
    made.endurance = tile.type == TileType::Hq ? startingHealth(rules.setup, seat, tile) - 1 : tile.toughness;
    for (const int value : tile.initiative) {
        made.initiative |= 1U << value;
    }
    if (tile.allegiance != Allegiance::Owner) {
        rules.hasStrangers = rules.bendsLines = rules.bendsLinks = true;
    }
    rules.intricate = rules.intricate || tile.type == TileType::Foundation || rules.hasStrangers;
    rules.tiles.push_back(std::move(made));
}

void listTiles(Rulebook& rules, Seat seat) {
    rules.players[seat].firstTile = static_cast<int>(rules.tiles.size());
    const std::vector<const Pack*> packs = packsOf(rules.player(seat));
    for (const Pack* pack : packs) {
        for (const Tile& tile : pack->tiles) {
            const bool clashes = pack != packs.front() && std::ranges::count_if(packs, [&](const Pack* other) {
                                                              return other->tile(tile.id) != nullptr;
                                                          }) > 1;
            const std::string prefix = clashes ? pack->id + "/" : "";
            listFace(rules, seat, *pack, tile, prefix + tile.id);
            if (const std::optional<Tile> flipped = tile.flipped()) {
                const Tile& face = *rules.otherFaces.emplace_back(std::make_shared<const Tile>(*flipped));
                listFace(rules, seat, *pack, face, prefix + face.id);
                TileRules& back = rules.tiles.back();
                TileRules& front = rules.tiles[rules.tiles.size() - 2];
                front.otherFace = back.front;
                back.otherFace = back.front = front.front;
            }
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

// What the packs switch off or ask for by name must be known before any of them is compiled.
AbilityCompiler::Names namesTakenAway(const Setup& setup) {
    AbilityCompiler::Names names;
    const auto note = [&](const Term& term) {
        names.silences = names.silences || term.word == Word::DoSilence;
        if (term.word == Word::DoSwitchOff || term.word == Word::Ability) {
            std::ranges::for_each(term.parts, [&](const Term& item) {
                (term.word == Word::Ability ? names.askedFor : names.switchedOff).insert(item.name);
            });
        }
    };
    for (const PlayerSetup& player : setup.players) {
        for (const Pack* pack : packsOf(player)) {
            for (const auto* list : {&pack->definitions.abilities, &pack->definitions.markers}) {
                std::ranges::for_each(*list, [&](const Definition& one) { forEachTerm(one.body, note); });
            }
        }
    }
    return names;
}

bool traitsFeedTraits(const Rulebook& rules, const AbilityCompiler::Names& names) {
    Tags given = 0;
    bool earlyGifts = false;
    const auto survey = [&](const Kit& kit) {
        for (int layer = 0; layer <= indexOf(Layer::Traits); ++layer) {
            for (const Aura& aura : kit.auras[layer]) {
                given |= aura.tags;
                earlyGifts = earlyGifts || aura.plain;
            }
        }
    };
    std::ranges::for_each(rules.tiles, survey, &TileRules::kit);
    std::ranges::for_each(rules.markers, survey, &MarkerRules::kit);
    std::ranges::for_each(rules.absentees, survey, &Absentee::kit);
    std::ranges::for_each(rules.players.values, survey, &SeatRules::kit);
    std::ranges::for_each(rules.granted, survey);
    const bool addsLinks = std::ranges::any_of(rules.addedFaces, [](const Face& face) { return !face.link.empty(); });
    const bool changesShapes =
        !rules.addedFaces.empty() || rules.hasRelays ||
        rules.traits.meets({Word::BlocksLines, Word::LetsLinesPass, Word::HitsFriends, Word::MeleeHitsFriends}) ||
        (rules.traits.has(Word::NoAttacking) && rules.qualities.has(Word::IsDisarmed));
    return (given & names.earlyTags) != 0 || (earlyGifts && addsLinks) || (names.earlyShapes && changesShapes);
}

// An ability that adds marks or speaks of an edge can tell apart facings that look alike.
bool facingAlwaysMatters(const Rulebook& rules) {
    return !rules.addedFaces.empty() || std::ranges::any_of(rules.selectors, [](const Selector& selector) {
        return selector.reach.meets({Word::ReachEdge, Word::ReachPath});
    });
}

} // namespace

Stance Stance::of(const Face& face, Direction facing) {
    Stance stance{.striking = directionsOf(face.attacking - face.shooting, facing),
                  .shooting = directionsOf(face.shooting, facing),
                  .armor = directionsOf(face.armor, facing),
                  .net = directionsOf(face.net, facing),
                  .link = directionsOf(face.link, facing)};
    for (const Edge edge : allEdges) {
        stance.attack[indexOf(directionOf(edge, facing))] = face.attack[indexOf(edge)];
    }
    return stance;
}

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
    shareTableAddOns(setup);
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
        AbilityCompiler::Names names = namesTakenAway(rules->setup);
        for (const Seat seat : rules->seats) {
            compileSeat(*rules, names, seat);
        }
        finishTiles(*rules, names);
        rules->traitsFeedTraits = traitsFeedTraits(*rules, names);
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
