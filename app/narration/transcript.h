#pragma once

#include "engine/game/forecast.h"
#include "engine/game_io/game_record.h"

#include <QCoreApplication>
#include <QStringList>

namespace hexwright {

// The log as lines of text, for the command line.
class Transcript {
    Q_DECLARE_TR_FUNCTIONS(Transcript)
public:
    // What happened, and then how things stand.
    static QStringList ofGame(const GameRecord& record);
    // Each way that the battle can go, phase by phase.
    static QStringList ofBattle(const Position& position, const std::vector<Outcome>& outcomes);
};

} // namespace hexwright
