#pragma once

#include "editor/export/export.h"

#include <QPrinter>

namespace hexwright {

// Hands the pages to the system's queue for a printer: all of them, or none.
FileOutcome spool(QPrinter& printer, const PrintPlan& plan, const std::vector<std::size_t>& pages,
                  const Progress& progress);

} // namespace hexwright
