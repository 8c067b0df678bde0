#include "editor/sketch/sketch.h"

#include "editor/document/templates.h"
#include "editor/library/pack_files.h"
#include "editor/text/pack_words.h"
#include "engine/pack/editing.h"
#include "engine/pack/idle_words.h"
#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"
#include "engine/pack/validation.h"

namespace hexwright {
namespace {

const Definition* lookUp(const Definitions& all, const std::string& id, bool isMarker) {
    return isMarker ? all.marker(id) : all.ability(id);
}

std::vector<Definition>& listOf(Definitions& all, bool isMarker) {
    return isMarker ? all.markers : all.abilities;
}

// Calls visit(id, isMarker) for each ability and marker that the term names.
template <typename AnyTerm, typename Visit>
void forEachName(AnyTerm& term, const Visit& visit) {
    const Shape shape = infoOf(term.word).shape;
    for (auto& part : term.parts) {
        if (shape == Shape::AbilityNames || shape == Shape::MarkerNames) {
            visit(part.name, shape == Shape::MarkerNames);
        } else {
            forEachName(part, visit);
        }
    }
}

int sheetNamed(const Sketch& sketch, const std::string& id, bool isMarker) {
    const auto found = std::ranges::find_if(
        sketch.sheets, [&](const Sheet& sheet) { return sheet.isMarker == isMarker && sheet.definition.id == id; });
    return found == sketch.sheets.end() ? -1 : static_cast<int>(found - sketch.sheets.begin());
}

std::string unusedId(const Sketch& sketch, const std::string& wish, bool isMarker) {
    return freeId(wish, [&](const std::string& id) {
        return sheetNamed(sketch, id, isMarker) >= 0 || lookUp(*sketch.known, id, isMarker) != nullptr;
    });
}

void renameSheet(Sketch& sketch, int index, const std::string& id) {
    const std::string old = std::exchange(sketch.sheets[index].definition.id, id);
    for (Sheet& sheet : sketch.sheets) {
        const bool fitted = sheet.definition.wordedFor == sheet.definition.ruleDigest();
        forEachName(sheet.definition.body, [&](std::string& name, bool isMarker) {
            if (name == old && isMarker == sketch.sheets[index].isMarker) {
                name = id;
            }
        });
        if (fitted) {
            sheet.definition.wordedFor = sheet.definition.ruleDigest();
        }
    }
}

bool isEdited(const Sketch& sketch, const Sheet& sheet) {
    return sheet.isNew || !saysTheSame(sheet.definition, *lookUp(*sketch.known, sheet.definition.id, sheet.isMarker));
}

std::string idInPack(const Sketch& sketch, int index) {
    const Sheet& sheet = sketch.sheets[index];
    std::string wish = idFrom(sheet.definition.name.in("en"));
    wish = wish.empty()             ? (sheet.isMarker ? "marker" : "ability")
           : wish.starts_with("x-") ? "the-" + wish.substr(0, limits::idLength - 4)
                                    : wish;
    // An edge and `grants` take abilities as keys, beside their own.
    return freeId(wish, [&](const std::string& id) {
        const int other = sheetNamed(sketch, id, sheet.isMarker);
        return wordNamed(Group::EdgeMarks, id) || id == "initiative" || id == "toughness" ||
               id != standardSpelling(id) || (other >= 0 && other != index) ||
               lookUp(*sketch.known, id, sheet.isMarker) != nullptr;
    });
}

bool putsMarker(const Definition& ability, const std::string& id) {
    return anyTerm(ability.body, [&](const Term& term) {
        return term.word == Word::DoMark && std::ranges::count(term.parts, id, &Term::name) > 0;
    });
}

} // namespace

bool isCardAction(const Pack& pack, AbilityHost host) {
    return host == AbilityHost::Action && pack.enters == Entry::Card;
}

bool saysTheSame(const Definition& one, const Definition& other) {
    return one.body == other.body && one.name == other.name && one.text == other.text && one.wording == other.wording &&
           one.wordedFor == other.wordedFor && one.icon == other.icon;
}

AbilityHost Sketch::playedAs() const {
    return onCard && !canBeAction(main().definition) ? AbilityHost::Player : host;
}

std::vector<int> Sketch::sheetsInUse() const {
    std::vector<int> used{0};
    for (std::size_t i = 0; i < used.size(); ++i) {
        forEachName(sheets[used[i]].definition.body, [&](const std::string& id, bool isMarker) {
            if (const int named = sheetNamed(*this, id, isMarker); named >= 0 && std::ranges::count(used, named) == 0) {
                used.push_back(named);
            }
        });
    }
    return used;
}

Definitions Sketch::definitions() const {
    Definitions all;
    std::vector<const Definition*> open;
    for (const int index : sheetsInUse()) {
        const Sheet& sheet = sheets[index];
        listOf(all, sheet.isMarker).push_back(sheet.definition);
        listOf(all, sheet.isMarker).back().standard = index > 0 && sheet.definition.standard && !isEdited(*this, sheet);
        open.push_back(&sheet.definition);
    }
    const auto borrow = [&](const std::string& id, bool isMarker) {
        if (const Definition* named = lookUp(*known, id, isMarker); named != nullptr && !lookUp(all, id, isMarker)) {
            listOf(all, isMarker).push_back(*named);
            listOf(all, isMarker).back().standard = true;
            open.push_back(named);
        }
    };
    // What a marker lies on is told by an ability that puts it.
    if (main().isMarker) {
        const auto putter = std::ranges::find_if(
            known->abilities, [&](const Definition& ability) { return putsMarker(ability, main().definition.id); });
        borrow(putter != known->abilities.end() ? putter->id : std::string(), false);
    }
    while (!open.empty()) {
        const Definition* next = open.back();
        open.pop_back();
        forEachName(next->body, borrow);
    }
    return all;
}

Pack Sketch::packAround(Tile bearer) const {
    Pack pack{.definitions = definitions()};
    const Mention mention{main().definition.id};
    if (!main().isMarker) {
        switch (playedAs()) {
        case AbilityHost::Unit:
        case AbilityHost::Foundation: bearer.abilities.push_back(mention); break;
        case AbilityHost::Edge: bearer.edges.front().abilities.push_back(mention); break;
        case AbilityHost::Action: bearer.action = mention; break;
        case AbilityHost::Player: pack.playerAbilities.push_back(mention); break;
        case AbilityHost::Granted: bearer.grants.abilities.push_back(mention); break;
        }
    }
    pack.tiles.push_back(std::move(bearer));
    return pack;
}

Problems Sketch::problems() const {
    const Pack pack = packAround({.type = host == AbilityHost::Foundation ? TileType::Foundation : TileType::Warrior});
    Problems found;
    validateDefinitions(pack.definitions, {}, found);
    warnOfIdleWords(pack, found);
    if (playedAs() == AbilityHost::Action && !main().isMarker && !canBeAction(main().definition)) {
        found.push_back({Fault::NotAnAction, {"", main().definition.id}});
    }
    return found;
}

QString Sketch::sentence(int sheet) const {
    Definition told = sheets[sheet].definition;
    told.text = {};
    return sheets[sheet].isMarker
               ? markerRules(definitions(), told, Prose::Generated)
               : abilityRules(definitions(), told, sheet == 0 ? host : AbilityHost::Unit, Prose::Generated);
}

std::string Sketch::addMarker() {
    Definition marker{.id = unusedId(*this, "marker", true), .body = starterMarker()};
    marker.name = newMarkerName(QString::fromStdString(marker.id).section('-', 1));
    sheets.push_back({marker, true, true});
    return marker.id;
}

void Sketch::openNamedMarkers() {
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        const Term body = sheets[i].definition.body;
        forEachName(body, [&](const std::string& id, bool isMarker) {
            if (isMarker && sheetNamed(*this, id, true) < 0 && known->marker(id) != nullptr) {
                sheets.push_back({*known->marker(id), true});
            }
        });
    }
}

