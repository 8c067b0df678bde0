#pragma once

#include "editor/pages/print_job.h"

// The user's options from the last time. Whatever is missing or out of bounds is the default.
namespace hexwright {

PrintOptions rememberedOptions();
void rememberOptions(const PrintOptions& options);

// Only what the user measured: the tile size, and the printer's offset of the backs.
void rememberMeasurements(const PrintOptions& options);

} // namespace hexwright
