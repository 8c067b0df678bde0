#include "app/cli/command.h"
#include "app/narration/transcript.h"
#include "app/records/game_files.h"
#include "engine/game_io/reports.h"

#include <QCoreApplication>

namespace hexwright {

ExitStatus runPositionCommand(Call& call) {
    call.option({"json"}, QCoreApplication::translate("Run", "print the state that is reached, in JSON"));
    call.option({"save"}, QCoreApplication::translate("Run", "write it as a saved game too"), "FILE");
    if (const auto status = call.parse("POSITION", 1, 1)) {
        return *status;
    }
    const QString path = call.operands().front();
    const LoadedGame loaded = loadGame(path);
    call.report(loaded.problems, path);
    if (hasErrors(loaded.problems)) {
        return ExitStatus::BadInput;
    }
    const GameRecord& record = *loaded.record;
    if (const auto reason = call.isSet("save") ? writeFile(call.value("save"), savedGameText(record)) : std::nullopt) {
        return call.fail(call.value("save"),
                         QCoreApplication::translate("Run", "The game cannot be saved: %1").arg(*reason));
    }
    if (call.isSet("json")) {
        call.printJson(stateReport(*record.rules, record.state()));
    } else {
        call.out() << Transcript::ofGame(record).join('\n') << "\n";
    }
    return ExitStatus::Done;
}

} // namespace hexwright
