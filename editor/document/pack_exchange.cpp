#include "editor/document/pack_exchange.h"

#include "editor/document/pack_pictures.h"
#include "editor/export/export.h"
#include "editor/export/nhex.h"
#include "editor/files/file_access.h"
#include "editor/files/staged_files.h"
#include "editor/files/workbook.h"
#include "editor/files/zip_file.h"
#include "editor/library/bundle.h"
#include "editor/library/pack_files.h"
#include "editor/text/language.h"
#include "engine/pack/editing.h"
#include "engine/pack/spelling.h"
#include "engine/pack_io/pack_csv.h"
#include "engine/pack_io/pack_writer.h"

#include <QCoreApplication>
#include <QDir>

namespace hexwright {
namespace {

struct PackExchange {
    Q_DECLARE_TR_FUNCTIONS(PackExchange)
};

ImportedPack importYaml(const QString& path, bool bundled, Inputs* inputs) {
    ImportedPack imported{.folder = bundled ? newScratchFolder() : QFileInfo(path).absolutePath()};
    imported.text = bundled ? unpackBundle(path, imported.folder, imported.problems, inputs)
                            : readText(path, imported.problems, inputs);
    if (imported.text) {
        std::ranges::copy(readPack(*imported.text, standardDefinitions()).problems,
                          std::back_inserter(imported.problems));
    }
    return imported;
}

ImportedPack importSpreadsheet(const QString& path, Inputs* inputs) {
    ImportedPack imported{.folder = QFileInfo(path).absolutePath()};
    CsvReading reading = readSpreadsheet(path, inputs);
    imported.problems = std::move(reading.problems);
    imported.table = reading;
    if (reading.root && std::ranges::count(imported.problems, Fault::NoHeaderRow, &Problem::fault) == 0) {
        imported.text = packText(*reading.root);
    }
    return imported;
}

ImportedPack importArmy(const QString& path, const QString& scratch, Inputs* inputs) {
    const std::string name = idFrom(QFileInfo(path).completeBaseName().toStdString());
    const QString written = scratch + "/" + QString::fromStdString(name) + "-nhex.yaml";
    const FileOutcome outcome = importNhex(path, written, {}, inputs);
    ImportedPack imported =
        outcome.error.isEmpty() ? importYaml(written, false, nullptr) : ImportedPack{.refusal = outcome.error};
    imported.notes = outcome.notes;
    return imported;
}

ImportedPack importPictures(const QString& folder, const QString& scratch) {
    PictureTiles made = tilesFromPictures(picturesIn(folder), scratch);
    if (made.tiles.empty()) {
        return {.refusal = made.messages.value(
                    0, PackExchange::tr("There are no PNG, JPEG, WebP or SVG pictures in this folder."))};
    }
    const std::string name = composed(QDir(QDir(folder).absolutePath()).dirName().toStdString());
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

FileOutcome writeBundle(const PackSource& source, const QString& folder, const QString& path, const WriteGuard& guard) {
    QMap<QString, QByteArray> files{{bundledPackName, QByteArray::fromStdString(source.text())}};
    std::uint64_t total = source.text().size();
    for (const std::string& file : pictureFiles(source.pack())) {
        const QString name = QString::fromStdString(file);
        const auto picture = picturePath(folder, file);
        Problems ignored;
        const auto bytes = picture ? readFile(*picture, ignored, limits::zipEntryBytes) : std::nullopt;
        if (bytes && !travelsWithPack(name)) {
            return {PackExchange::tr("“%1” cannot be shared: a picture must be a .png, .jpg, .webp or .svg file.")
                        .arg(name)};
        }
        if (!bytes) {
            return {PackExchange::tr("The picture “%1” is missing from the pack's folder.").arg(name)};
        }
        total += bytes->size();
        if (bytes->size() > limits::zipEntryBytes || total > limits::zipBytes) {
            return {
                PackExchange::tr("The pictures are too large to share: the limit is %1 MB for one and %2 MB for all.")
                    .arg(limits::zipEntryBytes >> 20U)
                    .arg(limits::zipBytes >> 20U)};
        }
        files.insert(portablePath(QDir::cleanPath(name)), QByteArray::fromStdString(*bytes));
    }
    return saveFile(path, zipOf(files), guard);
}

FileOutcome writeBesidePictures(const PackSource& source, const QString& folder, const QString& path,
                                const WriteGuard& guard) {
    QString failure;
    const QByteArray bytes = isWorkbook(path) ? xlsxOf(tableOf(source), {"count", "health", "toughness"}, failure)
                                              : QByteArray::fromStdString(formatToWrite(path) == PackFormat::Yaml
                                                                              ? source.text()
                                                                              : writeCsv(source, separatorFor(path)));
    if (!failure.isEmpty()) {
        return {cannotWrite(path, failure)};
    }
    // The pictures are copied once nothing else can stop the file.
    return saveFile(path, bytes, [&](const QStringList& paths) {
        FileOutcome allowed = guard(paths);
        if (allowed.ok()) {
            allowed.error =
                copyPictures(pictureFiles(source.pack()), folder, QFileInfo(path).absolutePath()).value_or(QString());
        }
        return allowed;
    });
}

} // namespace

PackFormat formatToWrite(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    return suffix == "zip" ? PackFormat::Nhex : suffix == "ods" ? PackFormat::Unknown : formatNamed(path);
}

PackFormat formatToRead(const QString& path) {
    const bool mayBeArmy = formatToWrite(path) == PackFormat::Nhex || formatNamed(path) == PackFormat::Unknown;
    if (mayBeArmy && isNhexArmy(path)) {
        return PackFormat::Nhex;
    }
    return QFileInfo(path).isDir() ? PackFormat::Pictures : formatOfFile(path);
}

ImportedPack importPack(const QString& path, const QString& scratch, Inputs* inputs) {
    switch (formatToRead(path)) {
    case PackFormat::Spreadsheet: return importSpreadsheet(path, inputs);
    case PackFormat::Bundle: return importYaml(path, true, inputs);
    case PackFormat::Nhex: return importArmy(path, scratch, inputs);
    case PackFormat::Pictures: return importPictures(path, scratch);
    default: return importYaml(path, false, inputs);
    }
}

bool keepsFormat(const QString& input, const QString& output) {
    const QString file = QFileInfo(input).canonicalFilePath();
    const PackFormat format = formatToWrite(output);
    const bool sameSuffix = QFileInfo(file).suffix().toLower() == QFileInfo(output).suffix().toLower();
    return format != PackFormat::Nhex && format == formatToRead(file) && (format == PackFormat::Yaml || sameSuffix);
}

FileOutcome exportPack(const PackSource& source, const QString& folder, const QString& path, Replacing replacing) {
    const PackFormat format = formatToWrite(path);
    if (format == PackFormat::Unknown) {
        return {PackExchange::tr("The file's name must end in .yaml, .xlsx, .csv, .tsv, .hexpack or, for NHex, .zip.")};
    }
    if (format != PackFormat::Yaml && !source.reading().ok()) {
        return {PackExchange::tr("The pack has errors. Correct them first, so that nothing is left out.")};
    }
    replacing.protectPictures(source.pack(), folder);
    if (format == PackFormat::Nhex) {
        const PackFile file{std::make_shared<const Pack>(source.pack()), {}, folder + "/pack.yaml", true};
        return exportJob({.packs = {{file}}, .extras = {.ownMarkers = true}},
                         {.format = ExportFormat::Nhex, .path = path, .replacing = replacing});
    }
    replacing.packId = source.pack().id;
    return format == PackFormat::Bundle ? writeBundle(source, folder, path, replacing)
                                        : writeBesidePictures(source, folder, path, replacing);
}

} // namespace hexwright
