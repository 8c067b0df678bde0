#pragma once

#include "editor/export/export.h"

namespace hexwright {

// For a cutting machine: for each sheet, one closed path for each piece as SVG or DXF, and a PNG of the same extent to
// print. The layout is always the spaced one, since a machine would cut a shared edge twice.
FileOutcome exportCutFiles(PrintJob job, const Destination& destination, const Progress& progress);

} // namespace hexwright
