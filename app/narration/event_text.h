#pragma once

#include "app/narration/names.h"
#include "engine/game_io/game_record.h"

#include <QCoreApplication>

namespace hexwright {

// The sentences of the log. Tiles' names cannot be declined, so they stay in the nominative, in the present tense.
class EventText {
    Q_DECLARE_TR_FUNCTIONS(EventText)
public:
    // Empty for an event that needs no line.
    static QString of(const Names& names, const Event& event);
    // The same, with the tiles drawn together in one line and the referee named.
    static QString of(const Names& names, const Decision& decision, int index);
    static bool hasLine(const Decision& decision, int index);
    // The event as its line tells it: the wounds that a unit takes at one time are added up.
    static Event told(const Decision& decision, int index);
    static bool isHeading(const Event& event);

private:
    static QString hit(const Names& names, const Event& event);
    static QString battle(const Event& event);
    static QString movement(const Names& names, const Event& event);
};

} // namespace hexwright
