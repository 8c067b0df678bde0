#include "editor/text/lasting_clauses.h"

#include "editor/text/selector_phrases.h"
#include "editor/text/value_names.h"

namespace hexwright {
namespace {

// Follows "immune to", and so is in the accusative.
QString immunityName(Word immunity) {
    switch (as<Immunity>(immunity)) {
    case Immunity::ImmuneMelee: return say("melee attacks", "Ciosy");
    case Immunity::ImmuneShots: return say("shots", "Strzały");
    case Immunity::ImmuneBlasts: return say("explosions", "eksplozje");
    case Immunity::ImmuneInstants: return say("wounds from instants", "Rany zadawane przez żetony Natychmiastowe");
    case Immunity::ImmuneInstantEffects: return say("instants", "żetony Natychmiastowe");
    case Immunity::ImmuneWounds: return say("every hit", "każde trafienie");
    case Immunity::ImmuneAbilities: return say("wounds from abilities", "Rany zadawane przez cechy");
    case Immunity::ImmuneNets: return say("nets", "Sieci");
    case Immunity::ImmunePushing: return say("being pushed or pulled", "Odepchnięcie i Przyciągnięcie");
    case Immunity::ImmuneControl: return say("being taken over", "przejęcie");
    }
    return {};
}

QString banName(Word ban, bool onGround) {
    switch (as<Ban>(ban)) {
    case Ban::NoAttacking: return say("attack", "atakować");
    case Ban::NoMoving: return say("move", "wykonywać Ruchów");
    case Ban::NoPlacing:
        return onGround ? say("have a tile placed on it", "przyjąć wystawianego żetonu")
                        : say("place units", "wystawiać jednostek");
    case Ban::NoInstants: return say("play instants", "zagrywać żetonów Natychmiastowych");
    case Ban::NoBonuses: return say("receive bonuses or a medic's help", "otrzymywać premii ani pomocy Medyka");
    case Ban::NoBeingChosen:
        return say("be chosen by an instant or an ability", "być celem wyboru żetonu Natychmiastowego ani cechy");
    case Ban::NoPlacingElsewhere: break; // a clause of its own
    case Ban::NoUnluckyDraw: return say("use Unlucky Draw", "korzystać z Pechowego Dociągu");
    }
    return {};
}

QString traitClause(Word trait, const Blanks& who) {
    switch (as<Trait>(trait)) {
    case Trait::WoundsHqs: return fill("can wound HQs", "może ranić Sztaby", who);
    case Trait::OpenToHqs: return fill("can be wounded by HQs", "otrzymuje Rany od Sztabów", who);
    case Trait::OpenToInstants:
        return fill("counts as a warrior for instants (which give it one wound at most)",
                    "jest Wojownikiem dla żetonów Natychmiastowych (zadają najwyżej 1 Ranę)", who);
    case Trait::OpenToControl: return fill("can be taken over", "podlega Skoperowi i Przejęciu Kontroli", who);
    case Trait::NoAlliedEffects: return fill("gets no effects from allies", "nie korzysta z efektów sojuszników", who);
    case Trait::BreaksFree:
        return fill("may take a wound to break free of a net", "może wyrwać się z Sieci za cenę Rany", who);
    case Trait::LooseNets:
        return fill("has nets from which an enemy HQ may break free, for a wound",
                    "ma Sieci, z których wrogi Sztab może się wyrwać za cenę Rany", who);
    case Trait::SlowedByNets:
        return fill("is not held by nets (each lowers its initiative by 1)",
                    "nie daje się zasieciować (każda Sieć obniża Inicjatywę o 1)", who);
    case Trait::NeedsPower: return fill("works only while it has power", "działa tylko wtedy, gdy ma Zasilanie", who);
    case Trait::Spy:
        return fill("also takes the bonuses of enemy modules and HQs that link to it",
                    "korzysta także z premii podłączonych wrogich Modułów i Sztabów", who);
    case Trait::HitsFriends: return fill("hits friends as well as enemies", "trafia swoich tak samo jak wrogów", who);
    case Trait::MeleeHitsFriends:
        return fill("strikes friends as well as enemies in melee", "zadaje Ciosy swoim tak samo jak wrogom", who);
    case Trait::NetsFriends: return fill("nets friends as well as enemies", "sieciuje swoich tak samo jak wrogów", who);
    case Trait::Perishes: return fill("is destroyed at once", "natychmiast ginie", who);
    case Trait::StartsByHq: return fill("starts the game next to its HQ", "zaczyna grę obok swojego Sztabu", who);
    case Trait::BlocksLines:
        return fill("lets no shot or line go past it", "nie przepuszcza dalej Strzałów ani linii", who);
    case Trait::LetsLinesPass:
        return fill("lets shots and lines pass through, untouched",
                    "przepuszcza Strzały i linie, które w nic tu nie trafiają", who);
    case Trait::PlaysFirst: return fill("always {0?plays|play} first", "zawsze {0?zaczyna|zaczynasz} grę", who);
    case Trait::PlaysLast:
        return fill("{0?plays|play} last, except in a game with teams",
                    "{0?gra|grasz} na końcu kolejki, poza grą z drużynami", who);
    case Trait::WinsWhenBothFall:
        return fill("{0?wins|win} if both HQs fall in one battle",
                    "{0?wygrywa|wygrywasz}, gdy oba Sztaby padną w jednej Bitwie", who);
    case Trait::KeepsPool:
        return fill("{0?keeps|keep} destroyed units in a pool, from which they can return",
                    "{0?odkłada|odkładasz} zniszczone jednostki do puli, z której mogą wrócić", who);
    }
    return {};
}

QString relayClause(Word relay) {
    switch (as<Relay>(relay)) {
    case Relay::RelayIn:
        return say("takes in friendly shots at this edge, to send them on",
                   "przyjmuje tą ścianką przyjazne Strzały, by posłać je dalej");
    case Relay::RelayOut:
        return say("sends the shots that it takes in out by this edge", "wypuszcza tą ścianką przyjęte Strzały");
    }
    return {};
}

QString addedEdges(const Term& verb) {
    std::vector<std::pair<QString, Edges>> groups;
    for (const Term& edge : verb.parts) {
        const QString marks = marksText(marksOf(edge));
        if (groups.empty() || groups.back().first != marks) {
            groups.emplace_back(marks, Edges());
        }
        groups.back().second |= edgesOf(edge.word);
    }
    QStringList parts;
    for (const auto& group : groups) {
        parts << group.first + " " + edgesText(group.second);
    }
    return parts.join(say(", and ", " oraz "));
}

} // namespace

QString marksText(const EdgeMarks& marks) {
    QStringList parts;
    const auto add = [&](int number, const char* english, const char* polish) {
        if (number > 0) {
            parts << fill(english, polish, {{}, number});
        }
    };
    add(marks.melee, "a melee attack of strength {#}", "Cios o sile {#}");
    add(marks.ranged, "a shot of strength {#}", "Strzał o sile {#}");
    add(marks.piercing, "a piercing shot of strength {#}", "Strzał Gaussa o sile {#}");
    add(marks.armor ? 1 : 0, "armor", "Pancerz");
    add(marks.net ? 1 : 0, "a net", "Sieć");
    add(marks.link ? 1 : 0, "a link", "połączenie");
    return allOf(parts);
}

QString edgesText(Edges edges) {
    if (edges == Edges::all()) {
        return say("on every edge", "na każdej ściance");
    }
    if (edges == (Edges(Edge::FrontLeft) | Edge::Front | Edge::FrontRight)) {
        return say("on the three front edges", "na trzech przednich ściankach");
    }
    if (edges == (Edges(Edge::BackLeft) | Edge::Back | Edge::BackRight)) {
        return say("on the three back edges", "na trzech tylnych ściankach");
    }
    if (edges == Edges::all() - Edge::Front) {
        return say("on every edge but the front", "na każdej ściance poza przednią");
    }
    const QStringList names =
        say("front|front right|back right|back|back left|front left",
            "z przodu|z przodu po prawej|z tyłu po prawej|z tyłu|z tyłu po lewej|z przodu po lewej")
            .split('|');
    QStringList parts;
    for (const Edge edge : edges) {
        parts << names[indexOf(edge)];
    }
    return say("at the ", "") + allOf(parts);
}

QString lastingClause(Telling& telling, const Term& verb, const Phrase& subject, Word what) {
    const auto said = [&](const char* english, const char* polish, const Phrase& detail = {}) {
        return fill(english, polish, {{subject, detail}, verb.number});
    };
    const auto listed = [&](const auto& name) {
        QStringList names;
        for (const Term& value : verb.parts) {
            names << name(value);
        }
        return names;
    };
    const auto original = [&] {
        const Phrase tiles = SelectorPhrases(telling).phrase(verb);
        return whenOf(telling.rule) == Word::WhenAlways
                   ? tiles
                   : Phrase(tiles).then(say("(while that is on the board)", "(dopóki jest na planszy)"));
    };
    switch (as<Lasting>(verb.word)) {
    case Lasting::DoMelee: return said("{0?gets|get} {+} to melee strength", "{0?ma|masz} {+} do siły Ciosów");
    case Lasting::DoRanged: return said("{0?gets|get} {+} to shot strength", "{0?ma|masz} {+} do siły Strzałów");
    case Lasting::DoInitiative: return said("{0?gets|get} {+} initiative", "{0?ma|masz} {+} do Inicjatywy");
    case Lasting::DoToughness: return said("{0?gets|get} {+} toughness", "{0?ma|masz} {+} do Wytrzymałości");
    case Lasting::DoExtraAttacks:
        return said("makes {#extra attack|extra attacks} after its first phase",
                    "wykonuje {#dodatkowy atak|dodatkowe ataki|dodatkowych ataków} po swoim pierwszym segmencie");
    case Lasting::DoExtraSteps:
        return said("may go {#cell|cells} further in each move",
                    "może w każdym Ruchu przejść o {#pole|pola|pól} dalej");
    case Lasting::DoActivations:
        return said("{0?gets|get} {#activation|activations} of an implant each turn",
                    "{0?dostaje|dostajesz} w każdej turze {#aktywację|aktywacje|aktywacji} Wszczepu");
    case Lasting::DoOrders:
        return said("may give {#order|orders} each turn",
                    "{0?może|możesz} w każdej turze wydać {#Rozkaz|Rozkazy|Rozkazów}");
    case Lasting::DoLinkRange:
        return said("has links that reach {#cell|cells}", "ma połączenia o zasięgu {#pola|pól|pól}");
    case Lasting::DoFreeze:
        return said("gives no effects, if it is a module or a warrior with links",
                    "nie daje efektów, o ile jest Modułem lub Wojownikiem z połączeniami");
    case Lasting::DoJoin: return said("is on the side of {0}", "jest po stronie {0:gen}");
    case Lasting::DoAttacksAt: return said("also attacks in phase {#}", "atakuje także w segmencie Inicjatywy {#}");
    case Lasting::DoSetInitiative: return said("has initiative {#}", "ma Inicjatywę równą {#}");
    case Lasting::DoEdges: return said("gains {1}", "zyskuje {1}", addedEdges(verb));
    case Lasting::DoGrant:
        return said("{0?has|have} {1}", "{0?ma|masz} cechę {1}", telling.abilityNames(verb.parts, true));
    case Lasting::DoSwitchOff:
        return said("{0?loses|lose} {1}", "{0?traci|tracisz} cechę {1}", telling.abilityNames(verb.parts, true));
    case Lasting::DoSilence:
        return said("{0?loses|lose} all abilities and effects", "{0?traci|tracisz} wszystkie cechy i efekty");
    case Lasting::DoAddTag:
        return said("{0?is|are} of type {1}", "{0?jest|jesteś} typu {1}",
                    allOf(listed([&](const Term& tag) { return tagName(telling.definitions, tag.name); })));
    case Lasting::DoNet: return said("is netted", "jest {0~zasieciowany}");
    case Lasting::DoPower: return said("has power", "ma Zasilanie");
    case Lasting::DoMedic:
        return said("is protected: {1} takes one hit for it, and is destroyed",
                    "jest {0~chroniony} przed jednym trafieniem: {1} pochłania je i ginie",
                    telling.cast.giver.mention());
    case Lasting::DoOptionalMedic:
        return said("may escape one hit: {1} takes it, and is destroyed",
                    "może uniknąć jednego trafienia: {1} pochłania je i ginie", telling.cast.giver.mention());
    case Lasting::DoTakeover:
        return said("works for your side, if it is a module", "działa na twoją korzyść, o ile jest Modułem");
    case Lasting::DoControl: return said("is under your control", "jest pod twoją kontrolą");
    case Lasting::DoShare:
        return said("shares the effects of each module of yours that is linked to any of them",
                    "korzysta z efektów każdego twojego Modułu podłączonego do dowolnej z nich");
    case Lasting::DoShareTaken:
        return said("shares the effects of each module that you have taken over and that is linked to any of them",
                    "korzysta z efektów każdego zeskoperowanego przez ciebie Modułu podłączonego do dowolnej z nich");
    case Lasting::DoCopyAbilities:
        return said("also has the printed abilities of {1}", "ma także wydrukowane cechy {1:gen}", original());
    case Lasting::DoCopyGrants:
        return said("also gives along its links what is printed on {1}",
                    "daje swoimi połączeniami także to, co wydrukowano na {1:loc}", original());
    case Lasting::DoCopyAttacks:
        return said("also has the printed initiative and attacks of {1}",
                    "ma także wydrukowaną Inicjatywę i ataki {1:gen}", original());
    case Lasting::DoMedicUses:
        return said("cancels {#hit|hits} as a medic before it is destroyed",
                    "pochłania jako Medyk {#trafienie|trafienia|trafień}, zanim zginie");
    case Lasting::DoFallsLate:
        if (verb.has(Word::UntilNever)) {
            return said("stays on the board if it would be destroyed", "zamiast zginąć zostaje na planszy");
        }
        return said("stays {1} if it would be destroyed, and falls only then",
                    "zamiast zginąć zostaje {1} i ginie dopiero wtedy",
                    verb.has(Word::UntilBattleEnd)
                        ? say("until the end of the battle (outside one, of the next)",
                              "do końca Bitwy (poza Bitwą: najbliższej)")
                        : untilClause(verb.parts.empty() ? Word::UntilNever : verb.parts.front().word));
    case Lasting::DoRelay: return relayClause(verb.parts.empty() ? Word::RelayOut : verb.parts.front().word);
    case Lasting::DoImmune:
        return said("{0?is|are} immune to {1}", "{0?ma|masz} odporność na {1}",
                    allOf(listed([](const Term& value) { return immunityName(value.word); })));
    case Lasting::DoForbid: {
        const bool onGround = what != Word::WhatUnit && what != Word::WhatPlayer;
        QStringList bans = listed([&](const Term& value) { return banName(value.word, onGround); });
        bans.removeAll(QString());
        QStringList clauses{
            bans.isEmpty() ? QString() : said("cannot {1}", "nie {0?może|możesz} {1}", bans.join(say(" or ", " ani "))),
            verb.has(Word::NoPlacingElsewhere) ? say("is among the only places where a tile may be placed",
                                                     "należy do jedynych miejsc, na które wolno wystawiać żetony")
                                               : QString()};
        clauses.removeAll(QString());
        return allOf(clauses);
    }
    case Lasting::DoTrait:
        return allOf(listed([&](const Term& value) { return traitClause(value.word, {{subject}}); }));
    }
    return {};
}

} // namespace hexwright
