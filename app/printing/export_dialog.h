#pragma once

#include "editor/export/export.h"

class QWidget;

namespace hexwright {

// Each asks the user, and gives nothing if they cancel. `stem` is the file name offered.

// The file or folder for a format that is already chosen.
std::optional<Destination> askPath(QWidget* parent, Destination destination, const QString& stem);

// A format other than PDF and its options, and then the path. One that presents packs may go to the clipboard, and
// then has no path.
std::optional<Destination> askExport(QWidget* parent, const QString& stem, bool presenting);

} // namespace hexwright
