#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"
#include "engine/pack/validation.h"

#include <set>

namespace hexwright {
namespace {

bool isAmong(Word word, std::initializer_list<Word> words) {
    return std::ranges::find(words, word) != words.end();
}

// Each `having` is worked out for every cell, so their nesting multiplies the work.
int havingDepthOf(const Term& term) {
    int deepest = 0;
    for (const Term& part : term.parts) {
        deepest = std::max(deepest, havingDepthOf(part));
    }
    return deepest + (term.word == Word::Having ? 1 : 0);
}

class DefinitionChecker {
public:
    DefinitionChecker(const Definitions& definitions, const Definitions& library, Problems& problems)
        : definitions_(definitions), library_(library), problems_(problems) {}

    void check(const Definition& definition, bool isMarker) {
        id_ = definition.id;
        checkNames(definition.body);
        if (havingDepthOf(definition.body) > limits::havingDepth) {
            problems_.push_back({Fault::TooDeep, {std::to_string(limits::havingDepth)}, definition.body.at});
        }
        if (definition.manual()) {
            if (definition.text.empty()) {
                report(Fault::ManualWithoutText, definition.body, {}, Severity::Warning);
            }
            return;
        }
        if (!isMarker && leadsBackTo(definition)) {
            report(Fault::DefinedThroughItself, definition.body);
            return;
        }
        if (definition.rules().empty() && !isMarker) {
            report(Fault::NothingToDo, definition.body, {}, Severity::Warning);
        }
        for (const Term& condition : definition.body.partsOf(Word::MarkerStaysWhile)) {
            refuseChoices(condition, Word::MarkerStaysWhile);
        }
        for (const Term* rule : definition.rules()) {
            checkRule(*rule);
        }
    }

private:
    // Of a key that does nothing without `what`.
    void warnUnless(bool met, const Term& term, Word key, const char* what) {
        if (term.has(key) && !met && problems_.size() < limits::problems) {
            problems_.push_back(
                {Fault::WordNeedsWord, {id_, std::string(spelling(key)), what}, term.find(key)->at, Severity::Warning});
        }
    }

    void report(Fault fault, const Term& where, std::initializer_list<Word> words = {},
                Severity severity = Severity::Error) {
        Problem problem{fault, {id_}, where.at, severity};
        for (const Word word : words) {
            problem.arguments.emplace_back(spelling(word));
        }
        if (problems_.size() < limits::problems || !hasErrors(problems_)) {
            problems_.push_back(std::move(problem));
        }
    }

    void checkNames(const Term& body) {
        forEachTerm(body, [&](const Term& term) {
            const Shape shape = infoOf(term.word).shape;
            if (shape != Shape::AbilityNames && shape != Shape::MarkerNames) {
                return;
            }
            const auto list = shape == Shape::AbilityNames ? &Definitions::abilities : &Definitions::markers;
            for (const Term& item : term.parts) {
                if (std::ranges::count(definitions_.*list, item.name, &Definition::id) == 0 &&
                    (problems_.size() < limits::problems || !hasErrors(problems_))) {
                    std::vector<std::string> known;
                    std::ranges::transform(definitions_.*list, std::back_inserter(known), &Definition::id);
                    std::ranges::transform(library_.*list, std::back_inserter(known), &Definition::id);
                    problems_.push_back({shape == Shape::AbilityNames ? Fault::UnknownAbility : Fault::UnknownMarker,
                                         {item.name, nearest(item.name, known)},
                                         item.at});
                }
            }
        });
    }

    [[nodiscard]] bool leadsBackTo(const Definition& start) const {
        std::set<const Definition*> seen;
        std::vector<const Definition*> open{&start};
        while (!open.empty() && !seen.contains(&start)) {
            const Definition* next = open.back();
            open.pop_back();
            forEachTerm(next->body, [&](const Term& term) {
                for (const Term& item : term.parts) {
                    const Definition* named = term.word == Word::DoGrant || term.word == Word::DoUse
                                                  ? definitions_.ability(item.name)
                                                  : nullptr;
                    if (named != nullptr && seen.insert(named).second) {
                        open.push_back(named);
                    }
                }
            });
        }
        return seen.contains(&start);
    }

    void refuseChoices(const Term& selector, Word place, Severity severity = Severity::Error) {
        forEachTerm(selector, [&](const Term& term) {
            if (wordIs(term.word, Property::Chosen)) {
                report(Fault::ChoiceNotHere, term, {term.word, place}, severity);
            }
        });
    }

