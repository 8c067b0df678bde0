#pragma once

#include "app/narration/event_text.h"

namespace hexwright {

// The log's line for an event of that decision, with what the event alone does not say: who redirected a shot, what
// holds a unit, why one died unhurt, what a discard paid for, and which use of a tile was played.
QString withCause(const QString& line, const Names& names, const GameRecord& record, int number, int index);

// No event tells that a unit has changed sides, so it is read from the boards that the decision goes through.
std::vector<LogLine> changesOfControl(const Names& names, const GameRecord& record, int number);

} // namespace hexwright
