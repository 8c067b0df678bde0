#include "editor/text/telling.h"

namespace hexwright {
namespace {

Phrase counterpart(Word when) {
    Phrase unit = nounPhrase(Noun::Unit);
    switch (as<Moment>(when)) {
    case Moment::WhenHit:
    case Moment::WhenWounded:
    case Moment::WhenDestroyed: return unit.before(say("attacking", "atakujący")).definite();
    case Moment::WhenHitting: return unit.before(say("", "trafiony")).then(say("hit", "")).definite();
    case Moment::WhenWounding: return unit.before(say("wounded", "zraniony")).definite();
    case Moment::WhenKilling: return unit.before(say("destroyed", "zniszczony")).definite();
    case Moment::WhenTaking: return unit.before(say("", "przejęty")).then(say("taken", "")).definite();
    case Moment::WhenAlways:
    case Moment::WhenTurn:
    case Moment::WhenAfterDraw:
    case Moment::WhenInHand:
    case Moment::WhenOrdered:
    case Moment::WhenPhase:
    case Moment::WhenAttacking:
    case Moment::WhenFalling:
    case Moment::WhenCovering:
    case Moment::WhenPlaced:
    case Moment::WhenMoved:
    case Moment::WhenTurned:
    case Moment::WhenDrawn:
    case Moment::WhenEntering:
    case Moment::WhenTurnStart:
    case Moment::WhenTurnEnd:
    case Moment::WhenBattleStart:
    case Moment::WhenBattleEnd:
    case Moment::WhenAfterBattle: break; // these have no other unit
    }
    return unit.before(say("other", "drugi")).definite();
}

} // namespace

Phrase thisOne(Noun noun) {
    return nounPhrase(noun).before(say("this", "ten"));
}

Phrase thatOne(Noun noun) {
    return nounPhrase(noun).before(say("that", "ten"));
}

Telling::Telling(const Definitions& known, const Term& told, Cast players)
    : definitions(known), rule(told), cast(std::move(players)) {
    other.full = other.brief = counterpart(whenOf(rule));
    subject.full = subject.brief =
        nounPhrase(Noun::Unit).before(say("that", cast.self.what == Word::WhatUnit ? "dany" : "ten"));
    if (wordIs(whenOf(rule), Property::OfAPlayer)) {
        const Phrase player =
            rule.choiceOf(Word::Whose, Word::SideOwn) == Word::SideOwn ? youPhrase() : thatOne(Noun::Player);
        subject = {player, player, Word::WhatPlayer};
    }
    if (rule.has(Word::WhileIn)) {
        cast.self = {youPhrase(), youPhrase(), Word::WhatPlayer};
        cast.onEdge = false;
    }
    origin.full = origin.brief = cast.self.brief;
    target.full = target.brief = thatOne(Noun::Unit);
}

Referent* Telling::named(Word reach) {
    switch (as<Reach>(reach)) {
    case Reach::ReachSelf: return &cast.self;
    case Reach::ReachGiver: return &cast.giver;
    case Reach::ReachSubject:
        return rule.has(Word::Who) || cast.self.what != Word::WhatUnit || subject.what == Word::WhatPlayer ? &subject
                                                                                                           : &cast.self;
    case Reach::ReachOther: return &other;
    case Reach::ReachTarget: return rule.has(Word::Target) ? &target : &cast.self;
    case Reach::ReachOrigin:
        return rule.has(Word::Target) && rule.find(Word::Target)->has(Word::From) ? &origin : &cast.self;
    case Reach::ReachHere:
    case Reach::ReachLinked:
    case Reach::ReachAdjacent:
    case Reach::ReachEdge:
    case Reach::ReachCorner:
    case Reach::ReachLine:
    case Reach::ReachPath:
    case Reach::ReachRange:
    case Reach::ReachArea:
    case Reach::ReachGroup:
    case Reach::ReachBetween:
    case Reach::ReachAttacked:
    case Reach::ReachPointing:
    case Reach::ReachMarked:
    case Reach::ReachTriangle:
    case Reach::ReachRow:
    case Reach::ReachAnywhere: break;
    }
    return nullptr;
}

QString Telling::markerNames(std::span<const Term> names, bool all) const {
    QStringList list;
    for (const Term& name : names) {
        const Definition* marker = definitions.marker(name.name);
        const auto copies = all ? std::ranges::count(names, name) : 1;
        list << quoted(marker != nullptr ? nameOf(*marker) : QString::fromStdString(name.name)) +
                    (copies > 1 ? QString(" (×%1)").arg(copies) : QString());
    }
    list.removeDuplicates();
    return all ? allOf(list) : anyOf(list);
}

QString Telling::abilityNames(std::span<const Term> names, bool all) const {
    QStringList list;
    for (const Term& name : names) {
        const Definition* ability = definitions.ability(name.name);
        list << quoted(ability != nullptr ? nameOf(*ability) : QString::fromStdString(name.name));
    }
    return all ? allOf(list) : anyOf(list);
}

// The tile itself needs no second naming while nothing else has been named: "while this unit is wounded, it…".
Phrase Telling::asSubject(Referent& referent) {
    const bool again = &referent == &cast.self && referent.mentions > 0 && !referent.full.you && !othersNamed;
    Phrase name = referent.mention();
    othersNamed |= &referent != &cast.self;
    if (again) {
        name.forms[static_cast<std::size_t>(Form::Nom)] = say("it", "");
    }
    return name;
}

} // namespace hexwright
