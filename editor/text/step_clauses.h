#pragma once

#include "editor/text/selector_phrases.h"

namespace hexwright {

// What a rule does: "deal 2 wounds to it".
class StepClauses {
public:
    explicit StepClauses(Telling& telling) : telling_(telling) {}

    QString step(const Term& step);
    QStringList steps();

private:
    QString deed(const Term& verb, const Term& step, Referent& aim);
    [[nodiscard]] QString take(const Term& verb, const Term& step, const Phrase& owner) const;
    QString exchange(const Term* selector, Referent& aim);
    QString spread(const Term& verb, const Phrase& target);
    QString oneOf(const Term& verb, Referent& aim);
    QString strike(const Term& verb, const Phrase& target);
    QString move(const Term& verb, const Phrase& target);
    [[nodiscard]] QString duration(const Term& step, const Referent& aim) const;
    QString multiplier(const Term& per);

    Telling& telling_;
    SelectorPhrases phrases_{telling_};
    bool placedUnit_ = false; // the step before put a unit on the target
};

// The whole rule, as one or two sentences. `before` is the rule that was told just before it, if any.
QString ruleSentences(const Definitions& definitions, const Term& rule, const Cast& cast, const Term* before);

} // namespace hexwright
