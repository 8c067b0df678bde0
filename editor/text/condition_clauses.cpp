#include "editor/text/condition_clauses.h"

#include "editor/text/zone_phrases.h"

#include <QScopedValueRollback>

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

QString qualityOf(Word quality, const Phrase& subject) {
    if (infoOf(quality).group == Group::Kind) {
        return nounPhrase(nounOfKind(quality)).indefinite().in(Form::Ins);
    }
    switch (as<Quality>(quality)) {
    case Quality::IsInBattle: return say("in a battle", "w trakcie Bitwy");
    case Quality::IsInTurn:
        return subject.you ? say("in your own turn", "w trakcie swojej tury")
                           : say("in its player's turn", "w trakcie tury swojego gracza");
    case Quality::IsInner: return say("away from the rim", "z dala od brzegu planszy");
    case Quality::IsTakenOver: return fill("held by a Scoper", "{0~zeskoperowany}", {{subject}});
    case Quality::IsSelf: return say("this very tile", "tym właśnie żetonem");
    case Quality::IsKin: return say("of this tile's owner", "własnością właściciela tego żetonu");
    case Quality::IsFought: return say("done attacking in this battle", "po ataku w tej Bitwie");
    case Quality::IsDoomed: return say("about to fall", "o krok od zniszczenia");
    case Quality::IsDisarmed: return fill("unable to attack", "{0~niezdolny} do ataku", {{subject}});
    case Quality::IsNetted:
    case Quality::IsWounded:
    case Quality::IsArmored:
    case Quality::IsControlled: return agreeing(qualityAdjective(quality), subject.gender, Form::Nom);
    }
    return {};
}

} // namespace

// What the selector's filters say of something that is already named, without naming it again.
QStringList ConditionClauses::predicates(const Term& selector, const Phrase& subject, bool holds) {
    QStringList said;
    for (const Term& part : selector.parts) {
        QStringList values;
        for (const Term& value : part.parts) {
            const bool isQuality = part.word == Word::Kind || part.word == Word::Is || part.word == Word::Not;
            if (part.word == Word::Not && value.word == Word::IsDisarmed && holds) {
                said << say("can attack", "może atakować");
                continue;
            }
            values << (isQuality ? qualityOf(value.word, subject) : tagName(telling_.definitions, value.name));
        }
        switch (as<SelectorKey>(part.word)) {
        case SelectorKey::Side:
            if (part.has(Word::SideOwn)) {
                said << being(fill("yours", "{0~twój}", {{subject}}), subject, holds);
            } else if (!part.has(Word::SideAny) && !part.parts.empty()) {
                const QString side = agreeing(sideAdjective(part.parts.front().word), subject.gender, Form::Nom);
                said << being(side == "enemy" ? "an enemy" : side, subject, holds);
            }
            break;
        case SelectorKey::Kind: said << being(anyOf(values), subject, holds); break;
        case SelectorKey::Is: said << being(allOf(values), subject, holds); break;
        case SelectorKey::Not:
            if (!values.isEmpty()) {
                said << being(values.join(holds ? say(" or ", " ani ") : say(" or ", " lub ")), subject, !holds);
            }
            break;
        case SelectorKey::Tag:
        case SelectorKey::NoTag:
            said << being(say("of type ", "typu ") + anyOf(values), subject, holds == (part.word == Word::Tag));
            break;
        case SelectorKey::Marker:
        case SelectorKey::NoMarker: {
            const Blanks names{{telling_.markerNames(part.parts, false)}};
            said << having(fill("the {0} marker", "znacznik {0}", names),
                           fill("the {0} marker", "znacznika {0}", names), subject,
                           holds == (part.word == Word::Marker));
            break;
        }
        case SelectorKey::Ability:
            said << having(say("", "cechę ") + telling_.abilityNames(part.parts, false),
                           say("", "cechy ") + telling_.abilityNames(part.parts, false), subject, holds);
            break;
        case SelectorKey::MinWounds:
        case SelectorKey::MaxWounds: {
            const bool least = part.word == Word::MinWounds;
            const QString bound = least ? (holds ? say("at least", "co najmniej") : say("fewer than", "mniej niż"))
                                        : (holds ? say("at most", "najwyżej") : say("more than", "więcej niż"));
            said << having(fill("{0} {#wound|wounds}", "{0} {#Ranę|Rany|Ran}", {{bound}, part.number}), {}, subject,
                           true);
            break;
        }
        case SelectorKey::Except:
            said << being(phrases_.phrase(part, Article::Some).in(Form::Ins), subject, !holds);
            break;
        case SelectorKey::Having: {
            if (const QString beside = phrases_.neighbourhood(part); !beside.isEmpty()) {
                said << being(beside, subject, holds);
                break;
            }
            const Referent self = std::exchange(telling_.cast.self, {subject, subject});
            said << fill("{0?is|are} placed so that {1}", "{0?stoi|stoisz} tak, że {1}",
                         {{subject, condition(part, holds)}});
            telling_.cast.self = self;
            break;
        }
        case SelectorKey::Heading:
        case SelectorKey::MoreThan:
        case SelectorKey::OpenHqs:
        case SelectorKey::StopsAt:
        case SelectorKey::IfAny:
        case SelectorKey::Count:
        case SelectorKey::Reach:
        case SelectorKey::From:
        case SelectorKey::Distance:
        case SelectorKey::MinDistance:
        case SelectorKey::Through:
        case SelectorKey::What:
        case SelectorKey::First:
        case SelectorKey::Choose:
        case SelectorKey::UpTo:
        case SelectorKey::Chooser:
        case SelectorKey::AtLeast:
        case SelectorKey::AtMost: break; // no filters
        }
    }
    return said;
}

