#pragma once

#include "app/narration/names.h"
#include "app/session/composer.h"
#include "app/session/turn_plan.h"

#include <QCoreApplication>

namespace hexwright {

// What a player is asked, and what the answers are called.
class PromptText {
    Q_DECLARE_TR_FUNCTIONS(PromptText)
public:
    static QString expected(const Names& names, const Composer& composer);
    // For one of Composer::choices.
    static QString choice(const Names& names, const Composer& composer, const Action& action);
    // What more there is to know of it: the rules of a marker that is chosen by name. Usually empty.
    static QString help(const Names& names, const Composer& composer, const Action& action);
    // As a step that is to be taken in that state.
    static QString action(const Names& names, const State& state, const Action& action);
    // The steps, numbered.
    static QString hint(const Names& names, const TurnPlan& plan);
    // The stage and whose turn it is, with the player who is asked if that is another.
    static QString whereabouts(const Names& names, const State& state);
    // The wounds that a forecast gives: "−2", "−2…−4", "0…−1".
    static QString wounds(int least, int most);
    // What tells one rule of an ability from its others: "Move + Attack".
    static QString deeds(const Rule& rule);

private:
    static QString stage(const State& state);
    static QString answer(const Names& names, const State& state, const Action& action);
    static QString request(const Names& names, const Question& question);
    static QString turnPrompt(const Names& names, const Composer& composer);
    static QString verb(const Names& names, const State& state, const Action& action);
    static QString pick(const Names& names, const Question& question, Pick pick);
};

} // namespace hexwright
