#pragma once

#include "editor/text/grammar.h"

// The values of a step's choices, each in the form that its clause needs.
namespace hexwright {

QString placedUnit(Word source, Phrase unit);
QString returnedTo(Word place);
QString strikeName(Word kind);
QString heldName(Word held);
QString conversionName(Word conversion);
QString chooserNote(Word chooser);
QString volleyClause(Word volley, const Blanks& blanks);
QString untilClause(Word until);

} // namespace hexwright
