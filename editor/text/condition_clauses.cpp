#include "editor/text/narrator.h"

namespace hexwright {
namespace {

QString being(const QString& complement, const Phrase& subject, bool holds) {
    const Blanks blanks{{subject, complement}};
    return holds ? fill("{0?is|are} {1}", "{0?jest|jesteś} {1}", blanks)
                 : fill("{0?is|are} not {1}", "nie {0?jest|jesteś} {1}", blanks);
}

// Polish puts the object of a negated verb in the genitive.
QString having(const QString& object, const QString& negatedObject, const Phrase& subject, bool holds) {
    return holds ? fill("{0?has|have} {1}", "{0?ma|masz} {1}", {{subject, object}})
                 : fill("{0?does|do} not have {1}", "nie {0?ma|masz} {1}", {{subject, negatedObject}});
}

bool isCount(const Term& selector) {
    return selector.numberOf(Word::AtLeast, 1) != 1 || selector.has(Word::AtMost);
}

QString qualityOf(Word quality, const Phrase& subject) {
    if (infoOf(quality).group == Group::Kind) {
        return nounPhrase(nounOfKind(quality)).indefinite().in(Form::Ins);
    }
    switch (quality) {
    case Word::IsInBattle: return say("in a battle", "w trakcie Bitwy");
    case Word::IsInner: return say("away from the rim", "z dala od brzegu planszy");
    case Word::IsTakenOver: return fill("held by a Scoper", "{0~zeskoperowany}", {{subject}});
    case Word::IsSelf: return say("this very tile", "tym właśnie żetonem");
    default: return agreeing(qualityAdjective(quality), subject.gender, Form::Nom);
    }
}

} // namespace

// The tile itself needs no second naming while nothing else has been named: "while this unit is wounded, it…".
Phrase Narrator::asSubject(Referent& referent) {
    const bool again = &referent == &cast_.self && referent.mentions > 0 && !referent.full.you && !othersNamed_;
    Phrase subject = referent.mention();
    othersNamed_ |= &referent != &cast_.self;
    if (again) {
        subject.forms[static_cast<std::size_t>(Form::Nom)] = say("it", "");
    }
    return subject;
}

// "next to an enemy unit", if that is all that `having` asks for.
QString Narrator::neighbourhood(const Term& having) {
    if (soleReach(having) != Word::ReachAdjacent || having.has(Word::From) || isCount(having)) {
        return {};
    }
    Phrase neighbour = described(having);
    return fill("next to {0}", "obok {0:gen}", {{qualify(neighbour, having).indefinite()}});
}

// What the selector's filters say of something that is already named, without naming it again.
QStringList Narrator::predicates(const Term& selector, const Phrase& subject, bool holds) {
    QStringList said;
    for (const Term& part : selector.parts) {
        QStringList values;
        for (const Term& value : part.parts) {
            const bool isQuality = part.word == Word::Kind || part.word == Word::Is || part.word == Word::Not;
            values << (isQuality ? qualityOf(value.word, subject) : tagName(definitions_, value.name));
        }
        switch (part.word) {
        case Word::Side:
            if (part.has(Word::SideOwn)) {
                said << being(fill("yours", "{0~twój}", {{subject}}), subject, holds);
            } else if (!part.has(Word::SideAny) && !part.parts.empty()) {
                const QString side = agreeing(sideAdjective(part.parts.front().word), subject.gender, Form::Nom);
                said << being(side == "enemy" ? "an enemy" : side, subject, holds);
            }
            break;
        case Word::Kind: said << being(anyOf(values), subject, holds); break;
        case Word::Is: said << being(allOf(values), subject, holds); break;
        case Word::Not:
            said << being(values.join(holds ? say(" or ", " ani ") : say(" or ", " lub ")), subject, !holds);
            break;
        case Word::Tag:
        case Word::NoTag:
            said << having(say("the tag ", "etykietę ") + anyOf(values), say("the tag ", "etykiety ") + anyOf(values),
                           subject, holds == (part.word == Word::Tag));
            break;
        case Word::Marker:
        case Word::NoMarker: {
            const Blanks names{{markerNames(part.parts, false)}};
            said << having(fill("the {0} marker", "znacznik {0}", names),
                           fill("the {0} marker", "znacznika {0}", names), subject,
                           holds == (part.word == Word::Marker));
            break;
        }
        case Word::Ability:
            said << having(say("", "cechę ") + abilityNames(part.parts, false),
                           say("", "cechy ") + abilityNames(part.parts, false), subject, holds);
            break;
        case Word::MinWounds:
        case Word::MaxWounds: {
            const bool least = part.word == Word::MinWounds;
            const QString bound = least ? (holds ? say("at least", "co najmniej") : say("fewer than", "mniej niż"))
                                        : (holds ? say("at most", "najwyżej") : say("more than", "więcej niż"));
            said << having(fill("{0} {#wound|wounds}", "{0} {#Ranę|Rany|Ran}", {{bound}, part.number}), {}, subject,
                           true);
            break;
        }
        case Word::Except: said << being(phrase(part, Article::Some).in(Form::Ins), subject, !holds); break;
        case Word::Having: {
            if (const QString beside = neighbourhood(part); !beside.isEmpty()) {
                said << being(beside, subject, holds);
                break;
            }
            const Referent self = std::exchange(cast_.self, {subject, subject});
            said << fill("{0?is|are} placed so that {1}", "{0?stoi|stoisz} tak, że {1}",
                         {{subject, condition(part, holds)}});
            cast_.self = self;
            break;
        }
        default: break;
        }
    }
    return said;
}

QString Narrator::condition(const Term& selector, bool holds) {
    const bool counts = isCount(selector);
    Referent* known = named(soleReach(selector));
    if (known != nullptr && !counts && (known->what == whatOf(selector) || !selector.has(Word::What))) {
        const Phrase subject = asSubject(*known);
        const QStringList said = predicates(selector, subject, holds);
        const QString all = said.isEmpty() ? being(say("on the board", "na planszy"), subject, holds)
                            : holds        ? allOf(said)
                                           : anyOf(said);
        return fill("{0} {1}", "{0} {1}", {{subject, all}});
    }
    if (counts) {
        const bool ofMarkers = known != nullptr && selector.has(Word::Marker);
        if (known == nullptr && selector.numberOf(Word::AtMost, 1) == 0) {
            return presence(selector, !holds);
        }
        const Phrase things = ofMarkers ? markersOn(selector) : phrase(selector, Article::Bare);
        QStringList bounds;
        if (selector.has(Word::AtLeast)) {
            bounds << fill("at least {#}", "co najmniej {#}", {{}, selector.numberOf(Word::AtLeast)});
        }
        if (selector.has(Word::AtMost)) {
            bounds << fill("at most {#}", "najwyżej {#}", {{}, selector.numberOf(Word::AtMost)});
        }
        const Blanks blanks{{things, allOf(bounds)}};
        return holds ? fill("the number of {0:many} is {1}", "liczba {0:many} wynosi {1}", blanks)
                     : fill("the number of {0:many} is not {1}", "liczba {0:many} nie wynosi {1}", blanks);
    }
    return presence(selector, holds);
}

// "“Energy” marker on this unit"
Phrase Narrator::markersOn(const Term& selector) {
    const Term carrier = without(selector, Word::Marker);
    const Phrase on = phrase(without(without(carrier, Word::AtLeast), Word::AtMost));
    const Blanks blanks{{markerNames(selector.partsOf(Word::Marker), false), on}};
    return nounPhrase(Noun::Marker).before(fill("{0}", "", blanks)).then(fill("on {1}", "{0} na {1:loc}", blanks));
}

// That the selector finds something, or nothing.
QString Narrator::presence(const Term& selector, bool holds) {
    const Word reach = soleReach(selector);
    if (reach == Word::ReachMarked && saysOnly(selector, {Word::Reach, Word::From})) {
        const Blanks giver{{measuredFrom(selector)}};
        return holds ? fill("the marker of {0} is on a unit", "znacznik {0:gen} leży na jakiejś jednostce", giver)
                     : fill("the marker of {0} is not in use", "znacznik {0:gen} nie jest w użyciu", giver);
    }
    if (reach == Word::ReachPointing && holds && selector.has(Word::Ability)) {
        Phrase pointer = described(selector);
        return fill("{0} points at {1} with {2}", "{0} celuje w {1:acc} ścianką z cechą {2}",
                    {{qualify(pointer, without(selector, Word::Ability)).indefinite(), measuredFrom(selector),
                      abilityNames(selector.partsOf(Word::Ability), false)}});
    }
    if (reach == Word::ReachAnywhere && selector.lists(Word::Side, Word::SideOwn) &&
        whatOf(selector) == Word::WhatUnit) {
        Phrase own = described(without(selector, Word::Side));
        qualify(own, selector);
        return holds ? fill("you have {0} on the board", "masz na planszy {0:acc}", {{own.indefinite()}})
                     : fill("you have no {0} on the board", "nie masz na planszy {0:gen}", {{own}});
    }
    Phrase sought = described(selector);
    qualify(sought, selector);
    QString where = whereabouts(selector);
    if (reach == Word::ReachMarked || reach == Word::ReachPointing) {
        sought.then(std::exchange(where, {}));
    }
    if (where.isEmpty()) {
        where = whatOf(selector) == Word::WhatPlayer ? say("in the game", "w grze") : say("on the board", "na planszy");
    }
    return holds ? fill("there is {0} {1}", "{1} jest {0}", {{sought.indefinite(), where}})
                 : fill("there is no {0} {1}", "{1} nie ma {0:gen}", {{sought, where}});
}

} // namespace hexwright
