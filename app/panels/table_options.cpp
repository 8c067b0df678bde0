#include "app/panels/table_options.h"

#include "editor/text/language.h"

#include <QSettings>

namespace hexwright {

TableOptions TableOptions::load() {
    const QSettings settings;
    const int pace = settings.value("table/pace", static_cast<int>(Pace::Normal)).toInt();
    return {static_cast<Pace>(std::clamp(pace, 0, static_cast<int>(Pace::Instant))),
            settings.value("table/motion", true).toBool(), settings.value("table/forecast", true).toBool(),
            settings.value("table/bilingual", false).toBool()};
}

void TableOptions::save() const {
    QSettings settings;
    settings.setValue("table/pace", static_cast<int>(pace));
    settings.setValue("table/motion", motion);
    settings.setValue("table/forecast", forecast);
    settings.setValue("table/bilingual", bilingual);
}

QStringList TableOptions::versionsOf(const Wording& text) const {
    QStringList versions{text()};
    if (bilingual) {
        const LanguageScope other(currentLanguage() == Language::Polish ? Language::English : Language::Polish);
        versions << text();
        versions.removeDuplicates();
    }
    return versions;
}

} // namespace hexwright
