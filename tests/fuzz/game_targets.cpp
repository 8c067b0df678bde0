#include "editor/library/pack_files.h"
#include "engine/game_io/case_run.h"
#include "engine/game_io/reports.h"
#include "engine/game_io/saved_game.h"
#include "engine/puzzles/puzzle.h"
#include "tests/fuzz/play_on.h"
#include "tests/support/games.h"

namespace hexwright::fuzz {
namespace {

// An input must not lead the fuzzer to any file.
std::shared_ptr<const Pack> builtInOnly(const Field& name) {
    if (const PackFile* file = builtInPack(name.string())) {
        return file->pack;
    }
    name.report(Fault::BrokenPack, {name.string()});
    return nullptr;
}

std::optional<GameRecord> recordFrom(const std::optional<YamlNode>& root, Problems& problems) {
    auto game = root ? readGame(*root, builtInOnly, problems) : std::nullopt;
    if (!game || !std::ranges::all_of(
                     game->actions, [&](const WrittenAction& action) { return game->record.take(action, problems); })) {
        require(hasErrors(problems), "a refused game has an error");
        return std::nullopt;
    }
    return std::move(game->record);
}

void requireItSaves(const GameRecord& record) {
    Problems problems;
    const std::string text = savedGameText(record);
    const auto again = recordFrom(parseYaml(text, problems), problems);
    require(again && sameValue(stateReport(*again->rules, again->state()), stateReport(*record.rules, record.state())),
            "a saved game reads back:\n" + text + test::messagesOf(problems).toStdString());
}

} // namespace

bool feedPosition(const std::string& bytes, Depth depth) {
    Problems problems;
    const auto root = parseYaml(bytes, problems);
    if (root && isPuzzle(*root)) {
        const auto puzzle = readPuzzle(*root, builtInOnly, problems);
        require(puzzle ? !puzzle->solution.empty() : hasErrors(problems), "a puzzle has a solution, or an error");
        if (depth == Depth::Read) {
            return puzzle.has_value();
        }
    }
    const auto record = recordFrom(root, problems);
    if (depth == Depth::Read) {
        return record.has_value();
    }
    test::messagesOf(problems);
    Problems again;
    // A case's battle may take many more tries than there is time for here.
    if (const auto position = root ? readGamePosition(*root, builtInOnly, again) : std::nullopt;
        position && battleOutcomes(*position->rules, position->state, position->state.turn.seat, 200)) {
        const CaseRun run = runCase(*root, builtInOnly);
        require(run.differences.empty() || run.record, "a difference comes with what was played");
    }
    if (record) {
        playOn(*record->rules, record->state(), 40);
        // Saving built-in packs costs as much as all the rest many times over.
        if (bytes.size() % 16 == 0) {
            requireItSaves(*record);
        }
    }
    return record.has_value();
}

bool feedGame(const std::string& bytes, Depth depth) {
    Problems problems;
    const auto record = recordFrom(parseYaml(bytes, problems), problems);
    if (depth == Depth::Read) {
        return record.has_value();
    }
    test::messagesOf(problems);
    if (!record) {
        return false;
    }
    for (int decision = 0; decision <= record->last(); ++decision) {
        std::ignore = record->beatsOf(decision);
    }
    requireItSaves(*record);
    playOn(*record->rules, record->state(), 20);
    GameRecord earlier = *record;
    earlier.rewindTo(record->last() / 2);
    playOn(*earlier.rules, earlier.state(), 20);
    return true;
}

} // namespace hexwright::fuzz
