// When a rule applies, joined to what it does.
#include "editor/text/condition_clauses.h"
#include "editor/text/step_clauses.h"
#include "editor/text/zone_phrases.h"

#include <QScopedValueRollback>

namespace hexwright {
namespace {

// In the instrumental: "with a shot", "by a shot".
QString hitKinds(const Term& rule) {
    QStringList kinds;
    for (const Term& kind : rule.partsOf(Word::By)) {
        switch (as<HitKind>(kind.word)) {
        case HitKind::ByMelee: kinds << say("a melee attack", "Ciosem"); break;
        case HitKind::ByShot: kinds << say("a shot", "Strzałem"); break;
        case HitKind::ByAttack: kinds << say("an attack", "atakiem"); break;
        case HitKind::ByBlast: kinds << say("an explosion", "eksplozją"); break;
        case HitKind::ByLethal: kinds << say("a lethal hit", "śmiertelnym trafieniem"); break;
        case HitKind::ByInstant: kinds << say("an instant", "żetonem Natychmiastowym"); break;
        case HitKind::ByAbility: kinds << say("an ability", "cechą"); break;
        }
    }
    return anyOf(kinds);
}

QString edgeMarkName(Word mark) {
    switch (as<EdgeMark>(mark)) {
    case EdgeMark::EachMelee: return say("a melee attack", "z Ciosem");
    case EdgeMark::EachRanged: return say("a shot", "ze Strzałem");
    case EdgeMark::EachPiercing: return say("a piercing shot", "ze Strzałem Gaussa");
    case EdgeMark::EachArmor: return say("armor", "z Pancerzem");
    case EdgeMark::EachNet: return say("a net", "z Siecią");
    case EdgeMark::EachLink: return say("a link", "z połączeniem");
    }
    return {};
}

QString frequency(const Term& rule, bool action) {
    const Word when = whenOf(rule);
    const bool limitedByDefault = !action && wordIs(when, Property::OnceATurn);
    const Word limit = rule.choiceOf(Word::Limit, limitedByDefault ? Word::LimitTurn : Word::LimitNone);
    const int times = rule.numberOf(Word::Times, 1);
    const Blanks often{{times == 1 ? say("once", "raz") : fill("up to {#} times", "do {#} razy", {{}, times})}};
    const bool inTurn = when == Word::WhenTurn && !action;
    switch (as<Limit>(limit)) {
    case Limit::LimitTurn:
        return inTurn                                      ? fill("{0} in your turn", "{0} w swojej turze", often)
               : when == Word::WhenAfterDraw && times == 1 ? QString()
                                                           : fill("{0} a turn", "{0} na turę", often);
    case Limit::LimitPhase:
        return fill("{0} a phase (outside a battle, a turn)", "{0} na segment (poza Bitwą: na turę)", often);
    case Limit::LimitBattle:
        return fill("{0} a battle", "{0} na Bitwę", often) + (inTurn ? say(", in your turn", ", w swojej turze") : "");
    case Limit::LimitGame:
        return fill("{0} a game", "{0} na grę", often) + (inTurn ? say(", in your turn", ", w swojej turze") : "");
    case Limit::LimitNone: return inTurn ? say("in your turn", "w swojej turze") : QString();
    }
    return {};
}

bool hasLastingStep(const Term& rule) {
    bool found = false;
    if (const Term* steps = rule.find(Word::Do)) {
        forEachTerm(*steps, [&](const Term& term) { found |= infoOf(term.word).role == Role::Lasting; });
    }
    return found;
}

// A step that has nothing to do with the rule's target still waits for one, which its own clause does not say.
bool hangsOnItsTarget(const Term& rule) {
    const Term* target = rule.find(Word::Target);
    const auto standsApart = [](const Term& step) {
        return step.has(Word::StepTarget) && !anyTerm(step, [](const Term& term) {
                   return term.word == Word::ReachTarget || term.word == Word::ReachOrigin;
               });
    };
    return target != nullptr && whenOf(rule) != Word::WhenAlways && !target->has(Word::IfAny) &&
           !target->has(Word::Choose) && std::ranges::any_of(rule.partsOf(Word::Do), standsApart);
}

// Such a rule can repeat only with another copy of its tile.
bool placesItself(const Term& rule) {
    return rule.has(Word::WhileIn) && std::ranges::any_of(rule.partsOf(Word::Do), [](const Term& step) {
               return step.lists(Word::DoPlace, Word::FromThis);
           });
}

QString inSequence(const QStringList& clauses) {
    return clauses.size() < 2
               ? clauses.join("")
               : clauses.first(clauses.size() - 1).join(", ") + say(", then ", ", a potem ") + clauses.last();
}

struct Manner {
    bool announceSelf = false;
    bool announceTarget = false;
    bool follows = false; // the rule before had the same occasion
};

// When a rule applies and at what cost, joined to what it does.
class RuleSentences {
public:
    explicit RuleSentences(Telling& telling) : telling_(telling) {}

