#pragma once

#include <QString>

class QLineEdit;
class QWidget;

namespace hexwright {

// In lower case and without accents, so that "zeton" finds "Żeton".
QString searchable(const QString& text);

// `words` is searchable already. It must hold every word of the query.
bool matchesSearch(const QString& words, const QString& query);

// The up and down keys go to `results`, so that one can type and pick without leaving the field.
QLineEdit* searchField(const QString& hint, QWidget* results);

} // namespace hexwright
