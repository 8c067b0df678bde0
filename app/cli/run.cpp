#include "app/cli/command.h"
#include "app/narration/transcript.h"
#include "editor/files/staged_files.h"
#include "engine/game_io/reports.h"

#include <QCoreApplication>

namespace hexwright {

ExitStatus runPositionCommand(Call& call) {
    call.option({"json"}, QCoreApplication::translate("Run", "print the state that is reached, in JSON"));
    call.option({"save"}, QCoreApplication::translate("Run", "write it as a saved game too"), "FILE");
    call.readsFiles();
    call.writesFiles();
    if (const auto status = call.parse("POSITION", 1, 1)) {
        return *status;
    }
    const QString path = call.operands().front();
    const std::optional<LoadedGame> loaded = call.loadGame(path);
    if (!loaded) {
        return ExitStatus::BadInput;
    }
    const GameRecord& record = *loaded->record;
    if (call.isSet("save")) {
        Replacing replacing = call.replacing();
        replacing.updated = loaded->isSavedGame ? path : QString();
        if (const FileOutcome saved = saveFile(call.value("save"), savedGameText(record), replacing); !saved.ok()) {
            return call.fail(call.value("save"), saved);
        }
    }
    if (call.isSet("json")) {
        call.printJson(stateReport(*record.rules, record.state()));
    } else {
        call.out() << Transcript::ofGame(record).join('\n') << "\n";
    }
    return ExitStatus::Done;
}

} // namespace hexwright
