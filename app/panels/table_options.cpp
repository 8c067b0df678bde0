#include "app/panels/table_options.h"

#include <QSettings>

namespace hexwright {

TableOptions TableOptions::load() {
    const QSettings settings;
    const int pace = settings.value("table/pace", static_cast<int>(Pace::Normal)).toInt();
    return {static_cast<Pace>(std::clamp(pace, 0, static_cast<int>(Pace::Instant))),
            settings.value("table/motion", true).toBool(), settings.value("table/forecast", true).toBool(),
            settings.value("table/bilingual", false).toBool(), settings.value("table/lastTurn", true).toBool()};
}

void TableOptions::save() const {
    QSettings settings;
    settings.setValue("table/pace", static_cast<int>(pace));
    settings.setValue("table/motion", motion);
    settings.setValue("table/forecast", forecast);
    settings.setValue("table/bilingual", bilingual);
    settings.setValue("table/lastTurn", lastTurn);
}

} // namespace hexwright
