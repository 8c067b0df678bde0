#include "editor/document/ability_meaning.h"

namespace hexwright {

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
