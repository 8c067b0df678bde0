#pragma once

#include "engine/pack_io/csv_table.h"
#include "engine/pack_io/csv_words.h"
#include "engine/pack_io/pack_source.h"

#include <functional>

// A pack as a table: a row for each tile, then one for the pack and one for each of its own abilities and markers.
namespace hexwright {

using TextTable = std::vector<std::vector<std::string>>;

// The first row names the columns. Only comments are lost.
TextTable tableOf(const PackSource& source);

// UTF-8 with a byte-order mark, without which Excel garbles Polish letters.
std::string writeCsv(const PackSource& source, char separator);

struct CsvReading {
    std::optional<YamlNode> root; // as a pack file's; nothing if there are errors in the table itself
    Problems problems;            // those of the pack too, at their rows and cells
    bool hasPackRow = false;
    std::vector<CsvColumn> columns;
};

// Gives a text's accented letters in one form, however the keyboard made them.
using Composing = std::function<std::string(const std::string&)>;

// Whether a row near the top names the columns.
bool hasHeaderRow(std::span<const CsvRow> rows);

// `name` serves a table that has no row for the pack.
CsvReading readRows(std::span<const CsvRow> rows, const std::string& name, const Definitions& library,
                    const Composing& composed = {});
CsvReading readCsv(std::string_view utf8, const std::string& name, const Definitions& library,
                   const Composing& composed = {});

} // namespace hexwright
