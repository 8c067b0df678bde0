#pragma once

#include <string>
#include <string_view>
#include <vector>

// The English and Polish words that people put in a table, as the keys and keywords of a pack file.
namespace hexwright {

// Starts the key of a column for a tile's other face: "other-face initiative", "other-face front".
constexpr std::string_view otherFacePrefix = "other-face ";

struct CsvColumn {
    std::string key;      // empty if the header is not known
    std::string language; // of a name or a text; empty for every language

    bool operator==(const CsvColumn&) const = default;
};

CsvColumn csvColumn(std::string_view header);
std::vector<std::string> csvColumnKeys();

// A tile's type, a mark, an effect, or true or false. Anything else comes back in its standard spelling.
std::string csvKeyword(std::string_view word);

} // namespace hexwright
