#include "editor/text/narrator.h"

namespace hexwright {

namespace {

QString placedUnit(Word source) {
    return source == Word::FromThis   ? say("this tile", "ten żeton")
           : source == Word::FromHand ? say("a unit from your hand", "jednostkę z ręki")
           : source == Word::FromPool ? say("a unit from your pool", "jednostkę ze swojej puli")
                                      : say("a unit from your discards", "jednostkę ze swoich odrzuconych żetonów");
}

QString returnedTo(Word destination) {
    return destination == Word::ToHand   ? say("its owner's hand", "na rękę właściciela")
           : destination == Word::ToPile ? say("the top of its owner's pile", "na wierzch stosu właściciela")
                                         : say("its owner's pool", "do puli właściciela");
}

// The selector asks for nothing but the markers that the verb takes off, wherever they lie.
bool meansEveryMarker(const Term* selector, const Term& verb) {
    return selector != nullptr && soleReach(*selector) == Word::ReachAnywhere &&
           whatOf(*selector) != Word::WhatPlayer && std::ranges::equal(selector->partsOf(Word::Marker), verb.parts) &&
           std::ranges::all_of(selector->parts, [](const Term& part) {
               return part.word == Word::Reach || part.word == Word::What || part.word == Word::Marker;
           });
}

bool isOwnMarker(const Term& verb, const Cast& cast) {
    return verb.parts.size() == 1 && verb.parts.front().name == cast.marker;
}

// The two steps take a marker off the board and put it on the rule's target.
bool shiftsMarker(const Term& first, const Term& second) {
    return first.has(Word::DoUnmark) && saysOnly(first, {Word::DoUnmark, Word::StepTarget}) &&
           meansEveryMarker(first.find(Word::StepTarget), *first.find(Word::DoUnmark)) &&
           saysOnly(second, {Word::DoMark}) &&
           std::ranges::equal(first.partsOf(Word::DoUnmark), second.partsOf(Word::DoMark));
}

} // namespace

QString untilClause(Word until) {
    switch (until) {
    case Word::UntilTurnEnd: return say("until the end of the turn", "do końca tury");
    case Word::UntilNextTurn: return say("until your next turn", "do początku twojej następnej tury");
    case Word::UntilTheirTurnEnd:
        return say("until the end of that player's next turn", "do końca najbliższej tury tego gracza");
    case Word::UntilBattleEnd: return say("until the end of the next battle", "do końca najbliższej Bitwy");
    default: return say("from now on", "na stałe");
    }
}

QString Narrator::strike(const Term& verb, const Phrase& target) {
    const Word kind = verb.choiceOf(Word::StrikeKind, Word::AsMelee);
    const QString attack = kind == Word::AsMelee    ? say("a melee attack", "Ciosem")
                           : kind == Word::AsRanged ? say("a ranged attack", "Strzałem")
                                                    : say("a special attack", "atakiem specjalnym");
    const int strength = verb.numberOf(Word::StrikeStrength, 1);
    const bool asPrinted = kind != Word::AsSpecial && (cast_.onEdge || rule_.has(Word::EachEdge));
    const QString force = verb.has(Word::StrikeStrength) || !(asPrinted || verb.has(Word::StrikeLethal))
                              ? fill("of strength {#}", "o sile {#}", {{}, strength})
                              : "";
    QStringList notes;
    if (verb.has(Word::StrikeFades)) {
        notes << say("1 weaker for each further cell", "słabszy o 1 za każde dalsze pole");
    }
    if (verb.has(Word::StrikeNoBonus)) {
        notes << say("no bonus applies", "bez premii");
    }
    if (verb.has(Word::StrikeLethal)) {
        notes << say("it destroys whatever the toughness", "niszczy bez względu na Wytrzymałość");
    }
    if (verb.has(Word::StrikeMarker)) {
        notes << fill("it leaves the {0} marker", "zostawia znacznik {0}",
                      {{markerNames(verb.partsOf(Word::StrikeMarker), true)}});
    }
    return fill("make {1} {2} against {0} {3}", "{!traf|trafić} {1} {2} {0:acc} {3}",
                {{target, attack, force, notes.isEmpty() ? "" : "(" + notes.join("; ") + ")"}, 0, infinitive_});
}

QString Narrator::move(const Term& verb, const Phrase& target) {
    const bool turns = !verb.has(Word::MoveKeepFacing);
    const QString facing =
        turns ? say("in any facing", "w dowolnym ustawieniu") : say("without turning it", "bez obracania");
    const int steps = verb.numberOf(Word::MoveSteps, 1);
    if (verb.has(Word::MoveTo)) {
        // Only an empty cell can be gone to, whatever the author has written.
        Term to = without(*verb.find(Word::MoveTo), Word::What);
        to.parts.push_back({.word = Word::What, .parts = {{.word = Word::WhatEmpty}}});
        return fill("move {0} to {1}, {2}", "{!przenieś|przenieść} {0:acc} na {1:acc}, {2}",
                    {{target, phrase(to, Article::Some), facing}, 0, infinitive_});
    }
    if (turns && steps == 1) {
        return fill("move {0} to an adjacent empty cell, turn it, or both",
                    "{!przesuń|przesunąć} {0:acc} na sąsiednie wolne pole i/lub dowolnie {1:acc} {!obróć|obrócić}",
                    {{target, pronoun(target.gender)}, 0, infinitive_});
    }
    return fill("move {0} up to {#cell|cells}, {1}", "{!przesuń|przesunąć} {0:acc} najwyżej o {#pole|pola|pól}, {1}",
                {{target, facing}, steps, infinitive_});
}

// Polish puts a pronoun next to its verb, so these have patterns of their own. Empty for the other verbs.
QString Narrator::deedOnIt(const Term& verb, const Referent& aim) {
    const Word value = verb.parts.empty() ? Word::Item : verb.parts.front().word;
    const auto said = [&](const char* english, const char* polish, const QString& detail = {}) {
        return fill(english, polish, {{pronoun(aim.brief.gender), detail}, verb.number, infinitive_});
    };
    switch (aim.what == Word::WhatPlayer ? Word::Item : verb.word) {
    case Word::DoWound: return said("deal {#wound|wounds} to it", "{!zadaj|zadać} {0:dat} {#Ranę|Rany|Ran}");
    case Word::DoDestroy: return said("destroy it", "{!zniszcz|zniszczyć} {0:acc}");
    case Word::DoTurn: return said("turn it to any facing", "dowolnie {0:acc} {!obróć|obrócić}");
    case Word::DoRemove: return said("discard it from the board", "{!odrzuć|odrzucić} {0:acc} z planszy");
    case Word::DoReturn: return said("return it to {1}", "{!odłóż|odłożyć} {0:acc} {1}", returnedTo(value));
    case Word::DoMark:
        return said("put the {1} marker on it", "{!połóż|położyć} na {0:loc} znacznik {1}",
                    markerNames(verb.parts, true));
    case Word::DoUnmark:
        if (isOwnMarker(verb, cast_)) {
            return said("take this marker off it", "{!zdejmij|zdjąć} z {0:gen} ten znacznik");
        }
        return said("take the {1} marker off it", "{!zdejmij|zdjąć} z {0:gen} znacznik {1}",
                    markerNames(verb.parts, true));
    case Word::DoPlace:
        return aim.what == Word::WhatUnit
                   ? QString()
                   : said("place {1} there", "{!wystaw|wystawić} na {0:loc} {1}", placedUnit(value));
    default: return {};
    }
}

QString Narrator::oneOf(const Term& verb, Referent& aim) {
    const auto onlyMarks = [](const Term& option) {
        return option.parts.size() == 1 && option.partsOf(Word::DoMark).size() == 1;
    };
    if (std::ranges::all_of(verb.parts, onlyMarks)) {
        std::vector<Term> markers;
        for (const Term& option : verb.parts) {
            markers.push_back(option.partsOf(Word::DoMark).front());
        }
        return fill("put one marker on {0}: {1}", "{!połóż|położyć} na {0:loc} jeden znacznik: {1}",
                    {{aim.mention(), markerNames(markers, false)}, 0, infinitive_});
    }
    QStringList options;
    for (const Term& option : verb.parts) {
        options << step(option);
    }
    return say("either ", "albo ") + options.join(say(", or ", ", albo "));
}

QString Narrator::deed(const Term& verb, const Term& step, Referent& aim) {
    const Word value = verb.parts.empty() ? Word::Item : verb.parts.front().word;
    const auto plain = [&](const char* english, const char* polish, const QString& detail = {}) {
        return fill(english, polish, {{detail}, verb.number, infinitive_});
    };
    const auto aimed = [&](const char* english, const char* polish, const Phrase& detail = {}) {
        return fill(english, polish, {{aim.mention(), detail}, verb.number, infinitive_});
    };
    // A unit that was chosen in this very sentence is "it".
    const auto origin = [&] {
        Referent& from = *named(Word::ReachOrigin);
        const Phrase& name = from.mention();
        return &from == &cast_.self && cast_.selfIsPicked && name.forms == from.brief.forms ? pronoun(name.gender)
                                                                                            : name;
    };
    const Term* selector = step.has(Word::StepTarget) ? step.find(Word::StepTarget) : rule_.find(Word::Target);
    const auto player = [&] {
        return aim.what == Word::WhatPlayer
                   ? aim.mention()
                   : nounPhrase(Noun::Player).definite().then(fill("of {0}", "{0:gen}", {{aim.mention()}}));
    };
    switch (verb.word) {
    case Word::DoWound: return aimed("deal {#wound|wounds} to {0}", "{!zadaj|zadać} {#Ranę|Rany|Ran} {0:dat}");
    case Word::DoBlast:
        return aimed("deal {#wound|wounds} by explosion to {0}", "{!zadaj|zadać} eksplozją {#Ranę|Rany|Ran} {0:dat}");
    case Word::DoDestroy: return aimed("destroy {0}", "{!zniszcz|zniszczyć} {0:acc}");
    case Word::DoStrike: return strike(verb, aim.mention());
    case Word::DoAttack:
        return value == Word::VolleyOneEdge
                   ? aimed("attack at once with {0}, along one edge",
                           "natychmiast {!zaatakuj|zaatakować} {0:ins} z jednej ścianki")
                   : aimed("attack at once with {0}", "natychmiast {!zaatakuj|zaatakować} {0:ins}");
    case Word::DoHeal: return aimed("heal {#wound|wounds} of {0}", "{!ulecz|uleczyć} {#Ranę|Rany|Ran} {0:gen}");
    case Word::DoMove: return move(verb, aim.mention());
    case Word::DoTurn: return aimed("turn {0} to any facing", "dowolnie {!obróć|obrócić} {0:acc}");
    case Word::DoPush:
        return aimed("push {0} one cell away from {1}", "{!odepchnij|odepchnąć} od {1:gen} o jedno pole {0:acc}",
                     origin());
    case Word::DoPull:
        return aimed("pull {0} one cell towards {1}", "{!przyciągnij|przyciągnąć} do {1:gen} o jedno pole {0:acc}",
                     origin());
    case Word::DoSwap: return aimed("swap {1} with {0}", "{!zamień|zamienić} {1:acc} miejscami z {0:ins}", origin());
    case Word::DoRearrange:
        return aimed("move and turn {0}, all at the same time",
                     "jednocześnie {!przesuń|przesunąć} i {!obróć|obrócić} {0:acc}");
    case Word::DoMark:
        return aimed("put the {1} marker on {0}", "{!połóż|położyć} znacznik {1} na {0:loc}",
                     markerNames(verb.parts, true));
    case Word::DoUnmark:
        if (meansEveryMarker(selector, verb)) {
            return plain("take every {0} marker off the board", "{!zdejmij|zdjąć} z planszy każdy znacznik {0}",
                         markerNames(verb.parts, true));
        }
        if (isOwnMarker(verb, cast_) && &aim == &cast_.self) {
            return plain("take this marker off", "{!zdejmij|zdjąć} ten znacznik");
        }
        return aimed("take the {1} marker off {0}", "{!zdejmij|zdjąć} znacznik {1} z {0:gen}",
                     markerNames(verb.parts, true));
    case Word::DoPlace: {
        const QString unit = placedUnit(value);
        return aim.what == Word::WhatUnit
                   ? aimed("put {1} in place of {0}", "{!wystaw|wystawić} {1} w miejsce {0:gen}", unit)
                   : aimed("place {1} on {0}", "{!wystaw|wystawić} {1} na {0:loc}", unit);
    }
    case Word::DoReturn: return aimed("return {0} to {1}", "{!odłóż|odłożyć} {0:acc} {1}", returnedTo(value));
    case Word::DoRemove: return aimed("discard {0} from the board", "{!odrzuć|odrzucić} z planszy {0:acc}");
    case Word::DoDraw:
    case Word::DoDiscard: {
        const Phrase who = selector != nullptr && !selector->lists(Word::Side, Word::SideOwn) ? player() : youPhrase();
        const Blanks blanks{{who}, verb.number, infinitive_};
        if (verb.word == Word::DoDraw) {
            return who.you ? plain("draw {#tile|tiles}", "{!dobierz|dobrać} {#żeton|żetony|żetonów}")
                           : fill("have {0} draw {#tile|tiles}", "{!każ|kazać} {0:dat} dobrać {#żeton|żetony|żetonów}",
                                  blanks);
        }
        return who.you ? plain("discard {#tile|tiles}", "{!odrzuć|odrzucić} {#żeton|żetony|żetonów}")
                       : fill("have {0} discard {#tile|tiles}", "{!każ|kazać} {0:dat} odrzucić {#żeton|żetony|żetonów}",
                              blanks);
    }
    case Word::DoBattle:
        return aim.what == Word::WhatCell
                   ? aimed("start a battle that leaves out {0}; your turn ends",
                           "{!wywołaj|wywołać} Bitwę z pominięciem {0:gen}; twoja tura się kończy")
                   : plain("start a battle, which ends your turn", "{!wywołaj|wywołać} Bitwę, która kończy twoją turę");
    case Word::DoEndTurn: return plain("end your turn", "{!zakończ|zakończyć} turę");
    case Word::DoOrder: return plain("give one order this turn", "{!wydaj|wydać} w tej turze jeden Rozkaz");
    case Word::DoUse:
        return plain("carry out {0}", "{!wykonaj|wykonać} działanie cechy {0}", abilityNames(verb.parts, true));
    case Word::DoOneOf: return oneOf(verb, aim);
    case Word::DoHoldFire:
        return plain("give up its usual {0}", "{!zrezygnuj|zrezygnować} ze {0}",
                     value == Word::HoldMelee    ? say("melee attack", "zwykłego Ciosu")
                     : value == Word::HoldRanged ? say("shot", "zwykłego Strzału")
                                                 : say("attacks", "zwykłych ataków"));
    case Word::DoConvert:
        return plain("change one {0}", "{!zamień|zamienić} jeden {0}",
                     value == Word::MeleeToRanged   ? say("melee attack into a shot", "Cios na Strzał")
                     : value == Word::RangedToMelee ? say("shot into a melee attack", "Strzał na Cios")
                                                    : say("shot into a piercing shot", "Strzał na Strzał Gaussa"));
    case Word::DoCancel: return plain("cancel the hit", "{!anuluj|anulować} to trafienie");
    case Word::DoAdjust:
        return fill(
            "{0} the wounds of that hit by {#}", "{0} o {#} liczbę Ran z tego trafienia",
            {{verb.number < 0 ? plain("lower", "{!zmniejsz|zmniejszyć}") : plain("raise", "{!zwiększ|zwiększyć}")},
             std::abs(verb.number)});
    case Word::DoRedirect:
        return aimed("redirect the hit to {0}", "{!przekieruj|przekierować} to trafienie na {0:acc}");
    case Word::DoReflect:
        return plain("send the attack back the way it came", "{!odbij|odbić} ten atak w stronę, z której nadszedł");
    default: return {};
    }
}

QString Narrator::duration(const Term& step, const Referent& aim) {
    const Word when = whenOf(rule_);
    const Word until = step.choiceOf(Word::StepUntil, Word::UntilNever);
    if (when == Word::WhenAlways) {
        return {};
    }
    if (until == Word::UntilTheirTurnEnd && aim.what != Word::WhatPlayer) {
        return say("until the end of its player's next turn", "do końca najbliższej tury swojego gracza");
    }
    if (until == Word::UntilBattleEnd && (when == Word::WhenBattleStart || when == Word::WhenPhase)) {
        return say("until that battle ends", "do końca tej Bitwy");
    }
    if (until == Word::UntilBattleEnd && when >= Word::WhenAttacking && when <= Word::WhenDestroyed) {
        return say("until the end of the battle", "do końca Bitwy");
    }
    return untilClause(until);
}

QString Narrator::multiplier(const Term& per) {
    const Phrase each = named(soleReach(per)) != nullptr && per.has(Word::Marker) ? markersOn(per)
                        : soleReach(per) == Word::ReachOther                      ? other_.brief
                                                                                  : phrase(per, Article::Bare);
    return fill("for each {0}", "za {0:acc}", {{Phrase(each).before(say("", "każdy"))}}).replace("each the ", "each ");
}

QStringList Narrator::steps() {
    const std::span<const Term> all = rule_.partsOf(Word::Do);
    QStringList told;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (i + 1 < all.size() && shiftsMarker(all[i], all[i + 1])) {
            told << step(all[++i]) +
                        say(", taking it from wherever it lies", ", zabierając go z dotychczasowego miejsca");
        } else {
            told << step(all[i]);
        }
    }
    return told;
}

