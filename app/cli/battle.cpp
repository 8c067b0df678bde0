#include "app/cli/command.h"
#include "editor/library/position_file.h"
#include "engine/io/reports.h"

#include <QCoreApplication>

namespace hexwright {

ExitStatus battleCommand(Call& call) {
    call.option({"json"}, QCoreApplication::translate("Battle", "print every outcome, in JSON"));
    if (const auto status = call.parse("POSITION", 1, 1)) {
        return *status;
    }
    const QString path = call.operands().front();
    Problems problems;
    const auto position = loadPositionFile(path, problems);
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
    call.printJson(outcomesReport(*outcomes));
    return ExitStatus::Done;
}

} // namespace hexwright
