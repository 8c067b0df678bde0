#include "editor/text/step_clauses.h"

#include "editor/text/condition_clauses.h"
#include "editor/text/lasting_clauses.h"
#include "editor/text/value_names.h"
#include "editor/text/zone_phrases.h"

namespace hexwright {

namespace {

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

// Once something was done to another unit, a Polish reader takes "ta jednostka" for that one.
void keepSelfApart(Telling& telling, Referent& aim) {
    if (&aim != &telling.cast.self) {
        telling.aimedAtAnother |= aim.what == Word::WhatUnit;
    } else if (telling.aimedAtAnother && aim.brief.forms == thisOne(Noun::Unit).forms) {
        aim.full = aim.brief = nounPhrase(Noun::Unit).before(say("this", "")).then(say("", "z tą cechą"));
    }
}

} // namespace

QString StepClauses::strike(const Term& verb, const Phrase& target) {
    const Word kind = verb.choiceOf(Word::StrikeKind, Word::AsMelee);
    const QString attack = strikeName(kind);
    const bool asPrinted = kind != Word::AsSpecial && (telling_.cast.onEdge || telling_.rule.has(Word::EachEdge));
    const QString force = verb.has(Word::StrikeStrength) || !(asPrinted || verb.has(Word::StrikeLethal))
                              ? fill("of strength {#}", "o sile {#}", {{}, verb.numberOf(Word::StrikeStrength, 1)})
                              : "";
    QString fades;
    QString bonus;
    QString lethal;
    QString marker;
    for (const Term& key : verb.parts) {
        switch (as<StrikeKey>(key.word)) {
        case StrikeKey::StrikeFades:
            fades = say("1 weaker for each further cell", "słabszy o 1 za każde dalsze pole");
            break;
        case StrikeKey::StrikeNoBonus: bonus = say("no bonus applies", "bez premii"); break;
        case StrikeKey::StrikeLethal:
            lethal = say("it destroys whatever the toughness", "niszczy bez względu na Wytrzymałość");
            break;
        case StrikeKey::StrikeMarker:
            marker =
                fill("it leaves the {0} marker", "zostawia znacznik {0}", {{telling_.markerNames(key.parts, true)}});
            break;
        case StrikeKey::StrikeKind: // told above
        case StrikeKey::StrikeStrength: break;
        }
    }
    QStringList notes{fades, bonus, lethal, marker};
    notes.removeAll(QString());
    return fill("make {1} {2} against {0} {3}", "{!traf|trafić} {1} {2} {0:acc} {3}",
                {{target, attack, force, notes.isEmpty() ? "" : "(" + notes.join("; ") + ")"}, 0, telling_.infinitive});
}

QString StepClauses::move(const Term& verb, const Phrase& target) {
    bool turns = true;
    int steps = 1;
    const Term* destination = nullptr;
    for (const Term& key : verb.parts) {
        switch (as<MoveKey>(key.word)) {
        case MoveKey::MoveKeepFacing: turns = false; break;
        case MoveKey::MoveSteps: steps = key.number; break;
        case MoveKey::MoveTo: destination = &key; break;
        }
    }
    const QString facing =
        turns ? say("in any facing", "w dowolnym ustawieniu") : say("without turning it", "bez obracania");
    if (destination != nullptr) {
        // Only an empty cell can be gone to, whatever the author has written.
        Term to = without(*destination, Word::What);
        to.parts.push_back({.word = Word::What,
                            .parts = {{.word = whatOf(*destination) == Word::WhatFoundation ? Word::WhatFoundation
                                                                                            : Word::WhatEmpty}}});
        return fill("move {0} to {1}, {2}", "{!przenieś|przenieść} {0:acc} na {1:acc}, {2}",
                    {{target, phrases_.phrase(to, Article::Some), facing}, 0, telling_.infinitive});
    }
    if (turns && steps == 1) {
        return fill("move {0} to an adjacent empty cell, turn it, or both",
                    "{!przesuń|przesunąć} {0:acc} na sąsiednie wolne pole i/lub dowolnie {1:acc} {!obróć|obrócić}",
                    {{target, pronoun(target.gender)}, 0, telling_.infinitive});
    }
    return fill("move {0} up to {#cell|cells}, {1}", "{!przesuń|przesunąć} {0:acc} najwyżej o {#pole|pola|pól}, {1}",
                {{target, facing}, steps, telling_.infinitive});
}

QString StepClauses::take(const Term& verb, const Term& step, const Phrase& owner) const {
    Word from = Word::InDiscards;
    Word to = Word::ToHand;
    int number = 1;
    bool top = false;
    for (const Term& key : verb.parts) {
        switch (as<TakeKey>(key.word)) {
        case TakeKey::TakeFrom: from = verb.choiceOf(key.word, from); break;
        case TakeKey::TakeTo: to = verb.choiceOf(key.word, to); break;
        case TakeKey::TakeTiles: number = key.number; break;
        case TakeKey::TakeTop: top = true; break;
        }
    }
    const Phrase tile = tilesOfStep(telling_, step, Noun::Tile).before(top ? say("", "wierzchni") : say("", "wybrany"));
    const QString tiles =
        (top ? say("the top ", "") : say("any ", "")) + (number > 1 ? counted(number, tile) : tile.in(Form::Acc));
    const QString where =
        returnedTo(to).replace("its owner's", owner.you ? "your" : "their").replace(" właściciela", "");
    return fill("move {0} {1} to {2}", "{!przełóż|przełożyć} {0} {1} {2}",
                {{tiles, fromZone(from, owner), where}, 0, telling_.infinitive});
}

QString StepClauses::exchange(const Term* selector, Referent& aim) {
    // Nothing else speaks of them, so they are chosen here.
    const bool direct = selector != nullptr && selector->numberOf(Word::Choose) == 2 && aim.mentions == 0 &&
                        aim.full.forms != aim.brief.forms &&
                        selector->choiceOf(Word::Chooser, Word::ChooserYou) == Word::ChooserYou;
    const Phrase them = aim.mention();
    if (direct) {
        const Phrase both = phrases_.phrase(*selector, Article::Bare);
        const QString two = both.gender == Gender::Feminine   ? "dwie"
                            : both.gender == Gender::Personal ? "dwóch"
                                                              : "dwa";
        return fill("swap two {0:few}", "{!zamień|zamienić} miejscami {1} {0:few}",
                    {{both, two}, 0, telling_.infinitive});
    }
    return fill("swap {0} with the other, if there are two",
                "{!zamień|zamienić} {0:acc} miejscami z drugą, o ile są dwie", {{them}, 0, telling_.infinitive});
}

// A marker puts its like on another carrier. From then on two are marked, and its own needs another name.
QString StepClauses::spread(const Term& verb, const Phrase& target) {
    const QString told = fill("put another {1} marker on {0}", "{!połóż|położyć} kolejny znacznik {1} na {0:loc}",
                              {{target, telling_.markerNames(verb.parts, true)}, 0, telling_.infinitive});
    Referent& self = telling_.cast.self;
    self.full = self.brief = nounPhrase(self.what == Word::WhatUnit     ? Noun::Unit
                                        : self.what == Word::WhatPlayer ? Noun::Player
                                                                        : Noun::Cell)
                                 .after(say("", "oznaczony"), say("that had the marker first", "wcześniej"))
                                 .definite();
    return told;
}

QString StepClauses::oneOf(const Term& verb, Referent& aim) {
    const auto onlyMarks = [](const Term& option) {
        return option.parts.size() == 1 && option.partsOf(Word::DoMark).size() == 1;
    };
    if (std::ranges::all_of(verb.parts, onlyMarks)) {
        std::vector<Term> markers;
        markers.reserve(verb.parts.size());
        for (const Term& option : verb.parts) {
            markers.push_back(option.partsOf(Word::DoMark).front());
        }
        return fill("put one marker on {0}: {1}", "{!połóż|położyć} na {0:loc} jeden znacznik: {1}",
                    {{aim.mention(), telling_.markerNames(markers, false)}, 0, telling_.infinitive});
    }
    QStringList options;
    for (const Term& option : verb.parts) {
        options << step(option);
    }
    return say("either ", "albo ") + options.join(say(", or ", ", albo "));
}

QString StepClauses::deed(const Term& verb, const Term& step, Referent& aim) {
    keepSelfApart(telling_, aim);
    const Word value = verb.parts.empty() ? Word::Item : verb.parts.front().word;
    const auto plain = [&](const char* english, const char* polish, const QString& detail = {}) {
        return fill(english, polish, {{detail}, verb.number, telling_.infinitive});
    };
    const auto aimed = [&](const char* english, const char* polish, const Phrase& detail = {}) {
        // These name nothing but the tile itself, which the next deed can then call "it".
        const bool alone = verb.word == Word::DoFlip || verb.word == Word::DoTurn || verb.word == Word::DoHeal;
        telling_.latest = alone && &aim == &telling_.cast.self ? &aim : nullptr;
        return fill(english, polish, {{aim.mention(), detail}, verb.number, telling_.infinitive});
    };
    // Polish puts a pronoun next to its verb, so "it" needs a pattern of its own. It stays clear while each deed has
    // one.
    const bool isIt = std::exchange(telling_.latest, nullptr) == &aim && aim.what != Word::WhatPlayer;
    const auto onIt = [&](const char* english, const char* polish, const QString& detail = {}) {
        telling_.latest = &aim;
        ++aim.mentions;
        return fill(english, polish, {{pronoun(aim.brief.gender), detail}, verb.number, telling_.infinitive});
    };
    // A unit that was chosen in this very sentence is "it".
    const auto origin = [&] {
        Referent& from = *telling_.named(Word::ReachOrigin);
        const Phrase& name = from.mention();
        return &from == &telling_.cast.self && telling_.cast.selfIsPicked && name.forms == from.brief.forms
                   ? pronoun(name.gender)
                   : name;
    };
    const Term* selector = step.has(Word::StepTarget) ? step.find(Word::StepTarget) : telling_.rule.find(Word::Target);
    // Whose tiles it is about. A rule's target says so only if it is a player.
    const auto player = [&]() -> Phrase {
        const bool named = selector != nullptr && (step.has(Word::StepTarget) || aim.what == Word::WhatPlayer);
        if (!named) {
            return telling_.cast.self.what == Word::WhatPlayer ? telling_.cast.self.mention() : youPhrase();
        }
        if (selector->lists(Word::Side, Word::SideOwn)) {
            return youPhrase();
        }
        return aim.what == Word::WhatPlayer
                   ? aim.mention()
                   : nounPhrase(Noun::Player).definite().then(fill("of {0}", "{0:gen}", {{aim.mention()}}));
    };
    switch (as<Deed>(verb.word)) {
    case Deed::DoWound:
        return isIt ? onIt("deal {#wound|wounds} to it", "{!zadaj|zadać} {0:dat} {#Ranę|Rany|Ran}")
                    : aimed("deal {#wound|wounds} to {0}", "{!zadaj|zadać} {#Ranę|Rany|Ran} {0:dat}");
    case Deed::DoBlast:
        return aimed("deal {#wound|wounds} by explosion to {0}", "{!zadaj|zadać} eksplozją {#Ranę|Rany|Ran} {0:dat}");
    case Deed::DoDestroy:
        return isIt ? onIt("destroy it", "{!zniszcz|zniszczyć} {0:acc}")
                    : aimed("destroy {0}", "{!zniszcz|zniszczyć} {0:acc}");
    case Deed::DoStrike: return strike(verb, aim.mention());
    case Deed::DoAttack: return volleyClause(value, {{aim.mention()}, 0, telling_.infinitive});
    case Deed::DoHeal: return aimed("heal {#wound|wounds} of {0}", "{!ulecz|uleczyć} {#Ranę|Rany|Ran} {0:gen}");
    case Deed::DoMove: return move(verb, aim.mention());
    case Deed::DoTurn:
        if (telling_.asks) {
            return aimed("turn {0}", "obrócić {0:acc}");
        }
        return isIt ? onIt("turn it to any facing", "dowolnie {0:acc} {!obróć|obrócić}")
                    : aimed("turn {0} to any facing", "dowolnie {!obróć|obrócić} {0:acc}");
    case Deed::DoPush: return aimed("push {0} away from {1}", "{!odepchnij|odepchnąć} od {1:gen} {0:acc}", origin());
    case Deed::DoPull:
        // Its target has already been measured from the unit that pulls, and ends next to it.
        if (selector != nullptr && soleReach(*selector) == Word::ReachRange &&
            selector->numberOf(Word::Distance) == 2 && aim.mentions == 0) {
            return aimed("pull in {0}", "{!przyciągnij|przyciągnąć} {0:acc}");
        }
        return aimed("pull {0} a cell towards {1}", "{!przyciągnij|przyciągnąć} do {1:gen} o jedno pole {0:acc}",
                     origin());
    case Deed::DoSwap: return aimed("swap {1} with {0}", "{!zamień|zamienić} {1:acc} miejscami z {0:ins}", origin());
    case Deed::DoExchange: return exchange(selector, aim);
    case Deed::DoCircle:
        return verb.number == sideCount - 1
                   ? aimed("move {0} one step anticlockwise round {1}, all at once",
                           "jednocześnie {!przesuń|przesunąć} {0:acc} o krok w lewo wokół {1:gen}", origin())
                   : aimed("move {0} {#step|steps} clockwise round {1}, all at once",
                           "jednocześnie {!przesuń|przesunąć} {0:acc} o {#krok|kroki|kroków} w prawo wokół {1:gen}",
                           origin());
    case Deed::DoFlip:
        return isIt ? onIt("flip it to its other face", "{!odwróć|odwrócić} {0:acc} na drugą stronę")
                    : aimed("flip {0} to its other face", "{!odwróć|odwrócić} {0:acc} na drugą stronę");
    case Deed::DoAsIfPlaced:
        return aimed("have {0} act again as if just placed",
                     "{!uruchom|uruchomić} ponownie cechy {0:gen}, które działają przy wystawieniu");
    case Deed::DoSkirmish:
        return aimed("fight a battle in which only {0} attacks (nothing that waits for a battle's start or end "
                     "happens, and the turn goes on)",
                     "{!rozegraj|rozegrać} Bitwę, w której atakuje tylko {0} (nie dzieje się nic, co czeka na początek "
                     "lub koniec Bitwy, a tura trwa dalej)");
    case Deed::DoTake: return take(verb, step, player());
    case Deed::DoRearrange:
        return aimed("move and turn {0}, all at the same time",
                     "jednocześnie {!przesuń|przesunąć} i {!obróć|obrócić} {0:acc}");
    case Deed::DoMark:
        if (isOwnMarker(verb, telling_.cast) && &aim != &telling_.cast.self) {
            return spread(verb, aim.mention());
        }
        return isIt ? onIt("put the {1} marker on it", "{!połóż|położyć} na {0:loc} znacznik {1}",
                           telling_.markerNames(verb.parts, true))
                    : aimed("put the {1} marker on {0}", "{!połóż|położyć} znacznik {1} na {0:loc}",
                            telling_.markerNames(verb.parts, true));
    case Deed::DoUnmark:
        if (isIt) {
            return isOwnMarker(verb, telling_.cast)
                       ? onIt("take this marker off it", "{!zdejmij|zdjąć} z {0:gen} ten znacznik")
                       : onIt("take the {1} marker off it", "{!zdejmij|zdjąć} z {0:gen} znacznik {1}",
                              telling_.markerNames(verb.parts, true));
        }
        if (meansEveryMarker(selector, verb)) {
            return plain("take every {0} marker off the board", "{!zdejmij|zdjąć} z planszy każdy znacznik {0}",
                         telling_.markerNames(verb.parts, true));
        }
        if (isOwnMarker(verb, telling_.cast) && &aim == &telling_.cast.self) {
            return plain("take this marker off", "{!zdejmij|zdjąć} ten znacznik");
        }
        return aimed("take the {1} marker off {0}", "{!zdejmij|zdjąć} znacznik {1} z {0:gen}",
                     telling_.markerNames(verb.parts, true));
    case Deed::DoPlace: {
        const QString unit = placedUnit(value, tilesOfStep(telling_, step, Noun::Unit));
        return aim.what == Word::WhatUnit
                   ? aimed("put {1} in place of {0}", "{!wystaw|wystawić} {1} w miejsce {0:gen}", unit)
               : isIt ? onIt("place {1} there", "{!wystaw|wystawić} na {0:loc} {1}", unit)
                      : aimed("place {1} on {0}", "{!wystaw|wystawić} {1} na {0:loc}", unit);
    }
    case Deed::DoReturn:
        return isIt ? onIt("return it to {1}", "{!odłóż|odłożyć} {0:acc} {1}", returnedTo(value))
                    : aimed("return {0} to {1}", "{!odłóż|odłożyć} {0:acc} {1}", returnedTo(value));
    case Deed::DoRemove:
        return isIt ? onIt("discard it from the board", "{!odrzuć|odrzucić} {0:acc} z planszy")
                    : aimed("discard {0} from the board", "{!odrzuć|odrzucić} z planszy {0:acc}");
    case Deed::DoDraw:
    case Deed::DoDiscard: {
        const Phrase who = player();
        const Blanks blanks{{who}, verb.number, telling_.infinitive};
        if (verb.word == Word::DoDraw) {
            return who.you ? plain("draw {#tile|tiles}", "{!dobierz|dobrać} {#żeton|żetony|żetonów}")
                           : fill("have {0} draw {#tile|tiles}", "{!każ|kazać} {0:dat} dobrać {#żeton|żetony|żetonów}",
                                  blanks);
        }
        return who.you ? plain("discard {#tile|tiles}", "{!odrzuć|odrzucić} {#żeton|żetony|żetonów}")
                       : fill("have {0} discard {#tile|tiles}", "{!każ|kazać} {0:dat} odrzucić {#żeton|żetony|żetonów}",
                              blanks);
    }
    case Deed::DoBattle:
        return aim.what == Word::WhatCell
                   ? aimed("start a battle that leaves out {0}; your turn ends",
                           "{!wywołaj|wywołać} Bitwę z pominięciem {0:gen}; twoja tura się kończy")
                   : plain("start a battle, which ends your turn", "{!wywołaj|wywołać} Bitwę, która kończy twoją turę");
    case Deed::DoEndTurn: return plain("end your turn", "{!zakończ|zakończyć} turę");
    case Deed::DoOrder: return plain("give one order", "{!wydaj|wydać} jeden Rozkaz");
    case Deed::DoUse:
        return plain("carry out {0}", "{!wykonaj|wykonać} działanie cechy {0}",
                     telling_.abilityNames(verb.parts, true));
    case Deed::DoOneOf: return oneOf(verb, aim);
    case Deed::DoHoldFire: return plain("give up its usual {0}", "{!zrezygnuj|zrezygnować} ze {0}", heldName(value));
    case Deed::DoConvert: return plain("change one {0}", "{!zamień|zamienić} jeden {0}", conversionName(value));
    case Deed::DoCancel: return plain("cancel the hit", "{!anuluj|anulować} to trafienie");
    case Deed::DoAdjust:
        return verb.number < 0
                   ? fill("take {#wound|wounds} off that hit", "{!odejmij|odjąć} od tego trafienia {#Ranę|Rany|Ran}",
                          {{}, -verb.number, telling_.infinitive})
                   : plain("add {#wound|wounds} to that hit", "{!dodaj|dodać} do tego trafienia {#Ranę|Rany|Ran}");
    case Deed::DoRedirect:
        return aimed("redirect the hit to {0}", "{!przekieruj|przekierować} to trafienie na {0:acc}");
    case Deed::DoReflect:
        return plain("send the attack back the way it came", "{!odbij|odbić} ten atak w stronę, z której nadszedł");
    }
    return {};
}

QString StepClauses::duration(const Term& step, const Referent& aim) const {
    const Word when = whenOf(telling_.rule);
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
    if (until == Word::UntilBattleEnd && (when == Word::WhenAttacking || wordIs(when, Property::OfAHit))) {
        return say("until the end of the battle", "do końca Bitwy");
    }
    return untilClause(until);
}

QString StepClauses::multiplier(const Term& per) {
    const Phrase each = per.has(Word::Count)                                                 ? measured(telling_, per)
                        : telling_.named(soleReach(per)) != nullptr && per.has(Word::Marker) ? phrases_.markersOn(per)
                        : soleReach(per) == Word::ReachOther                                 ? telling_.other.brief
                                                             : phrases_.phrase(per, Article::Bare);
    return fill("for each {0}", "za {0:acc}", {{Phrase(each).before(say("", "każdy"))}}).replace("each the ", "each ");
}

QStringList StepClauses::steps() {
    const std::span<const Term> all = telling_.rule.partsOf(Word::Do);
    QStringList told;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (i + 1 < all.size() && shiftsMarker(all[i], all[i + 1])) {
            told << step(all[++i]) +
                        say(", taking it from wherever it lies", ", zabierając go z dotychczasowego miejsca");
        } else if (i > 0 && all[i - 1].has(Word::DoMark) && (all[i].has(Word::DoWound) || all[i].has(Word::DoBlast))) {
            // A marker lands only after the hits, so "then" would contradict the log.
            const QString hit = step(all[i]);
            told.last() += say(", and ", " oraz ") + hit;
        } else {
            told << step(all[i]);
        }
    }
    return told;
}

