#include "editor/pictures/fonts.h"

#include <QDir>
#include <QFontDatabase>

namespace hexwright {
namespace {

QFont builtInFont(const QString& family) {
    [[maybe_unused]] static const bool loaded = [] {
        for (const QFileInfo& file : QDir(":/fonts").entryInfoList()) {
            QFontDatabase::addApplicationFont(file.filePath());
        }
        return true;
    }();
    QFont font;
    font.setFamilies({family});
    font.setStyleHint(QFont::SansSerif);
    return font;
}

} // namespace

QFont textFont() {
    return builtInFont("Roboto");
}

QFont displayFont() {
    QFont font = builtInFont("Roboto Condensed");
    font.setBold(true);
    return font;
}

} // namespace hexwright