QString ConditionClauses::condition(const Term& selector, bool holds) {
    const QScopedValueRollback ownSubject(telling_.youAct, false);
    const bool counts = isCount(selector);
    Referent* known = telling_.named(soleReach(selector));
    if (known != nullptr && !counts && (known->what == whatOf(selector) || !selector.has(Word::What))) {
        const Phrase subject = telling_.asSubject(*known);
        const QStringList said = predicates(selector, subject, holds);
        if (said.isEmpty() && known->what == Word::WhatUnit && namesTheFallen(telling_.rule, soleReach(selector))) {
            return holds ? fill("{0} has not yet left the board", "{0} wciąż stoi na planszy", {{subject}})
                         : fill("{0} has left the board", "{0} jest już poza planszą", {{subject}});
        }
        const QString all = said.isEmpty() ? being(say("on the board", "na planszy"), subject, holds)
                            : holds        ? allOf(said)
                                           : anyOf(said);
        return fill("{0} {1}", "{0} {1}", {{subject, all}});
    }
    if (counts) {
        const bool ofMarkers = known != nullptr && selector.has(Word::Marker);
        if (known == nullptr && !selector.has(Word::Count) && selector.numberOf(Word::AtMost, 1) == 0) {
            return presence(selector, !holds);
        }
        const Phrase things = selector.has(Word::Count) ? measured(telling_, selector)
                              : ofMarkers               ? phrases_.markersOn(selector)
                                                        : phrases_.phrase(selector, Article::Bare);
        QStringList bounds;
        if (const Term* other = selector.find(Word::MoreThan)) {
            const Phrase others =
                other->has(Word::Count) ? measured(telling_, *other) : phrases_.phrase(*other, Article::Bare);
            bounds << fill("more than the number of {0:many}", "większa niż liczba {0:many}", {{others}});
        }
        const bool exact =
            selector.has(Word::AtMost) && selector.numberOf(Word::AtLeast, -1) == selector.numberOf(Word::AtMost);
        if (exact) {
            bounds << fill("exactly {#}", "dokładnie {#}", {{}, selector.numberOf(Word::AtMost)});
        } else if (selector.has(Word::AtLeast) || (bounds.isEmpty() && !selector.has(Word::AtMost))) {
            bounds << fill("at least {#}", "co najmniej {#}", {{}, selector.numberOf(Word::AtLeast, 1)});
        }
        if (selector.has(Word::AtMost) && !exact) {
            bounds << fill("at most {#}", "najwyżej {#}", {{}, selector.numberOf(Word::AtMost)});
        }
        const Blanks blanks{{things, allOf(bounds), selector.has(Word::MoreThan) ? "jest" : QString("wynosi")}};
        return holds ? fill("the number of {0:many} is {1}", "liczba {0:many} {2} {1}", blanks)
                     : fill("the number of {0:many} is not {1}", "liczba {0:many} nie {2} {1}", blanks);
    }
    return presence(selector, holds);
}

// That the selector finds something, or nothing.
QString ConditionClauses::presence(const Term& selector, bool holds) {
    const Word reach = soleReach(selector);
    if (reach == Word::ReachMarked && saysOnly(selector, {Word::Reach, Word::From})) {
        const Blanks giver{{phrases_.measuredFrom(selector)}};
        return holds ? fill("the marker of {0} is on a unit", "znacznik {0:gen} leży na jakiejś jednostce", giver)
                     : fill("the marker of {0} is not in use", "znacznik {0:gen} nie jest w użyciu", giver);
    }
    if (reach == Word::ReachPointing && holds && selector.has(Word::Ability)) {
        Phrase pointer = phrases_.described(selector);
        return fill("{0} points at {1} with {2}", "{0} celuje w {1:acc} ścianką z cechą {2}",
                    {{phrases_.qualify(pointer, without(selector, Word::Ability)).indefinite(),
                      phrases_.measuredFrom(selector), telling_.abilityNames(selector.partsOf(Word::Ability), false)}});
    }
    if (reach == Word::ReachAnywhere && selector.lists(Word::Side, Word::SideOwn) &&
        whatOf(selector) == Word::WhatUnit) {
        Phrase own = phrases_.described(without(selector, Word::Side));
        phrases_.qualify(own, selector);
        return holds ? fill("you have {0} on the board", "masz na planszy {0:acc}", {{own.indefinite()}})
                     : fill("you have no {0} on the board", "nie masz na planszy {0:gen}", {{own}});
    }
    Phrase sought = phrases_.described(selector);
    phrases_.qualify(sought, selector);
    QString where = phrases_.whereabouts(selector);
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
