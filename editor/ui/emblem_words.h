#pragma once

#include <QStringList>

namespace hexwright {

// Emblems are named in English. This gives the query itself, then the English for each Polish word that it begins.
QStringList englishSearches(const QString& query);

} // namespace hexwright
