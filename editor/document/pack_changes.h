#pragma once

#include "engine/pack/editing.h"

#include <QStringList>

namespace hexwright {

// What a player would notice between two versions of a pack, a sentence each, in the current language.
QStringList describeChanges(const Pack& before, const Pack& after);

// Its id, if there is no such ability.
QString abilityName(const Definitions& definitions, const std::string& id);
QString markName(const Definitions& definitions, const Mark& mark);
// "Melee 2, Armor"; empty for a bare edge.
QString describeMarks(const Definitions& definitions, const EdgeMarks& marks);
QString commaList(const std::vector<std::string>& words);

} // namespace hexwright
