#include "tests/support/sandbox.h"

#include "editor/files/user_folders.h"

#include <QCoreApplication>
#include <QDir>

namespace hexwright::test {

void liveIn(const QString& root) {
    if (root.isEmpty() || !QDir(root).exists()) {
        qFatal("The tests have no temporary folder to live in.");
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    keepUserFoldersIn(root);
    // Should anything find a folder some other way, it is still not the real program's.
    QCoreApplication::setOrganizationName("hexwright-tests");
    QCoreApplication::setApplicationName("hexwright-tests");
    // For the programs that tests start, and for the libraries.
    qputenv("HEXWRIGHT_HOME", QDir(root).filePath("started").toLocal8Bit());
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        qputenv(name, QDir(root).filePath(name).toLocal8Bit());
    }
    qputenv("HOME", root.toLocal8Bit());
    qputenv("CUPS_SERVER", QDir(root).filePath("cups.socket").toLocal8Bit()); // no test reaches a real printer
    qputenv("XDG_RUNTIME_DIR", root.toLocal8Bit());
}

} // namespace hexwright::test
