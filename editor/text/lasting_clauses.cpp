#include "editor/text/narrator.h"

namespace hexwright {
namespace {

// Follows "immune to", and so is in the accusative.
QString immunityName(Word immunity) {
    switch (immunity) {
    case Word::ImmuneMelee: return say("melee attacks", "Ciosy");
    case Word::ImmuneShots: return say("shots", "Strzały");
    case Word::ImmuneBlasts: return say("explosions", "eksplozje");
    case Word::ImmuneInstants: return say("instants", "żetony Natychmiastowe");
    case Word::ImmuneAbilities: return say("wounds from abilities", "Rany zadawane przez cechy");
    case Word::ImmuneNets: return say("nets", "Sieci");
    case Word::ImmunePushing: return say("pushing and pulling", "Odepchnięcie i Przyciągnięcie");
    default: return say("being taken over", "przejęcie");
    }
}

QString banName(Word ban) {
    switch (ban) {
    case Word::NoAttacking: return say("attack", "atakować");
    case Word::NoMoving: return say("move", "wykonywać Ruchów");
    case Word::NoPlacing: return say("place units", "wystawiać jednostek");
    default: return say("use Unlucky Draw", "korzystać z Pechowego Dociągu");
    }
}

QString traitClause(Word trait, const Blanks& who) {
    switch (trait) {
    case Word::WoundsHqs: return fill("can wound HQs", "może ranić Sztaby", who);
    case Word::OpenToHqs: return fill("can be wounded by HQs", "otrzymuje Rany od Sztabów", who);
    case Word::OpenToInstants:
        return fill("counts as a warrior for instants (which give it one wound at most)",
                    "jest Wojownikiem dla żetonów Natychmiastowych (zadają najwyżej 1 Ranę)", who);
    case Word::OpenToControl: return fill("can be taken over", "podlega Skoperowi i Przejęciu Kontroli", who);
    case Word::NoAlliedEffects: return fill("gets no effects from allies", "nie korzysta z efektów sojuszników", who);
    case Word::BreaksFree:
        return fill("may take a wound to break free of a net", "może wyrwać się z Sieci za cenę Rany", who);
    case Word::LooseNets:
        return fill("has nets from which an enemy HQ may break free, for a wound",
                    "ma Sieci, z których wrogi Sztab może się wyrwać za cenę Rany", who);
    case Word::SlowedByNets:
        return fill("is not held by nets (each lowers its initiative by 1)",
                    "nie daje się zasieciować (każda Sieć obniża Inicjatywę o 1)", who);
    case Word::NeedsPower: return fill("works only while it has power", "działa tylko wtedy, gdy ma Zasilanie", who);
    case Word::Spy:
        return fill("also takes the bonuses of enemy modules and HQs that link to it",
                    "korzysta także z premii podłączonych wrogich Modułów i Sztabów", who);
    case Word::PlaysFirst: return fill("always {0?plays|play} first", "zawsze {0?zaczyna|zaczynasz} grę", who);
    case Word::PlaysLast: return fill("always {0?plays|play} last", "zawsze {0?gra|grasz} na końcu kolejki", who);
    case Word::WinsWhenBothFall:
        return fill("{0?wins|win} if both HQs fall in one battle",
                    "{0?wygrywa|wygrywasz}, gdy oba Sztaby padną w jednej Bitwie", who);
    default:
        return fill("{0?keeps|keep} destroyed units in a pool, from which they can return",
                    "{0?odkłada|odkładasz} zniszczone jednostki do puli, z której mogą wrócić", who);
    }
}

QString addedEdges(const Term& verb) {
    std::vector<std::pair<QString, Edges>> groups;
    for (const Term& edge : verb.parts) {
        const QString marks =
            marksText({edge.numberOf(Word::AddMelee), edge.numberOf(Word::AddRanged), edge.numberOf(Word::AddPiercing),
                       edge.has(Word::AddArmor), edge.has(Word::AddNet), edge.has(Word::AddLink)});
        if (groups.empty() || groups.back().first != marks) {
            groups.emplace_back(marks, Edges());
        }
        const int index = static_cast<int>(edge.word) - static_cast<int>(Word::EdgeFront);
        groups.back().second |= edge.word == Word::EdgeAll ? Edges::all() : Edges(static_cast<Edge>(index));
    }
    QStringList parts;
    for (const auto& group : groups) {
        parts << group.first + " " + edgesText(group.second);
    }
    return parts.join("; ");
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
    const QStringList names = say("front|front right|back right|back|back left|front left",
                                  "z przodu|z prawego przodu|z prawego tyłu|z tyłu|z lewego tyłu|z lewego przodu")
                                  .split('|');
    QStringList parts;
    for (const Edge edge : edges) {
        parts << names[indexOf(edge)];
    }
    return say("at the ", "") + allOf(parts);
}

// A predicate: the subject is not repeated.
QString Narrator::lasting(const Term& verb, const Phrase& subject) {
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
    switch (verb.word) {
    case Word::DoMelee: return said("{0?gets|get} {+} to melee strength", "{0?ma|masz} {+} do siły Ciosów");
    case Word::DoRanged: return said("{0?gets|get} {+} to shot strength", "{0?ma|masz} {+} do siły Strzałów");
    case Word::DoInitiative: return said("{0?gets|get} {+} initiative", "{0?ma|masz} {+} do Inicjatywy");
    case Word::DoToughness: return said("{0?gets|get} {+} toughness", "{0?ma|masz} {+} do Wytrzymałości");
    case Word::DoExtraAttacks:
        return said("makes {#extra attack|extra attacks} after its first phase",
                    "wykonuje {#dodatkowy atak|dodatkowe ataki|dodatkowych ataków} po swoim pierwszym segmencie");
    case Word::DoExtraSteps:
        return said("may go {#cell|cells} further in each move",
                    "może w każdym Ruchu przejść o {#pole|pola|pól} dalej");
    case Word::DoActivations:
        return said("may activate {#more implant|more implants} each turn",
                    "{0?może|możesz} w każdej turze aktywować o {#Wszczep|Wszczepy|Wszczepów} więcej");
    case Word::DoAttacksAt: return said("also attacks in phase {#}", "atakuje także w segmencie Inicjatywy {#}");
    case Word::DoSetInitiative: return said("has its initiative set to {#}", "ma Inicjatywę równą {#}");
    case Word::DoEdges: return said("gains {1}", "zyskuje {1}", addedEdges(verb));
    case Word::DoGrant: return said("{0?has|have} {1}", "{0?ma|masz} cechę {1}", abilityNames(verb.parts, true));
    case Word::DoSwitchOff:
        return said("{0?loses|lose} {1}", "{0?traci|tracisz} cechę {1}", abilityNames(verb.parts, true));
    case Word::DoSilence:
        return said("{0?loses|lose} all abilities and effects", "{0?traci|tracisz} wszystkie cechy i efekty");
    case Word::DoAddTag:
        return said("{0?has|have} the tag {1}", "{0?ma|masz} etykietę {1}",
                    allOf(listed([this](const Term& tag) { return tagName(definitions_, tag.name); })));
    case Word::DoNet: return said("is netted", "jest {0~zasieciowany}");
    case Word::DoPower: return said("has power", "ma Zasilanie");
    case Word::DoMedic:
        return said("is saved from one hit by {1}, which is destroyed instead",
                    "jest {0~chroniony} przed jednym trafieniem: {1} pochłania je i ginie", cast_.giver.mention());
    case Word::DoOptionalMedic:
        return said("may be saved from one hit by {1}, which is destroyed instead",
                    "może uniknąć jednego trafienia: {1} pochłania je i ginie", cast_.giver.mention());
    case Word::DoTakeover:
        return said("works for your side, if it is a module", "działa na twoją korzyść, o ile jest Modułem");
    case Word::DoControl: return said("is under your control", "jest pod twoją kontrolą");
    case Word::DoShare:
        return said("shares the effects of every module linked to any of them",
                    "korzysta z efektów każdego Modułu podłączonego do dowolnej z nich");
    case Word::DoRelay:
        return verb.has(Word::RelayIn)
                   ? said("takes in friendly shots at this edge, to send them on",
                          "przyjmuje tą ścianką przyjazne Strzały, by posłać je dalej")
                   : said("sends the shots that it takes in out by this edge", "wypuszcza tą ścianką przyjęte Strzały");
    case Word::DoImmune:
        return said("{0?is|are} immune to {1}", "{0?ma|masz} odporność na {1}",
                    allOf(listed([](const Term& value) { return immunityName(value.word); })));
    case Word::DoForbid:
        return said("cannot {1}", "nie {0?może|możesz} {1}",
                    listed([](const Term& value) { return banName(value.word); }).join(say(" or ", " ani ")));
    default: return allOf(listed([&](const Term& value) { return traitClause(value.word, {{subject}}); }));
    }
}

} // namespace hexwright
