#pragma once

#include "engine/pack/pack.h"
#include "engine/state/random.h"

namespace hexwright::test {

// A pack with comments, odd spellings, `x-` keys, anchors, merges and flow style: all that an edit could harm.
extern const char* const handWrittenPack;

// Makes one change of a kind that the editor can make.
void editAtRandom(Pack& pack, Random& random);

// All that the pack says, as text, for comparing two.
std::string meaningOf(const Pack& pack);

} // namespace hexwright::test
