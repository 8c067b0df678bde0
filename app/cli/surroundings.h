#pragma once

#include "editor/files/file_outcome.h"

#include <QTextStream>

namespace hexwright {

struct PrintJob;

// Qt's printer support links Qt Widgets, so the program passes it in.
using Printers = std::function<FileOutcome(const QString& name, const PrintJob& job, const Progress& progress)>;

// Where a command's results go.
struct Surroundings {
    QTextStream& out;
    QTextStream& errors;
    Printers printers;
};

} // namespace hexwright
