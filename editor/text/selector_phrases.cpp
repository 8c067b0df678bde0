#include "editor/text/selector_phrases.h"

#include "editor/text/condition_clauses.h"

namespace hexwright {
namespace {

Phrase headOf(const Term& selector) {
    const Word side = selector.choiceOf(Word::Side, Word::SideAny);
    switch (as<What>(whatOf(selector))) {
    case What::WhatCell: return nounPhrase(Noun::Cell);
    case What::WhatEmpty: return nounPhrase(Noun::Cell).before(say("empty", "wolny"));
    case What::WhatFoundation: return nounPhrase(Noun::Foundation);
    case What::WhatPlayer:
        return nounPhrase(side == Word::SideEnemy  ? Noun::Opponent
                          : side == Word::SideAlly ? Noun::Ally
                                                   : Noun::Player);
    case What::WhatUnit: break;
    }
    std::vector<Noun> kinds;
    for (const Word key : {Word::Kind, Word::Is}) {
        for (const Term& kind : selector.partsOf(key)) {
            if (infoOf(kind.word).group == Group::Kind) {
                kinds.push_back(nounOfKind(kind.word));
            }
        }
    }
    return kinds.empty() || kinds.size() == wordsOf(Group::Kind).size() ? nounPhrase(Noun::Unit) : anyOfNouns(kinds);
}

// The qualities that are told after the noun.
void addState(Phrase& result, Word quality, bool holds) {
    if (quality == Word::IsKin) {
        result.then(holds ? say("of this tile's owner", "właściciela tego żetonu")
                          : say("of another owner", "innego właściciela"));
    } else if (quality == Word::IsFought) {
        result.then(holds ? say("done attacking", "po ataku") : say("yet to attack", "przed atakiem"));
    } else if (quality == Word::IsDoomed) {
        result.after(holds ? say("about to fall", "ginący") : say("not about to fall", "nieginący"), {});
    } else if (quality == Word::IsDisarmed) {
        result.after(holds ? say("unable", "niezdolny") : say("able", "zdolny"), say("to attack", "do ataku"));
    }
}

// Whether words will follow the noun, so that "other than an HQ" must be kept apart from them.
bool goesOn(const Term& selector) {
    const Word reach = soleReach(selector);
    const bool close = reach == Word::ReachAdjacent || (reach == Word::ReachLinked && !selector.has(Word::Distance));
    return (reach != Word::ReachAnywhere && (!close || selector.has(Word::From))) ||
           std::ranges::any_of(std::array{Word::Tag, Word::NoTag, Word::Marker, Word::NoMarker, Word::Ability,
                                          Word::MinWounds, Word::MaxWounds, Word::Having},
                               [&](Word key) { return selector.has(key); });
}

QString whoChooses(Word chooser) {
    switch (as<Chooser>(chooser)) {
    case Chooser::ChooserOwner: return say("(its owner chooses)", "(wybiera właściciel)");
    case Chooser::ChooserOpponent: return say("(your opponent chooses)", "(wybiera przeciwnik)");
    case Chooser::ChooserYou: break;
    }
    return {};
}

// What a player picks: "one enemy unit", "up to 3 HQs". Polish says "wybrany", which needs no plural.
Phrase picked(Phrase thing, const Term& selector) {
    const int number = selector.numberOf(Word::Choose);
    const bool upTo = selector.has(Word::UpTo);
    if (number == 1) {
        if (selector.has(Word::First)) {
            thing.definite().then(say("(in one direction)", "(w wybranym kierunku)"));
        } else {
            thing.before(say(whatOf(selector) == Word::WhatEmpty ? "any" : "one", "wybrany"));
        }
        return thing.then(upTo ? say("(if you wish)", "(jeśli chcesz)") : "");
    }
    if (currentLanguage() == Language::English) {
        return (upTo ? "up to " : "") + counted(number, thing);
    }
    return thing.before("wybrany").before("każdy").then(QString(upTo ? "(najwyżej %1)" : "(łącznie %1)").arg(number));
}

bool looksSeveralWays(const Term& selector, bool alongEdge) {
    return selector.has(Word::Heading) ? selector.partsOf(Word::Heading).size() > 1 : !alongEdge;
}

// What `first` finds when nobody chooses: one in each line, or else all that are equally near.
Phrase nearestOnes(Phrase thing, const Term& selector, Article article, bool alongEdge) {
    const bool inLines = selector.lists(Word::Reach, Word::ReachLine) || selector.lists(Word::Reach, Word::ReachLinked);
    const QString ways =
        inLines && looksSeveralWays(selector, alongEdge) ? say("in each direction", "w każdym kierunku") : "";
    if (article == Article::Bare) {
        return thing.then("(" + (say("only the nearest ", "liczy się tylko najbliższy cel ") + ways).trimmed() + ")");
    }
    const QString note = inLines ? ways : say("or all that are equally near", "przy równej odległości: każdy taki cel");
    thing.before(say("nearest", "najbliższy")).definite();
    return article == Article::Some || note.isEmpty() ? thing : thing.then("(" + note + ")");
}

QString negated(const QString& adjective) {
    return say("un", "nie") + adjective;
}

} // namespace

Noun nounOfKind(Word kind) {
    switch (as<UnitKind>(kind)) {
    case UnitKind::KindHq: return Noun::Hq;
    case UnitKind::KindWarrior: return Noun::Warrior;
    case UnitKind::KindModule: return Noun::Module;
    case UnitKind::KindImplant: return Noun::Implant;
    }
    return Noun::Unit;
}

QString tagName(const Definitions& definitions, const std::string& tag) {
    for (const Definition& ability : definitions.abilities) {
        for (const Term& step :
             ability.body.has(Word::Target) ? std::span<const Term>() : ability.body.partsOf(Word::Do)) {
            const auto given = step.partsOf(Word::DoAddTag);
            if (given.size() == 1 && given.front().name == tag && !ability.name.empty()) {
                return quoted(nameOf(ability));
            }
        }
    }
    return quoted(QString::fromStdString(tag));
}

QString qualityAdjective(Word quality) {
    switch (as<Quality>(quality)) {
    case Quality::IsNetted: return say("netted", "zasieciowany");
    case Quality::IsWounded: return say("wounded", "ranny");
    case Quality::IsTakenOver: return say("taken over", "zeskoperowany");
    case Quality::IsControlled: return say("controlled", "przejęty");
    case Quality::IsArmored: return say("armored", "opancerzony");
    case Quality::IsInner: return say("inner", "wewnętrzny");
    case Quality::IsDisarmed:
    case Quality::IsKin:
    case Quality::IsFought:
    case Quality::IsDoomed:
    case Quality::IsSelf:
    case Quality::IsInTurn:
    case Quality::IsInBattle: break;
    }
    return {};
}

QString sideAdjective(Word side) {
    switch (as<Side>(side)) {
    case Side::SideOwn: return say("", "własny");
    case Side::SideFriend: return say("friendly", "przyjazny");
    case Side::SideAlly: return say("allied", "sojuszniczy");
    case Side::SideEnemy: return say("enemy", "wrogi");
    case Side::SideAny: break;
    }
    return {};
}

// The noun with the adjectives that stand before it.
Phrase SelectorPhrases::described(const Term& selector) {
    telling_.othersNamed = true;
    Phrase result = headOf(selector);
    const Word side = selector.choiceOf(Word::Side, Word::SideAny);
    if (whatOf(selector) != Word::WhatPlayer || side == Word::SideFriend) {
        result.before(sideAdjective(side)).then(side == Word::SideOwn ? say("of yours", "") : "");
    }
    for (const Term& quality : selector.partsOf(Word::Is)) {
        result.before(qualityAdjective(quality.word).replace(' ', '-'));
    }
    for (const Word quality : {Word::IsNetted, Word::IsWounded, Word::IsControlled, Word::IsArmored}) {
        result.before(selector.lists(Word::Not, quality) ? negated(qualityAdjective(quality)) : "");
    }
    result.before(selector.lists(Word::Not, Word::IsInner) ? say("outer", "skrajny") : "");
    const bool plainlyOther = soleReach(selector) == Word::ReachAdjacent && !selector.has(Word::From);
    return result.before(selector.lists(Word::Not, Word::IsSelf) && !plainlyOther ? say("other", "inny") : "");
}

// "that is not next to your HQ"
void SelectorPhrases::excludePlace(Phrase& result, const Term& except) {
    const Word reach = soleReach(except);
    if (reach == Word::ReachAttacked) {
        result.after(say("", "nietrafiany"), fill("that the usual attacks of {0} do not hit", "zwykłym atakiem {0:gen}",
                                                  {{measuredFrom(except)}}));
    } else {
        result.after(say("that is not", result.gender == Gender::Neuter ? "nieleżący" : "niestojący"),
                     place(except, reach));
    }
}

// "other than an HQ"
void SelectorPhrases::exclude(Phrase& result, const Term& selector) {
    std::vector<Phrase> excluded;
    for (const Term& kind : selector.partsOf(Word::Not)) {
        if (infoOf(kind.word).group == Group::Kind) {
            const bool ordinary = kind.word == Word::KindHq && selector.has(Word::OpenHqs);
            excluded.push_back(
                nounPhrase(nounOfKind(kind.word)).before(ordinary ? say("ordinary", "zwykły") : "").indefinite());
        }
    }
    const Term* except = selector.find(Word::Except);
    const bool byPlace = except != nullptr && whatOf(selector) != Word::WhatPlayer && saysOnlyWhere(*except) &&
                         wordIs(soleReach(*except), Property::Nearby);
    if (except != nullptr && !byPlace) {
        const Phrase other = phrase(*except, Article::Some);
        excluded.push_back(other);
        excluded.back().forms[static_cast<std::size_t>(Form::Few)] = other.in(Form::Nom);
        excluded.back().forms[static_cast<std::size_t>(Form::Many)] = other.in(Form::Gen);
    }
    const auto listed = [&](Form form) {
        QStringList names;
        for (const Phrase& one : excluded) {
            names << one.in(form);
        }
        return names.join(say(" or ", " i "));
    };
    if (!excluded.empty() && (byPlace || goesOn(selector))) {
        const QString lead = say("(not ", "(z wyjątkiem ");
        result.then(lead + listed(Form::Gen) + ')', lead + listed(Form::Many) + ')');
    } else if (!excluded.empty()) {
        result.after(say("other", "inny"), say("than", "niż")).then(listed(Form::Nom), listed(Form::Few));
    }
    if (byPlace) {
        excludePlace(result, *except);
    }
}

// Adds what stands after the noun and its place.
Phrase& SelectorPhrases::qualify(Phrase& result, const Term& selector) {
    for (const Word key : {Word::Is, Word::Not}) {
        for (const Term& quality : selector.partsOf(key)) {
            addState(result, quality.word, key == Word::Is);
        }
    }
    exclude(result, selector);
    QStringList provisos;
    for (const Term& part : selector.parts) {
        QStringList tags;
        for (const Term& tag : part.parts) {
            tags << tagName(telling_.definitions, tag.name);
        }
        switch (as<SelectorKey>(part.word)) {
        case SelectorKey::Tag: result.then(say("of type ", "typu ") + anyOf(tags)); break;
        case SelectorKey::NoTag: result.then(say("not of type ", "spoza typu ") + anyOf(tags)); break;
        case SelectorKey::Marker:
            result.then(fill("with the {0} marker", "ze znacznikiem {0}", {{telling_.markerNames(part.parts, false)}}));
            break;
        case SelectorKey::NoMarker:
            result.then(fill("with no {0} marker", "bez znacznika {0}", {{telling_.markerNames(part.parts, false)}}));
            break;
        case SelectorKey::Ability:
            result.then(say("with ", "z cechą ") + telling_.abilityNames(part.parts, false));
            break;
        case SelectorKey::MinWounds:
            result.then(
                fill("with at least {#wound|wounds}", "z co najmniej {#Raną|Ranami|Ranami}", {{}, part.number}));
            break;
        case SelectorKey::MaxWounds:
            result.then(part.number == 0 ? say("with no wounds", "bez Ran")
                                         : fill("with at most {#wound|wounds}", "z najwyżej {#Raną|Ranami|Ranami}",
                                                {{}, part.number}));
            break;
        case SelectorKey::Having: {
            if (const QString beside = neighbourhood(part); !beside.isEmpty()) {
                result.then(beside);
                break;
            }
            const Phrase candidate = headOf(selector).before(say("that", "dany"));
            const Referent self = std::exchange(telling_.cast.self, {candidate, candidate, whatOf(selector)});
            provisos << ConditionClauses(telling_).condition(part);
            telling_.cast.self = self;
            break;
        }
        case SelectorKey::Except:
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
        case SelectorKey::AtMost:
        case SelectorKey::Side:
        case SelectorKey::Kind:
        case SelectorKey::Is:
        case SelectorKey::Not: break; // told elsewhere in the phrase
        }
    }
    if (selector.lists(Word::Not, Word::IsTakenOver)) {
        provisos << fill("no Scoper holds it", "nie jest {0~zeskoperowany}", {{result}});
    }
    if (selector.lists(Word::Is, Word::IsInBattle) || selector.lists(Word::Not, Word::IsInBattle)) {
        provisos << (selector.lists(Word::Is, Word::IsInBattle) ? say("a battle is on", "trwa Bitwa")
                                                                : say("no battle is on", "nie trwa Bitwa"));
    }
    if (selector.lists(Word::Is, Word::IsInTurn) || selector.lists(Word::Not, Word::IsInTurn)) {
        provisos << (selector.lists(Word::Is, Word::IsInTurn)
                         ? say("it is that player's turn", "trwa tura tego gracza")
                         : say("it is not that player's turn", "nie trwa tura tego gracza"));
    }
    if (selector.lists(Word::Is, Word::IsSelf)) {
        provisos << fill("it is {0}", "jest to {0}", {{telling_.cast.self.mention()}});
    }
    return provisos.isEmpty() ? result : result.then(fill("(if {0})", "(o ile {0})", {{allOf(provisos)}}));
}

// A step that narrows a target not yet named is told as one selector: "each enemy unit with the marker".
std::optional<Term> SelectorPhrases::narrowedTarget(const Term& selector) {
    const Term* target = telling_.rule.find(Word::Target);
    if (target == nullptr || soleReach(selector) != Word::ReachTarget || selector.parts.size() == 1 ||
        telling_.target.mentions > 0 || soleReach(*target) != Word::ReachAnywhere ||
        !saysOnly(*target, {Word::Reach, Word::Side, Word::Kind, Word::Tag, Word::Marker}) ||
        selector.has(Word::What)) {
        return std::nullopt;
    }
    Term merged = *target;
    for (const Term& part : without(selector, Word::Reach).parts) {
        if (merged.has(part.word)) {
            return std::nullopt;
        }
        merged.parts.push_back(part);
    }
    return merged;
}

Phrase SelectorPhrases::phrase(const Term& selector, Article article) {
    if (const std::optional<Term> merged = narrowedTarget(selector)) {
        return phrase(*merged, article);
    }
    const Word reach = soleReach(selector);
    const bool ground = isGround(whatOf(selector));
    const bool own = selector.choiceOf(Word::Side, Word::SideAny) == Word::SideOwn;
    if (whatOf(selector) == Word::WhatPlayer && (own || (reach == Word::ReachSelf && !selector.has(Word::Side)))) {
        return !own && telling_.cast.self.what == Word::WhatPlayer ? telling_.cast.self.mention() : youPhrase();
    }
    Referent* known = telling_.named(reach);
    if (known != nullptr && (known->what == whatOf(selector) || !selector.has(Word::What)) &&
        (ground || !isGround(known->what) || selector.parts.size() == 1)) {
        Phrase it = known->mention();
        const QStringList provisos = ConditionClauses(telling_).predicates(selector, it, true);
        return provisos.isEmpty() ? it : it.then(fill("(if it {0})", "(o ile {0})", {{allOf(provisos)}}));
    }
    const int chosen = selector.numberOf(Word::Choose);
    if (own && reach == Word::ReachAnywhere && chosen == 0 && article != Article::Bare &&
        selector.partsOf(Word::Kind).size() == 1 && selector.lists(Word::Kind, Word::KindHq)) {
        Phrase hq = nounPhrase(Noun::Hq).before(
            selector.lists(Word::Not, Word::IsNetted) ? negated(qualityAdjective(Word::IsNetted)) : "");
        const QString subject = Phrase(hq).before(say("your", "twój")).in(Form::Nom);
        hq.before(say("your", telling_.youAct ? "swój" : "twój")).forms.front() = subject;
        return qualify(hq, selector);
    }
    Phrase result = described(selector);
    const bool close = reach == Word::ReachAdjacent || (reach == Word::ReachLinked && !selector.has(Word::Distance));
    if (close && !selector.has(Word::From)) {
        telling_.cast.self.mentions += telling_.cast.selfIsPicked ? 2 : 0;
        result.before(reach == Word::ReachLinked ? say("linked", "podłączony") : say("adjacent", "sąsiedni"));
        qualify(result, selector);
    } else if (whatOf(selector) == Word::WhatEmpty && known == &telling_.other &&
               whenOf(telling_.rule) == Word::WhenKilling) {
        result.then(fill("left by {0}", "po {0:loc}", {{known->mention()}}));
        return qualify(result, selector).definite();
    } else if (ground && (known != nullptr || reach == Word::ReachHere)) {
        if (known == nullptr && !selector.has(Word::From) && isGround(telling_.cast.self.what)) {
            Phrase itself = telling_.cast.self.mention();
            return qualify(itself, selector);
        }
        result.then(fill("of {0}", "{0:gen}", {{known != nullptr ? known->mention() : measuredFrom(selector)}}));
        return qualify(result, selector).definite();
    } else {
        qualify(result, selector);
        result.after(reach == Word::ReachRange && !ground ? say("", "stojący") : "", whereabouts(selector));
    }
    if (selector.has(Word::First) && chosen == 0) {
        return nearestOnes(result, selector, article, telling_.cast.onEdge || telling_.rule.has(Word::EachEdge));
    }
    if (selector.has(Word::First)) {
        result.before(say("nearest", "najbliższy"));
    }
    if (article == Article::Bare) {
        return result;
    }
    // One edge touches one cell.
    if (chosen > 0 && (reach != Word::ReachEdge || selector.has(Word::UpTo) || selector.has(Word::From))) {
        return picked(result, selector).then(whoChooses(selector.choiceOf(Word::Chooser, Word::ChooserYou)));
    }
    const bool single = reach == Word::ReachEdge || reach == Word::ReachHere;
    return article == Article::Some || single ? result.indefinite() : result.before(say("each", "każdy"));
}

Referent SelectorPhrases::referent(const Term& selector) {
    const Phrase full = phrase(selector);
    const Referent* known = telling_.named(soleReach(selector));
    const Word what = known != nullptr && !selector.has(Word::What) && known->what == Word::WhatPlayer
                          ? known->what
                          : whatOf(selector);
    if (full.you || (known != nullptr && known->what == what)) {
        return {full, full.you ? full : known->brief, what};
    }
    Phrase brief = whatOf(selector) == Word::WhatEmpty ? nounPhrase(Noun::Cell) : headOf(selector);
    if (selector.numberOf(Word::Choose) == 1) {
        brief.before(say("chosen", "wybrany")).definite();
    } else {
        const Gender gender = brief.gender;
        brief = say("of them", "z nich");
        brief.gender = gender;
        brief.before(say("each", "każdy"));
    }
    return {full, brief, whatOf(selector)};
}

// "next to an enemy unit", if that is all that `having` asks for.
QString SelectorPhrases::neighbourhood(const Term& having) {
    if (soleReach(having) != Word::ReachAdjacent || having.has(Word::From) || isCount(having)) {
        return {};
    }
    Phrase neighbour = described(having);
    return fill("next to {0}", "obok {0:gen}", {{qualify(neighbour, having).indefinite()}});
}

// "“Energy” marker on this unit"
Phrase SelectorPhrases::markersOn(const Term& selector) {
    const Term carrier = without(selector, Word::Marker);
    const Phrase on = phrase(without(without(carrier, Word::AtLeast), Word::AtMost));
    const Blanks blanks{{telling_.markerNames(selector.partsOf(Word::Marker), false), on}};
    return nounPhrase(Noun::Marker).before(fill("{0}", "", blanks)).then(fill("on {1}", "{0} na {1:loc}", blanks));
}

// "choose up to 3 HQs of yours"
QString SelectorPhrases::choice(const Term& selector) {
    const int number = selector.numberOf(Word::Choose);
    Phrase wanted = phrase(selector, Article::Bare);
    const QString what = selector.has(Word::UpTo) ? say("up to ", "najwyżej ") + counted(number, wanted)
                         : number > 1             ? counted(number, wanted)
                                                  : wanted.indefinite().in(Form::Acc);
    const Blanks blanks{{what}, 0, telling_.infinitive};
    switch (as<Chooser>(selector.choiceOf(Word::Chooser, Word::ChooserYou))) {
    case Chooser::ChooserOwner:
        return fill("have the owner choose {0}", "{!każ|kazać} właścicielowi wybrać {0}", blanks);
    case Chooser::ChooserOpponent:
        return fill("have your opponent choose {0}", "{!każ|kazać} przeciwnikowi wybrać {0}", blanks);
    case Chooser::ChooserYou: return fill("choose {0}", "{!wybierz|wybrać} {0}", blanks);
    }
    return {};
}

} // namespace hexwright
