#pragma once

#include "app/board/sides.h"
#include "app/play/composer.h"
#include "app/play/turn_plan.h"

#include <QCoreApplication>

namespace hexwright {

// What a player is asked, and what the answers are called.
class PromptText {
    Q_DECLARE_TR_FUNCTIONS(PromptText)
public:
    static QString expected(const Sides& sides, const Composer& composer);
    // For one of Composer::choices.
    static QString choice(const Sides& sides, const Composer& composer, const Action& action);
    // The steps, numbered.
    static QString hint(const Sides& sides, const TurnPlan& plan);
    static QString stage(const State& state);
    static QString outcome(const Sides& sides, const State& state);
    static QString verdict(const State& state);

private:
    static QString action(const Sides& sides, const State& state, const Action& action);
    static QString request(const Sides& sides, const Question& question);
    static QString turnPrompt(const Sides& sides, const Composer& composer);
    static QString verb(const Sides& sides, const State& state, const Action& action);
    static QString pick(const Sides& sides, const Question& question, Pick pick);
};

} // namespace hexwright
