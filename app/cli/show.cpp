#include "app/cli/command.h"
#include "editor/text/rules_text.h"
#include "engine/pack_io/pack_writer.h"

#include <QCoreApplication>

namespace hexwright {

ExitStatus showCommand(Call& call) {
    call.option({"json"}, QCoreApplication::translate("Show", "print the pack as loaded, in JSON"));
    call.readsFiles();
    if (const auto status = call.parse("PACK", 1, 1)) {
        return *status;
    }
    const auto file = call.loadPack(call.operands().front());
    if (!file) {
        return ExitStatus::BadInput;
    }
    const Pack& pack = *file->pack;
    if (call.isSet("json")) {
        call.printJson(packNode(pack, Detail::Full));
        return ExitStatus::Done;
    }
    const auto section = [&](const QString& heading, const QStringList& paragraphs) {
        call.out() << heading << "\n";
        for (const QString& paragraph : paragraphs) {
            call.out() << "  " << paragraph << "\n";
        }
        call.out() << "\n";
    };
    section(localized(pack.name), packRules(pack));
    for (const Tile& tile : pack.tiles) {
        section(QString("%1 ×%2 (%3)").arg(localized(tile.name), QString::number(tile.count), typeName(tile.type)),
                tileRules(pack, tile));
    }
    for (const Definition& marker : pack.definitions.markers) {
        section(QCoreApplication::translate("Show", "Marker: %1").arg(nameOf(marker)),
                {markerRules(pack.definitions, marker)});
    }
    return ExitStatus::Done;
}

} // namespace hexwright
