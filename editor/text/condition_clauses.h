#pragma once

#include "editor/text/selector_phrases.h"

namespace hexwright {

// A selector as a statement: "there is no enemy unit next to this unit".
class ConditionClauses {
public:
    explicit ConditionClauses(Telling& telling) : telling_(telling) {}

    QString condition(const Term& selector, bool holds = true);
    QStringList predicates(const Term& selector, const Phrase& subject, bool holds);

private:
    QString presence(const Term& selector, bool holds);

    Telling& telling_;
    SelectorPhrases phrases_{telling_};
};

} // namespace hexwright
