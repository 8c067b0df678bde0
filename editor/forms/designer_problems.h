#pragma once

#include "engine/pack/pack.h"

#include <QString>

namespace hexwright {

// A problem in the words of the forms: names and labels stand where a message about the file has ids and keys.
QString describeForDesigner(Problem problem, const Pack& pack);

} // namespace hexwright
