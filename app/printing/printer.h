#pragma once

#include "editor/export/export.h"

#include <QPrinter>

namespace hexwright {

// Sets the paper, the sides and the colour as the job needs them. The user may change them afterwards.
void preparePrinter(QPrinter& printer, const PrintJob& job);

// The sides alone. A printer that has only one ignores it.
void setSides(QPrinter& printer, const PrintJob& job);

// Lays the job out for the paper, margins and sides that the printer now has, so that nothing is scaled, and prints the
// chosen pages.
FileOutcome printOn(QPrinter& printer, PrintJob job, const Progress& progress = {});

// With no dialog. "default" names the system's default printer.
FileOutcome printOnNamed(const QString& name, const PrintJob& job, const Progress& progress);

} // namespace hexwright
