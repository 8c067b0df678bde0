#pragma once

#include "editor/art/tile_painter.h"
#include "editor/trial/trial.h"

#include <QPalette>

namespace hexwright {

// A trial at a glance: who stands where, the cells that the ability reaches, and a sign for each thing that it does.
void paintTrialDiagram(QPainter& painter, const QRectF& area, const Trial& trial, const TilePainter& symbols,
                       const QPalette& palette);

} // namespace hexwright
