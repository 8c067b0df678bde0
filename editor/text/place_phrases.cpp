// Where a selector looks, as the phrase that follows its noun.
#include "editor/text/selector_phrases.h"

namespace hexwright {
namespace {

QString headings(const Term& selector) {
    QStringList ways;
    for (const Term& heading : selector.partsOf(Word::Heading)) {
        switch (as<Heading>(heading.word)) {
        case Heading::HeadingOn: ways << say("straight on", "dalej prosto"); break;
        case Heading::HeadingLeft: ways << say("one edge to the left", "o jedną ściankę w lewo"); break;
        case Heading::HeadingRight: ways << say("one edge to the right", "o jedną ściankę w prawo"); break;
        case Heading::HeadingBack: ways << say("back", "z powrotem"); break;
        }
    }
    return ways.isEmpty()
               ? QString()
               : " " + fill("({0}, as seen from this tile)", "({0}, patrząc od tego żetonu)", {{anyOf(ways)}});
}

QString span(const Term& selector, int usual) {
    const int most = selector.numberOf(Word::Distance, usual);
    const int least = selector.numberOf(Word::MinDistance, 1);
    if (most == 0) {
        return least > 1 ? fill("at least {#cell|cells} from", "co najmniej {#pole|pola|pól} od", {{}, least}) : "";
    }
    if (least == most) {
        return most == 1 ? say("next to", "obok")
                         : fill("exactly {#cell|cells} from", "dokładnie {#pole|pola|pól} od", {{}, most});
    }
    return least > 1 ? fill("{0} to {#cell|cells} from", "{0}–{#pole|pola|pól} od", {{QString::number(least)}, most})
                     : fill("within {#cell|cells} of", "najwyżej {#pole|pola|pól} od", {{}, most});
}

} // namespace

Phrase SelectorPhrases::measuredFrom(const Term& selector) {
    if (!selector.has(Word::From)) {
        return telling_.cast.self.mention();
    }
    return &selector == telling_.rule.find(Word::Target) ? telling_.origin.mention()
                                                         : phrase(*selector.find(Word::From), Article::Some);
}

QString SelectorPhrases::place(const Term& selector, Word reach) {
    if (Referent* known = telling_.named(reach)) {
        const bool ground = isGround(known->what);
        const Blanks it{{known->mention()}};
        const Term* target = telling_.rule.find(Word::Target);
        if (known == &telling_.target && wordIs(soleReach(*target), Property::Chosen)) {
            return known->mentions == 1 ? place(*target, soleReach(*target))
                                        : say("on the chosen cells", "na wybranych polach");
        }
        if (isGround(whatOf(selector))) {
            return ground ? fill("at {0}", "na {0:loc}", it) : fill("of {0}", "{0:gen}", it);
        }
        return ground ? fill("on {0}", "na {0:loc}", it) : fill("on the cell of {0}", "na polu {0:gen}", it);
    }
    const bool alongEdge = (telling_.cast.onEdge || telling_.rule.has(Word::EachEdge)) && !selector.has(Word::From);
    // It counts as a mention, so only the reaches that name it ask for it.
    const auto from = [&] {
        return reach == Word::ReachLine && alongEdge ? say("this edge", "tej ścianki") : measuredFrom(selector);
    };
    switch (as<Reach>(reach)) {
    case Reach::ReachSelf:
    case Reach::ReachGiver:
    case Reach::ReachSubject:
    case Reach::ReachOther:
    case Reach::ReachTarget:
    case Reach::ReachOrigin: // told above
    case Reach::ReachAnywhere: break;
    case Reach::ReachTriangle: return say("in one triangle of three cells", "w wybranym trójkącie sąsiadujących pól");
    case Reach::ReachRow: return say("in one line across the board", "w wybranej linii przez całą planszę");
    case Reach::ReachEdge:
        return alongEdge || telling_.cast.onEdge ? say("at this edge", "przy tej ściance")
                                                 : fill("in front of {0}", "przed {0:ins}", {{measuredFrom(selector)}});
    case Reach::ReachCorner:
        return say("beyond the corner between two such edges", "za narożnikiem między dwiema takimi ściankami");
    case Reach::ReachPath:
        return fill("on any route of up to {#cell|cells} from {0} edge",
                    "na dowolnej drodze o długości do {#pola|pól|pól} od {0} ścianki",
                    {{alongEdge || telling_.cast.onEdge ? say("this", "tej") : say("the front", "przedniej")},
                     selector.numberOf(Word::Distance, 1)});
    case Reach::ReachHere:
        return telling_.cast.self.what != Word::WhatUnit && !selector.has(Word::From)
                   ? fill("on {0}", "na {0:loc}", {{from()}})
                   : fill("on the cell of {0}", "na polu {0:gen}", {{from()}});
    case Reach::ReachAdjacent: return fill("next to {0}", "obok {0:gen}", {{from()}});
    case Reach::ReachLinked:
        return fill("along the links of {0}", "na połączeniach {0:gen}", {{from()}}) +
               (selector.numberOf(Word::Distance, 1) > 1
                    ? " " + fill("(up to {#cell|cells} away)", "(do {#pola|pól|pól})",
                                 {{}, selector.numberOf(Word::Distance)})
                    : "");
    case Reach::ReachLine:
        return span(selector, 0).isEmpty()
                   ? fill("in a straight line from {0}", "w linii prostej od {0:gen}", {{from()}})
                   : fill("in a straight line {1} {0}", "w linii prostej {1} {0:gen}", {{from(), span(selector, 0)}});
    case Reach::ReachRange: return fill("{1} {0}", "{1} {0:gen}", {{from(), span(selector, 1)}});
    case Reach::ReachArea:
        if (selector.numberOf(Word::Distance, 1) == 1) {
            const Term* origin = selector.find(Word::From);
            const Referent* known = origin != nullptr ? telling_.named(soleReach(*origin)) : &telling_.cast.self;
            const bool fromCell = isGround(known != nullptr ? known->what : whatOf(*origin));
            return fromCell
                       ? fill("on {0} or next to it", "na {0:loc} lub obok niego", {{from()}})
                       : fill("on the cell of {0} or next to it", "na polu {0:gen} lub obok tego pola", {{from()}});
        }
        return fill("within {#cell|cells} of {0} (that cell included)",
                    "w promieniu {#pola|pól|pól} od {0:gen} (łącznie z tym polem)",
                    {{from()}, selector.numberOf(Word::Distance, 1)});
    case Reach::ReachGroup: {
        const QString group = fill("in an unbroken group with {0}", "w nieprzerwanej grupie z {0:ins}", {{from()}});
        return group + (selector.has(Word::Through)
                            ? " " + fill("(also through {0})", "(także przez {0:acc})",
                                         {{phrase(*selector.find(Word::Through), Article::Some)}})
                            : "");
    }
    case Reach::ReachBetween:
        return fill("in a straight line between {0} and another such", "w linii prostej między {0:ins} a {1:ins}",
                    {{from(), nounPhrase(Noun::Unit).before("taki").before("drugi")}});
    case Reach::ReachAttacked: return fill("under attack from {0}", "pod atakiem {0:gen}", {{from()}});
    case Reach::ReachPointing: return fill("pointing at {0}", "ze ścianką zwróconą ku {0:dat}", {{from()}});
    case Reach::ReachMarked: return fill("with a marker from {0}", "ze znacznikiem od {0:gen}", {{from()}});
    }
    return {};
}

QString SelectorPhrases::whereabouts(const Term& selector) {
    QStringList places;
    for (const Term& reach : selector.partsOf(Word::Reach)) {
        places << place(selector, reach.word);
    }
    const Term* stop = selector.find(Word::StopsAt);
    const QString end = stop == nullptr ? QString()
                                        : " " + fill("(the line stops at {0})", "(linia kończy się na {0:loc})",
                                                     {{phrase(*stop, Article::Some)}});
    return places.contains(QString()) ? QString() : anyOf(places) + headings(selector) + end;
}

} // namespace hexwright
