#pragma once

#include "engine/game_io/game_record.h"

namespace hexwright::test {

// These throw, with the problems as the message, if the text has errors.
GameRecord gameFrom(const std::string& position);
Action actionIn(const GameRecord& record, const std::string& text);

} // namespace hexwright::test
