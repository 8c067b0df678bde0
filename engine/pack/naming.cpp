#include "engine/pack/naming.h"

namespace hexwright {
namespace {

void addOnce(std::vector<const Definition*>& all, const Definition* one) {
    if (one != nullptr && std::ranges::count(all, one) == 0) {
        all.push_back(one);
    }
}

} // namespace

const Definition* definitionNamed(const Definitions& definitions, const Term& key, const Term& item) {
    const Shape shape = infoOf(key.word).shape;
    return shape == Shape::AbilityNames  ? definitions.ability(item.name)
           : shape == Shape::MarkerNames ? definitions.marker(item.name)
                                         : nullptr;
}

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

} // namespace hexwright
