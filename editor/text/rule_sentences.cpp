#include "editor/text/narrator.h"

namespace hexwright {
namespace {

bool isActivated(Word when) {
    return when == Word::WhenTurn || when == Word::WhenAfterDraw || when == Word::WhenInHand ||
           when == Word::WhenOrdered;
}

Phrase counterpart(Word when) {
    Phrase unit = nounPhrase(Noun::Unit);
    switch (when) {
    case Word::WhenHit:
    case Word::WhenWounded:
    case Word::WhenDestroyed: return unit.before(say("attacking", "atakujący")).definite();
    case Word::WhenHitting: return unit.before(say("", "trafiony")).then(say("hit", "")).definite();
    case Word::WhenWounding: return unit.before(say("wounded", "zraniony")).definite();
    case Word::WhenKilling: return unit.before(say("destroyed", "zniszczony")).definite();
    case Word::WhenTaking: return unit.before(say("", "przejęty")).then(say("taken", "")).definite();
    default: return unit.before(say("other", "drugi")).definite();
    }
}

// In the instrumental: "with a shot", "by a shot".
QString hitKinds(const Term& rule) {
    QStringList kinds;
    for (const Term& kind : rule.partsOf(Word::By)) {
        switch (kind.word) {
        case Word::ByMelee: kinds << say("a melee attack", "Ciosem"); break;
        case Word::ByShot: kinds << say("a shot", "Strzałem"); break;
        case Word::ByAttack: kinds << say("an attack", "atakiem"); break;
        case Word::ByBlast: kinds << say("an explosion", "eksplozją"); break;
        case Word::ByInstant: kinds << say("an instant", "żetonem Natychmiastowym"); break;
        default: kinds << say("an ability", "cechą"); break;
        }
    }
    return anyOf(kinds);
}

QString edgeMarkName(Word mark) {
    switch (mark) {
    case Word::EachMelee: return say("a melee attack", "z Ciosem");
    case Word::EachRanged: return say("a shot", "ze Strzałem");
    case Word::EachPiercing: return say("a piercing shot", "ze Strzałem Gaussa");
    case Word::EachArmor: return say("armor", "z Pancerzem");
    case Word::EachNet: return say("a net", "z Siecią");
    default: return say("a link", "z połączeniem");
    }
}

QString frequency(const Term& rule, bool action) {
    const Word when = whenOf(rule);
    const bool limitedByDefault = !action && (when == Word::WhenTurn || when == Word::WhenAfterDraw);
    const Word limit = rule.choiceOf(Word::Limit, limitedByDefault ? Word::LimitTurn : Word::LimitNone);
    const int times = rule.numberOf(Word::Times, 1);
    const Blanks often{{times == 1 ? say("once", "raz") : fill("up to {#} times", "do {#} razy", {{}, times})}};
    const bool inTurn = when == Word::WhenTurn && !action;
    switch (limit) {
    case Word::LimitTurn:
        return inTurn                                      ? fill("{0} in your turn", "{0} w swojej turze", often)
               : when == Word::WhenAfterDraw && times == 1 ? QString()
                                                           : fill("{0} a turn", "{0} na turę", often);
    case Word::LimitBattle:
        return fill("{0} a battle", "{0} na Bitwę", often) + (inTurn ? say(", in your turn", ", w swojej turze") : "");
    case Word::LimitGame:
        return fill("{0} a game", "{0} na grę", often) + (inTurn ? say(", in your turn", ", w swojej turze") : "");
    default: return inTurn ? say("in your turn", "w swojej turze") : QString();
    }
}

bool hasLastingStep(const Term& rule) {
    bool found = false;
    if (const Term* steps = rule.find(Word::Do)) {
        forEachTerm(*steps, [&](const Term& term) {
            found |= term.word != Word::Item && infoOf(term.word).role == Role::Lasting;
        });
    }
    return found;
}

QString inSequence(const QStringList& clauses) {
    return clauses.size() < 2
               ? clauses.join("")
               : clauses.first(clauses.size() - 1).join(", ") + say(", then ", ", a potem ") + clauses.last();
}

} // namespace

Narrator::Narrator(const Definitions& definitions, const Term& rule, Cast cast)
    : definitions_(definitions), rule_(rule), cast_(std::move(cast)) {
    other_.full = other_.brief = counterpart(whenOf(rule));
    subject_.full = subject_.brief =
        nounPhrase(Noun::Unit).before(say("that", cast_.self.what == Word::WhatUnit ? "dany" : "ten"));
    origin_.full = origin_.brief = cast_.self.brief;
    target_.full = target_.brief = thatOne(Noun::Unit);
}

QString Narrator::occasion() {
    const Word when = whenOf(rule_);
    const auto who = [&]() -> Phrase {
        if (const Term* selector = rule_.find(Word::Who)) {
            Term anywhere = *selector;
            if (when == Word::WhenEntering && soleReach(*selector) == Word::ReachHere) {
                std::erase_if(anywhere.parts, [](const Term& part) { return part.word == Word::Reach; });
            }
            return phrase(anywhere, Article::Some);
        }
        if (cast_.self.what == Word::WhatUnit) {
            return cast_.self.mention();
        }
        const QString where = cast_.self.what == Word::WhatPlayer ? say("of yours", "po twojej stronie")
                              : when == Word::WhenEntering        ? QString()
                                                                  : say("on this cell", "na tym polu");
        return nounPhrase(Noun::Unit).indefinite().then(where);
    };
    const QString kinds = hitKinds(rule_);
    const QString with = kinds.isEmpty() ? kinds : say("with ", "") + kinds;
    const QString by = (kinds.isEmpty() ? kinds : say("by ", "") + kinds) +
                       (cast_.onEdge && when == Word::WhenHit ? say(" at this edge", " w tę ściankę") : "");
    const bool here = cast_.self.what != Word::WhatUnit && cast_.self.what != Word::WhatPlayer &&
                      (!rule_.has(Word::Who) || soleReach(*rule_.find(Word::Who)) == Word::ReachHere);
    switch (when) {
    case Word::WhenAfterDraw: return say("straight after drawing", "zaraz po dobraniu żetonów");
    case Word::WhenInHand:
        return say("instead of placing this tile as usual", "zamiast wystawiać ten żeton jak zwykle");
    case Word::WhenOrdered: return say("on an order", "na Rozkaz");
    case Word::WhenPhase:
        return fill("in phase {#} of a battle", "w segmencie Inicjatywy {#}", {{}, rule_.numberOf(Word::Phase)});
    case Word::WhenAttacking: return fill("when {0} attacks", "gdy {0} atakuje", {{who()}});
    case Word::WhenHitting:
        return fill("when {0} hits a unit {1}", "gdy {0} trafia inną jednostkę {1}", {{who(), with}});
    case Word::WhenHit: return fill("when {0} is hit {1}", "gdy {0} zostaje {0~trafiony} {1}", {{who(), by}});
    case Word::WhenWounding:
        return fill("when {0} wounds a unit {1}", "gdy {0} rani inną jednostkę {1}", {{who(), with}});
    case Word::WhenWounded: return fill("when {0} is wounded {1}", "gdy {0} zostaje {0~zraniony} {1}", {{who(), by}});
    case Word::WhenKilling: return fill("when {0} destroys an enemy {1}", "gdy {0} niszczy wroga {1}", {{who(), with}});
    case Word::WhenDestroyed:
        return fill("when {0} is destroyed {1}", "gdy {0} zostaje {0~zniszczony} {1}", {{who(), by}});
    case Word::WhenPlaced: return fill("when {0} is placed", "gdy {0} zostaje {0~wystawiony}", {{who()}});
    case Word::WhenMoved: return fill("when {0} moves to another cell", "gdy {0} zmienia pole", {{who()}});
    case Word::WhenEntering:
        return here ? fill("when {0} enters this cell", "gdy na to pole trafia {0}", {{who()}})
                    : fill("when {0} enters a cell", "gdy {0} trafia na nowe pole", {{who()}});
    case Word::WhenTaking:
        return fill("when {0} takes control of a unit", "gdy {0} przejmuje kontrolę nad inną jednostką", {{who()}});
    case Word::WhenTurnStart: return say("at the start of your turn", "na początku swojej tury");
    case Word::WhenTurnEnd: return say("at the end of your turn", "na końcu swojej tury");
    case Word::WhenBattleStart: return say("at the start of a battle", "na początku Bitwy");
    case Word::WhenBattleEnd: return say("at the end of a battle", "na końcu Bitwy");
    case Word::WhenAfterBattle: return say("after a battle", "po Bitwie");
    default: return {};
    }
}

QString Narrator::cost() {
    QStringList parts;
    for (const Term& part : rule_.partsOf(Word::Cost)) {
        const auto said = [&](const char* english, const char* polish, const Phrase& detail = {}) {
            parts << fill(english, polish, {{detail}, part.number, infinitive_});
        };
        switch (part.word) {
        case Word::CostHealth:
            said("pay {#} of your HQ's health", "{!wydaj|wydać} {#punkt|punkty|punktów} Wytrzymałości Sztabu");
            break;
        case Word::CostWounds:
            said("deal {#wound|wounds} to {0}", "{!zadaj|zadać} {#Ranę|Rany|Ran} {0:dat}", cast_.self.mention());
            break;
        case Word::CostDiscard: said("discard {#tile|tiles}", "{!odrzuć|odrzucić} {#żeton|żetony|żetonów}"); break;
        case Word::CostHand: said("discard your whole hand", "{!odrzuć|odrzucić} całą rękę"); break;
        default: said("spend the {0} marker", "{!wydaj|wydać} znacznik {0}", markerNames(part.parts, true)); break;
        }
    }
    return allOf(parts);
}

// What is named only once is chosen where it is named: "destroy a chosen unit". Otherwise the choice is announced.
QString Narrator::sentences(bool announceSelf, bool announceTarget) {
    const Word when = whenOf(rule_);
    const bool may = rule_.has(Word::Optional) || (isActivated(when) && !cast_.action);
    const bool describesState = hasLastingStep(rule_);
    QStringList lead{frequency(rule_, cast_.action), follows_ ? say("after that", "następnie") : occasion()};
    if (rule_.has(Word::EachEdge)) {
        lead << say("for each edge with ", "dla każdej ścianki ") +
                    edgeMarkName(rule_.choiceOf(Word::EachEdge, Word::EachLink));
    }
    infinitive_ = may;
    QStringList clauses;
    if (announceSelf) {
        clauses << fill("choose a unit of yours", "{!wybierz|wybrać} własną jednostkę",
                        {{}, 0, may && !describesState});
        cast_.self.full = cast_.self.brief;
    }
    QStringList conditions;
    for (const Word key : {Word::If, Word::Unless}) {
        for (const Term& selector : rule_.partsOf(key)) {
            conditions << condition(selector, key == Word::If);
        }
    }
    if (!conditions.isEmpty()) {
        lead << (when == Word::WhenAlways ? say("while ", "dopóki ") : say("if ", "jeśli ")) + allOf(conditions);
    }
    const QString price = cost();
    infinitive_ = (may || !price.isEmpty()) && !describesState;
    if (const Term* target = rule_.find(Word::Target)) {
        const Term* from = target->find(Word::From);
        const bool twoChoices = from != nullptr && from->has(Word::Choose) && target->has(Word::Choose);
        if (twoChoices) {
            clauses << choice(*from);
            origin_.full = origin_.brief = nounPhrase(Noun::Unit).before(say("first", "pierwszy")).definite();
        } else if (from != nullptr) {
            origin_.full = origin_.brief = phrase(*from, Article::Some);
        }
        if (target->has(Word::Choose) && (announceTarget || twoChoices)) {
            clauses << choice(*target);
            target_ = referent(*target);
            target_.brief = twoChoices && target_.what == Word::WhatUnit
                                ? nounPhrase(Noun::Unit).before(say("second", "drugi")).definite()
                                : target_.brief;
            target_.full = target_.brief;
            latest_ = !twoChoices && target->numberOf(Word::Choose) == 1 && !describesState ? &target_ : nullptr;
        } else {
            target_ = referent(*target);
        }
    }
    // These occasions name nobody else, so "it" is clear.
    const bool namesOnlySelf = when == Word::WhenDestroyed || when == Word::WhenPlaced || when == Word::WhenMoved;
    if (namesOnlySelf && cast_.self.mentions == 1 && conditions.isEmpty() && price.isEmpty() && !rule_.has(Word::Who) &&
        !rule_.has(Word::By) && !rule_.has(Word::Target)) {
        latest_ = &cast_.self;
    }
    const QStringList told = steps();
    QString body = when == Word::WhenAlways ? told.join("; ") : inSequence(told);
    if (!clauses.isEmpty()) {
        body = clauses.join(", ") + (describesState ? "; " : told.size() > 1 ? ", " : say(" and ", " i ")) + body;
    }
    if (describesState && (may || !price.isEmpty())) {
        body = (price.isEmpty() ? say("use this ability", "użyć tej cechy") : price) + ": " + body;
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
    if (rule_.has(Word::Repeat)) {
        all << (may ? say("You may repeat this.", "Możesz to powtarzać.")
                    : say("This repeats for as long as it can.", "Powtarza się to, dopóki jest to możliwe."));
    }
    if (rule_.has(Word::Shared)) {
        all << say("The limit is shared by all your tiles.", "Limit jest wspólny dla wszystkich twoich żetonów.");
    }
    return all.join(' ');
}

QString Narrator::tell(const Definitions& definitions, const Term& rule, const Cast& cast, const Term* before) {

    if (rule.partsOf(Word::Do).empty()) {
        Narrator reminder(definitions, rule, cast);
        const QString when =
            whenOf(rule) == Word::WhenTurn ? say("in your turn", "w twojej turze") : reminder.occasion();
        return when.isEmpty() ? when
                              : sentence(say("it applies ", when.startsWith("gdy ") ? "działa, " : "działa ") + when);
    }
    Narrator draft(definitions, rule, cast);
    draft.sentences(false, false);
    const Term* target = rule.find(Word::Target);
    const bool plainChoice = target != nullptr && target->numberOf(Word::Choose) == 1 && !target->has(Word::UpTo);
    Narrator narrator(definitions, rule, cast);
    narrator.follows_ = before != nullptr && whenOf(*before) == whenOf(rule) && whenOf(rule) >= Word::WhenTurnStart &&
                        !before->has(Word::If) && !before->has(Word::Unless) && !rule.has(Word::Limit);
    return narrator.sentences(cast.selfIsPicked && draft.cast_.self.mentions > 1,
                              draft.target_.mentions != 1 || !plainChoice);
}

} // namespace hexwright