    // Words that the engine would pass over, so that the tile would not do what its author meant.
    void checkIdleWords(const Term& selector) {
        const auto reaches = [&](std::initializer_list<Word> words) {
            return std::ranges::any_of(selector.partsOf(Word::Reach),
                                       [&](const Term& reach) { return isAmong(reach.word, words); });
        };
        const auto needs = [&](Word key, bool met, const char* what) { warnUnless(met, selector, key, what); };
        needs(Word::Distance,
              reaches({Word::ReachRange, Word::ReachArea, Word::ReachLine, Word::ReachLinked, Word::ReachPath}),
              "reach: range / area / line / linked / path");
        needs(Word::MinDistance, reaches({Word::ReachRange, Word::ReachLine}), "reach: range / line");
        const int least = selector.numberOf(Word::MinDistance, 1);
        needs(Word::MinDistance,
              least <= selector.numberOf(Word::Distance,
                                         reaches({Word::ReachRange}) && !reaches({Word::ReachLine}) ? 1 : least),
              ("distance: " + std::to_string(least)).c_str());
        needs(Word::Through, reaches({Word::ReachGroup}), "reach: group");
        needs(Word::StopsAt, reaches({Word::ReachLine}), "reach: line");
        needs(Word::Heading, reaches({Word::ReachLine}), "reach: line");
        needs(Word::OpenHqs, selector.lists(Word::Not, Word::KindHq), "not: hq");
        needs(Word::IfAny, selector.word == Word::Target, "target");
        const auto isChosen = [](const Term& reach) { return wordIs(reach.word, Property::Chosen); };
        needs(Word::Chooser, selector.has(Word::Choose) || std::ranges::any_of(selector.partsOf(Word::Reach), isChosen),
              "choose");
        // A condition is about the tile itself unless it has a reach, which is easy to forget.
        const bool ofItself = selector.partsOf(Word::Reach).size() == 1 && reaches({Word::ReachSelf});
        for (const Word count : {Word::AtLeast, Word::AtMost}) {
            needs(count, !ofItself || selector.has(Word::Marker) || selector.has(Word::Count), "reach");
        }
        if (ofItself && selector.lists(Word::Not, Word::IsSelf)) {
            report(Fault::WordNeedsWord, *selector.find(Word::Not), {Word::IsSelf, Word::Reach}, Severity::Warning);
        }
    }

    void checkSelectors(const Term& rule) {
        forEachTerm(rule, [&](const Term& term) {
            checkIdleWords(term);
            if (isAmong(term.word, {Word::If, Word::Unless, Word::StepIf, Word::StepPer, Word::Who, Word::Having,
                                    Word::Except, Word::Through, Word::StopsAt, Word::StepAgainst, Word::MoreThan}) ||
                wordIs(term.word, Property::Copies)) {
                refuseChoices(term, term.word);
            }
            if ((term.word == Word::ReachOther && !wordIs(when_, Property::HasOther)) ||
                (term.word == Word::ReachSubject && !wordIs(when_, Property::HasSubject) &&
                 !wordIs(when_, Property::OfAPlayer)) ||
                (wordIs(term.word, Property::OfTheEvent) &&
                 !(term.word == Word::CountDrawn ? when_ == Word::WhenDrawn : wordIs(when_, Property::OfAHit)))) {
                report(Fault::WordNotHere, term, {term.word, when_});
            }
            if (term.has(Word::UpTo) && !term.has(Word::Choose)) {
                report(Fault::WordNeedsWord, *term.find(Word::UpTo), {Word::UpTo, Word::Choose});
            }
            if (term.word == Word::MoveTo && term.has(Word::From)) {
                refuseChoices(*term.find(Word::From), Word::MoveTo, Severity::Warning);
            }
            if (isAmong(term.word, {Word::Target, Word::StepTarget, Word::From, Word::MoveTo})) {
                for (const Word count : {Word::AtLeast, Word::AtMost, Word::Count, Word::MoreThan}) {
                    if (term.has(count)) {
                        report(Fault::WordNeedsWord, *term.find(count), {count, Word::If});
                    }
                }
            }
        });
    }

