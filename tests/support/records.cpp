#include "tests/support/records.h"

#include "editor/library/position_file.h"
#include "engine/game_io/action_text.h"
#include "engine/game_io/saved_game.h"
#include "tests/support/games.h"

#include <stdexcept>

namespace hexwright::test {

GameRecord gameFrom(const std::string& position) {
    Problems problems;
    const auto root = parseYaml("format: 1\n" + position, problems);
    const auto game = root ? readGame(*root, packFinderFor({}), problems) : std::nullopt;
    if (!game) {
        throw std::runtime_error(messagesOf(problems).toStdString());
    }
    return game->record;
}

Action actionIn(const GameRecord& record, const std::string& text) {
    Problems problems;
    const auto action = readAction(*record.rules, record.state(), text, problems);
    if (!action) {
        throw std::runtime_error(messagesOf(problems).toStdString());
    }
    return *action;
}

} // namespace hexwright::test
