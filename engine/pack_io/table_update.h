#pragma once

#include "engine/pack_io/pack_csv.h"

// A table laid over a pack. A column that it lacks changes nothing, an empty cell clears its value, and whatever has no
// row stays. Tiles keep their order, and new ones go last.
namespace hexwright {

// A change of an `x-` key, which a Pack does not hold.
struct NoteChange {
    std::string section; // "tiles", "abilities" or "markers"; empty for the pack itself
    std::string id;
    std::string key;
    YamlNode before;
    YamlNode after; // null to remove it
};

struct TableUpdate {
    Pack pack; // for PackSource::edited
    std::vector<NoteChange> notes;
    std::vector<std::string> unlisted; // the ids of the tiles that have no row
    Problems errors;                   // that the pack did not have, at their cells
};

TableUpdate updateFromTable(const PackSource& source, const CsvReading& table, const Definitions& library);

// Nothing if the text cannot be made to fit.
std::optional<PackSource> withNotes(const PackSource& source, const std::vector<NoteChange>& notes,
                                    const Definitions& library);

} // namespace hexwright
