#pragma once

#include <QPainterPath>
#include <QStringList>

// The game-icons.net set (CC BY 3.0). A build without it has no emblems, and tiles show initials.
namespace hexwright {

// In alphabetical order.
const QStringList& emblemNames();

// The emblems whose names hold every word of `query`, the closest first.
QStringList findEmblems(const QString& query);

// Fills the square from (-1, -1) to (1, 1). Empty for an unknown name.
QPainterPath emblemPath(std::string_view name);

// The line that the licence asks for wherever emblems are shown.
QString emblemCredit();

} // namespace hexwright
