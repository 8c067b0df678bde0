#pragma once

#include "editor/pages/tile_sheets.h"

namespace hexwright {

// Shows where to cut a sheet. There are marks at every tile, so none is lost when the margins are cut away.
void paintCutMarks(QPainter& painter, const PrintOptions& options, const Sheet& sheet, const QRectF& area);

void paintFold(QPainter& painter, const Press& press, const QLineF& fold);

} // namespace hexwright
