#pragma once

#include "editor/text/language.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/theme.h"

// What the window remembers between runs.
namespace hexwright {

// Call it before anything else reads the settings: Qt reports damage only to the first reader. A damaged file is
// copied aside and written again with what could be read. Gives what the user should be told, if anything.
Wording checkSettings();

// The system's language until the user picks one.
Language preferredLanguage();
void preferLanguage(Language language);

Theme preferredTheme();
void preferTheme(Theme theme);

} // namespace hexwright
