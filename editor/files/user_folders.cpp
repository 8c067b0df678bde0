#include "editor/files/user_folders.h"

#include <QSettings>
#include <QStandardPaths>

namespace hexwright {
namespace {

QString userRoot;

QString located(QStandardPaths::StandardLocation usual, const char* underRoot) {
    return userRoot.isEmpty() ? QStandardPaths::writableLocation(usual) : userRoot + underRoot;
}

} // namespace

QString pathOf(UserFolder folder) {
    switch (folder) {
    case UserFolder::Data: return located(QStandardPaths::AppDataLocation, "/data");
    case UserFolder::Home: return located(QStandardPaths::HomeLocation, "");
    case UserFolder::Documents: return located(QStandardPaths::DocumentsLocation, "/Documents");
    case UserFolder::Pictures: return located(QStandardPaths::PicturesLocation, "/Pictures");
    }
    Q_UNREACHABLE();
}

void keepUserFoldersIn(const QString& root) {
    userRoot = root;
    // The native format is the registry on Windows, which no path can move.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, root + "/settings");
    QSettings::setPath(QSettings::IniFormat, QSettings::SystemScope, root + "/settings/system");
}

} // namespace hexwright
