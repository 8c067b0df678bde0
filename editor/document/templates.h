#pragma once

#include "editor/library/pack_files.h"
#include "editor/text/rules_text.h"

// What new packs, tiles and abilities start from.
namespace hexwright {

const Pack& tileTemplates();

// Its name is still that of a template or a new pack, so neither language's version is worth keeping.
bool isPlaceholderName(const Text& name);

Term starterAbility(AbilityHost bearer);
Term starterMarker();

// Whether the usual add-on that enters play in this way is the whole table's.
bool isUsuallyOfTable(Entry enters);
std::string newPackText(PackKind kind, Entry enters = Entry::Pile);

// A built-in pack loses its opening comment, which speaks of the original.
std::string textOfCopy(const PackFile& file);

} // namespace hexwright
