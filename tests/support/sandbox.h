#pragma once

#include <QTemporaryDir>

namespace hexwright::test {

// Keeps the process off the display, and its settings and folders under `root`. Call it before the application is made.
void liveIn(const QString& root);

// The temporary folder that a test run lives in.
class Sandbox {
public:
    Sandbox() { liveIn(root()); }

    [[nodiscard]] QString root() const { return folder_.path(); }

private:
    QTemporaryDir folder_;
};

} // namespace hexwright::test
