#pragma once

#include "editor/text/telling.h"

namespace hexwright {

// A lasting effect as a predicate: the subject is not repeated.
QString lastingClause(Telling& telling, const Term& verb, const Phrase& subject, Word what);

// "melee attack 2 and armor": the marks of one edge.
QString marksText(const EdgeMarks& marks);
// "at the front and the back".
QString edgesText(Edges edges);

} // namespace hexwright
