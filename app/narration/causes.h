#pragma once

#include "app/narration/names.h"
#include "engine/game_io/game_record.h"

namespace hexwright {

// The log's line for an event of that decision, with what the event alone does not say: who redirected a shot, why a
// unit died unhurt, what a discard paid for, and which use of a tile was played.
QString withCause(const QString& line, const Names& names, const GameRecord& record, int number, int index);

} // namespace hexwright
