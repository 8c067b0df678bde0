#include "engine/pack/pack.h"

#include <numeric>

namespace hexwright {
namespace {

template <typename T>
const T* withId(const std::vector<T>& items, std::string_view id) {
    const auto found = std::ranges::find(items, id, &T::id);
    return found == items.end() ? nullptr : &*found;
}

class Borrower {
public:
    Borrower(Definitions& own, const Definitions& library) : own_(own), library_(library) {}

    void borrowAbility(const std::string& id) { borrow(own_.abilities, library_.abilities, id); }

    void borrowNamesIn(const Term& body) {
        forEachTerm(body, [&](const Term& term) {
            const Shape shape = infoOf(term.word).shape;
            for (const Term& item : term.parts) {
                if (shape == Shape::AbilityNames) {
                    borrowAbility(item.name);
                } else if (shape == Shape::MarkerNames) {
                    borrow(own_.markers, library_.markers, item.name);
                }
            }
        });
    }

private:
    void borrow(std::vector<Definition>& own, const std::vector<Definition>& library, const std::string& id) {
        const Definition* standard = withId(library, id);
        if (standard != nullptr && withId(own, id) == nullptr) {
            own.push_back(*standard);
            own.back().standard = true;
            borrowNamesIn(standard->body);
        }
    }

    Definitions& own_;
    const Definitions& library_;
};

// A pack that only gives a standard marker another supply or name keeps the rest of it.
void inheritMarker(Definition& marker, const Definition& standard) {
    if (!marker.rules().empty()) {
        return;
    }
    for (const Term& key : standard.body.parts) {
        if (!marker.body.has(key.word)) {
            marker.body.parts.push_back(key);
        }
    }
    if (marker.name.empty()) {
        marker.name = standard.name;
    }
    if (marker.icon.empty()) {
        marker.icon = standard.icon;
    }
}

} // namespace

const std::string& Text::in(std::string_view language) const {
    static const std::string nothing;
    for (const std::string_view code : {language, std::string_view(), std::string_view("en")}) {
        if (const auto found = versions.find(code); found != versions.end()) {
            return found->second;
        }
    }
    return versions.empty() ? nothing : versions.begin()->second;
}

std::vector<Mention> Tile::mentions() const {
    std::vector<Mention> all;
    const auto add = [&](std::span<const Mention> list) {
        for (const Mention& mention : list) {
            if (!mention.id.empty() && std::ranges::find(all, mention) == all.end()) {
                all.push_back(mention);
            }
        }
    };
    add({&action, 1});
    add(abilities);
    for (const EdgeMarks& marks : edges) {
        add(marks.abilities);
    }
    for (const EdgeMarks& marks : otherFace ? std::span(otherFace->edges) : std::span<const EdgeMarks>()) {
        add(marks.abilities);
    }
    add(grants.abilities);
    add(inflicts.abilities);
    return all;
}

std::optional<Tile> Tile::flipped() const {
    if (!otherFace) {
        return std::nullopt;
    }
    Tile other = *this;
    other.id += "-other-face";
    other.count = 0;
    other.initiative = otherFace->initiative;
    other.edges = otherFace->edges;
    other.otherFace.reset();
    other.layout.clear();
    return other;
}

Tile Tile::turnedOver() const {
    Tile turned = *this;
    if (turned.otherFace) {
        std::swap(turned.initiative, turned.otherFace->initiative);
        std::swap(turned.edges, turned.otherFace->edges);
    }
    return turned;
}

Term Effects::bonuses() const {
    Term step{.parts = {{Word::DoMelee, melee},
                        {Word::DoRanged, ranged},
                        {Word::DoInitiative, initiative},
                        {Word::DoToughness, toughness}}};
    std::erase_if(step.parts, [](const Term& bonus) { return bonus.number == 0; });
    return step;
}

std::vector<const Term*> Definition::rules() const {
    std::vector<const Term*> all;
    if (std::ranges::any_of(body.parts, [](const Term& key) { return infoOf(key.word).group == Group::Rule; })) {
        all.push_back(&body);
    }
    for (const Term& rule : body.partsOf(Word::Also)) {
        all.push_back(&rule);
    }
    return all;
}

std::string Definition::ruleDigest() const {
    // FNV-1a over the spellings, which stay the same from one release to the next.
    std::uint32_t hash = 2166136261U;
    forEachTerm(body, [&](const Term& term) {
        for (const char letter : std::string(spelling(term.word)) + ' ' + term.name + ' ' +
                                     std::to_string(term.number) + ' ' + std::to_string(term.parts.size()) + ';') {
            hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
        }
    });
    // Consonants only, so that neither YAML nor a spreadsheet takes it for a number or a word.
    std::string digest;
    for (; digest.size() < 8; hash /= 16) {
        digest += "bcdfghjkmnpqrstw"[hash % 16];
    }
    return digest;
}

const Definition* Definitions::ability(std::string_view id) const {
    return withId(abilities, id);
}

const Definition* Definitions::marker(std::string_view id) const {
    return withId(markers, id);
}

const Tile* Pack::tile(std::string_view tileId) const {
    return withId(tiles, tileId);
}

int Pack::tileCount() const {
    return std::accumulate(tiles.begin(), tiles.end(), 0,
                           [&](int sum, const Tile& one) { return sum + (startsByHq(one) ? 0 : one.count); });
}

bool Pack::startsByHq(const Tile& which) const {
    return isUnit(which.type) && which.type != TileType::Hq &&
           std::ranges::any_of(which.abilities, [&](const Mention& mention) {
               const Definition* ability = definitions.ability(mention.id);
               return ability != nullptr &&
                      anyTerm(ability->body, [](const Term& term) { return term.word == Word::StartsByHq; });
           });
}

void borrowDefinitions(Pack& pack, const Definitions& library) {
    for (Definition& marker : pack.definitions.markers) {
        if (const Definition* standard = library.marker(marker.id)) {
            inheritMarker(marker, *standard);
        }
    }
    // A copy, since borrowing grows the lists.
    const Definitions written = pack.definitions;
    Borrower borrower(pack.definitions, library);
    for (const auto* list : {&written.abilities, &written.markers}) {
        for (const Definition& definition : *list) {
            borrower.borrowNamesIn(definition.body);
        }
    }
    for (const Mention& mention : pack.playerAbilities) {
        borrower.borrowAbility(mention.id);
    }
    for (const Tile& tile : pack.tiles) {
        for (const Mention& mention : tile.mentions()) {
            borrower.borrowAbility(mention.id);
        }
    }
}

Word carrierOf(const Definitions& definitions, const Definition& marker) {
    for (const auto* list : {&definitions.abilities, &definitions.markers}) {
        for (const Definition& definition : *list) {
            for (const Term* rule : definition.rules()) {
                for (const Term& step : rule->partsOf(Word::Do)) {
                    const Term* aim =
                        step.has(Word::StepTarget) ? step.find(Word::StepTarget) : rule->find(Word::Target);
                    const auto names = step.partsOf(Word::DoMark);
                    if (aim != nullptr && std::ranges::find(names, marker.id, &Term::name) != names.end()) {
                        return isOfPlayers(*aim, whenOf(*rule)) ? Word::WhatPlayer : whatOf(*aim);
                    }
                }
            }
        }
    }
    return Word::WhatUnit;
}

} // namespace hexwright