    QString sentences(Manner manner);
    QString occasion();

private:
    QString cost();

    Telling& telling_;
    SelectorPhrases phrases_{telling_};
};

QString RuleSentences::occasion() {
    const Word when = whenOf(telling_.rule);
    const auto who = [&]() -> Phrase {
        if (const Term* selector = telling_.rule.find(Word::Who)) {
            Term anywhere = *selector;
            if (when == Word::WhenEntering && soleReach(*selector) == Word::ReachHere) {
                std::erase_if(anywhere.parts, [](const Term& part) { return part.word == Word::Reach; });
            }
            return phrases_.phrase(anywhere, Article::Some);
        }
        if (telling_.cast.self.what == Word::WhatUnit) {
            return telling_.cast.self.mention();
        }
        const QString where = telling_.cast.self.what == Word::WhatPlayer ? say("of yours", "po twojej stronie")
                              : when == Word::WhenEntering                ? QString()
                                                                          : say("on this cell", "na tym polu");
        return nounPhrase(Noun::Unit).indefinite().then(where);
    };
    const QString kinds = hitKinds(telling_.rule);
    const QString with = kinds.isEmpty() ? kinds : say("with ", "") + kinds;
    const QString by = (kinds.isEmpty() ? kinds : say("by ", "") + kinds) +
                       (telling_.cast.onEdge && when == Word::WhenHit ? say(" at this edge", " w tę ściankę") : "");
    const bool here = telling_.cast.self.what != Word::WhatUnit && telling_.cast.self.what != Word::WhatPlayer &&
                      (!telling_.rule.has(Word::Who) || soleReach(*telling_.rule.find(Word::Who)) == Word::ReachHere);
    const Word whose = telling_.rule.choiceOf(Word::Whose, Word::SideOwn);
    const bool own = whose == Word::SideOwn;
    const Blanks player{{nounPhrase(whose == Word::SideEnemy  ? Noun::Opponent
                                    : whose == Word::SideAlly ? Noun::Ally
                                                              : Noun::Player)
                             .before(whose == Word::SideFriend ? sideAdjective(whose) : "")
                             .indefinite()}};
    switch (as<Moment>(when)) {
    case Moment::WhenTurned: return fill("when {0} is turned", "gdy {0} zostaje {0~obrócony}", {{who()}});
    case Moment::WhenDrawn:
        return own ? say("when you have drawn tiles", "gdy dobierzesz żetony")
                   : fill("when {0} has drawn tiles", "gdy {0} dobierze żetony", player);
    case Moment::WhenAfterDraw: return say("straight after drawing", "zaraz po dobraniu żetonów");
    case Moment::WhenInHand:
        return say("instead of placing this tile as usual", "zamiast wystawiać ten żeton jak zwykle");
    case Moment::WhenOrdered: return say("on an order", "na Rozkaz");
    case Moment::WhenPhase:
        return fill("in phase {#} of a battle", "w segmencie Inicjatywy {#}",
                    {{}, telling_.rule.numberOf(Word::Phase)});
    case Moment::WhenAttacking: return fill("when {0} attacks", "gdy {0} atakuje", {{who()}});
    case Moment::WhenHitting:
        return fill("when {0} hits a unit {1}", "gdy {0} trafia inną jednostkę {1}", {{who(), with}});
    case Moment::WhenHit: return fill("when {0} is hit {1}", "gdy {0} zostaje {0~trafiony} {1}", {{who(), by}});
    case Moment::WhenWounding:
        return fill("when {0} wounds a unit {1}", "gdy {0} rani inną jednostkę {1}", {{who(), with}});
    case Moment::WhenWounded: return fill("when {0} is wounded {1}", "gdy {0} zostaje {0~zraniony} {1}", {{who(), by}});
    case Moment::WhenKilling:
        return fill("when {0} destroys an enemy {1}", "gdy {0} niszczy wroga {1}", {{who(), with}});
    case Moment::WhenDestroyed:
        return fill("when {0} is destroyed {1}", "gdy {0} zostaje {0~zniszczony} {1}", {{who(), by}});
    case Moment::WhenFalling:
        return fill("when {0} is about to be destroyed", "gdy {0} ma zostać {0~zniszczony}", {{who()}});
    case Moment::WhenCovering:
        return own ? say("when you have covered a cell for a battle", "gdy zakryjesz pole przed Bitwą")
                   : fill("when {0} has covered a cell for a battle", "gdy {0} zakryje pole przed Bitwą", player);
    case Moment::WhenPlaced: return fill("when {0} is placed", "gdy {0} zostaje {0~wystawiony}", {{who()}});
    case Moment::WhenMoved: return fill("when {0} moves to another cell", "gdy {0} zmienia pole", {{who()}});
    case Moment::WhenEntering:
        return here ? fill("when {0} enters this cell", "gdy na to pole trafia {0}", {{who()}})
                    : fill("when {0} enters a cell", "gdy {0} trafia na nowe pole", {{who()}});
    case Moment::WhenTaking:
        return fill("when {0} takes control of a unit", "gdy {0} przejmuje kontrolę nad inną jednostką", {{who()}});
    case Moment::WhenTurnStart:
        return own ? say("at the start of your turn", "na początku swojej tury")
                   : fill("at the start of {0}'s turn", "na początku tury {0:gen}", player);
    case Moment::WhenTurnEnd:
        return own ? say("at the end of your turn", "na końcu swojej tury")
                   : fill("at the end of {0}'s turn", "na końcu tury {0:gen}", player);
    case Moment::WhenBattleStart: return say("at the start of a battle", "na początku Bitwy");
    case Moment::WhenBattleEnd: return say("at the end of a battle", "na końcu Bitwy");
    case Moment::WhenAfterBattle: return say("after a battle", "po Bitwie");
    case Moment::WhenAlways:
    case Moment::WhenTurn: break;
    }
    return {};
}

QString RuleSentences::cost() {
    QStringList parts;
    for (const Term& part : telling_.rule.partsOf(Word::Cost)) {
        const auto said = [&](const char* english, const char* polish, const Phrase& detail = {}) {
            parts << fill(english, polish, {{detail}, part.number, telling_.infinitive});
        };
        switch (as<CostKey>(part.word)) {
        case CostKey::CostHealth:
            said("pay {#} of your HQ's health", "{!wydaj|wydać} {#punkt|punkty|punktów} Wytrzymałości Sztabu");
            break;
        case CostKey::CostWounds:
            said("deal {#wound|wounds} to {0}", "{!zadaj|zadać} {#Ranę|Rany|Ran} {0:dat}",
                 telling_.cast.self.mention());
            break;
        case CostKey::CostDiscard: said("discard {#tile|tiles}", "{!odrzuć|odrzucić} {#żeton|żetony|żetonów}"); break;
        case CostKey::CostHand: said("discard your whole hand", "{!odrzuć|odrzucić} całą rękę"); break;
        case CostKey::CostInstant:
            said("discard the instant {0}", "{!odrzuć|odrzucić} żeton {0}", telling_.abilityNames(part.parts, false));
            break;
        case CostKey::CostMarker:
            said("spend the {0} marker", "{!wydaj|wydać} znacznik {0}", telling_.markerNames(part.parts, true));
            break;
        }
    }
    return allOf(parts);
}

// What is named only once is chosen where it is named: "destroy a chosen unit". Otherwise the choice is announced.
QString RuleSentences::sentences(Manner manner) {
    const Word when = whenOf(telling_.rule);
    const bool may = telling_.rule.has(Word::Optional) || (wordIs(when, Property::Activated) && !telling_.cast.action);
    const bool describesState = hasLastingStep(telling_.rule);
    QStringList lead{frequency(telling_.rule, telling_.cast.action),
                     manner.follows ? say("after that", "następnie") : occasion()};
    if (telling_.rule.has(Word::EachEdge)) {
        lead << say("for each edge with ", "dla każdej ścianki ") +
                    edgeMarkName(telling_.rule.choiceOf(Word::EachEdge, Word::EachLink));
    }
    telling_.infinitive = may;
    QStringList clauses;
    if (manner.announceSelf) {
        clauses << fill("choose a unit of yours", "{!wybierz|wybrać} własną jednostkę", {{}, 0, may});
        telling_.cast.self.full = telling_.cast.self.brief;
    }
    QStringList conditions;
    if (const Word zone = telling_.rule.choiceOf(Word::WhileIn, Word::Item); zone != Word::Item) {
        conditions << say("this tile is ", "ten żeton jest ") + inZone(zone, youPhrase());
    }
    for (const Word key : {Word::If, Word::Unless}) {
        for (const Term& selector : telling_.rule.partsOf(key)) {
            conditions << ConditionClauses(telling_).condition(selector, key == Word::If);
        }
    }
    if (!conditions.isEmpty()) {
        lead << (when == Word::WhenAlways ? say("while ", "dopóki ") : say("if ", "jeśli ")) + allOf(conditions);
    }
    const QString price = cost();
    telling_.infinitive = (may || !price.isEmpty()) && !describesState;
    telling_.youAct = !describesState;
    if (const Term* target = telling_.rule.find(Word::Target)) {
        const Term* from = target->find(Word::From);
        const auto steps = telling_.rule.partsOf(Word::Do);
        const bool onlySwaps =
            steps.size() == 1 && steps.front().has(Word::DoSwap) && soleReach(*target) == Word::ReachAnywhere;
        const bool twoChoices = from != nullptr && from->has(Word::Choose) && target->has(Word::Choose) && !onlySwaps;
        if (twoChoices) {
            clauses << phrases_.choice(*from);
            telling_.origin.full = telling_.origin.brief =
                nounPhrase(Noun::Unit).before(say("first", "pierwszy")).definite();
        } else if (from != nullptr) {
            telling_.origin.full = telling_.origin.brief = phrases_.phrase(*from, Article::Some);
        }
        if (target->has(Word::Choose) && (manner.announceTarget || twoChoices)) {
            const QScopedValueRollback afterMay(telling_.infinitive, telling_.infinitive || (may && price.isEmpty()));
            clauses << phrases_.choice(*target);
            telling_.target = phrases_.referent(*target);
            telling_.target.brief = twoChoices && telling_.target.what == Word::WhatUnit
                                        ? nounPhrase(Noun::Unit).before(say("second", "drugi")).definite()
                                        : telling_.target.brief;
            telling_.target.full = telling_.target.brief;
            telling_.latest =
                !twoChoices && target->numberOf(Word::Choose) == 1 && !describesState ? &telling_.target : nullptr;
        } else {
            telling_.target = phrases_.referent(*target);
        }
    }
    // These occasions name nobody else, so "it" is clear.
    const bool namesOnlySelf = when == Word::WhenDestroyed || when == Word::WhenPlaced || when == Word::WhenMoved;
    if (namesOnlySelf && telling_.cast.self.mentions == 1 && conditions.isEmpty() && price.isEmpty() &&
        !telling_.rule.has(Word::Who) && !telling_.rule.has(Word::By) && !telling_.rule.has(Word::Target)) {
        telling_.latest = &telling_.cast.self;
    }
    const QStringList told = StepClauses(telling_).steps();
    QString body = when == Word::WhenAlways || (describesState && told.size() > 2) ? told.join("; ") : inSequence(told);
    if (!clauses.isEmpty()) {
        body = clauses.join(", ") + (describesState ? "; " : told.size() > 1 ? ", " : say(" and ", " i ")) + body;
    }
    if (describesState && (may || !price.isEmpty())) {
        body = (!price.isEmpty()     ? price + ": "
                : !clauses.isEmpty() ? QString()
                                     : say("decide that ", "sprawić, że ")) +
               body;
    } else if (!price.isEmpty()) {
        body = price + say(" to ", ", aby ") + body;
    }
    // Polish sets off a clause with a comma, but not a phrase of time.
    lead.removeAll(QString());
    QString text;
    const auto isClause = [](const QString& part) {
        return part.startsWith("gdy ") || part.startsWith("jeśli ") || part.startsWith("dopóki ") ||
               part.startsWith("zamiast ");
    };
    for (int i = 0; i < lead.size(); ++i) {
        const bool comma = currentLanguage() == Language::English || isClause(lead[i]) || isClause(lead.value(i + 1));
        text += lead[i] + (comma ? ", " : " ");
    }
    QStringList all{sentence(text + (may ? say("you may ", "możesz ") : "") + body)};
    if (const Term* target = telling_.rule.find(Word::Target);
        target != nullptr && (target->has(Word::IfAny) || hangsOnItsTarget(telling_.rule))) {
        const Blanks missing{{ConditionClauses(telling_).condition(*target, false)}};
        all << (target->has(Word::IfAny)
                    ? fill("If {0}, the rest still happens.", "Jeśli {0}, reszta i tak się dzieje.", missing)
                    : fill("If {0}, none of this happens.", "Jeśli {0}, nic z tego się nie dzieje.", missing));
    }
    if (telling_.rule.has(Word::Repeat) && !may && placesItself(telling_.rule)) {
        all << say("Do this for each such tile.", "Zrób tak z każdym takim żetonem.");
    } else if (telling_.rule.has(Word::Repeat)) {
        all << (may ? say("You may repeat this.", "Możesz to powtarzać.")
                    : say("This repeats for as long as it can.", "Powtarza się to, dopóki jest to możliwe."));
    }
    if (telling_.rule.has(Word::BetweenSteps)) {
        all << say("This may be done between the steps of a move.", "Można to zrobić między krokami Ruchu.");
    }
    if (telling_.rule.has(Word::Shared)) {
        all << say("The limit is shared by all your tiles.", "Limit jest wspólny dla wszystkich twoich żetonów.");
    }
    return all.join(' ');
}

} // namespace

QString ruleSentences(const Definitions& definitions, const Term& rule, const Cast& cast, const Term* before) {
    Telling draft(definitions, rule, cast);
    if (rule.partsOf(Word::Do).empty()) {
        const QString when =
            whenOf(rule) == Word::WhenTurn ? say("in your turn", "w twojej turze") : RuleSentences(draft).occasion();
        return when.isEmpty() ? when
                              : sentence(say("it applies ", when.startsWith("gdy ") ? "działa, " : "działa ") + when);
    }
    RuleSentences(draft).sentences({});
    const Term* target = rule.find(Word::Target);
    const bool exchanges = rule.partsOf(Word::Do).front().has(Word::DoExchange);
    const bool plainChoice = target != nullptr && target->numberOf(Word::Choose) == (exchanges ? 2 : 1) &&
                             !target->has(Word::UpTo) && !(isGround(whatOf(*target)) && hasLastingStep(rule));
    const bool follows = before != nullptr && whenOf(*before) == whenOf(rule) &&
                         wordIs(whenOf(rule), Property::Routine) && !before->has(Word::If) &&
                         !before->has(Word::Unless) && !rule.has(Word::Limit) && !rule.has(Word::Whose) &&
                         !before->has(Word::Whose);
    Telling telling(definitions, rule, cast);
    return RuleSentences(telling).sentences({.announceSelf = cast.selfIsPicked && draft.cast.self.mentions > 1,
                                             .announceTarget = draft.target.mentions != 1 || !plainChoice,
                                             .follows = follows});
}

} // namespace hexwright
