#pragma once

#include "app/narration/names.h"
#include "app/session/retrospect.h"

#include <QCoreApplication>

namespace hexwright {

// How a game or a match has gone.
class ResultText {
    Q_DECLARE_TR_FUNCTIONS(ResultText)
public:
    // "Borgo wins. An HQ has fallen."
    static QString ending(const Names& names, const GameRecord& record);
    // The first and the second of those two sentences.
    static QString outcome(const Names& names, const State& state);
    static QString reason(const Names& names, const GameRecord& record);
    static QString forfeit(const Names& names, const Decision& decision);
    // "Game 2 of 3: Anna 1, Ben 0", and who has won the match once that is settled. Empty for a single game.
    static QString series(const GameRecord& record);
    // The game's length, its worst blow, and each side's hardest hitter.
    static QStringList highlights(const Names& names, const GameTally& tally);
    // "Moloch played Battle and Move"; empty if nobody played an instant.
    static QString played(const Names& names, const LastTurns& last);
    // "9:05"
    static QString time(int milliseconds);

private:
    static QString verdict(const State& state);
};

} // namespace hexwright
