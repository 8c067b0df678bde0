#pragma once

#include "engine/pack/problem.h"

#include <QString>

namespace hexwright {

// The cause and, where there is one, the cure, in the current language.
QString describe(const Problem& problem);

// "FILE:LINE:COLUMN: error: …". `file` serves where the problem names none.
QString diagnostic(const Problem& problem, const QString& file);

} // namespace hexwright
