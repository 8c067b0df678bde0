#pragma once

#include "engine/pack/problem.h"

#include <string_view>

namespace hexwright {

// What a workbook says of a cell. All of a CSV file is text.
enum class CellKind : std::uint8_t {
    Text,
    Number,  // with a decimal point
    Amount,  // a number that is shown as money, a percentage or a fraction
    Flag,    // "true" or "false"
    Date,    // or a time
    NoValue, // a formula that failed, or was never worked out
};

struct CsvCell {
    std::string text;  // trimmed, and never empty
    SourcePosition at; // its column counts cells
    CellKind kind = CellKind::Text;
};

// Only the cells that hold something.
using CsvRow = std::vector<CsvCell>;

// Reads up to `mostRows` rows that are not blank. It stops at an unclosed quote or at the limits, with a problem.
std::vector<CsvRow> parseCsv(std::string_view utf8, char separator, std::size_t mostRows, Problems& problems);

// One line, with its break. Text that a spreadsheet would take for a formula gets an apostrophe; parseCsv takes it off.
std::string csvLine(const std::vector<std::string>& cells, char separator);

// Trimmed, or else without the apostrophe that guards it.
std::string_view cellText(std::string_view written);

std::string_view trimmed(std::string_view text);

} // namespace hexwright
