#pragma once

#include <QString>

#include <string_view>

// What files need of the system, and neither Qt nor the standard library does on all of them.
namespace hexwright {

struct Decoded {
    QString text;
    bool whole = false; // or it stops at the first thing that is not text, or the encoding is unknown
};

Decoded decodedBySystem(std::string_view bytes, const QString& encoding);

// Through any link, and spelt as the disk spells it. Empty if nothing is there.
QString realPath(const QString& path);

// How many names the file has; at least 1.
qint64 linkCount(const QString& path);

// Windows cannot replace a file that a spreadsheet or a PDF reader is showing.
bool isHeldByAnotherProgram(const QString& path);

bool systemAllowsPath(const QString& path);

} // namespace hexwright
