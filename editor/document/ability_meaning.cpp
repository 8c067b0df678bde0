#include "editor/document/ability_meaning.h"

namespace hexwright {
namespace {

// Null unless `key` takes names of definitions, and there is one of that name.
const Definition* definitionNamed(const Definitions& definitions, const Term& key, const Term& item) {
    const Shape shape = infoOf(key.word).shape;
    return shape == Shape::AbilityNames  ? definitions.ability(item.name)
           : shape == Shape::MarkerNames ? definitions.marker(item.name)
                                         : nullptr;
}

void addOnce(std::vector<const Definition*>& all, const Definition* one) {
    if (one != nullptr && std::ranges::count(all, one) == 0) {
        all.push_back(one);
    }
}

} // namespace

std::vector<const Definition*> withAllNamed(const Definitions& definitions, std::vector<const Definition*> roots) {
    for (std::size_t i = 0; i < roots.size(); ++i) {
        forEachTerm(roots[i]->body, [&](const Term& key) {
            for (const Term& item : key.parts) {
                addOnce(roots, definitionNamed(definitions, key, item));
            }
        });
    }
    return roots;
}

std::vector<const Definition*> withAllNamed(const Definitions& definitions, const std::vector<Mention>& abilities) {
    std::vector<const Definition*> roots;
    for (const Mention& mention : abilities) {
        addOnce(roots, definitions.ability(mention.id));
    }
    return withAllNamed(definitions, std::move(roots));
}

// A definition that is named is written as its place in the list.
std::string meaningOf(const Definitions& definitions, const Definition& definition) {
    const std::vector<const Definition*> all = withAllNamed(definitions, std::vector{&definition});
    std::string meaning;
    for (const Definition* one : all) {
        forEachTerm(one->body, [&](const Term& term) {
            meaning += std::string(spelling(term.word)) + ' ' + std::to_string(term.number) + '(';
            for (const Term& item : term.parts) {
                const auto named = std::ranges::find(all, definitionNamed(definitions, term, item));
                meaning += (named == all.end() ? item.name : '#' + std::to_string(named - all.begin())) + ',';
            }
        });
        meaning += one->text.in("en") + '\n' + one->text.in("pl") + '\n';
    }
    return meaning;
}

} // namespace hexwright
