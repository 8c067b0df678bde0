#pragma once

#include "editor/files/file_outcome.h"
#include "editor/pages/print_job.h"

// The armies of the NHex online table: `info.json` and pictures, in a folder or a zip. They hold no rules.
namespace hexwright {

// All the job's packs become one army, or as many as the limits of NHex need. `path` is a .zip, or else a folder.
FileOutcome exportNhex(const PrintJob& job, const QString& path, const Progress& progress = {},
                       const WriteGuard& guard = {});

// A zip or a folder with an `info.json`, or such a file itself.
bool isNhexArmy(const QString& path);

// Writes a pack of finished faces to `packPath`, and its pictures to the folder NAME-pictures beside it.
// Every tile of the pile becomes a warrior that does nothing yet.
FileOutcome importNhex(const QString& source, const QString& packPath, const Progress& progress = {},
                       Inputs* inputs = nullptr);

} // namespace hexwright
