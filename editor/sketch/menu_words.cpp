#include "editor/sketch/menu_words.h"

namespace hexwright {
namespace {

bool isOneOf(Word word, std::initializer_list<Word> words) {
    return std::ranges::count(words, word) > 0;
}

} // namespace

QString MenuWords::ofMoment(Word word) {
    if (wordIs(word, Property::Activated)) {
        return tr("When you choose");
    }
    if (wordIs(word, Property::OfAHit) || wordIs(word, Property::StillBoard)) {
        return tr("In a fight");
    }
    if (wordIs(word, Property::HasSubject)) {
        return tr("On the board");
    }
    return word == Word::WhenAlways ? tr("All the time") : tr("Turns and battles");
}

QString MenuWords::ofVerb(Word word) {
    using enum Word;
    if (infoOf(word).role == Role::Lasting) {
        return infoOf(word).shape == Shape::Number || word == DoEdges ? tr("Lasting: values") : tr("Lasting: effects");
    }
    if (wordIs(word, Property::ChangesHit) || wordIs(word, Property::ChangesAttack)) {
        return tr("Change the attack");
    }
    if (wordIs(word, Property::Hurts) || isOneOf(word, {DoAttack, DoHeal, DoSkirmish})) {
        return tr("Wounds");
    }
    if (wordIs(word, Property::MovesTiles)) {
        return tr("Moving");
    }
    if (infoOf(word).shape == Shape::MarkerNames) {
        return tr("Markers");
    }
    return wordIs(word, Property::OnHands) ? tr("Hand and pile") : tr("Other deeds");
}

QString MenuWords::ofSelectorKey(Word word) {
    using enum Word;
    if (isOneOf(word, {Reach, From, Distance, MinDistance, Through, StopsAt, Heading})) {
        return tr("Narrow: where");
    }
    return isOneOf(word, {First, Choose, UpTo, Chooser, IfAny, Count, AtLeast, AtMost, MoreThan})
               ? tr("Narrow: how many")
               : tr("Narrow: which");
}

QString MenuWords::heading(Word word) {
    switch (infoOf(word).group) {
    case Group::When: return ofMoment(word);
    case Group::Step: return isVerb(word) ? ofVerb(word) : tr("Add to this step");
    case Group::Strike:
    case Group::Move:
    case Group::Take: return tr("Add to this step");
    case Group::Selector: return ofSelectorKey(word);
    case Group::Marker: return tr("The marker");
    case Group::Ability:
    case Group::Rule:
        return isOneOf(word, {Word::Limit, Word::Times, Word::Shared, Word::Stacks, Word::Repeat, Word::Cost})
                   ? tr("Limits and costs")
                   : tr("The rule");
    case Group::Reach:
        return wordIs(word, Property::Named)    ? tr("Already named")
               : wordIs(word, Property::Nearby) ? tr("Nearby")
                                                : tr("Elsewhere");
    case Group::Kind:
    case Group::What: return tr("What");
    case Group::Quality: return tr("Its state");
    default: return {};
    }
}

QString MenuWords::label(Whom whom) {
    switch (whom) {
    case Whom::Itself: return wordLabel(Word::ReachSelf);
    case Whom::Subject: return wordLabel(Word::ReachSubject);
    case Whom::Other: return tr("The attacker or victim");
    case Whom::AdjacentEnemy: return tr("One adjacent enemy");
    case Whom::AdjacentEnemies: return tr("Adjacent enemies");
    case Whom::AnyEnemy: return tr("Any one enemy");
    case Whom::TwoEnemies: return tr("Any two enemies");
    case Whom::FirstInLine: return tr("First enemy in a line");
    case Whom::AdjacentFriend: return tr("One adjacent friend");
    case Whom::AdjacentFriends: return tr("Adjacent friends");
    case Whom::LinkedFriends: return tr("Linked friends");
    case Whom::OwnHq: return tr("Your HQ");
    case Whom::EnemyHq: return tr("The enemy HQ");
    case Whom::AdjacentCell: return tr("An adjacent empty cell");
    case Whom::AnyCell: return tr("Any empty cell");
    case Whom::Opponent: return tr("The opponent");
    }
    return {};
}

QString MenuWords::removal(Word key) {
    if (infoOf(key).of == Group::Step) {
        return tr("Remove this step");
    }
    return key == Word::Also ? tr("Remove this rule") : tr("Remove “%1”").arg(wordLabel(key));
}

} // namespace hexwright
