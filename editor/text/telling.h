#pragma once

#include "editor/text/grammar.h"

namespace hexwright {

// Something that a rule may name more than once: in full the first time, briefly afterwards.
struct Referent {
    Phrase full;
    Phrase brief;
    Word what = Word::WhatUnit;
    int mentions = 0;

    const Phrase& mention() { return mentions++ == 0 ? full : brief; }
};

// Who and what one rule speaks of.
struct Cast {
    Referent self;
    Referent giver;
    bool onEdge = false;
    bool action = false; // an instant's or an implant's
    bool selfIsPicked = false;
    std::string marker; // the marker whose rule this is
};

// One rule as it is being told, with what has been named so far. Use a new one for each telling.
struct Telling {
    Telling(const Definitions& known, const Term& told, Cast players);

    // Null for a reach that names nothing by itself.
    Referent* named(Word reach);
    Phrase asSubject(Referent& referent);
    [[nodiscard]] QString markerNames(std::span<const Term> names, bool all) const;
    [[nodiscard]] QString abilityNames(std::span<const Term> names, bool all) const;

    const Definitions& definitions;
    const Term& rule;
    Cast cast;
    Referent subject;
    Referent other;
    Referent origin;
    Referent target;
    const Referent* latest = nullptr; // what "it" would stand for
    bool infinitive = false;
    bool youAct = false; // the player is the subject, so in Polish their HQ is "swój"
    bool asks = false;   // a question in play, which is as short as can be
    bool othersNamed = false;
    bool aimedAtAnother = false; // by an earlier deed
};

Phrase thisOne(Noun noun);
Phrase thatOne(Noun noun);

// Word::Item if it has several.
inline Word soleReach(const Term& selector) {
    return selector.partsOf(Word::Reach).size() > 1 ? Word::Item : selector.choiceOf(Word::Reach, Word::ReachAnywhere);
}

// Whether the reach names the unit whose fall has set the rule off.
inline bool namesTheFallen(const Term& rule, Word reach) {
    const bool subject = reach == Word::ReachSubject || (reach == Word::ReachSelf && !rule.has(Word::Who));
    return whenOf(rule) == Word::WhenKilling ? reach == Word::ReachOther
                                             : whenOf(rule) == Word::WhenDestroyed && subject;
}

inline bool isGround(Word what) {
    return what == Word::WhatCell || what == Word::WhatEmpty;
}

inline bool isCount(const Term& selector) {
    return selector.has(Word::Count) || selector.has(Word::MoreThan) || selector.numberOf(Word::AtLeast, 1) != 1 ||
           selector.has(Word::AtMost);
}

inline Term without(Term clause, Word key) {
    std::erase_if(clause.parts, [&](const Term& part) { return part.word == key; });
    return clause;
}

} // namespace hexwright
