#pragma once

#include <QStringList>

namespace hexwright {

// Emblems are named in English. This gives the query itself, then the English for each Polish word that it begins.
QStringList englishSearches(const QString& query);

// Those with a word that starts so: "rat" finds no pirate.
QStringList emblemsOfWord(const QString& english);

// Every emblem: `current`, those that share a word with `subject`, those of the built-in packs, and then the rest.
QStringList suggestedEmblems(const QString& subject, const QString& current);

} // namespace hexwright
