#pragma once

#include "engine/pack/problem.h"

#include <string_view>

namespace hexwright {

struct CsvCell {
    std::string text;  // trimmed, and never empty
    SourcePosition at; // its column counts cells
};

// Only the cells that hold something.
using CsvRow = std::vector<CsvCell>;

// Reads up to `mostRows` rows that are not blank. It stops at an unclosed quote or at the limits, with a problem.
std::vector<CsvRow> parseCsv(std::string_view utf8, char separator, std::size_t mostRows, Problems& problems);

// One line, with its break. Text that a spreadsheet would take for a formula gets an apostrophe; parseCsv takes it off.
std::string csvLine(const std::vector<std::string>& cells, char separator);

std::string_view trimmed(std::string_view text);

} // namespace hexwright
