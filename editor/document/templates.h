#pragma once

#include "editor/library/pack_files.h"
#include "editor/text/rules_text.h"

// What new packs, tiles and abilities start from.
namespace hexwright {

const Pack& tileTemplates();

Text newMarkerName(const QString& number);

// The designer has given it in neither language: it is a template's, a recipe's, or from a built-in pack or its copy.
bool isReadyMadeName(const Text& name);
// Sets one language of the name of a pack, tile, ability or marker. A ready-made one in the other would then be wrong,
// and goes.
void renameIn(Text& name, const std::string& language, const std::string& words);

Term starterAbility(AbilityHost bearer);
Term starterMarker();

// Whether the usual add-on that enters play in this way is the whole table's.
bool isUsuallyOfTable(Entry enters);
std::string newPackText(PackKind kind, Entry enters = Entry::Pile);

// A built-in pack loses its opening comment, which speaks of the original.
std::string textOfCopy(const PackFile& file);

} // namespace hexwright
