#include "app/shell/preferences.h"

#include <QSettings>

namespace hexwright {

Language preferredLanguage() {
    return languageWithCode(QSettings().value("window/language").toString()).value_or(systemLanguage());
}

void preferLanguage(Language language) {
    QSettings().setValue("window/language", languageCode(language));
    setLanguage(language);
}

Theme preferredTheme() {
    return QSettings().value("window/theme") == "light" ? Theme::Light : Theme::Dark;
}

void preferTheme(Theme theme) {
    QSettings().setValue("window/theme", theme == Theme::Light ? "light" : "dark");
    applyTheme(theme);
}

} // namespace hexwright
