#include "engine/pack/actor.h"

namespace hexwright {
namespace {

// Whether a selector, or one inside it, is measured from the ability's own unit.
bool startsAtSelf(const Term& selector) {
    const Word measure = selector.choiceOf(Word::Count, Word::Item);
    if (wordIs(measure, Property::OfTheEvent) ||
        (wordIs(measure, Property::OfTiles) && selector.lists(Word::Reach, Word::ReachSelf))) {
        return false;
    }
    bool found = false;
    for (const Term& key : selector.parts) {
        for (const Term& reach : key.word == Word::Reach ? std::span(key.parts) : std::span<const Term>()) {
            found = found || reach.word == Word::ReachSelf ||
                    (!wordIs(reach.word, Property::Absolute) && !selector.has(Word::From));
        }
        found = found || ((key.word == Word::From || key.word == Word::Except) && startsAtSelf(key));
    }
    return found;
}

// Of a key that holds one selector, or a list of them.
bool mentionsSelf(const Term& key) {
    return infoOf(key.word).shape == Shape::Clauses ? std::ranges::any_of(key.parts, startsAtSelf) : startsAtSelf(key);
}

bool stepSpeaksOfSelf(const Definitions& definitions, const Term& step, bool ruleHasTarget) {
    const Term* target = step.find(Word::StepTarget);
    bool found = target != nullptr && startsAtSelf(*target);
    for (const Term& verb : step.parts) {
        const bool acts = infoOf(verb.word).role != Role::Other && !wordIs(verb.word, Property::Aimless);
        found = found || (acts && target == nullptr && !ruleHasTarget) || verb.word == Word::DoStrike ||
                ((verb.word == Word::StepPer || verb.word == Word::StepIf || wordIs(verb.word, Property::Copies)) &&
                 mentionsSelf(verb));
        for (const Term& item : verb.parts) {
            found = found ||
                    (verb.word == Word::DoOneOf &&
                     stepSpeaksOfSelf(definitions, item, ruleHasTarget || target != nullptr)) ||
                    (verb.word == Word::DoUse &&
                     speaksOfSelf(definitions, *definitions.ability(item.name)->rules().front())) ||
                    (item.word == Word::MoveTo && startsAtSelf(item));
        }
    }
    return found;
}

} // namespace

bool speaksOfSelf(const Definitions& definitions, const Term& written) {
    const Term* target = written.find(Word::Target);
    const auto ofSelf = [](const Term& condition) { return startsAtSelf(condition); };
    const auto fromSelf = [](const Term& term) { return wordIs(term.word, Property::FromOrigin); };
    return (target != nullptr && (startsAtSelf(*target) || (!target->has(Word::From) && anyTerm(written, fromSelf)))) ||
           std::ranges::any_of(written.partsOf(Word::If), ofSelf) ||
           std::ranges::any_of(written.partsOf(Word::Unless), ofSelf) ||
           (written.has(Word::Cost) &&
            (written.find(Word::Cost)->has(Word::CostWounds) || written.find(Word::Cost)->has(Word::CostMarker))) ||
           std::ranges::any_of(written.partsOf(Word::Do), [&](const Term& step) {
               return stepSpeaksOfSelf(definitions, step, target != nullptr);
           });
}

} // namespace hexwright
