#pragma once

#include "editor/files/text_file.h"
#include "engine/pack_io/pack_csv.h"

namespace hexwright {

enum class PackFormat : std::uint8_t { Unknown, Yaml, Spreadsheet, Bundle, Nhex, Pictures };

// For a file dialog.
inline constexpr const char* spreadsheetPatterns = "*.xlsx *.ods *.csv *.tsv *.txt";
inline constexpr const char* otherPackPatterns = "*.yaml *.yml *.hexpack *.zip";

// What a file's name says that it is. A .zip is taken for a bundle.
PackFormat formatNamed(const QString& path);
// The same, but a .txt file may hold a pack's own text too.
PackFormat formatOfFile(const QString& path);
bool isWorkbook(const QString& path);

// Enough of a file's text to tell what it holds, with no question about its encoding. Empty if it cannot be read.
std::string outlineOf(const QString& path);
// Whether a text has a pack's `tiles`, however many mistakes it has besides.
bool looksLikePack(const std::string& utf8);

// A .csv, .tsv, .txt, .xlsx or .ods file.
CsvReading readSpreadsheet(const QString& path, Inputs* inputs = nullptr);

// The id of the pack that a file holds in any of these formats, mistakes and all. Nothing if it holds none.
std::optional<QString> idOfPackAt(const QString& path);

} // namespace hexwright
