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

// Tells one rule. It remembers what has been named, so use a new one for each telling.
class Narrator {
public:
    Narrator(const Definitions& definitions, const Term& rule, Cast cast);

    // The whole rule, as one or two sentences. In rule_sentences.cpp.
    // `before` is the rule that was told just before it, if any.
    static QString tell(const Definitions& definitions, const Term& rule, const Cast& cast,
                        const Term* before = nullptr);

    // In step_clauses.cpp.
    QString step(const Term& step);
    QStringList steps();

    // In condition_clauses.cpp.
    QString condition(const Term& selector, bool holds = true);

private:
    enum class Article : std::uint8_t { Each, Some, Bare };

    // In selector_phrases.cpp.
    Phrase phrase(const Term& selector, Article article = Article::Each);
    Referent referent(const Term& selector);
    Referent* named(Word reach);
    Phrase described(const Term& selector);
    std::optional<Term> narrowedTarget(const Term& selector);
    bool excludePlace(Phrase& phrase, const Term& except);
    Phrase& qualify(Phrase& phrase, const Term& selector);
    QString whereabouts(const Term& selector);
    QString place(const Term& selector, Word reach);
    Phrase measuredFrom(const Term& selector);
    QString choice(const Term& selector);
    [[nodiscard]] QString markerNames(std::span<const Term> names, bool all) const;
    [[nodiscard]] QString abilityNames(std::span<const Term> names, bool all) const;

    // In condition_clauses.cpp.
    Phrase asSubject(Referent& referent);
    QString neighbourhood(const Term& having);
    Phrase markersOn(const Term& selector);
    QString presence(const Term& selector, bool holds);
    QStringList predicates(const Term& selector, const Phrase& subject, bool holds);

    // In step_clauses.cpp and lasting_clauses.cpp.
    QString deed(const Term& verb, const Term& step, Referent& aim);
    QString deedOnIt(const Term& verb, const Referent& aim);
    QString oneOf(const Term& verb, Referent& aim);
    QString strike(const Term& verb, const Phrase& target);
    QString move(const Term& verb, const Phrase& target);
    QString duration(const Term& step, const Referent& aim);
    QString multiplier(const Term& per);
    QString lasting(const Term& verb, const Phrase& subject);

    // In rule_sentences.cpp.
    QString sentences(bool announceSelf, bool announceTarget);
    QString occasion();
    QString cost();

    const Definitions& definitions_;
    const Term& rule_;
    Cast cast_;
    Referent subject_;
    Referent other_;
    Referent origin_;
    Referent target_;
    const Referent* latest_ = nullptr; // what "it" would stand for
    bool infinitive_ = false;
    bool othersNamed_ = false;
    bool placedUnit_ = false; // the step before put a unit on the target
    bool follows_ = false;    // the rule before had the same occasion
};

// "the X", "this X" and "that X" of a noun.
Phrase thisOne(Noun noun);
Phrase thatOne(Noun noun);
Noun nounOfKind(Word kind);
// A tag is called after the ability that gives it to its own tile, so that it has a name in each language.
QString tagName(const Definitions& definitions, const std::string& tag);

// As an adjective; empty for the kinds and for what is no quality of a thing.
QString qualityAdjective(Word quality);
QString sideAdjective(Word side);
QString untilClause(Word until);
// "melee attack 2 and armor": the marks of one edge.
QString marksText(const EdgeMarks& marks);
// "at the front and the back".
QString edgesText(Edges edges);

inline Word whatOf(const Term& selector) {
    return selector.choiceOf(Word::What, Word::WhatUnit);
}

// Word::Item if it has several.
inline Word soleReach(const Term& selector) {
    return selector.partsOf(Word::Reach).size() > 1 ? Word::Item : selector.choiceOf(Word::Reach, Word::ReachAnywhere);
}

// Whether the selector has no keys but these.
inline bool saysOnly(const Term& selector, std::initializer_list<Word> keys) {
    return std::ranges::all_of(selector.parts,
                               [&](const Term& part) { return std::ranges::find(keys, part.word) != keys.end(); });
}

inline Term without(Term clause, Word key) {
    std::erase_if(clause.parts, [&](const Term& part) { return part.word == key; });
    return clause;
}

} // namespace hexwright
