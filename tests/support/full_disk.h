#pragma once

#include "tests/support/tools.h"

#include <csignal>

namespace hexwright::test {

// While it lives, no file can grow past that many bytes.
class FullDisk {
public:
    // How the system words it. Wine has no name for this failure.
    static constexpr const char* reason = onWindows ? "failure" : "File too large";

    explicit FullDisk(qint64 bytes) {
#ifdef SIGXFSZ // under Wine, what starts the tests does this
        std::signal(SIGXFSZ, SIG_IGN);
#endif
        limit(QString::number(bytes));
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        limit("unlimited");
    }

private:
    static void limit(const QString& bytes) {
        runShell("prlimit --pid $PPID --fsize=$0:", {bytes});
    }
};

} // namespace hexwright::test
