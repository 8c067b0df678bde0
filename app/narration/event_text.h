#pragma once

#include "app/narration/names.h"
#include "engine/game_io/game_record.h"

#include <QCoreApplication>

namespace hexwright {

struct LogLine {
    enum class Rank : std::uint8_t { Plain, Phase, Heading };

    int event = 0; // that it tells or follows, in its decision
    QString text;
    CellSet cells;
    Seat seat = Seat::None;
    Rank rank = Rank::Plain;
};

// The sentences of the log, in the present tense. Those that name a tile or a player are patterns of grammar.h.
class EventText {
    Q_DECLARE_TR_FUNCTIONS(EventText)
public:
    // Empty for an event that needs no line.
    static QString of(const Names& names, const Event& event);
    // The same, with the tiles drawn together in one line, the referee named, and what the game then shows of the
    // cause.
    static QString of(const Names& names, const GameRecord& record, int number, int index);
    // All that the log says of that decision.
    static std::vector<LogLine> linesOf(const Names& names, const GameRecord& record, int number);
    static bool hasLine(const Decision& decision, int index);
    // The event as its line tells it: the wounds that a unit takes at one time are added up.
    static Event told(const Decision& decision, int index);
    static bool isHeading(const Event& event);

private:
    static QString hit(const Names& names, const Event& event);
    static void addClosingHeadings(std::vector<LogLine>& lines, const Names& names, const GameRecord& record,
                                   int number);
    static QString battle(const Event& event);
    static QString draw(const Names& names, Seat seat, const std::vector<TileId>& tiles);
};

} // namespace hexwright
