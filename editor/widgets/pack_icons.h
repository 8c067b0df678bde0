#pragma once

#include "editor/art/tile_painter.h"

#include <QIcon>

namespace hexwright {

QIcon symbolIcon(const TilePainter& painter, const std::string& name);
QIcon definitionIcon(const TilePainter& painter, const PackFile& file, const Definition& definition);
QIcon backIcon(const TilePainter& painter, const PackFile& file);

} // namespace hexwright
