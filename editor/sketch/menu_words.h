#pragma once

#include "editor/sketch/term_edits.h"

#include <QCoreApplication>

namespace hexwright {

// The headings and entries of the composer's menus that are no words of the vocabulary.
class MenuWords {
    Q_DECLARE_TR_FUNCTIONS(MenuWords)
public:
    // What a word is listed under. Empty if its group needs no parting.
    static QString heading(Word word);
    static QString label(Whom whom);
    // For the clause under that key.
    static QString removal(Word key);

private:
    static QString ofMoment(Word word);
    static QString ofVerb(Word word);
    static QString ofSelectorKey(Word word);
};

} // namespace hexwright
