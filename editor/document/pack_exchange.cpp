#include "editor/document/pack_exchange.h"

#include "editor/document/bundle.h"
#include "editor/document/pack_pictures.h"
#include "editor/export/nhex.h"
#include "editor/library/pack_files.h"
#include "editor/text/language.h"
#include "engine/pack/editing.h"
#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"
#include "engine/pack_io/pack_csv.h"
#include "engine/pack_io/pack_writer.h"
#include "engine/yaml/encoding.h"

#include <QCoreApplication>
#include <QDir>

namespace hexwright {
namespace {

struct PackExchange {
    Q_DECLARE_TR_FUNCTIONS(PackExchange)
};

ImportedPack importYaml(const QString& path) {
    ImportedPack imported{.folder = QFileInfo(path).absolutePath()};
    if (const auto bytes = readFile(path, imported.problems, limits::fileBytes)) {
        imported.problems = readPack(*bytes, standardDefinitions()).problems;
        if (auto decoded = decodeText(*bytes)) {
            imported.text = std::move(decoded->utf8);
        }
    }
    return imported;
}

ImportedPack importSpreadsheet(const QString& path) {
    ImportedPack imported{.folder = QFileInfo(path).absolutePath()};
    if (const auto bytes = readFile(path, imported.problems, limits::fileBytes)) {
        CsvReading reading = readCsv(*bytes, QFileInfo(path).completeBaseName().toStdString(), standardDefinitions());
        imported.problems = std::move(reading.problems);
        imported.table = reading;
        if (reading.root) {
            imported.text = packText(*reading.root);
        }
    }
    return imported;
}

ImportedPack importBundle(const QString& path, const QString& scratch) {
    UnpackedBundle bundle = unpackBundle(path, scratch);
    if (!bundle.refusal.isEmpty()) {
        return {.refusal = bundle.refusal};
    }
    return {bundle.text, scratch, PackSource(bundle.text, standardDefinitions()).reading().problems};
}

ImportedPack importArmy(const QString& path, const QString& scratch) {
    const std::string name = idFrom(QFileInfo(path).completeBaseName().toStdString());
    const QString written = scratch + "/" + QString::fromStdString(name) + "-nhex.yaml";
    const FileOutcome outcome = importNhex(path, written);
    ImportedPack imported = outcome.error.isEmpty() ? importYaml(written) : ImportedPack{.refusal = outcome.error};
    imported.notes = outcome.notes;
    return imported;
}

ImportedPack importPictures(const QString& folder, const QString& scratch) {
    PictureTiles made = tilesFromPictures(picturesIn(folder), scratch);
    if (made.tiles.empty()) {
        return {.refusal =
                    made.messages.value(0, PackExchange::tr("There are no PNG, JPEG or SVG pictures in this folder."))};
    }
    const std::string name = QDir(QDir(folder).absolutePath()).dirName().toStdString();
    Pack pack{.id = idFrom(name).empty() ? "pictures" : idFrom(name), .name = {{{"", name}}}};
    for (Tile& tile : made.tiles) {
        tile.id = freeTileId(pack, tile.id);
        pack.tiles.push_back(std::move(tile));
    }
    return {.text = packText(packNode(pack)), .folder = scratch, .notes = made.messages};
}

// Excel splits at the list separator of the system's language.
char separatorFor(const QString& path) {
    if (path.endsWith(".tsv", Qt::CaseInsensitive)) {
        return '\t';
    }
    return currentLanguage() == Language::Polish ? ';' : ',';
}

} // namespace

PackFormat formatToWrite(const QString& path) {
    static const QHash<QString, PackFormat> bySuffix{
        {"yaml", PackFormat::Yaml},       {"yml", PackFormat::Yaml},        {"csv", PackFormat::Spreadsheet},
        {"tsv", PackFormat::Spreadsheet}, {"txt", PackFormat::Spreadsheet}, {bundleSuffix, PackFormat::Bundle},
        {"zip", PackFormat::Nhex}};
    return bySuffix.value(QFileInfo(path).suffix().toLower(), PackFormat::Unknown);
}

PackFormat formatToRead(const QString& path) {
    const PackFormat byName = formatToWrite(path);
    if ((byName == PackFormat::Nhex || byName == PackFormat::Unknown) && isNhexArmy(path)) {
        return PackFormat::Nhex;
    }
    if (QFileInfo(path).isDir()) {
        return PackFormat::Pictures;
    }
    return byName == PackFormat::Nhex ? PackFormat::Bundle : byName;
}

ImportedPack importPack(const QString& path, const QString& scratch) {
    switch (formatToRead(path)) {
    case PackFormat::Spreadsheet: return importSpreadsheet(path);
    case PackFormat::Bundle: return importBundle(path, scratch);
    case PackFormat::Nhex: return importArmy(path, scratch);
    case PackFormat::Pictures: return importPictures(path, scratch);
    default: return importYaml(path);
    }
}

ExportedPack exportPack(const PackSource& source, const QString& folder, const QString& path) {
    const PackFormat format = formatToWrite(path);
    std::optional<QString> failure;
    if (format == PackFormat::Unknown) {
        failure = PackExchange::tr("The file's name must end in .yaml, .csv, .tsv, .hexpack or, for NHex, .zip.");
    } else if (format != PackFormat::Yaml && !source.reading().ok()) {
        failure = PackExchange::tr("The pack has errors. Correct them first, so that nothing is left out.");
    } else if (format == PackFormat::Bundle) {
        failure = writeBundle(source, folder, path);
    } else if (format == PackFormat::Nhex) {
        const FileOutcome outcome =
            exportNhex(PackFile{std::make_shared<const Pack>(source.pack()), {}, folder + "/pack.yaml", true}, path);
        return {outcome.error, outcome.notes};
    } else {
        failure = copyPictures(pictureFiles(source.pack()), folder, QFileInfo(path).absolutePath());
        if (!failure) {
            failure =
                writeFile(path, format == PackFormat::Yaml ? source.text() : writeCsv(source, separatorFor(path)));
        }
    }
    return {failure.value_or(QString())};
}

} // namespace hexwright
