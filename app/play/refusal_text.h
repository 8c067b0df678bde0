#pragma once

#include "engine/rules/game.h"

#include <QString>

namespace hexwright {

QString describe(Refusal refusal);

} // namespace hexwright
