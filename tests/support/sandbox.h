#pragma once

#include <QTemporaryDir>

namespace hexwright::test {

// Keeps a test run off the display and out of the user's settings and packs. Make it before the application.
class Sandbox {
public:
    Sandbox() {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
            qputenv(name, home_.filePath(name).toLocal8Bit());
        }
        qputenv("HOME", home_.path().toLocal8Bit());
        qputenv("XDG_RUNTIME_DIR", home_.path().toLocal8Bit());
    }

private:
    QTemporaryDir home_;
};

} // namespace hexwright::test
