#pragma once

#include "engine/yaml/fields.h"

namespace hexwright {

// Whether a step may be just this word, as in `do: push`.
bool standsAlone(Word key);

// Reads the keys of a clause of that group, as the vocabulary describes them.
Term readClause(const std::vector<Field>& keys, Group group, const std::vector<std::string>& otherKeys = {});

// Reads the value of one key. A flag that is off gives nothing.
std::optional<Term> readTerm(const Field& field, Word word);

// The value of a key, or the keys of an Item, in the shortest form that reads back the same.
YamlNode termNode(const Term& term);

} // namespace hexwright