std::string Sketch::putInto(Pack& pack) const {
    Sketch written = *this;
    std::vector<int> edited;
    // A copy gets a new id, which changes whatever names it.
    for (bool more = true; std::exchange(more, false);) {
        for (const int index : sheetsInUse()) {
            const Sheet& sheet = written.sheets[index];
            if (std::ranges::count(edited, index) == 0 && isEdited(written, sheet)) {
                if (sheet.isNew || sheet.definition.standard) {
                    renameSheet(written, index, idInPack(written, index));
                }
                edited.push_back(index);
                more = true;
            }
        }
    }
    for (const int index : edited) {
        const Definition& now = written.sheets[index].definition;
        const Definition* before = sheets[index].isMarker ? pack.definitions.marker(now.id) : nullptr;
        for (Definition& ability : pack.definitions.abilities) {
            if (before != nullptr && sheetNamed(written, ability.id, false) < 0) {
                followMarker(ability, *before, now);
            }
        }
        putDefinition(listOf(pack.definitions, sheets[index].isMarker), now);
    }
    return written.main().definition.id;
}

std::shared_ptr<const Definitions> knownTo(const Pack& pack) {
    auto known = std::make_shared<Definitions>(pack.definitions);
    for (const bool isMarker : {false, true}) {
        for (const Definition& one : isMarker ? standardDefinitions().markers : standardDefinitions().abilities) {
            if (lookUp(*known, one.id, isMarker) == nullptr) {
                listOf(*known, isMarker).push_back(one);
                listOf(*known, isMarker).back().standard = true;
            }
        }
    }
    return known;
}

