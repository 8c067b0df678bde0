#include "app/cli/command.h"
#include "editor/document/pack_pictures.h"

#include <QCoreApplication>

namespace hexwright {

ExitStatus checkCommand(Call& call) {
    call.readsFiles();
    if (const auto status = call.parse("PACK…", 1, std::numeric_limits<int>::max())) {
        return *status;
    }
    ExitStatus status = ExitStatus::Done;
    for (const QString& name : call.operands()) {
        if (const auto file = call.loadPack(name)) {
            const Pack& pack = *file->pack;
            for (const ArtProblem& problem : ArtChecker(true).check(pack, file->folder())) {
                call.warn(name, problem.tile < 0 ? pack.at : pack.tiles[problem.tile].at, problem.message);
            }
            call.out() << name << ": "
                       << QCoreApplication::translate("Check", "%n tile(s), no errors", nullptr,
                                                      file->pack->tileCount())
                       << "\n";
        } else {
            status = ExitStatus::BadInput;
        }
    }
    return status;
}

} // namespace hexwright
