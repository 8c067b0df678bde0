#include "editor/sketch/term_edits.h"

namespace hexwright {
namespace {

template <typename Value, std::size_t Size>
Value usualFor(Word key, const std::array<std::pair<Word, Value>, Size>& table, Value otherwise) {
    const auto found = std::ranges::find(table, key, &std::pair<Word, Value>::first);
    return found != table.end() ? found->second : otherwise;
}

Word usualValue(Word key) {
    using enum Word;
    constexpr auto table = std::to_array<std::pair<Word, Word>>({{Is, IsWounded},
                                                                 {Not, KindHq},
                                                                 {Side, SideEnemy},
                                                                 {Kind, KindWarrior},
                                                                 {What, WhatEmpty},
                                                                 {Limit, LimitBattle},
                                                                 {StepUntil, UntilBattleEnd},
                                                                 {DoFallsLate, UntilBattleEnd},
                                                                 {MarkerExpires, UntilBattleEnd},
                                                                 {Chooser, ChooserOpponent},
                                                                 {StepChooser, ChooserOpponent},
                                                                 {Whose, SideEnemy},
                                                                 {DoTrait, HitsFriends},
                                                                 {DoImmune, ImmuneShots},
                                                                 {StrikeKind, AsRanged},
                                                                 {When, WhenTurn},
                                                                 {TakeFrom, InPile},
                                                                 {TakeTo, ToPile}});
    return usualFor(key, table, wordsOf(infoOf(key).of).front());
}

int usualNumber(Word key) {
    using enum Word;
    constexpr auto table = std::to_array<std::pair<Word, int>>({{Distance, 2},
                                                                {MinDistance, 2},
                                                                {Times, 2},
                                                                {Phase, 2},
                                                                {AtLeast, 2},
                                                                {MoveSteps, 2},
                                                                {TakeTiles, 2},
                                                                {StrikeStrength, 2},
                                                                {MarkerSupply, 3},
                                                                {DoAdjust, -1}});
    return std::clamp(usualFor(key, table, 1), infoOf(key).least, infoOf(key).most);
}

Whom usualWhom(Word key) {
    using enum Word;
    constexpr auto table = std::to_array<std::pair<Word, Whom>>({{Target, Whom::AdjacentEnemy},
                                                                 {StepTarget, Whom::AdjacentEnemy},
                                                                 {From, Whom::OwnHq},
                                                                 {Except, Whom::EnemyHq},
                                                                 {MoveTo, Whom::AnyCell},
                                                                 {Who, Whom::AdjacentFriends},
                                                                 {StepPer, Whom::AdjacentFriends},
                                                                 {MoreThan, Whom::AdjacentFriends},
                                                                 {DoCopyAbilities, Whom::AdjacentFriends},
                                                                 {DoCopyGrants, Whom::AdjacentFriends},
                                                                 {DoCopyAttacks, Whom::AdjacentFriends}});
    return usualFor(key, table, Whom::AdjacentEnemies);
}

std::string usualMarker(Sketch& sketch) {
    for (const int index : sketch.sheetsInUse()) {
        if (sketch.sheets[index].isMarker) {
            return sketch.sheets[index].definition.id;
        }
    }
    const auto own = std::ranges::find(sketch.known->markers, false, &Definition::standard);
    return own != sketch.known->markers.end() ? own->id : sketch.addMarker();
}

std::string usualAbility(const Sketch& sketch, Word key) {
    const auto suits = [&](const Definition& one) {
        const bool acts = whenOf(one.body) == Word::WhenTurn && one.rules().size() == 1 && !one.manual();
        const auto moves = [](const Term& term) { return term.word == Word::DoMove; };
        return one.id != sketch.main().definition.id && acts && anyTerm(one.body, moves) &&
               (key == Word::DoUse || one.body.has(Word::Stacks));
    };
    const auto found = std::ranges::find_if(sketch.known->abilities, suits);
    return (found != sketch.known->abilities.end() ? *found : sketch.known->abilities.back()).id;
}

std::vector<Term> freshKeys(Word key) {
    switch (infoOf(key).of) {
    case Group::Selector: return keysOf(usualWhom(key));
    case Group::Step: return {numberTerm(Word::DoWound, 1)};
    case Group::Cost: return {numberTerm(Word::CostHealth, 1)};
    case Group::Which: return {choiceTerm(Word::WhichType, Word::TypeWarrior)};
    case Group::Edges: return {{.word = Word::EdgeFront, .parts = freshKeys(Word::EdgeFront)}};
    case Group::EdgeMarks: return {numberTerm(Word::AddMelee, 1)};
    case Group::Rule:
        return {choiceTerm(Word::When, Word::WhenAfterBattle),
                {.word = Word::Target, .parts = keysOf(Whom::OwnHq)},
                {.word = Word::Do, .parts = {{.parts = {numberTerm(Word::DoHeal, 1)}}}}};
    default: return {};
    }
}

} // namespace

Term choiceTerm(Word key, Word value) {
    return {.word = key, .parts = {{.word = value}}};
}

Term numberTerm(Word key, int number) {
    return {.word = key, .number = number};
}

// The engine does a step's verbs in the order written. Other keys read best in the vocabulary's.
void setKey(Term& clause, Term key) {
    if (const auto old = std::ranges::find(clause.parts, key.word, &Term::word); old != clause.parts.end()) {
        *old = std::move(key);
        return;
    }
    const auto rank = [](const Term& term) {
        return term.word == Word::Also || infoOf(term.word).group == Group::Step ? Word::Item : term.word;
    };
    const auto later = std::ranges::find_if(clause.parts, [&](const Term& other) { return rank(other) > rank(key); });
    clause.parts.insert(later, std::move(key));
}

void eraseKey(Term& clause, Word key) {
    std::erase_if(clause.parts, [&](const Term& part) { return part.word == key; });
}

void removeKey(Sketch& sketch, const ClausePath& clause, Word key) {
    Term& term = termAt(sketch, clause);
    eraseKey(term, key);
    if (term.parts.empty() && !clause.parts.empty() && (!isVerb(term.word) || term.word == Word::DoEdges)) {
        removeClause(sketch, clause);
    }
}

void removeClause(Sketch& sketch, const ClausePath& clause) {
    if (const Word key = termAt(sketch, clause).word; key != Word::Item) {
        removeKey(sketch, clause.up(), key);
        return;
    }
    std::vector<Term>& list = termAt(sketch, clause.up()).parts;
    list.erase(list.begin() + clause.parts.back());
    if (list.empty()) {
        removeClause(sketch, clause.up());
    }
}

void shiftClause(Sketch& sketch, const ClausePath& clause, int places) {
    std::swap(termAt(sketch, clause), termAt(sketch, clause.up().down(clause.parts.back() + places)));
}

std::vector<Term> keysOf(Whom whom) {
    const auto at = [](Word reach) { return choiceTerm(Word::Reach, reach); };
    const Term near = at(Word::ReachAdjacent);
    const Term anywhere = at(Word::ReachAnywhere);
    const Term enemy = choiceTerm(Word::Side, Word::SideEnemy);
    const Term friendly = choiceTerm(Word::Side, Word::SideFriend);
    const Term noHq = choiceTerm(Word::Not, Word::KindHq);
    const Term hq = choiceTerm(Word::Kind, Word::KindHq);
    const Term empty = choiceTerm(Word::What, Word::WhatEmpty);
    const Term one = numberTerm(Word::Choose, 1);
    switch (whom) {
    case Whom::Itself: return {at(Word::ReachSelf)};
    case Whom::Subject: return {at(Word::ReachSubject)};
    case Whom::Other: return {at(Word::ReachOther)};
    case Whom::AdjacentEnemy: return {near, enemy, one};
    case Whom::AdjacentEnemies: return {near, enemy};
    case Whom::AnyEnemy: return {anywhere, enemy, noHq, one};
    case Whom::TwoEnemies: return {anywhere, enemy, noHq, numberTerm(Word::Choose, 2)};
    case Whom::FirstInLine: return {at(Word::ReachLine), enemy, numberTerm(Word::First, 1)};
    case Whom::AdjacentFriend: return {near, friendly, one};
    case Whom::AdjacentFriends: return {near, friendly};
    case Whom::LinkedFriends: return {at(Word::ReachLinked), friendly};
    case Whom::OwnHq: return {anywhere, choiceTerm(Word::Side, Word::SideOwn), hq};
    case Whom::EnemyHq: return {anywhere, enemy, hq};
    case Whom::AdjacentCell: return {near, empty, one};
    case Whom::AnyCell: return {anywhere, empty, one};
    case Whom::Opponent: return {anywhere, choiceTerm(Word::What, Word::WhatPlayer), enemy};
    }
    return {};
}

Whom usualAim(const Term& clause) {
    const auto helps = [](const Term& term) {
        return term.word == Word::DoHeal || term.word == Word::DoImmune || term.word == Word::DoGrant ||
               (wordIs(term.word, Property::Bonus) && term.number > 0);
    };
    const auto hurts = [](const Term& term) { return wordIs(term.word, Property::Hurts); };
    return anyTerm(clause, helps) && !anyTerm(clause, hurts) ? Whom::AdjacentFriend : Whom::AdjacentEnemy;
}

Term freshItem(Word key) {
    return {.parts = freshKeys(key)};
}

Term freshKey(Sketch& sketch, Word key) {
    switch (infoOf(key).shape) {
    case Shape::Value: break;
    case Shape::Flag: return numberTerm(key, 1);
    case Shape::Number: return numberTerm(key, usualNumber(key));
    case Shape::Choice:
    case Shape::Choices: return choiceTerm(key, usualValue(key));
    case Shape::Clause: return {.word = key, .parts = freshKeys(key)};
    case Shape::Clauses:
        if (key == Word::DoOneOf) {
            return {.word = key, .parts = {freshItem(key), {.parts = {numberTerm(Word::DoTurn, 1)}}}};
        }
        return {.word = key, .parts = {freshItem(key)}};
    case Shape::AbilityNames: return {.word = key, .parts = {{.name = usualAbility(sketch, key)}}};
    case Shape::MarkerNames: return {.word = key, .parts = {{.name = usualMarker(sketch)}}};
    case Shape::TagNames: return {.word = key, .parts = {{.name = "tag"}}};
    }
    return {.word = key};
}

void aimStep(Sketch& sketch, const ClausePath& step, std::optional<Whom> whom) {
    const bool alone = keyAbove(sketch, step) == Word::Do && termAt(sketch, step.up()).parts.size() == 1 &&
                       !termAt(sketch, step).has(Word::StepTarget);
    Term& clause = termAt(sketch, alone ? ruleAround(sketch, step) : step);
    const Word key = alone ? Word::Target : Word::StepTarget;
    if (whom) {
        setKey(clause, {.word = key, .parts = keysOf(*whom)});
    } else {
        eraseKey(clause, key);
    }
}

} // namespace hexwright