Sketch blankAbility(const Pack& pack, AbilityHost host) {
    Sketch sketch{.host = host, .known = knownTo(pack), .onCard = isCardAction(pack, host)};
    sketch.sheets.push_back({{.id = unusedId(sketch, "ability", false), .body = starterAbility(host)}, false, true});
    return sketch;
}

Sketch blankMarker(const Pack& pack) {
    Sketch sketch{.known = knownTo(pack)};
    sketch.addMarker();
    return sketch;
}

Sketch sketchOf(const Pack& pack, const std::string& id, bool isMarker, AbilityHost host) {
    Sketch sketch{.host = host, .known = knownTo(pack), .onCard = isCardAction(pack, host)};
    sketch.sheets.push_back({*lookUp(*sketch.known, id, isMarker), isMarker});
    sketch.openNamedMarkers();
    return sketch;
}

Sketch sketchFrom(std::shared_ptr<const Definitions> known, const Definitions& source, const std::string& id,
                  AbilityHost host) {
    Sketch sketch{.host = host, .known = std::move(known)};
    const auto bring = [&](const std::string& name, bool isMarker) {
        const Definition* theirs = lookUp(source, name, isMarker);
        const Definition* ours = lookUp(*sketch.known, name, isMarker);
        if (theirs == nullptr || sheetNamed(sketch, name, isMarker) >= 0) {
            return;
        }
        const bool shared = ours != nullptr && (theirs->standard || ours->body == theirs->body);
        if (!shared || sketch.sheets.empty()) {
            const bool asItIs = shared && (theirs->standard || &source == sketch.known.get());
            sketch.sheets.push_back({asItIs ? *ours : *theirs, isMarker, !asItIs});
        }
    };
    bring(id, false);
    for (std::size_t next = 0; next < sketch.sheets.size();) { // the list grows as it is read
        const Term body = sketch.sheets[next++].definition.body;
        forEachName(body, bring);
    }
    for (int i = 0; i < std::ssize(sketch.sheets); ++i) {
        const Sheet& sheet = sketch.sheets[i];
        if (sheet.isNew && lookUp(*sketch.known, sheet.definition.id, sheet.isMarker) != nullptr) {
            renameSheet(sketch, i, unusedId(sketch, sheet.definition.id, sheet.isMarker));
        }
    }
    sketch.openNamedMarkers();
    return sketch;
}

Sketch asCopy(Sketch sketch) {
    if (!std::exchange(sketch.sheets.front().isNew, true)) {
        renameSheet(sketch, 0, unusedId(sketch, sketch.main().definition.id, sketch.main().isMarker));
    }
    return sketch;
}

} // namespace hexwright