QString Narrator::step(const Term& step) {
    const Term* own = step.find(Word::StepTarget);
    Referent ownAim = own != nullptr ? referent(*own) : Referent();
    if (std::exchange(placedUnit_, own == nullptr && step.has(Word::DoPlace)) && own != nullptr &&
        soleReach(*own) == Word::ReachTarget && own->parts.size() == 1) {
        ownAim.full = ownAim.brief = thatOne(Noun::Unit);
    }
    Referent& aim = own != nullptr ? ownAim : *named(Word::ReachTarget);
    QStringList clauses;
    QStringList states;
    std::optional<Phrase> subject;
    bool afterBonus = false;
    for (const Term& verb : step.parts) {
        if (infoOf(verb.word).role == Role::Lasting) {
            subject = subject ? *subject : whenOf(rule_) == Word::WhenAlways ? asSubject(aim) : aim.mention();
            const QString state = lasting(verb, *subject);
            // "gets +1 initiative and +1 toughness"
            const bool sameVerb = verb.word <= Word::DoToughness && afterBonus;
            states << (sameVerb ? state.section(' ', 1) : state);
            afterBonus = verb.word <= Word::DoToughness;
        } else if (infoOf(verb.word).role != Role::Other) {
            const QString brief = latest_ == &aim ? deedOnIt(verb, aim) : QString();
            aim.mentions += brief.isEmpty() ? 0 : 1;
            latest_ = brief.isEmpty() ? nullptr : latest_;
            clauses << (brief.isEmpty() ? deed(verb, step, aim) : brief);
        }
    }
    if (subject) {
        const QString until = duration(step, aim);
        if (states.size() == 1 && step.has(Word::DoForbid) && subject->in(Form::Nom).startsWith(say("each ", "każd"))) {
            subject = Phrase(subject->in(Form::Nom).section(' ', 1));
            subject->gender = aim.full.gender;
            subject->before(say("no", "żaden"));
            states.front().replace("cannot", "can");
        }
        clauses << fill("{0} {1} {2}", "{0} {1} {2}", {{*subject, allOf(states), until}});
    }
    QString text = allOf(clauses);
    if (const Term* per = step.find(Word::StepPer)) {
        text += " " + multiplier(*per);
    }
    QStringList conditions;
    for (const Term& selector : step.partsOf(Word::StepIf)) {
        conditions << condition(selector);
    }
    QStringList notes;
    if (!conditions.isEmpty()) {
        notes << say("only if ", "tylko jeśli ") + allOf(conditions);
    }
    // R7.1: effects stay as they stood while attacks are declared and dealt.
    if (subject && whenOf(rule_) >= Word::WhenPhase && whenOf(rule_) <= Word::WhenHit) {
        notes << say("this begins once the current hits are dealt", "zaczyna to działać po zadaniu bieżących trafień");
    }
    if (step.has(Word::StepUnstoppable)) {
        notes << say("nothing can prevent this", "nic nie może temu zapobiec");
    }
    if (const Word chooser = step.choiceOf(Word::StepChooser, Word::Item); chooser != Word::Item) {
        notes << (chooser == Word::ChooserYou     ? say("you decide how", "ty decydujesz, jak")
                  : chooser == Word::ChooserOwner ? say("its owner decides how", "właściciel decyduje, jak")
                                                  : say("your opponent decides how", "przeciwnik decyduje, jak"));
    }
    return notes.isEmpty() ? text : text + " (" + notes.join("; ") + ")";
}

} // namespace hexwright