    void checkRule(const Term& whole) {
        Term rule = whole;
        std::erase_if(rule.parts, [](const Term& key) { return infoOf(key.word).group != Group::Rule; });
        when_ = whenOf(rule);
        offBoard_ = rule.has(Word::WhileIn);
        checkSelectors(rule);
        const bool standing = when_ == Word::WhenAlways;
        const auto refuse = [&](Word key, bool wrong) {
            if (wrong && rule.has(key)) {
                report(Fault::WordNotHere, *rule.find(key), {key, when_});
            }
        };
        for (const Word key : {Word::Limit, Word::Times, Word::Shared, Word::Optional, Word::Repeat, Word::Cost}) {
            refuse(key, standing);
        }
        refuse(Word::Who, !wordIs(when_, Property::HasSubject));
        refuse(Word::Whose, !wordIs(when_, Property::OfAPlayer));
        refuse(Word::WhileIn, when_ == Word::WhenInHand);
        refuse(Word::By, !wordIs(when_, Property::OfAHit));
        refuse(Word::BetweenSteps, !wordIs(when_, Property::Activated));
        refuse(Word::Phase, when_ != Word::WhenPhase);
        refuse(Word::Repeat, wordIs(when_, Property::Activated) || wordIs(when_, Property::StillBoard));
        if (when_ == Word::WhenPhase && !rule.has(Word::Phase)) {
            report(Fault::WordNeedsWord, rule, {Word::WhenPhase, Word::Phase});
        }
        if (rule.has(Word::Times) && !rule.has(Word::Limit) && !wordIs(when_, Property::Activated) && !standing) {
            report(Fault::WordNeedsWord, *rule.find(Word::Times), {Word::Times, Word::Limit});
        }
        if (standing) {
            refuseChoices(rule, Word::WhenAlways);
        }
        if (rule.partsOf(Word::Do).empty()) {
            report(Fault::NothingToDo, rule, {}, Severity::Warning);
        }
        for (const Term& step : rule.partsOf(Word::Do)) {
            checkStep(step, rule.find(Word::Target), 0);
        }
    }

    void checkStep(const Term& step, const Term* ruleTarget, int depth) {
        const Term* target = step.has(Word::StepTarget) ? step.find(Word::StepTarget) : ruleTarget;
        bool hasVerb = false;
        bool lasts = false;
        for (const Term& key : step.parts) {
            const Role role = infoOf(key.word).role;
            hasVerb = hasVerb || role != Role::Other;
            lasts = lasts || role == Role::Lasting;
            if (role != Role::Other) {
                checkVerb(key, target, depth);
            }
        }
        if (!hasVerb) {
            report(Fault::StepWithoutVerb, step);
        }
        const auto needs = [&](Word key, const auto& test, const char* what) {
            warnUnless(!step.has(key) || anyTerm(step, test), step, key, what);
        };
        needs(
            Word::StepAgainst, [](const Term& term) { return wordIs(term.word, Property::Directed); },
            "immune / forbid / blocks-lines / lets-lines-pass");
        needs(
            Word::StepUnstoppable, [](const Term& term) { return wordIs(term.word, Property::Hurts); },
            "wound / blast / destroy / strike");
        const auto hasAmount = [](const Term& term) {
            const bool counts = infoOf(term.word).role != Role::Other && infoOf(term.word).shape == Shape::Number;
            return counts || isAmong(term.word, {Word::DoStrike, Word::DoMark, Word::DoMove, Word::DoTake});
        };
        needs(Word::StepPer, hasAmount, "wound / heal / melee / mark / draw …");
        needs(
            Word::DoExchange,
            [&](const Term& /*term*/) { return target == nullptr || target->numberOf(Word::Choose) != 1; },
            "choose: 2");
        needs(
            Word::StepWhich, [](const Term& term) { return term.word == Word::DoTake || term.word == Word::DoPlace; },
            "take / place");
        if (step.has(Word::StepOptional) && when_ == Word::WhenAlways) {
            report(Fault::WordNotHere, *step.find(Word::StepOptional), {Word::StepOptional, when_});
        }
        if (step.has(Word::StepUntil) && (when_ == Word::WhenAlways || !lasts)) {
            report(Fault::UntilNotHere, *step.find(Word::StepUntil));
        }
    }

