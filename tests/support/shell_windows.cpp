#include "tests/support/tools.h"

#include <QLibrary>

namespace hexwright::test {

// Wine lets CreateProcess start a Unix program, but not wait for it.
int runShell(const QString& script, const QStringList& arguments) {
    using Spawn = int (*)(char* const* argv, int wait);
    static const auto spawn = reinterpret_cast<Spawn>(QLibrary::resolve("ntdll", "__wine_unix_spawnvp"));
    if (spawn == nullptr) {
        qFatal("This test needs Debian's programs, and so Wine.");
    }
    QByteArrayList words{"/bin/sh", "-c", script.toUtf8()};
    for (const QString& argument : arguments) {
        words << forTools(argument).toUtf8();
    }
    std::vector<char*> argv;
    for (QByteArray& word : words) {
        argv.push_back(word.data());
    }
    argv.push_back(nullptr);
    return spawn(argv.data(), 1);
}

} // namespace hexwright::test
