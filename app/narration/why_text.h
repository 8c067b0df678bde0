#pragma once

#include "app/narration/names.h"

#include <QCoreApplication>

namespace hexwright {

// Why an action is not on offer, and why a unit would not attack.
class WhyText {
    Q_DECLARE_TR_FUNCTIONS(WhyText)
public:
    // A line for each thing that the player on turn might look for in vain: "Battle: No Battle can be played once…"
    static QStringList actions(const Names& names, const State& state);
    // The same for what the unit on that cell can do.
    static QStringList actionsAt(const Names& names, const State& state, Cell cell);
    // The line on Player Substitution. Empty if it is on offer, or if the player has no such add-on.
    static QString substitution(const Names& names, const State& state);

    // Why a battle now would see the unit wound nobody. Empty if it would, or if it has no attack at all.
    static QString attack(const Names& names, const State& state, Cell cell);
    // "HQ (c3) is netted by Net Fighter (c4), and cannot attack."
    static QString held(const Names& names, const State& state, Cell cell);

private:
    static QString ability(const Names& names, const State& state, Cell cell, const Action& action, RuleId id);
};

} // namespace hexwright
