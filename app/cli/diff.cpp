#include "app/cli/command.h"
#include "editor/document/version_changes.h"

namespace hexwright {

ExitStatus diffCommand(Call& call) {
    call.readsFiles();
    if (const auto status = call.parse("A B", 2, 2)) {
        return *status;
    }
    const auto before = call.loadPack(call.operands().front());
    const auto after = call.loadPack(call.operands().back());
    if (!before || !after) {
        return ExitStatus::BadInput;
    }
    call.out() << changeList(*before, *after) << "\n";
    return ExitStatus::Done;
}

} // namespace hexwright
