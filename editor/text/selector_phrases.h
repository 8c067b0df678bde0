#pragma once

#include "editor/text/telling.h"

namespace hexwright {

enum class Article : std::uint8_t { Each, Some, Bare };

// A selector as a noun with all that describes it: "each adjacent enemy unit".
class SelectorPhrases {
public:
    explicit SelectorPhrases(Telling& telling) : telling_(telling) {}

    Phrase phrase(const Term& selector, Article article = Article::Each);
    Referent referent(const Term& selector);
    QString choice(const Term& selector);

    // The parts of a phrase, for a clause that puts them in another order.
    Phrase described(const Term& selector);
    Phrase& qualify(Phrase& result, const Term& selector);
    QString whereabouts(const Term& selector);
    Phrase measuredFrom(const Term& selector);
    Phrase markersOn(const Term& selector);
    QString neighbourhood(const Term& having);

private:
    std::optional<Term> narrowedTarget(const Term& selector);
    void exclude(Phrase& result, const Term& selector);
    void excludePlace(Phrase& result, const Term& except);
    QString place(const Term& selector, Word reach);

    Telling& telling_;
};

Noun nounOfKind(Word kind);
// A tag is called after the ability that gives it to its own tile, so that it has a name in each language.
QString tagName(const Definitions& definitions, const std::string& tag);

// As an adjective; empty for the kinds and for what is no quality of a thing.
QString qualityAdjective(Word quality);
QString sideAdjective(Word side);

} // namespace hexwright
