#pragma once

#include "engine/pack_io/pack_csv.h"

#include <QStringList>

// Packs to and from the other kinds of file, told apart by their names.
namespace hexwright {

enum class PackFormat : std::uint8_t { Unknown, Yaml, Spreadsheet, Bundle, Nhex, Pictures };

// For a file that exists, it also looks inside a zip or a folder.
PackFormat formatToRead(const QString& path);
PackFormat formatToWrite(const QString& path);

struct ImportedPack {
    std::optional<std::string> text; // nothing if it could not be read; then there is a refusal or a problem
    QString folder;                  // of its pictures
    Problems problems;
    QString refusal;
    QStringList notes;
    CsvReading table; // as it was read, if it is one
};

// Pictures that have to be unpacked or renamed go into `scratch`.
ImportedPack importPack(const QString& path, const QString& scratch);

struct ExportedPack {
    QString refusal;
    QStringList notes;
};

// The pictures in `folder` go into the file, or beside it.
ExportedPack exportPack(const PackSource& source, const QString& folder, const QString& path);

} // namespace hexwright
