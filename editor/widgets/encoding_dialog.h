#pragma once

#include "editor/library/pack_files.h"

class QWidget;

namespace hexwright {

class PackLibrary;

// Asks for the encoding of each file that needs one, with a preview. If the user gives up, `undecoded` is set.
Inputs askingInputs(QWidget* parent);

// For a pack that the user has chosen from a list: asks for its encoding if it needs one, and reads it again into
// `file` and the library, which then announces a change. False if the user gives up.
bool settleEncoding(QWidget* parent, PackLibrary& library, PackFile& file);

} // namespace hexwright
