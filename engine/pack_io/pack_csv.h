#pragma once

#include "engine/pack_io/csv_words.h"
#include "engine/pack_io/pack_source.h"

// A pack as a table: a row for each tile, then one for the pack and one for each of its own abilities and markers.
namespace hexwright {

// UTF-8 with a byte-order mark, without which Excel garbles Polish letters. Only comments are lost.
std::string writeCsv(const PackSource& source, char separator);

struct CsvReading {
    std::optional<YamlNode> root; // as a pack file's; nothing if there are errors in the table itself
    Problems problems;            // those of the pack too, at their rows and cells
    bool hasPackRow = false;
    std::vector<CsvColumn> columns;
};

// `name` serves a table that has no row for the pack.
CsvReading readCsv(std::string_view bytes, const std::string& name, const Definitions& library);

} // namespace hexwright
