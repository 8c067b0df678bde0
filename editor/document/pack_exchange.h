#pragma once

#include "editor/library/pack_formats.h"
#include "editor/library/replacing.h"

// Packs to and from the other kinds of file, told apart by their names.
namespace hexwright {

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
ImportedPack importPack(const QString& path, const QString& scratch, Inputs* inputs = nullptr);

// Whether writing a pack to `output` would update `input` in its own format, if they were one file.
bool keepsFormat(const QString& input, const QString& output);

// The pictures in `folder` go into the file, or beside it. They and the pack's id are added to `replacing`.
FileOutcome exportPack(const PackSource& source, const QString& folder, const QString& path, Replacing replacing = {});

} // namespace hexwright
