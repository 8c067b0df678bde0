#pragma once

#include <QPainterPath>
#include <QStringList>

// The project's own signs, from resources/glyphs.txt. They are plainer than emblems, and stay legible at 3 mm.
namespace hexwright {

QStringList glyphNames();

// Fills the square from (-1, -1) to (1, 1). Empty for an unknown name.
QPainterPath glyphPath(std::string_view name);

} // namespace hexwright
