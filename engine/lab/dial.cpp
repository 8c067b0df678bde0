#include "engine/lab/dial.h"

#include "engine/pack/editing.h"
#include "engine/pack/limits.h"
#include "engine/rulebook/ids.h"

namespace hexwright {
namespace {

constexpr std::array bonusWords{Word::DoMelee, Word::DoRanged, Word::DoInitiative, Word::DoToughness};
// In the order of Mark::Kind.
constexpr std::array markWords{Word::AddMelee, Word::AddRanged, Word::AddPiercing,
                               Word::AddArmor, Word::AddNet,    Word::AddLink};

int EdgeMarks::*strengthOf(Knob knob) {
    return knob == Knob::Melee ? &EdgeMarks::melee : knob == Knob::Ranged ? &EdgeMarks::ranged : &EdgeMarks::piercing;
}

Mark markOf(const Dial& dial) {
    return {static_cast<Mark::Kind>(std::ranges::find(markWords, dial.word) - markWords.begin())};
}

auto& bonusOf(auto& tile, const Dial& dial) {
    constexpr std::array bonuses{&Effects::melee, &Effects::ranged, &Effects::initiative, &Effects::toughness};
    return (dial.knob == Knob::Grant ? tile.grants : tile.inflicts).*
           bonuses[std::ranges::find(bonusWords, dial.word) - bonusWords.begin()];
}

int tileSetting(const Tile& tile, const Dial& dial) {
    switch (dial.knob) {
    case Knob::Count: return tile.count;
    case Knob::Initiative: return tile.initiative.empty() ? 0 : tile.initiative.front();
    case Knob::Toughness: return tile.toughness;
    case Knob::Health: return tile.health;
    case Knob::Grant:
    case Knob::Infliction: return bonusOf(tile, dial);
    case Knob::EdgeLevel: return levelOf(tile.edges[dial.place], markOf(dial));
    default: return std::ranges::max(tile.edges, {}, strengthOf(dial.knob)).*strengthOf(dial.knob);
    }
}

void setOnTile(Tile& tile, const Dial& dial, int setting) {
    const int change = setting - tileSetting(tile, dial);
    switch (dial.knob) {
    case Knob::Count: tile.count = setting; break;
    case Knob::Toughness: tile.toughness = setting; break;
    case Knob::Health: tile.health = setting; break;
    case Knob::Grant:
    case Knob::Infliction: bonusOf(tile, dial) = setting; break;
    case Knob::EdgeLevel: setLevel(tile.edges[dial.place], markOf(dial), setting); break;
    case Knob::Initiative:
        for (int& value : tile.initiative) {
            value += change;
        }
        std::erase_if(tile.initiative, [](int value) { return value < 0; });
        break;
    default:
        for (EdgeMarks& edge : tile.edges) {
            int& strength = edge.*strengthOf(dial.knob);
            strength = strength > 0 ? std::max(strength + change, 1) : 0;
        }
    }
}

std::vector<Dial> dialsOfTile(const PackPart& part, const Tile& tile) {
    std::vector dials{tile.type == TileType::Hq ? Dial{part, "health", Knob::Health}
                                                : Dial{part, "count", Knob::Count}};
    const auto addIfSet = [&](const Dial& dial) {
        if (tileSetting(tile, dial) != 0) {
            dials.push_back(dial);
        }
    };
    if (!tile.initiative.empty()) {
        dials.push_back({part, "initiative", Knob::Initiative});
    }
    addIfSet({part, "melee", Knob::Melee});
    addIfSet({part, "ranged", Knob::Ranged});
    addIfSet({part, "piercing", Knob::Piercing});
    if (isUnit(tile.type) && tile.type != TileType::Hq) {
        dials.push_back({part, "toughness", Knob::Toughness});
    }
    for (const Word word : bonusWords) {
        addIfSet({part, "grants-" + std::string(spelling(word)), Knob::Grant, word});
        addIfSet({part, "inflicts-" + std::string(spelling(word)), Knob::Infliction, word});
    }
    for (const Edge edge : allEdges) {
        for (const Word word : isUnit(tile.type) ? std::span(markWords) : std::span<const Word>()) {
            dials.push_back({part, std::string(spelling(edge)) + '-' + std::string(spelling(word)), Knob::EdgeLevel,
                             word, indexOf(edge)});
        }
    }
    return dials;
}

RuleLimit limitOf(const Term& rule) {
    const Word usual = wordIs(whenOf(rule), Property::OnceATurn) ? Word::LimitTurn : Word::LimitNone;
    return {rule.choiceOf(Word::Limit, usual), rule.has(Word::Shared)};
}

int healthCostOf(const Term& rule) {
    return rule.has(Word::Cost) ? rule.find(Word::Cost)->numberOf(Word::CostHealth) : 0;
}

std::vector<Dial> dialsOfDefinition(const Pack& pack, const PackPart& part, const Definition& definition) {
    std::vector<Dial> dials;
    const auto add = [&](Knob knob, Word word, int place) {
        const std::string wish = (infoOf(word).group == Group::Cost ? "cost-" : "") + std::string(spelling(word));
        const auto isTaken = [&](const std::string& name) { return std::ranges::count(dials, name, &Dial::name) > 0; };
        dials.push_back({part, freeId(wish, isTaken), knob, word, place});
    };
    if (definition.manual()) {
        return dials;
    }
    if (part.kind == PartKind::Marker) {
        add(Knob::Supply, Word::MarkerSupply, 0);
    }
    // The three that are left out have a setting even where they are not written.
    std::map<Word, int> seen;
    forEachTerm(definition.body, [&](const Term& term) {
        if (infoOf(term.word).shape == Shape::Number && term.word != Word::MarkerSupply &&
            term.word != Word::CostHealth && term.word != Word::Times) {
            add(Knob::Number, term.word, seen[term.word]++);
        }
    });
    // An instant is limited by its copies.
    const bool isAction =
        part.kind == PartKind::Ability && std::ranges::count(pack.tiles, Mention{part.id}, &Tile::action) > 0;
    const std::vector<const Term*> rules = definition.rules();
    for (int place = 0; place < std::ssize(rules); ++place) {
        const Term& rule = *rules[place];
        if (whenOf(rule) == Word::WhenAlways) {
            continue;
        }
        if (healthCostOf(rule) > 0 || rule.has(Word::Optional) || wordIs(whenOf(rule), Property::Activated)) {
            add(Knob::Cost, Word::CostHealth, place);
        }
        if (rule.has(Word::Times) || (!isAction && limitOf(rule).period != Word::LimitNone)) {
            add(Knob::Times, Word::Times, place);
        }
        if (rule.has(Word::Limit) || !isAction) {
            add(Knob::Limit, Word::Limit, place);
        }
    }
    return dials;
}

const Term& numberAt(const Definition& definition, const Dial& dial) {
    std::vector<const Term*> found;
    forEachTerm(definition.body, [&](const Term& term) {
        if (term.word == dial.word) {
            found.push_back(&term);
        }
    });
    return *found.at(dial.place);
}

// A new key goes before what the rule does, where an author would write it.
Term& keyOf(Term& clause, Word word) {
    const auto place = std::ranges::find_if(clause.parts, [](const Term& key) {
        return key.word == Word::Target || key.word == Word::Do || key.word == Word::Also;
    });
    return clause.has(word) ? *std::ranges::find(clause.parts, word, &Term::word)
                            : *clause.parts.insert(place, Term{word});
}

void dropKey(Term& clause, Word word) {
    std::erase_if(clause.parts, [&](const Term& key) { return key.word == word; });
}

void setOnRule(Term& rule, Knob knob, int setting) {
    if (knob == Knob::Times) {
        keyOf(rule, Word::Times).number = setting;
    } else if (knob == Knob::Limit) {
        keyOf(rule, Word::Limit).parts = {Term{RuleLimit::of(setting).period}};
        dropKey(rule, Word::Shared);
        if (RuleLimit::of(setting).shared) {
            keyOf(rule, Word::Shared).number = 1;
        }
    } else if (setting > 0) {
        keyOf(keyOf(rule, Word::Cost), Word::CostHealth).number = setting;
    } else {
        dropKey(keyOf(rule, Word::Cost), Word::CostHealth);
        if (rule.partsOf(Word::Cost).empty()) {
            dropKey(rule, Word::Cost);
        }
    }
}

void setOnDefinition(Pack& pack, const Dial& dial, int setting) {
    Definition definition = *dial.part.definitionIn(pack);
    if (dial.knob == Knob::Number) {
        const_cast<Term&>(numberAt(definition, dial)).number = setting;
    } else if (dial.knob == Knob::Supply) {
        keyOf(definition.body, Word::MarkerSupply).number = setting;
    } else {
        setOnRule(const_cast<Term&>(*definition.rules().at(dial.place)), dial.knob, setting);
    }
    // The library's wording would tell of the old value.
    if (definition.standard) {
        definition.wording = {};
        definition.wordedFor.clear();
    }
    putDefinition(dial.part.kind == PartKind::Marker ? pack.definitions.markers : pack.definitions.abilities,
                  std::move(definition));
}

} // namespace

PackPart PackPart::of(const Pack& pack, const Definition& definition) {
    return {pack.definitions.marker(definition.id) == &definition ? PartKind::Marker : PartKind::Ability,
            definition.id};
}

const Definition* PackPart::definitionIn(const Pack& pack) const {
    return kind == PartKind::Tile     ? nullptr
           : kind == PartKind::Marker ? pack.definitions.marker(id)
                                      : pack.definitions.ability(id);
}

bool PackPart::isIn(const Pack& pack) const {
    return kind == PartKind::Tile ? pack.tile(id) != nullptr : definitionIn(pack) != nullptr;
}

std::vector<PackPart> partsOf(const Pack& pack) {
    std::vector<PackPart> parts;
    const auto add = [&](PartKind kind, const auto& all) {
        for (const auto& one : all) {
            parts.push_back({kind, one.id});
        }
    };
    add(PartKind::Tile, pack.tiles);
    add(PartKind::Ability, pack.definitions.abilities);
    add(PartKind::Marker, pack.definitions.markers);
    return parts;
}

int RuleLimit::setting() const {
    return 2 * static_cast<int>(std::ranges::find(periods, period) - periods.begin()) + (shared ? 1 : 0);
}

KnobRange Dial::limits() const {
    switch (knob) {
    case Knob::Count: return {0, limits::copies};
    case Knob::Initiative: return {0, limits::initiative};
    case Knob::Melee:
    case Knob::Ranged:
    case Knob::Piercing: return {1, limits::strength};
    case Knob::Toughness: return {0, limits::toughness};
    case Knob::Health: return {1, limits::health};
    case Knob::EdgeLevel: return {0, markOf(*this).hasStrength() ? limits::strength : 1};
    case Knob::Cost: return {0, infoOf(word).most};
    case Knob::Limit: return {0, RuleLimit{RuleLimit::periods.back(), true}.setting()};
    case Knob::Grant:
    case Knob::Infliction:
    case Knob::Number:
    case Knob::Supply:
    case Knob::Times: break;
    }
    return {infoOf(word).least, infoOf(word).most};
}

std::vector<Dial> dialsOf(const Pack& pack, const PackPart& part) {
    if (!part.isIn(pack)) {
        return {};
    }
    return part.kind == PartKind::Tile ? dialsOfTile(part, *pack.tile(part.id))
                                       : dialsOfDefinition(pack, part, *part.definitionIn(pack));
}

std::optional<Dial> dialNamed(const Pack& pack, const PackPart& part, std::string_view name) {
    const std::vector<Dial> dials = dialsOf(pack, part);
    const auto found = std::ranges::find(dials, name, &Dial::name);
    return found != dials.end() ? std::optional(*found) : std::nullopt;
}

int settingOf(const Pack& pack, const Dial& dial) {
    if (dial.part.kind == PartKind::Tile) {
        return tileSetting(*pack.tile(dial.part.id), dial);
    }
    const Definition& definition = *dial.part.definitionIn(pack);
    switch (dial.knob) {
    case Knob::Supply: return definition.body.numberOf(Word::MarkerSupply, capacity::usualSupply);
    case Knob::Cost: return healthCostOf(*definition.rules().at(dial.place));
    case Knob::Times: return definition.rules().at(dial.place)->numberOf(Word::Times, 1);
    case Knob::Limit: return limitOf(*definition.rules().at(dial.place)).setting();
    default: return numberAt(definition, dial).number;
    }
}

// Not by name: a change may have given the part another dial.
bool hasDial(const Pack& pack, const Dial& dial) {
    return std::ranges::any_of(dialsOf(pack, dial.part), [&](const Dial& one) {
        return std::tie(one.knob, one.word, one.place) == std::tie(dial.knob, dial.word, dial.place);
    });
}

void turnDials(Pack& pack, const std::vector<DialChange>& changes) {
    for (const auto& [dial, from, to] : changes) {
        if (!hasDial(pack, dial) || settingOf(pack, dial) == to) {
            continue;
        }
        if (dial.part.kind == PartKind::Tile) {
            setOnTile(*std::ranges::find(pack.tiles, dial.part.id, &Tile::id), dial, to);
        } else {
            setOnDefinition(pack, dial, to);
        }
    }
}

std::shared_ptr<const Pack> withChanges(const Pack& pack, const std::vector<DialChange>& changes) {
    const auto changed = std::make_shared<Pack>(pack);
    turnDials(*changed, changes);
    return changed;
}

} // namespace hexwright
