#include "editor/forms/designer_problems.h"

#include "editor/text/problem_text.h"
#include "editor/text/rules_text.h"

#include <QCoreApplication>

namespace hexwright {
namespace {

struct DesignerProblems {
    Q_DECLARE_TR_FUNCTIONS(DesignerProblems)
};

bool isAmong(Fault fault, std::initializer_list<Fault> faults) {
    return std::ranges::find(faults, fault) != faults.end();
}

// Groups share spellings, such as "turn", so the likeliest group comes first.
void relabel(std::string& word, std::initializer_list<Group> groups) {
    for (const Group group : groups) {
        if (const auto known = wordNamed(group, word)) {
            word = wordLabel(*known).toStdString();
            return;
        }
    }
}

QString describeAbilityProblem(Problem problem, const Definitions& definitions) {
    std::vector<std::string>& words = problem.arguments;
    const Definition* ability = definitions.ability(words[0]);
    if (const Definition* owner = ability != nullptr ? ability : definitions.marker(words[0])) {
        words[0] = nameOf(*owner).toStdString();
    }
    if (words.size() == 3 && problem.fault != Fault::NoRoomToPull) {
        relabel(words[1], {Group::Step, Group::Rule, Group::Selector, Group::When});
        if (isAmong(problem.fault, {Fault::NeverReaches, Fault::GoneByThen})) {
            return (problem.fault == Fault::GoneByThen
                        ? DesignerProblems::tr("In “%1”, the tile is gone before “%2”. Give the step another target.")
                        : DesignerProblems::tr(
                              "In “%1”, “%2” cannot work on what has the ability. Give the step a target."))
                .arg(QString::fromStdString(words[0]), QString::fromStdString(words[1]));
        }
        if (isAmong(problem.fault, {Fault::WordNotHere, Fault::WrongTarget, Fault::IdleFilter, Fault::TooLate})) {
            relabel(words[2], {Group::When, Group::What});
            return DesignerProblems::tr("In “%1”, “%2” does not go with “%3”.")
                .arg(QString::fromStdString(words[0]), QString::fromStdString(words[1]),
                     QString::fromStdString(words[2]));
        }
        relabel(words[2], {Group::Rule, Group::Selector, Group::When, Group::Step});
    }
    if (problem.fault == Fault::WordingIsOld) {
        return DesignerProblems::tr(
                   "The rule of “%1” has changed since its wording was written. Open it to check the wording.")
            .arg(QString::fromStdString(words[0]));
    }
    return problem.fault == Fault::NothingToDo
               ? DesignerProblems::tr("“%1” does nothing yet. Add a step, or let the players carry it out by hand.")
                     .arg(QString::fromStdString(words[0]))
               : describe(problem);
}

} // namespace

QString describeForDesigner(Problem problem, const Pack& pack) {
    using enum Fault;
    if (isAmong(problem.fault, {DefinedThroughItself, NothingToDo, ManualWithoutText, WordNotHere, WordNeedsWord,
                                ChoiceNotHere, UntilNotHere, CannotUse, WrongTarget, StepWithoutVerb, NeverReaches,
                                NoRoomToPull, NeverHappens, GoneByThen, IdleFilter, TooLate, WordingIsOld})) {
        return describeAbilityProblem(std::move(problem), pack.definitions);
    }
    if (isAmong(problem.fault,
                {AddOnHasHq, KeyNotForType, ReplacesNotHere, NoAction, DoesNothing, LinkWithoutEffect,
                 EffectWithoutLink, AttackNoInitiative, InitiativeNoAttack, NotAnAction, NoActivations})) {
        if (const Tile* tile = pack.tile(problem.arguments[0])) {
            problem.arguments[0] = localized(tile->name).toStdString();
        }
    }
    return describe(problem);
}

} // namespace hexwright
