#pragma once

#include "editor/export/export.h"

// Packs as they are shown to others: rule sheets as markup, and overviews as pictures.
namespace hexwright {

FileOutcome exportPresentation(const PrintJob& job, const Destination& to, const Progress& progress);

// The same with no file beside it.
FileOutcome presentAlone(const PrintJob& job, const Destination& to, QByteArray& bytes, const Progress& progress);

} // namespace hexwright
