#pragma once

#include <string_view>

// What a spreadsheet set to English or Polish makes of the text in a cell.
namespace hexwright {

// It would become a formula, a date, an amount or a truth value, and so not come back as it was.
bool spreadsheetWouldChange(std::string_view text);

// "03/02/26", "2026-02-03", "02-sty" or "2 Jan", but not the initiatives "3/2/1".
bool looksLikeDate(std::string_view text);

} // namespace hexwright
