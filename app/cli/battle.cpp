#include "app/cli/command.h"
#include "app/narration/transcript.h"
#include "editor/library/position_file.h"
#include "engine/game_io/reports.h"
#include "engine/game_io/saved_game.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace hexwright {

ExitStatus battleCommand(Call& call) {
    call.option({"json"}, QCoreApplication::translate("Battle", "print every outcome, in JSON"));
    call.readsFiles();
    if (const auto status = call.parse("POSITION", 1, 1)) {
        return *status;
    }
    const QString path = call.operands().front();
    Problems problems;
    const auto root = loadYamlFile(path, problems, call.inputs());
    const auto position =
        root ? readGamePosition(*root, packFinderFor(QFileInfo(path).path(), call.inputs()), problems) : std::nullopt;
    constexpr int mostAnswers = 200'000;
    const auto outcomes =
        position ? battleOutcomes(*position->rules, position->state, position->state.turn.seat, mostAnswers)
                 : std::nullopt;
    if (position && !outcomes) {
        problems.push_back({Fault::TooManyOutcomes, {std::to_string(mostAnswers)}});
    }
    call.report(problems, path);
    if (!outcomes) {
        return ExitStatus::BadInput;
    }
    if (call.isSet("json")) {
        call.printJson(outcomesReport(*position->rules, *outcomes));
    } else {
        call.out() << Transcript::ofBattle(*position, *outcomes).join('\n') << "\n";
    }
    return ExitStatus::Done;
}

} // namespace hexwright
