#include "app/cli/command.h"
#include "editor/text/rules_text.h"
#include "engine/pack_io/pack_schema.h"

namespace hexwright {

ExitStatus schemaCommand(Call& call) {
    if (const auto status = call.parse({}, 0, 0)) {
        return *status;
    }
    call.printJson(packSchema(standardDefinitions(), [](Word word) { return wordHelp(word).toStdString(); }));
    return ExitStatus::Done;
}

} // namespace hexwright
