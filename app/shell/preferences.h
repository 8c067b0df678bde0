#pragma once

#include "app/widgets/theme.h"
#include "editor/text/language.h"

// What the window remembers between runs.
namespace hexwright {

// The system's language until the user picks one.
Language preferredLanguage();
void preferLanguage(Language language);

Theme preferredTheme();
void preferTheme(Theme theme);

} // namespace hexwright
