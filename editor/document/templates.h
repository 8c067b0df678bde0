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

std::string newPackText(PackKind kind);

// A built-in pack loses its opening comment, which speaks of the original.
std::string textOfCopy(const PackFile& file);

} // namespace hexwright
