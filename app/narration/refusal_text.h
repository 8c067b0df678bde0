#pragma once

#include "engine/game/game.h"

#include <QString>

namespace hexwright {

QString describe(Refusal refusal);

} // namespace hexwright
