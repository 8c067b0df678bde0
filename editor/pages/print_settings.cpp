#include "editor/pages/print_settings.h"

#include <QSettings>

namespace hexwright {

PrintOptions rememberedOptions() {
    const QSettings settings;
    const auto length = [&](const QString& key, Bounds bounds, double otherwise) {
        bool read = false;
        const double value = settings.value("print/" + key).toDouble(&read);
        return read && value >= bounds.least && value <= bounds.most ? value : otherwise;
    };
    const auto choice = [&](const QString& key, std::span<const char* const> spellings) {
        const auto found = std::ranges::find(spellings, settings.value("print/" + key).toString(),
                                             [](const char* spelling) { return QString(spelling); });
        return found == spellings.end() ? 0 : found - spellings.begin();
    };
    PrintOptions options;
    options.paper = {length("paper-width", paperBounds, options.paper.width()),
                     length("paper-height", paperBounds, options.paper.height())};
    options.margin = length("margin", marginBounds, options.margin);
    options.tileSize = length("tile-size", tileSizeBounds, options.tileSize);
    options.layout = static_cast<SheetLayout>(choice("layout", sheetLayoutSpellings));
    options.bleed = length("bleed", bleedBounds, usualBleed(options.layout));
    options.backs = static_cast<Backs>(choice("backs", backsSpellings));
    options.backOffset = {length("offset-x", offsetBounds, 0), length("offset-y", offsetBounds, 0)};
    options.style = static_cast<InkStyle>(choice("style", inkStyleSpellings));
    options.text = static_cast<TextLanguage>(choice("text-language", textLanguageSpellings));
    return options;
}

void rememberOptions(const PrintOptions& options) {
    rememberMeasurements(options);
    QSettings settings;
    settings.beginGroup("print");
    settings.setValue("paper-width", options.paper.width());
    settings.setValue("paper-height", options.paper.height());
    settings.setValue("margin", options.margin);
    settings.setValue("layout", sheetLayoutSpellings[static_cast<std::size_t>(options.layout)]);
    settings.setValue("bleed", options.bleed);
    settings.setValue("backs", backsSpellings[static_cast<std::size_t>(options.backs)]);
    settings.setValue("style", inkStyleSpellings[static_cast<std::size_t>(options.style)]);
    settings.setValue("text-language", textLanguageSpellings[static_cast<std::size_t>(options.text)]);
}

void rememberMeasurements(const PrintOptions& options) {
    QSettings settings;
    settings.beginGroup("print");
    settings.setValue("tile-size", options.tileSize);
    settings.setValue("offset-x", options.backOffset.x());
    settings.setValue("offset-y", options.backOffset.y());
}

} // namespace hexwright
