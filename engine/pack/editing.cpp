#include "engine/pack/editing.h"

#include "engine/pack/limits.h"

#include <set>

namespace hexwright {
namespace {

class Adopter {
public:
    Adopter(Definitions& own, const Definitions& from) : own_(own), from_(from) {}

    std::string adopt(const std::string& id, Shape kind) {
        const bool isMarker = kind == Shape::MarkerNames;
        const auto in = [&](const Definitions& all, const std::string& name) {
            return isMarker ? all.marker(name) : all.ability(name);
        };
        const Definition* theirs = in(from_, id);
        if (theirs == nullptr || theirs->standard) {
            return id;
        }
        if (const auto known = adopted_.find({kind, id}); known != adopted_.end()) {
            return known->second;
        }
        std::string name = freeId(id, [&](const std::string& candidate) {
            const Definition* ours = in(own_, candidate);
            std::set<const Definition*> seen;
            return ours != nullptr && !meanTheSame(*ours, *theirs, seen);
        });
        adopted_[{kind, id}] = name;
        if (in(own_, name) == nullptr) {
            Definition copy = *theirs;
            copy.id = name;
            adoptNamesIn(copy.body);
            if (theirs->wordedFor == theirs->ruleDigest()) { // new ids make it no other rule
                copy.wordedFor = copy.ruleDigest();
            }
            putDefinition(isMarker ? own_.markers : own_.abilities, std::move(copy));
        }
        return name;
    }

private:
    // With all that they name. Definitions may name each other in a ring.
    bool meanTheSame(const Definition& ours, const Definition& theirs, std::set<const Definition*>& seen) const {
        return !seen.insert(&theirs).second ||
               (ours.body == theirs.body && ours.text == theirs.text && namesMeanTheSame(theirs.body, seen));
    }

    bool namesMeanTheSame(const Term& term, std::set<const Definition*>& seen) const {
        const Shape shape = infoOf(term.word).shape;
        const auto in = shape == Shape::MarkerNames ? &Definitions::marker : &Definitions::ability;
        return std::ranges::all_of(term.parts, [&](const Term& part) {
            if (shape != Shape::AbilityNames && shape != Shape::MarkerNames) {
                return namesMeanTheSame(part, seen);
            }
            const Definition* ours = (own_.*in)(part.name);
            const Definition* theirs = (from_.*in)(part.name);
            return ours == nullptr || theirs == nullptr || meanTheSame(*ours, *theirs, seen);
        });
    }

    void adoptNamesIn(Term& term) {
        const Shape shape = infoOf(term.word).shape;
        for (Term& part : term.parts) {
            if (shape == Shape::AbilityNames || shape == Shape::MarkerNames) {
                part.name = adopt(part.name, shape);
            } else {
                adoptNamesIn(part);
            }
        }
    }

