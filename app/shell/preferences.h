#pragma once

#include "editor/text/language.h"
#include "editor/widgets/theme.h"

// What the window remembers between runs.
namespace hexwright {

// The system's language until the user picks one.
Language preferredLanguage();
void preferLanguage(Language language);

Theme preferredTheme();
void preferTheme(Theme theme);

} // namespace hexwright
