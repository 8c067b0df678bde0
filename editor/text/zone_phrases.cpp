#include "editor/text/zone_phrases.h"

namespace hexwright {
namespace {

Noun nounOfType(Word type) {
    switch (as<TypeWord>(type)) {
    case TypeWord::TypeWarrior: return Noun::Warrior;
    case TypeWord::TypeModule: return Noun::Module;
    case TypeWord::TypeImplant: return Noun::Implant;
    case TypeWord::TypeFoundation: return Noun::Foundation;
    case TypeWord::TypeInstant: return Noun::Instant;
    }
    return Noun::Tile;
}

} // namespace

QString inZone(Word zone, const Phrase& owner) {
    const Blanks whose{{owner}};
    switch (as<Zone>(zone)) {
    case Zone::InHand:
        return owner.you ? say("in your hand", "na twojej ręce") : fill("in the hand of {0}", "na ręce {0:gen}", whose);
    case Zone::InPile:
        return owner.you ? say("in your pile", "w twoim stosie")
                         : fill("in the pile of {0}", "w stosie {0:gen}", whose);
    case Zone::InPool:
        return owner.you ? say("in your pool", "w twojej puli") : fill("in the pool of {0}", "w puli {0:gen}", whose);
    case Zone::InDiscards:
        return owner.you ? say("in your discards", "wśród twoich odrzuconych żetonów")
                         : fill("in the discards of {0}", "wśród odrzuconych żetonów {0:gen}", whose);
    }
    return {};
}

QString fromZone(Word zone, const Phrase& owner) {
    const Blanks whose{{owner}};
    switch (as<Zone>(zone)) {
    case Zone::InHand:
        return owner.you ? say("from your hand", "z ręki") : fill("from the hand of {0}", "z ręki {0:gen}", whose);
    case Zone::InPile:
        return owner.you ? say("from your pile", "ze swojego stosu")
                         : fill("from the pile of {0}", "ze stosu {0:gen}", whose);
    case Zone::InPool:
        return owner.you ? say("from your pool", "ze swojej puli")
                         : fill("from the pool of {0}", "z puli {0:gen}", whose);
    case Zone::InDiscards:
        return owner.you ? say("from your discards", "ze swoich odrzuconych żetonów")
                         : fill("from the discards of {0}", "z odrzuconych żetonów {0:gen}", whose);
    }
    return {};
}

Phrase tilesOfStep(const Telling& telling, const Term& step, Noun usual) {
    std::vector<Noun> types;
    QStringList tags;
    bool itself = false;
    for (const Term& key : step.partsOf(Word::StepWhich)) {
        switch (as<WhichKey>(key.word)) {
        case WhichKey::WhichThis: itself = true; break;
        case WhichKey::WhichType:
            for (const Term& type : key.parts) {
                types.push_back(nounOfType(type.word));
            }
            break;
        case WhichKey::WhichTag:
            for (const Term& tag : key.parts) {
                tags << tagName(telling.definitions, tag.name);
            }
            break;
        }
    }
    return anyOfNouns(types.empty() ? std::vector{usual} : types)
        .then(itself ? say("like this one", "tego rodzaju") : "")
        .then(tags.isEmpty() ? "" : say("of type ", "typu ") + anyOf(tags));
}

Phrase measured(Telling& telling, const Term& selector) {
    const Term things =
        without(without(without(without(selector, Word::Count), Word::AtLeast), Word::AtMost), Word::MoreThan);
    const auto ofUnits = [&](Noun noun, const char* english, const char* polish) {
        return nounPhrase(noun).then(fill(english, polish, {{SelectorPhrases(telling).phrase(things)}}));
    };
    const auto ofPlayers = [&](Word zone) {
        const bool own = soleReach(things) == Word::ReachSelf && telling.cast.marker.empty();
        Phrase owner = own ? youPhrase() : SelectorPhrases(telling).phrase(things);
        if (!owner.you && !isOfPlayers(things, whenOf(telling.rule))) {
            owner = nounPhrase(Noun::Player).definite().then(fill("of {0}", "{0:gen}", {{owner}}));
        }
        return nounPhrase(Noun::Tile).then(inZone(zone, owner));
    };
    switch (as<Measure>(selector.choiceOf(Word::Count, Word::Item))) {
    case Measure::CountWounds: return ofUnits(Noun::Wound, "on {0}", "na {0:loc}");
    case Measure::CountHealth:
        return ofUnits(Noun::Wound, "that it takes to destroy {0} (without bonuses)",
                       "do zniszczenia {0:gen} (bez premii)");
    case Measure::CountInitiative:
        return ofUnits(Noun::Point, "of the highest printed initiative of {0}",
                       "najwyższej wydrukowanej Inicjatywy {0:gen}");
    case Measure::CountStrength:
        return ofUnits(Noun::Point, "of the strongest printed attack of {0}",
                       "najsilniejszego wydrukowanego ataku {0:gen}");
    case Measure::CountHand: return ofPlayers(Word::InHand);
    case Measure::CountPile: return ofPlayers(Word::InPile);
    case Measure::CountDiscards: return ofPlayers(Word::InDiscards);
    case Measure::CountPool: return ofPlayers(Word::InPool);
    case Measure::CountHitWounds: return nounPhrase(Noun::Wound).then(say("of that hit", "z tego trafienia"));
    case Measure::CountHitStrength:
        return nounPhrase(Noun::Point).then(say("of that hit's strength", "siły tego trafienia"));
    case Measure::CountDrawn: return nounPhrase(Noun::Tile).before(say("", "dobrany")).then(say("drawn", ""));
    }
    return {};
}

} // namespace hexwright
