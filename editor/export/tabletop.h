#pragma once

#include "editor/export/export.h"

namespace hexwright {

// A saved object for Tabletop Simulator, with its images in the folder NAME-images beside it. Each pack's pile is in a
// bag; its HQs, its markers and tiles that wait face up lie beside the bag.
FileOutcome exportTabletop(const PrintJob& job, const Destination& destination, const Progress& progress);

} // namespace hexwright