    void checkVerb(const Term& verb, const Term* target, int depth) {
        const Role role = infoOf(verb.word).role;
        const bool misplaced =
            (role != Role::Lasting && when_ == Word::WhenAlways) ||
            (verb.word == Word::DoJoin && when_ != Word::WhenAlways) ||
            (wordIs(verb.word, Property::ChangesHit) && !wordIs(when_, Property::Intercepts)) ||
            (wordIs(verb.word, Property::ChangesAttack) && when_ != Word::WhenAttacking) ||
            ((wordIs(verb.word, Property::MovesTiles) || verb.word == Word::DoOrder || verb.word == Word::DoSkirmish) &&
             wordIs(when_, Property::StillBoard)) ||
            (verb.word == Word::DoAttack && (when_ == Word::WhenAttacking || wordIs(when_, Property::Intercepts))) ||
            (verb.word == Word::DoPlace && verb.has(Word::FromThis) && when_ != Word::WhenInHand && !offBoard_);
        if (misplaced) {
            report(Fault::WordNotHere, verb, {verb.word, when_});
        }
        const Word what =
            target != nullptr ? (isOfPlayers(*target, when_) ? Word::WhatPlayer : whatOf(*target)) : Word::WhatUnit;
        if (!suits(verb.word, what)) {
            report(Fault::WrongTarget, verb, {verb.word, what});
        }
        for (const Term& value : verb.parts) {
            const bool isException = verb.word == Word::DoForbid || verb.word == Word::DoTrait;
            if (isException && target != nullptr && !target->lists(Word::Reach, Word::ReachSelf) &&
                !target->lists(Word::Reach, Word::ReachTarget) && !exceptionSuits(value.word, what)) {
                report(Fault::WrongTarget, value, {value.word, what}, Severity::Warning);
            }
        }
        if (target == nullptr && wordIs(verb.word, Property::NeverSelf)) {
            report(Fault::WordNeedsWord, verb, {verb.word, Word::Target});
        }
        for (const Term& item : verb.parts) {
            if (verb.word == Word::DoOneOf) {
                checkStep(item, target, depth);
            } else if (verb.word == Word::DoUse) {
                checkUse(item, depth);
            }
        }
    }

    // The steps of the used ability run at this rule's time, so they must suit it.
    void checkUse(const Term& name, int depth) {
        const Definition* used = definitions_.ability(name.name);
        if (used == nullptr) {
            return;
        }
        if (used->manual() || used->rules().size() != 1 || depth >= limits::useDepth ||
            ++usesChecked_ > limits::definitions) {
            problems_.push_back({Fault::CannotUse, {id_, name.name}, name.at});
            return;
        }
        const std::size_t before = problems_.size();
        for (const Term& step : used->rules().front()->partsOf(Word::Do)) {
            checkStep(step, used->rules().front()->find(Word::Target), depth + 1);
        }
        for (std::size_t i = before; i < problems_.size(); ++i) {
            problems_[i].at = name.at;
        }
    }

    static bool suits(Word verb, Word what) {
        if (wordIs(verb, Property::OnAnything)) {
            return true;
        }
        switch (as<What>(what)) {
        case What::WhatPlayer: return wordIs(verb, Property::OnPlayers);
        case What::WhatEmpty: return wordIs(verb, Property::OnEmptyCells);
        case What::WhatFoundation: return wordIs(verb, Property::OnFoundations);
        case What::WhatUnit:
        case What::WhatCell: break;
        }
        return true;
    }

    const Definitions& definitions_;
    const Definitions& library_;
    Problems& problems_;
    std::string id_;
    Word when_ = Word::WhenAlways;
    bool offBoard_ = false;
    int usesChecked_ = 0;
};

} // namespace

bool exceptionSuits(Word value, Word what) {
    const bool onUnits = !wordIs(value, Property::OnPlayers) && !wordIs(value, Property::OnCellsOnly);
    switch (as<What>(what)) {
    case What::WhatPlayer: return wordIs(value, Property::OnPlayers);
    case What::WhatEmpty:
    case What::WhatFoundation: return wordIs(value, Property::OnEmptyCells);
    case What::WhatCell: return wordIs(value, Property::OnEmptyCells) || onUnits;
    case What::WhatUnit: break;
    }
    return onUnits;
}

void validateDefinitions(const Definitions& definitions, const Definitions& library, Problems& problems) {
    DefinitionChecker checker(definitions, library, problems);
    for (const auto* list : {&definitions.abilities, &definitions.markers}) {
        for (const Definition& definition : *list) {
            if (!definition.standard) {
                checker.check(definition, list == &definitions.markers);
            }
        }
    }
}

} // namespace hexwright
