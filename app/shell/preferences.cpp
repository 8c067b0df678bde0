#include "app/shell/preferences.h"

#include <QCoreApplication>
#include <QFile>
#include <QSettings>

namespace hexwright {

Wording checkSettings() {
    QSettings settings;
    const QString path = settings.fileName();
    settings.allKeys(); // sections are parsed on demand
    if (settings.status() == QSettings::FormatError) {
        const QString copy = path + ".damaged";
        QFile::remove(copy);
        QFile::copy(path, copy);
        settings.setValue("window/theme", settings.value("window/theme", "dark"));
        settings.sync();
        return [copy] {
            return QCoreApplication::translate("Preferences",
                                               "The settings were damaged, so some are back to their defaults. Your "
                                               "packs and games are not affected. The old file is kept as “%1”.")
                .arg(copy);
        };
    }
    if (settings.status() == QSettings::AccessError || !settings.isWritable()) {
        return [path] {
            return QCoreApplication::translate("Preferences",
                                               "“%1” cannot be written, so your settings will not be remembered.")
                .arg(path);
        };
    }
    return {};
}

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
