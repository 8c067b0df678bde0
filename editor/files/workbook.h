#pragma once

#include "engine/pack_io/pack_csv.h"

#include <QByteArray>
#include <QString>

namespace hexwright {

struct Worksheet {
    std::string name;
    std::vector<CsvRow> rows;
};

// The sheets of an .xlsx or .ods file that are not hidden. Formulas are not worked out: their saved results are read.
std::optional<std::vector<Worksheet>> readWorkbook(const QString& path, Problems& problems);

// An .xlsx file of one sheet. Its cells are formatted as text, so that what is typed later stays text too; but those
// of `numberColumns` hold numbers, to be summed. Null, and the reason in `failure`, if it could not be made.
QByteArray xlsxOf(const TextTable& table, const std::vector<std::string>& numberColumns, QString& failure);

} // namespace hexwright