QString StepClauses::step(const Term& step) {
    const Term* own = step.find(Word::StepTarget);
    Referent ownAim = own != nullptr ? phrases_.referent(*own) : Referent();
    if (std::exchange(placedUnit_, own == nullptr && step.has(Word::DoPlace)) && own != nullptr &&
        soleReach(*own) == Word::ReachTarget && own->parts.size() == 1) {
        ownAim.full = ownAim.brief = thatOne(Noun::Unit);
    }
    Referent& aim = own != nullptr ? ownAim : *telling_.named(Word::ReachTarget);
    QStringList clauses;
    QStringList states;
    std::optional<Phrase> subject;
    bool afterBonus = false;
    for (const Term& verb : step.parts) {
        if (infoOf(verb.word).role == Role::Lasting) {
            subject = verb.word == Word::DoJoin                   ? telling_.cast.self.mention()
                      : subject                                   ? *subject
                      : whenOf(telling_.rule) == Word::WhenAlways ? telling_.asSubject(aim)
                                                                  : aim.mention();
            const QString state = verb.word == Word::DoJoin ? lastingClause(telling_, verb, aim.mention(), aim.what)
                                                            : lastingClause(telling_, verb, *subject, aim.what);
            // "gets +1 initiative and +1 toughness"
            const bool sameVerb = wordIs(verb.word, Property::Bonus) && afterBonus;
            states << (sameVerb ? state.section(' ', 1) : state);
            afterBonus = wordIs(verb.word, Property::Bonus);
        } else if (infoOf(verb.word).role != Role::Other) {
            clauses << deed(verb, step, aim);
        }
    }
    if (subject) {
        const QString until = duration(step, aim);
        if (states.size() == 1 && step.has(Word::DoForbid) && states.front().startsWith(say("cannot", "nie ")) &&
            subject->in(Form::Nom).startsWith(say("each ", "każd"))) {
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
        conditions << ConditionClauses(telling_).condition(selector);
    }
    QStringList notes;
    if (!conditions.isEmpty()) {
        notes << say("only if ", "tylko jeśli ") + allOf(conditions);
    }
    // R7.1: effects stay as they stood while attacks are declared and dealt.
    if (subject && wordIs(whenOf(telling_.rule), Property::StillBoard)) {
        notes << say("this begins once the current hits are dealt", "zaczyna to działać po zadaniu bieżących trafień");
    }
    if (const Term* against = step.find(Word::StepAgainst)) {
        // A side alone means its players and all their tiles.
        Term whom = *against;
        if (saysOnly(whom, {Word::Reach, Word::Side}) && soleReach(whom) == Word::ReachAnywhere) {
            whom.parts.push_back({.word = Word::What, .parts = {{.word = Word::WhatPlayer}}});
        }
        notes << fill("only against {0}", "tylko wobec {0:gen}", {{phrases_.phrase(whom, Article::Some)}});
    }
    if (step.has(Word::StepOptional)) {
        notes << say("if you wish", "jeśli chcesz");
    }
    if (step.has(Word::StepUnstoppable)) {
        notes << say("nothing can prevent this", "nic nie może temu zapobiec");
    }
    if (const Word chooser = step.choiceOf(Word::StepChooser, Word::Item); chooser != Word::Item) {
        notes << chooserNote(chooser);
    }
    return notes.isEmpty() ? text : text + " (" + notes.join("; ") + ")";
}

} // namespace hexwright
