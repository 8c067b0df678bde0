#include "app/cli/command.h"
#include "editor/document/pack_exchange.h"
#include "editor/history/pack_history.h"
#include "engine/pack/spelling.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTemporaryDir>

namespace hexwright {

ExitStatus convertCommand(Call& call) {
    call.option({"o", "output"},
                QCoreApplication::translate("Convert",
                                            "the file to write: .yaml, .xlsx, .csv, .tsv, .hexpack or, for NHex, .zip"),
                "FILE");
    call.readsFiles();
    call.writesFiles();
    if (const auto status = call.parse("PACK", 1, 1)) {
        return *status;
    }
    const QString output = call.value("output");
    if (formatToWrite(output) == PackFormat::Unknown) {
        return call.wrongCall(QCoreApplication::translate(
            "Convert", "-o must name a file that ends in .yaml, .xlsx, .csv, .tsv, .hexpack or, for NHex, .zip."));
    }
    const QString name = call.operands().front();
    QString input = name;
    if (builtInPack(standardSpelling(name.toStdString())) != nullptr || !QFileInfo::exists(name)) {
        const auto file = call.loadPack(name);
        if (!file) {
            return ExitStatus::BadInput;
        }
        input = file->path;
    }
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        return call.fail(name, scratch.errorString());
    }
    const ImportedPack imported = importPack(input, scratch.path(), call.inputs());
    call.report(imported.problems, name);
    if (!imported.refusal.isEmpty()) {
        return call.fail(name, imported.refusal);
    }
    if (!imported.text || hasErrors(imported.problems)) {
        return ExitStatus::BadInput;
    }
    Replacing replacing = call.replacing();
    replacing.inputs << input;
    replacing.updated = keepsFormat(input, output) ? input : QString();
    const FileOutcome exported =
        exportPack(PackSource(*imported.text, standardDefinitions()), imported.folder, output, replacing);
    for (const QString& note : imported.notes + exported.notes) {
        call.out() << note << "\n";
    }
    if (exported.ok() && formatToWrite(output) == PackFormat::Bundle && PackHistory(input).exists()) {
        PackHistory(input).keep(loadPackFile(input, call.inputs()), KeptFor::Shared);
    }
    return exported.ok() ? ExitStatus::Done : call.fail(output, exported);
}

} // namespace hexwright