    Definitions& own_;
    const Definitions& from_;
    std::map<std::pair<Shape, std::string>, std::string> adopted_;
};

} // namespace

std::string freeId(const std::string& wish, const std::function<bool(const std::string&)>& isTaken) {
    std::string id = wish;
    const std::size_t last = wish.find_last_not_of("0123456789");
    const bool numbered = last != std::string::npos && last > 0 && last + 1 < wish.size() && wish[last] == '-';
    const std::string stem = wish.substr(0, std::min<std::size_t>(numbered ? last : wish.size(), limits::idLength - 6));
    for (int number = 2; isTaken(id); ++number) {
        id = stem + "-" + std::to_string(number);
    }
    return id;
}

std::string freeTileId(const Pack& pack, const std::string& wish) {
    return freeId(wish.empty() ? "tile" : wish, [&](const std::string& id) { return pack.tile(id) != nullptr; });
}

void forEachMention(Tile& tile, const std::function<void(Mention&)>& visit) {
    if (!tile.action.id.empty()) {
        visit(tile.action);
    }
    for (auto* list : {&tile.abilities, &tile.grants.abilities, &tile.inflicts.abilities}) {
        std::ranges::for_each(*list, visit);
    }
    for (EdgeMarks& marks : tile.edges) {
        std::ranges::for_each(marks.abilities, visit);
    }
    for (EdgeMarks& marks : tile.otherFace ? std::span(tile.otherFace->edges) : std::span<EdgeMarks>()) {
        std::ranges::for_each(marks.abilities, visit);
    }
}

void swapMention(std::vector<Mention>& mentions, const std::string& old, const std::string& id) {
    if (!id.empty() && std::ranges::count(mentions, Mention{id}) == 0) {
        mentions.insert(std::ranges::find(mentions, Mention{old}), {id});
    }
    if (old != id) {
        std::erase(mentions, Mention{old});
    }
}

void rotateEdges(Tile& tile, int steps) {
    std::rotate(tile.edges.begin(), tile.edges.begin() + (sideCount - steps % sideCount) % sideCount, tile.edges.end());
}

void mirrorEdges(Tile& tile) {
    std::reverse(tile.edges.begin() + 1, tile.edges.end());
}

void fitToType(Tile& tile) {
    const bool isHq = tile.type == TileType::Hq;
    if (!isHq || tile.health == 0) {
        tile.health = isHq ? usualHealth : 0;
    }
    if (isHq || !isUnit(tile.type)) {
        tile.toughness = 0;
    }
    if (!isUnit(tile.type)) {
        tile.otherFace.reset();
        tile.allegiance = Allegiance::Owner;
    }
    if (tile.type != TileType::Instant && tile.type != TileType::Implant) {
        tile.action = {};
    }
    for (EdgeMarks& marks : tile.edges) {
        for (const Mark& mark : marksOn(marks)) {
            if (!canBear(tile.type, mark)) {
                setLevel(marks, mark, 0);
            }
        }
    }
    if (tile.type == TileType::Instant) {
        tile.initiative.clear();
        tile.abilities.clear();
        tile.grants = tile.inflicts = {};
    }
}

bool canBear(TileType type, const Mark& mark) {
    return isUnit(type) || (type == TileType::Foundation && mark.kind >= Mark::Kind::Link);
}

int levelOf(const EdgeMarks& marks, const Mark& mark) {
    switch (mark.kind) {
    case Mark::Kind::Melee: return marks.melee;
    case Mark::Kind::Ranged: return marks.ranged;
    case Mark::Kind::Piercing: return marks.piercing;
    case Mark::Kind::Armor: return marks.armor ? 1 : 0;
    case Mark::Kind::Net: return marks.net ? 1 : 0;
    case Mark::Kind::Link: return marks.link ? 1 : 0;
    case Mark::Kind::Ability: break;
    }
    return static_cast<int>(std::ranges::count(marks.abilities, mark.ability, &Mention::id));
}

void setLevel(EdgeMarks& marks, const Mark& mark, int level) {
    level = std::clamp(level, 0, limits::strength);
    switch (mark.kind) {
    case Mark::Kind::Melee: marks.melee = level; break;
    case Mark::Kind::Ranged: marks.ranged = level; break;
    case Mark::Kind::Piercing: marks.piercing = level; break;
    case Mark::Kind::Armor: marks.armor = level > 0; break;
    case Mark::Kind::Net: marks.net = level > 0; break;
    case Mark::Kind::Link: marks.link = level > 0; break;
    case Mark::Kind::Ability:
        if (level == 0) {
            std::erase(marks.abilities, Mention{mark.ability});
        } else if (levelOf(marks, mark) == 0) {
            marks.abilities.push_back({mark.ability});
        }
    }
}

std::vector<Mark> marksOn(const EdgeMarks& marks) {
    std::vector<Mark> found;
    for (int kind = 0; kind < static_cast<int>(Mark::Kind::Ability); ++kind) {
        if (Mark mark{static_cast<Mark::Kind>(kind)}; levelOf(marks, mark) > 0) {
            found.push_back(std::move(mark));
        }
    }
    for (const Mention& mention : marks.abilities) {
        found.push_back({Mark::Kind::Ability, mention.id});
    }
    return found;
}

std::string adoptAbility(Pack& pack, const Definitions& from, const std::string& id) {
    return Adopter(pack.definitions, from).adopt(id, Shape::AbilityNames);
}

void putDefinition(std::vector<Definition>& definitions, Definition definition) {
    definition.standard = false;
    if (const auto old = std::ranges::find(definitions, definition.id, &Definition::id); old != definitions.end()) {
        *old = std::move(definition);
    } else {
        definitions.push_back(std::move(definition));
    }
}

void withdrawAbility(Pack& pack, const std::string& id) {
    const Mention mention{id};
    std::erase(pack.playerAbilities, mention);
    for (Tile& tile : pack.tiles) {
        if (tile.action == mention) {
            tile.action = {};
        }
        for (auto* list : {&tile.abilities, &tile.grants.abilities, &tile.inflicts.abilities}) {
            std::erase(*list, mention);
        }
        for (EdgeMarks& marks : tile.edges) {
            std::erase(marks.abilities, mention);
        }
        for (EdgeMarks& marks : tile.otherFace ? std::span(tile.otherFace->edges) : std::span<EdgeMarks>()) {
            std::erase(marks.abilities, mention);
        }
    }
}

std::vector<std::string> pictureFiles(const Pack& pack) {
    std::set<std::string> files{pack.back.picture.file, pack.style.frame.file, pack.style.ground.file,
                                pack.style.font.file};
    for (const Tile& tile : pack.tiles) {
        files.insert(tile.picture.file);
    }
    for (const auto* list : {&pack.definitions.abilities, &pack.definitions.markers}) {
        for (const Definition& definition : *list) {
            if (definition.icon.find('.') != std::string::npos) {
                files.insert(definition.icon);
            }
        }
    }
    files.erase("");
    return {files.begin(), files.end()};
}

bool isUntranslated(const Text& text) {
    return !text.empty() && !(text.versions.contains("en") && text.versions.contains("pl"));
}

void setVersion(Text& text, const std::string& language, const std::string& words) {
    if (auto shared = text.versions.extract("")) {
        text.versions.emplace(language == "en" ? "pl" : "en", std::move(shared.mapped()));
    }
    if (words.empty()) {
        text.versions.erase(language);
    } else {
        text.versions[language] = words;
    }
}

} // namespace hexwright
